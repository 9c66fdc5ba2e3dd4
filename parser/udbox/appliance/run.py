"""A whole run: refuse what is wrong before any work, then answer every set."""

from collections.abc import Callable
from dataclasses import replace

from udbox.appliance.attempts import Attempts
from udbox.appliance.confinement import Confinement, confine
from udbox.appliance.destination import account_for_files, claimed_destination
from udbox.appliance.plan import Plan, RunRequest, idle_systems
from udbox.appliance.progress import SetProgress
from udbox.appliance.recorder import Recorder
from udbox.appliance.resuming import stamp_of
from udbox.appliance.sharing import share_out
from udbox.bundle.manifest import MANIFEST_FILE
from udbox.task.metadata import METADATA_FILE
from udbox.task.report import REPORT_FILE, Report, SetReport
from udbox.workers.executor import Executor, open_executor
from udbox.workers.job import Flow
from udbox.workers.limits import Limits
from udbox.workers.scheduler import Scheduler


class _Interrupted(Exception):
    pass


def run_task(
    request: RunRequest,
    on_plan: Callable[[Plan], None] = lambda plan: None,
    on_attempt: Callable[[SetReport], None] = lambda report: None,
    should_stop: Callable[[], bool] = lambda: False,
    limits: Limits | None = None,
) -> Report:
    """Raises only for what is refused before any work; all that goes wrong later is in the report."""
    inputs, outputs = request.input_folder, request.output_folder
    with open_executor(request.scheduler, limits) as executor:
        plan = request.plan(executor.limits)
        if not request.revise and (error := idle_systems(plan)):
            raise error
        request = replace(request, fallbacks=plan.fallbacks)
        written = [outputs, request.report_path]
        confinement = confine(plan.routes, request.isolation, inputs, request.hide, written)
        plan.warnings.extend(confinement.warnings)
        with claimed_destination([route.task_set for route in plan.routes], inputs, *written):
            models = (candidate.model for route in plan.routes for candidate in route.candidates)
            files = {model.path if model.system else model.path / MANIFEST_FILE for model in models}
            executor.check_access([inputs / METADATA_FILE, *sorted(files)], outputs)
            sets, report = _begun(request, plan, confinement, should_stop)
            on_plan(plan)
            return _run_at(executor, request, plan, sets, report, on_attempt, should_stop)


def _begun(
    request: RunRequest, plan: Plan, confinement: Confinement, should_stop: Callable[[], bool]
) -> tuple[list[SetProgress], Report]:
    outputs = request.output_folder
    earlier = [Report.read(path) for path in dict.fromkeys([outputs / REPORT_FILE, request.report_path])]
    task_sets = [route.task_set for route in plan.routes]
    checksums, warnings = account_for_files(task_sets, outputs, earlier, request.resume, request.force)
    plan.warnings.extend(warnings)
    planned = {each.model.name: each.model.system for route in plan.routes for each in route.candidates[:1]}
    stamps = {name: stamp_of(system, confinement.hidden) for name, system in planned.items() if system}
    sets = [SetProgress(route, request, confinement, stamps) for route in plan.routes]
    entries = {entry.outfile: entry for entry in earlier[-1].sets} if request.resume else {}
    for progress in sets:
        if (entry := entries.get(progress.report.outfile)) and not should_stop():
            progress.resume_from(entry)
        if not plan.fallbacks and not progress.report.resumed:
            progress.withdraw_old_output()  # or after a kill, an earlier run's trees would be scored
    return sets, Report([progress.report for progress in sets], list(plan.warnings), outputs=checksums)


def _run_at(
    executor: Executor,
    request: RunRequest,
    plan: Plan,
    sets: list[SetProgress],
    report: Report,
    on_attempt: Callable[[SetReport], None],
    should_stop: Callable[[], bool],
) -> Report:
    # An earlier report in the output folder would describe files that are now replaced. And a scorer looks
    # there to learn whether a system's sets were answered by that system.
    usual = request.output_folder / REPORT_FILE
    needs_usual = usual.is_file() or any(entry.system for entry in report.sets)
    recorder = Recorder(report, list(dict.fromkeys([request.report_path, *[usual] * needs_usual])))
    late = frozenset(later.model.path for route in plan.routes for later in route.candidates[1:])
    attempts = Attempts(plan.router, late)

    def answer(progress: SetProgress) -> Flow[None]:
        while progress.step:
            progress.record((yield from attempts.make(progress, progress.step)))
            if progress.checksum and report.outputs is not None:
                report.outputs[progress.report.outfile] = progress.checksum
            on_attempt(progress.report)
            recorder.note(progress.report)

    def tick() -> None:
        if should_stop():
            raise _Interrupted
        recorder.catch_up()

    lanes = request.jobs or executor.limits.cpus
    if request.timeout is None:  # a time limit means the same whatever --jobs is
        share_out(sets, lanes, executor.memory_in_all)
    scheduler = Scheduler(executor, lanes, tick)
    try:
        tick()
        scheduler.run(map(answer, sets))
        report.finished = True
    except _Interrupted:
        pass
    finally:
        for progress in sets:
            progress.close()
        report.peak_rss_bytes = None if request.scheduler else scheduler.peak_bytes
        recorder.close()
    return report

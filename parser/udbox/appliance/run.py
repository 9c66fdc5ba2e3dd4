"""A whole run: refuse what is wrong before any work, then answer every set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.appliance.attempts import Attempts
from udbox.appliance.confinement import Confinement, confine
from udbox.appliance.destination import account_for_files, claimed_destination
from udbox.appliance.plan import Plan, Revise, idle_systems, plan_run
from udbox.appliance.progress import SetProgress
from udbox.appliance.recorder import Recorder
from udbox.appliance.resuming import stamp_of
from udbox.appliance.sharing import count_parts
from udbox.bundle.manifest import MANIFEST_FILE
from udbox.routing.systems import System
from udbox.task.metadata import METADATA_FILE
from udbox.task.report import REPORT_FILE, Report, SetReport
from udbox.util.errors import UsageError
from udbox.workers.executor import Executor, open_executor
from udbox.workers.job import Flow
from udbox.workers.limits import Limits
from udbox.workers.scheduler import Scheduler


class _Interrupted(Exception):
    pass


@dataclass(frozen=True)
class RunRequest:
    input_folder: Path
    output_folder: Path
    model_folders: Sequence[Path] = ()
    routing: Path | None = None
    source: str = "auto"
    memory: int | None = None
    timeout: float | None = None
    jobs: int | None = None
    resume: bool = False
    report: Path | None = None
    beam: int | None = None
    scheduler: str | None = None
    conventions: str | None = None
    rules: str | None = None
    fallbacks: bool = True
    force: bool = False
    system: str | None = None
    command: str | None = None
    reads: str | None = None
    isolation: str = "auto"
    hide: Sequence[Path] = ()
    revise: Revise | None = None

    def only_system(self) -> System | str | None:
        """The one that is to get every set, or its name in the routing table."""
        if self.system is not None and self.command is not None:
            raise UsageError("--system and --command were both given", "give one of them")
        if self.reads and self.command is None:
            raise UsageError("--reads goes with --command", "a table's system has its own `reads`")
        return self.system if self.command is None else System.of_command(self.command, self.reads or "raw")

    @property
    def report_path(self) -> Path:
        return self.report or self.output_folder / REPORT_FILE


def run_task(
    request: RunRequest,
    on_plan: Callable[[Plan], None] = lambda plan: None,
    on_attempt: Callable[[SetReport], None] = lambda report: None,
    should_stop: Callable[[], bool] = lambda: False,
    limits: Limits | None = None,
) -> Report:
    """Raises only for what is refused before any work; all that goes wrong later is in the report."""
    with open_executor(request.scheduler, limits) as executor:
        plan, inputs, outputs = _plan(request, executor), request.input_folder, request.output_folder
        confinement = confine(
            plan.routes, request.isolation, inputs, request.hide, [outputs, request.report_path]
        )
        plan.warnings.extend(confinement.warnings)
        with claimed_destination(
            [route.task_set for route in plan.routes], inputs, outputs, request.report_path
        ):
            models = (candidate.model for route in plan.routes for candidate in route.candidates)
            files = {model.path if model.system else model.path / MANIFEST_FILE for model in models}
            executor.check_access([inputs / METADATA_FILE, *sorted(files)], outputs)
            sets, report = _begun(request, plan, confinement, should_stop)
            on_plan(plan)
            return _run_at(executor, request, plan, sets, report, on_attempt, should_stop)


def _begun(
    request: RunRequest, plan: Plan, confinement: Confinement, should_stop: Callable[[], bool]
) -> tuple[list[SetProgress], Report]:
    inputs, outputs = request.input_folder, request.output_folder
    earlier = [Report.read(path) for path in dict.fromkeys([outputs / REPORT_FILE, request.report_path])]
    task_sets = [route.task_set for route in plan.routes]
    checksums, warnings = account_for_files(task_sets, outputs, earlier, request.resume, request.force)
    plan.warnings.extend(warnings)
    planned = {each.model.name: each.model.system for route in plan.routes for each in route.candidates[:1]}
    stamps = {name: stamp_of(system, confinement.hidden) for name, system in planned.items() if system}
    sets = [
        SetProgress(
            route, inputs, outputs, request.source, request.rules, plan.fallbacks, confinement, stamps
        )
        for route in plan.routes
    ]
    if request.resume:
        _resume(sets, earlier[-1], request.timeout, should_stop)
    if not plan.fallbacks:  # or after a kill, a set would be scored on an earlier run's trees
        for progress in (each for each in sets if not each.report.resumed):
            progress.withdraw_old_output()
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
    attempts = Attempts(plan.router, request.timeout, late)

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
        _share_out(sets, lanes, executor.memory_in_all)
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


def _plan(request: RunRequest, executor: Executor) -> Plan:
    plan = plan_run(
        request.input_folder,
        request.model_folders,
        request.routing,
        request.source,
        request.memory,
        executor.limits,
        request.beam,
        request.conventions,
        request.fallbacks,
        request.only_system(),
        request.revise,
    )
    if not request.revise and (error := idle_systems(plan)):
        raise error
    return plan


def _resume(
    sets: list[SetProgress], report: Report, timeout: float | None, should_stop: Callable[[], bool]
) -> None:
    earlier = {entry.outfile: entry for entry in report.sets}
    for progress in sets:
        if (entry := earlier.get(progress.report.outfile)) and not should_stop():
            progress.resume_from(entry, timeout)


def _share_out(sets: list[SetProgress], lanes: int, memory: int) -> None:
    """Have the sets that would keep one lane busy long after the others parsed in parts."""
    steps = [(progress, progress.step) for progress in sets if progress.step]
    seconds = [progress.guess_seconds(step) for progress, step in steps]
    most = [
        memory // step.candidate.budget if step.candidate and not step.candidate.model.system else 1
        for _, step in steps
    ]
    for (progress, step), parts in zip(steps, count_parts(seconds, most, lanes), strict=True):
        progress.step = replace(step, parts=parts)

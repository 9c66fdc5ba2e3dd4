"""A whole run: refuse what is wrong before any work, then answer every set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.appliance.attempts import Attempts
from udbox.appliance.destination import prepare_destination
from udbox.appliance.plan import Plan, plan_run
from udbox.appliance.progress import SetProgress
from udbox.appliance.recorder import Recorder
from udbox.appliance.sharing import count_parts
from udbox.bundle.manifest import MANIFEST_FILE
from udbox.task.metadata import METADATA_FILE
from udbox.task.report import REPORT_FILE, Report, SetReport
from udbox.util.output import discard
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
        return _run_at(executor, request, on_plan, on_attempt, should_stop)


def _run_at(
    executor: Executor,
    request: RunRequest,
    on_plan: Callable[[Plan], None],
    on_attempt: Callable[[SetReport], None],
    should_stop: Callable[[], bool],
) -> Report:
    plan = _checked_plan(request, executor)
    on_plan(plan)
    inputs, outputs = request.input_folder, request.output_folder
    sets = [
        SetProgress(route, inputs, outputs, request.source, request.rules, request.fallbacks)
        for route in plan.routes
    ]
    if request.resume:
        _resume(sets, request.report_path, should_stop)
    if not request.fallbacks:  # or a set that fails would be scored on an earlier run's trees
        for progress in (each for each in sets if not each.report.resumed):
            discard(progress.output)
    report = Report([progress.report for progress in sets], warnings=list(plan.warnings))
    # An earlier report in the output folder would describe files that are now replaced.
    stale = [outputs / REPORT_FILE] if request.report and (outputs / REPORT_FILE).is_file() else []
    recorder = Recorder(report, [request.report_path, *stale])
    late = frozenset(later.model.path for route in plan.routes for later in route.candidates[1:])
    attempts = Attempts(plan.router, request.timeout, late)

    def answer(progress: SetProgress) -> Flow[None]:
        while progress.step:
            progress.record((yield from attempts.make(progress, progress.step)))
            on_attempt(progress.report)
            recorder.note(progress.report)

    def tick() -> None:
        if should_stop():
            raise _Interrupted
        recorder.catch_up()

    lanes = request.jobs or executor.limits.cpus
    if request.timeout is None:  # a time limit means the same whatever --jobs is
        _share_out(sets, lanes, executor.memory_in_all)
    try:
        tick()
        Scheduler(executor, lanes, tick).run(map(answer, sets))
        report.finished = True
    except _Interrupted:
        pass
    finally:
        for progress in sets:
            progress.close()
        recorder.close()
    return report


def _checked_plan(request: RunRequest, executor: Executor) -> Plan:
    inputs, outputs = request.input_folder, request.output_folder
    choices = (
        request.routing,
        request.source,
        request.memory,
        executor.limits,
        request.beam,
        request.conventions,
    )
    plan = plan_run(inputs, request.model_folders, *choices, request.fallbacks)
    prepare_destination([route.task_set for route in plan.routes], inputs, outputs, request.report_path)
    models = (candidate.model for route in plan.routes for candidate in route.candidates)
    files = {model.path if model.system else model.path / MANIFEST_FILE for model in models}
    executor.check_access([inputs / METADATA_FILE, *sorted(files)], outputs)
    return plan


def _resume(sets: list[SetProgress], report: Path, should_stop: Callable[[], bool]) -> None:
    earlier = {entry.outfile: entry for entry in Report.read_sets(report)}
    for progress in sets:
        if (entry := earlier.get(progress.report.outfile)) and not should_stop():
            progress.resume_from(entry)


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

"""A whole run: refuse what is wrong before any work, then answer every set."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from udbox.appliance.destination import prepare_destination
from udbox.appliance.plan import Plan, plan_run
from udbox.appliance.progress import SetProgress
from udbox.appliance.supervisor import Interrupted, Supervisor
from udbox.bundle.manifest import MANIFEST_FILE
from udbox.task.metadata import METADATA_FILE
from udbox.task.report import REPORT_FILE, Report, SetReport
from udbox.util.errors import OutputError
from udbox.workers.executor import Executor, open_executor
from udbox.workers.limits import Limits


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
    limits = executor.limits
    inputs, outputs = request.input_folder, request.output_folder
    plan = plan_run(
        inputs, request.model_folders, request.routing, request.source, request.memory, limits, request.beam
    )
    prepare_destination([route.task_set for route in plan.routes], inputs, outputs, request.report_path)
    models = {candidate.model.path / MANIFEST_FILE for route in plan.routes for candidate in route.candidates}
    executor.check_access([inputs / METADATA_FILE, *sorted(models)], outputs)
    on_plan(plan)
    sets = [SetProgress(route, inputs, outputs, request.source) for route in plan.routes]
    report = Report([], warnings=list(plan.warnings))

    def check_interrupt() -> None:
        if should_stop():
            raise Interrupted

    def save_report() -> None:
        report.sets = [progress.report for progress in sets]
        report.write(request.report_path)
        if request.report and (outputs / REPORT_FILE).is_file():  # or it would describe files now replaced
            report.write(outputs / REPORT_FILE)

    def after_attempt(progress: SetProgress) -> None:
        on_attempt(progress.report)
        if progress.step is None:
            with suppress(OutputError):  # for --resume after a kill; the final write reports a failure
                save_report()

    reported = Report.read_sets(request.report_path) if request.resume else []
    earlier = {entry.outfile: entry for entry in reported}
    try:
        for progress in sets:
            check_interrupt()
            if entry := earlier.pop(progress.report.outfile, None):
                progress.resume_from(entry)
        jobs = request.jobs or limits.cpus
        Supervisor(sets, jobs, executor, request.timeout, after_attempt, check_interrupt).run()
        report.finished = True
    except Interrupted:
        pass
    finally:
        for progress in sets:
            progress.close()
        try:
            save_report()
        except OutputError as error:
            report.finished = False
            report.warnings.append(f"the report was not written: {error}")
    return report

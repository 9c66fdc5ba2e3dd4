import shlex
from contextlib import closing
from typing import TYPE_CHECKING, Any

import click

from udbox.cli import options
from udbox.cli import training_options as shared
from udbox.reports.terminal import say, show, show_json, table
from udbox.util.sizes import format_size

if TYPE_CHECKING:
    from udbox.training.prepare.plan import Job
    from udbox.training.prepare.runner import Outcome


@click.command()
@click.argument("release", metavar="UD_DIR", type=options.PATH)
@click.option("--output", type=options.PATH, metavar="DIR", required=True, help="The folder for the bundles.")
@click.option(
    "--treebanks",
    metavar="CODE,...|all",
    multiple=True,
    callback=shared.codes,
    help="Which to prepare. Default: those of the 2017 task that the release has.",
)
@click.option(
    "--input", "task", type=options.PATH, metavar="DIR", help="Prepare what this task folder needs."
)
@click.option("--dry-run", is_flag=True, help="Show the plan and its estimated time, and train nothing.")
@click.option(
    "--together", metavar="NAME", help="Train the treebanks as one bundle of this name, with one network."
)
@shared.conventions
@shared.parser
@shared.preset
@shared.encoder
@click.option(
    "--udpipe-models",
    type=options.PATH,
    metavar="DIR",
    help="Published UDPipe 1 models, to use instead of training tokenizers and taggers.",
)
@shared.epochs
@shared.seed
@shared.overrides
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Treebanks to train at once, memory allowing. Default: the CPUs that this container may use.",
)
@click.option(
    "--memory",
    metavar="SIZE",
    callback=options.size,
    help="Each training's RAM budget. Default: 1.5 GiB, and 9 GB more for each million words.",
)
@click.option("--force", is_flag=True, help="Train again the bundles that the folder already holds.")
@shared.private
@options.scheduler
@options.as_json
def command(dry_run: bool, as_json: bool, scheduler: str | None, **arguments: Any) -> int:
    """Train models for many treebanks of a UD release.

    UD_DIR is the unpacked release. A routing table is written beside the models.
    The same command goes on after an interruption. Exit status: 0, all done; 1, some treebank failed.
    """
    from udbox.training.prepare.plan import PrepareRequest, plan_jobs, wall_seconds
    from udbox.training.prepare.runner import Runner, lanes_for
    from udbox.training.prepare.table import write_table
    from udbox.workers.executor import open_executor

    request = PrepareRequest(**arguments)
    executor = click.get_current_context().with_resource(open_executor(scheduler))
    jobs = plan_jobs(request, executor.limits.memory_for_workers, shared.Terminal())
    lanes, total = lanes_for(jobs, request, executor), sum(job.seconds for job in jobs)
    estimate = f"about {_time(total)} of CPU time; {_time(wall_seconds(jobs, lanes))} with {lanes} at a time"
    plan = [*_plan_table(jobs), estimate if total else "there is nothing to train"]
    if dry_run:
        show_json([_planned(job) for job in jobs]) if as_json else show(*plan)
        return int(any(job.action == "fail" for job in jobs))
    say(*plan, "")
    with closing(shared.Terminal()) as terminal:
        outcomes = Runner(request, executor, terminal).run(jobs)
    routing = write_table(request.output, request.parser)
    show_json([_done(each) for each in outcomes]) if as_json else show(*_outcome_table(outcomes))
    if stale := [job.code for job in jobs if job.action == "keep" and job.note]:
        say(f"udbox: warning: kept, though made otherwise than now asked: {', '.join(stale)}; see --force")
    if any(outcome.status in ("built", "kept") for outcome in outcomes):
        flags = shlex.join(["--models", str(request.output), "--routing", str(routing)])
        say(f"to use them, give udbox run: {flags}")
    return int(any(outcome.status == "failed" for outcome in outcomes))


def _planned(job: "Job") -> dict[str, Any]:
    return {
        "code": job.code,
        "action": job.action,
        "path": str(job.request.output) if job.request else None,
        "words": job.words,
        "estimated_seconds": round(job.seconds),
        "budget_bytes": job.budget,
        "note": job.note,
    }


def _done(outcome: "Outcome") -> dict[str, Any]:
    measured = {"seconds": round(outcome.seconds, 1), "peak_rss_bytes": outcome.peak_rss_bytes}
    return {**_planned(outcome.job), "status": outcome.status, "reason": outcome.reason, **measured}


def _plan_table(jobs: list["Job"]) -> list[str]:
    rows = [
        [
            job.code,
            job.action,
            f"{job.words:,}" if job.words else "-",
            _time(job.seconds) if job.seconds else "-",
            format_size(job.budget) if job.budget else "-",
            job.note,
        ]
        for job in jobs
    ]
    return table(["treebank", "action", "words", "estimate", "budget", "note"], rows)


def _outcome_table(outcomes: list["Outcome"]) -> list[str]:
    rows = [
        [
            each.job.code,
            each.status,
            _time(each.seconds) if each.seconds else "-",
            format_size(each.peak_rss_bytes) if each.peak_rss_bytes else "-",
            each.reason,
        ]
        for each in outcomes
    ]
    return table(["treebank", "status", "time", "peak RSS", "note"], rows)


def _time(seconds: float) -> str:
    return (
        f"{seconds:.0f} s"
        if seconds < 90
        else f"{seconds / 60:.0f} min"
        if seconds < 5400
        else f"{seconds / 3600:.1f} h"
    )

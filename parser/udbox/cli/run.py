import signal
from contextlib import suppress
from typing import Any

import click

from udbox.api.arguments import as_folders
from udbox.appliance.confinement import MODES
from udbox.appliance.plan import Plan, RunRequest
from udbox.appliance.run import run_task
from udbox.cli import options
from udbox.cli.route import route_table
from udbox.reports.terminal import say, table, warn
from udbox.routing.systems import READS
from udbox.scoring.rules import RULES
from udbox.task.report import Report, SetReport
from udbox.util.errors import UsageError, quoted
from udbox.util.sizes import format_size


def _seconds(context: click.Context, parameter: click.Parameter, value: str | None) -> float | None:
    with suppress(ValueError):
        if value is None or float(value) > 0:
            return None if value is None else float(value)
    raise click.BadParameter(f"{value!r} is not a time; give a number of seconds above zero, such as 3600")


timeout_option = click.option(
    "--timeout",
    callback=_seconds,
    metavar="SECONDS",
    help="The time that one model gets for one set. Default: no limit.",
)
rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULES)),
    help="Which year's scorer must accept the output. They differ on words that hold unusual spaces. "
    "Default: what the task's metadata.json or psegmorfile shows.",
)
isolation_option = click.option(
    "--isolation",
    type=click.Choice(MODES),
    default="auto",
    show_default=True,
    help="Whether systems run in bubblewrap. Where that cannot work, auto runs them without it "
    "only if there is no gold to hide.",
)
hide_option = click.option(
    "--hide",
    type=options.PATH,
    metavar="DIR",
    multiple=True,
    help="Hide this folder or file from systems, like the task, its truth/ and the output. May be repeated.",
)


@click.command(context_settings={"allow_extra_args": True})
@options.input_folder
@click.option(
    "--output",
    "output_folder",
    type=options.PATH,
    metavar="DIR",
    envvar=["outputDir", "TIRA_OUTPUT_DIR"],
    default="/out",
    help="Where the parsed files go. Default: $outputDir, $TIRA_OUTPUT_DIR, /out.",
)
@options.model_folders
@options.best
@options.routing
@click.option(
    "--system", metavar="NAME", help="Give every set to this system of the routing table, and to no other."
)
@click.option(
    "--command",
    metavar='"WORDS"',
    help='Give every set to this command, such as "python parse.py {input} {output}". No shell runs it.',
)
@click.option(
    "--reads",
    type=click.Choice(READS),
    help="What --command is given: the raw text (the default); the psegmorfile; "
    "the text as udbox segments and tags it; or a task folder.",
)
@isolation_option
@hide_option
@options.source
@options.conventions
@rules_option
@options.memory
@options.beam
@timeout_option
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Workers to run at once, memory allowing. Default: the CPUs that this container may use.",
)
@click.option(
    "--resume",
    is_flag=True,
    help="Keep the sets that an earlier run finished as planned, if nothing changed.",
)
@click.option(
    "--no-fallbacks",
    "fallbacks",
    flag_value=False,
    default=True,
    help="A set that its planned model or system fails gets no file.",
)
@click.option("--force", is_flag=True, help="Replace files in the output folder that no earlier run wrote.")
@click.option(
    "--report",
    type=options.PATH,
    metavar="FILE",
    help="Where the report goes. Default: udbox-report.json in the output.",
)
@options.scheduler
def command(best: bool, **arguments: Any) -> int:
    """Parse every test set of a task, under a RAM budget.

    Each set gets a CoNLL-U file. If its model fails, the next one is tried.
    A system is someone else's parser.

    Exit status: 0, all as planned; 1, some set is degraded or failed; 2, refused before any work.
    """
    if extra := click.get_current_context().args:
        raise UsageError(
            f"unexpected argument {quoted(extra[0])}", "name the folders with --input and --output"
        )
    signals: list[int] = []
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    for number in (signal.SIGTERM, signal.SIGINT, *([] if under_nohup else [signal.SIGHUP])):
        signal.signal(number, lambda received, _: signals.append(received))
    request = RunRequest(model_folders=as_folders(arguments.pop("model_folders"), best), **arguments)
    report = run_task(request, _say_plan, _say_attempt, should_stop=lambda: bool(signals))
    say("", *_summary(report))
    warn(*(f"{entry.code}: {each}" for entry in report.sets for each in entry.warnings), *report.warnings)
    statuses = [entry.status for entry in report.sets]
    say(", ".join(f"{statuses.count(status)} {status}" for status in ("ok", "degraded", "failed")))
    if report.peak_rss_bytes:
        say(f"peak memory of all processes together: {format_size(report.peak_rss_bytes)}")
    for isolation in dict.fromkeys(
        ", with ".join([each.isolation, *each.allowed]) for each in report.sets if each.isolation
    ):
        say(f"isolation of systems: {isolation}")
    if any(attempt.outcome == "disk-full" for entry in report.sets for attempt in entry.attempts):
        say("the disk is full: make room, and run the same command with --resume")
    say(f"report: {request.report_path}")
    return 0 if report.all_ok else 1


def _say_plan(plan: Plan) -> None:
    say(*route_table(plan))
    warn(*plan.warnings)
    say("")


def _say_attempt(entry: SetReport) -> None:
    attempt = entry.attempts[-1]
    if attempt.outcome == "ok":
        say(f"{entry.code}: {attempt.model} wrote {entry.words:,} words in {attempt.seconds:.1f} s")
    else:
        say(f"{entry.code}: {attempt.model} on {attempt.source}: {attempt.outcome}: {attempt.reason}")


def _summary(report: Report) -> list[str]:
    rows = [
        [
            entry.code,
            entry.status + (" (kept)" if entry.resumed else ""),
            entry.model or "-",
            entry.rule or "-",
            entry.source or "-",
            f"{entry.words:,}",
            f"{entry.seconds:.1f}",
            format_size(peak)
            if (peak := entry.peak_rss_bytes or max([0, *(each.peak_rss_bytes for each in entry.attempts)]))
            else "-",
            ", ".join(f"{each.model}: {each.outcome}" for each in entry.attempts if each.outcome != "ok"),
        ]
        for entry in report.sets
    ]
    header = ["set", "status", "model", "rule", "source", "words", "seconds", "peak RSS", "failed attempts"]
    return table(header, rows)

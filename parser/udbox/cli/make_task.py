from pathlib import Path
from typing import Any

import click

from udbox.api.running import treebank_names
from udbox.appliance.making import TaskRequest, make_task
from udbox.cli import options
from udbox.reports.terminal import say, show, show_table, warn
from udbox.task.report import SetReport


@click.command()
@click.argument("ud_dir", type=options.PATH)
@click.option(
    "--output", type=options.PATH, metavar="DIR", required=True, help="Where to put input/ and truth/."
)
@click.option(
    "--split",
    type=click.Choice(["test", "dev"]),
    default="test",
    show_default=True,
    help="Which part of each treebank to take.",
)
@click.option(
    "--treebanks", metavar="LIST", multiple=True, help="Codes, with commas between them. Default: all."
)
@click.option("--release", metavar="NUMBER", help="Which release of UD this is. Default: as its files show.")
@options.model_folders
@options.routing
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Workers. Default: one for each CPU.")
def command(ud_dir: Path, treebanks: tuple[str, ...], **arguments: Any) -> int:
    """Make a task from a UD release.

    UD_DIR is the unpacked release. The task has raw text, predicted psegmorfiles, and the gold.
    The exit status is 1 if a damaged treebank was left out, or if every model failed on a set.
    """
    names = treebank_names(treebanks)
    if treebanks and not names:
        raise click.BadParameter("the list is empty", param_hint="--treebanks")
    task = make_task(TaskRequest(ud_dir, treebanks=names, **arguments), _say_attempt)
    rows = [[each.code, each.model or "-", each.rule or "-", f"{each.words:,}"] for each in task.sets]
    rows += [[code, "-", "-", "-"] for code in task.seen]
    show_table(["set", "psegmorfile by", "rule", "words"], rows)
    show(f"{len(rows)} set(s): give {task.input} to the systems, and keep {task.truth} from them")
    if task.release:
        show(f"noted as UD {task.release}, which chooses the models' conventions and the scorer's rules")
    say(*(f"note: {note}" for note in task.notes))
    warn(*task.errors)
    return 1 if task.errors else 0


def _say_attempt(entry: SetReport) -> None:
    if (attempt := entry.attempts[-1]).outcome == "ok":
        say(f"{entry.code}: {attempt.model} segmented and tagged {entry.words:,} words")

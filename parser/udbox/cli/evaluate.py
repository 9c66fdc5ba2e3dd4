from pathlib import Path
from typing import Any

import click

from udbox.api.scoring import evaluate
from udbox.cli import options
from udbox.reports.evaluation import show_evaluation
from udbox.reports.terminal import show_json, warn
from udbox.scoring import records
from udbox.scoring.results import Bootstrap
from udbox.scoring.rules import DEFAULT_RULES, RULES

rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="Whose official scorer to follow. Default: the task's, by its metadata.json; "
    "for files with no task, current, which is today's udtools.",
)
resamples_option = click.option(
    "--resamples",
    type=int,
    metavar="N",
    default=Bootstrap.resamples,
    show_default=True,
    help="The bootstrap's draws, for intervals and p-values.",
)
seed_option = click.option(
    "--seed", type=int, metavar="N", default=Bootstrap.seed, show_default=True, help="The bootstrap's seed."
)


@click.command()
@click.argument("gold", type=options.PATH)
@click.argument("system", type=options.PATH)
@rules_option
@click.option(
    "--against",
    type=options.PATH,
    metavar="OTHER",
    multiple=True,
    help="Test whether SYSTEM differs from OTHER.",
)
@click.option(
    "--metric",
    type=click.Choice([*DEFAULT_RULES.word_metrics, "Feats"], case_sensitive=False),
    default=Bootstrap.metric,
    help="What --against compares. Default: LAS.",
)
@resamples_option
@seed_option
@options.as_json
@options.html
@click.option(
    "--prototext", type=options.PATH, metavar="FILE", help="Also write TIRA's evaluation.prototext."
)
def command(against: tuple[Path, ...], as_json: bool, **arguments: Any) -> int:
    """Score a parser's output against the gold trees.

    GOLD and SYSTEM are two CoNLL-U files, or a truth folder and an output folder.
    In a folder, a missing or invalid file counts 0, and the exit status is then 1.
    """
    if arguments["metric"] != Bootstrap.metric and not against:
        warn("--metric has no effect without --against")
    if len(against) > 1:
        warn(
            f"only the last --against, {against[-1]}, is used; to compare many systems, use udbox leaderboard"
        )
    evaluation = evaluate(against=against[-1] if against else None, **arguments)
    if as_json:
        show_json(records.as_json(evaluation))
    else:
        show_evaluation(records.as_record(evaluation), evaluation.of_folders)
    warn(*evaluation.problems)
    return 0 if evaluation.all_valid else 1

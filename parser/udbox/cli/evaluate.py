from pathlib import Path

import click

from udbox import api
from udbox.cli import options
from udbox.reports.terminal import say, show, show_json, table
from udbox.scoring import tables
from udbox.scoring.evaluation import Bootstrap, Evaluation
from udbox.scoring.metrics import WORD_METRICS
from udbox.task.results import SYSTEMS


@click.command()
@click.argument("gold", type=options.PATH)
@click.argument("system", type=options.PATH)
@click.option("--against", type=options.PATH, metavar="OTHER", help="Test whether SYSTEM differs from OTHER.")
@click.option(
    "--metric",
    type=click.Choice(WORD_METRICS, case_sensitive=False),
    default=Bootstrap.metric,
    help="What --against compares. Default: LAS.",
)
@click.option("--resamples", type=int, metavar="N", default=Bootstrap.resamples, show_default=True)
@click.option("--seed", type=int, metavar="N", default=Bootstrap.seed, show_default=True)
@options.as_json
@options.html
@click.option(
    "--prototext", type=options.PATH, metavar="FILE", help="Also write TIRA's evaluation.prototext."
)
def command(
    gold: Path,
    system: Path,
    against: Path | None,
    metric: str,
    resamples: int,
    seed: int,
    as_json: bool,
    html: Path | None,
    prototext: Path | None,
) -> int:
    """Score SYSTEM against GOLD: two CoNLL-U files, or an output folder against a truth folder.

    In a folder, a missing or invalid file counts 0, and the exit status is then 1.
    """
    if metric != Bootstrap.metric and not against:
        say("udbox: warning: --metric has no effect without --against")
    evaluation = api.evaluate(
        gold,
        system,
        against=against,
        metric=metric,
        resamples=resamples,
        seed=seed,
        html=html,
        prototext=prototext,
    )
    if as_json:
        show_json(tables.as_json(evaluation))
    else:
        _show(evaluation)
    for problem in tables.problems(evaluation):
        say(f"udbox: warning: {problem}")
    return 0 if evaluation.all_valid else 1


def _show(evaluation: Evaluation) -> None:
    if evaluation.of_folders:
        show(*table(*tables.set_table(evaluation)))
    else:
        (scored,) = evaluation.sets
        show(*table(*tables.metric_table(scored)))
        if result := scored.published:
            figures = ", ".join(f"{name} {result.las[system]:.2f}" for system, name in SYSTEMS.items())
            show("", f"LAS on the {scored.code} test set in 2017: {figures} ({result.best_team})")
    if evaluation.bootstrap:
        show("", tables.comparison_method(evaluation), *table(*tables.comparison_table(evaluation)))

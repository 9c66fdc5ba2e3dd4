from pathlib import Path

import click

from udbox.api.scoring import RulesName, evaluate
from udbox.cli import options, scoring_options
from udbox.reports.evaluation import show_evaluation
from udbox.reports.terminal import show_json, warn
from udbox.scoring import records
from udbox.scoring.results import Bootstrap
from udbox.scoring.rules import DEFAULT_RULES


@click.command()
@click.argument("gold", type=options.PATH)
@click.argument("system", type=options.PATH)
@scoring_options.rules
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
@scoring_options.resamples
@scoring_options.seed
@options.as_json
@options.html
@click.option(
    "--prototext", type=options.PATH, metavar="FILE", help="Also write TIRA's evaluation.prototext."
)
def command(
    gold: Path,
    system: Path,
    rules: RulesName | None,
    against: tuple[Path, ...],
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
        warn("--metric has no effect without --against")
    if len(against) > 1:
        warn(
            f"only the last --against, {against[-1]}, is used; to compare many systems, use udbox leaderboard"
        )
    evaluation = evaluate(
        gold,
        system,
        against=against[-1] if against else None,
        metric=metric,
        resamples=resamples,
        seed=seed,
        html=html,
        prototext=prototext,
        rules=rules,
    )
    if as_json:
        show_json(records.as_json(evaluation))
    else:
        show_evaluation(records.as_record(evaluation), evaluation.of_folders)
    warn(*evaluation.problems)
    return 0 if evaluation.all_valid else 1

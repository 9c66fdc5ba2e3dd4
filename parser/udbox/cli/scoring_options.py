"""The options of the commands that score."""

import click

from udbox.scoring.results import Bootstrap
from udbox.scoring.rules import DEFAULT_RULES, RULES

rules = click.option(
    "--rules",
    type=click.Choice(list(RULES), case_sensitive=False),
    default=DEFAULT_RULES.name,
    show_default=True,
    help="Whose official scorer to follow. current: today's udtools.",
)
resamples = click.option("--resamples", type=int, metavar="N", default=Bootstrap.resamples, show_default=True)
seed = click.option("--seed", type=int, metavar="N", default=Bootstrap.seed, show_default=True)

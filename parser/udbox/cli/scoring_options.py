"""The options of the commands that score."""

import click

from udbox.scoring.results import Bootstrap
from udbox.scoring.rules import RULES

rules = click.option(
    "--rules",
    type=click.Choice(list(RULES), case_sensitive=False),
    help="Whose official scorer to follow. Default: the task's, by its metadata.json; "
    "for files with no task, current, which is today's udtools.",
)
resamples = click.option("--resamples", type=int, metavar="N", default=Bootstrap.resamples, show_default=True)
seed = click.option("--seed", type=int, metavar="N", default=Bootstrap.seed, show_default=True)

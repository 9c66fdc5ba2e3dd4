from typing import Any

import click

from udbox.api.scoring import leaderboard
from udbox.cli import options
from udbox.cli.evaluate import resamples_option, rules_option, seed_option
from udbox.reports.leaderboard import show_leaderboard
from udbox.reports.terminal import show_json, warn
from udbox.workers.limits import machine_limits

_MOST_JOBS = 8  # by default; each holds a gold file and an output


@click.command()
@click.argument("truth", type=options.PATH)
@click.argument("systems", type=options.PATH, nargs=-1, required=True, metavar="SYSTEM_DIR...")
@rules_option
@resamples_option
@seed_option
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help=f"Processes. Default: one for each CPU, up to {_MOST_JOBS}.",
)
@options.as_json
@click.option("--csv", type=options.PATH, metavar="FILE", help="Also write a row for each system.")
@options.html
def command(jobs: int | None, as_json: bool, **arguments: Any) -> int:
    """Rank systems by their mean LAS on the sets of TRUTH. A system's name is its folder's.

    A missing or invalid output counts 0. The exit status is 1 only if a gold file is unusable.
    """
    board = leaderboard(jobs=jobs or min(machine_limits().cpus, _MOST_JOBS), **arguments)
    if as_json:
        show_json(board.as_json())
    else:
        show_leaderboard(board.as_json())
    warn(*board.gold_errors, *board.warnings)
    return 1 if board.gold_errors else 0

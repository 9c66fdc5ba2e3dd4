"""The time and memory of `udbox leaderboard` for many systems. Each is a link to one output folder."""

import argparse
import tempfile
from pathlib import Path

from measuring import MIB, UDBOX, measure


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("truth", type=Path)
    cli.add_argument("output", type=Path)
    cli.add_argument("--systems", type=int, default=30)
    cli.add_argument("--jobs", type=int, default=2)
    arguments = cli.parse_args()
    with tempfile.TemporaryDirectory() as name:
        systems = [Path(name) / f"system-{number}" for number in range(arguments.systems)]
        for system in systems:
            system.symlink_to(arguments.output.resolve())
        results = ["--html", Path(name) / "page.html", "--csv", Path(name) / "table.csv"]
        cost = measure(*UDBOX, "leaderboard", arguments.truth, *systems, "--jobs", arguments.jobs, *results)
    print(
        f"{arguments.systems} systems: {cost.wall_seconds:.0f} s, {cost.cpu_seconds:.0f} CPU-seconds, "
        f"{cost.peak_rss_bytes / MIB:.0f} MiB in the largest process"
    )


if __name__ == "__main__":
    main()

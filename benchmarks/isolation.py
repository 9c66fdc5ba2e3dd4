"""What isolation costs a system: time for each set, and the memory that is measured.

python benchmarks/isolation.py [--sets 30] [--repeat 5]
"""

import argparse
import json
import shlex
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import udbox
from measuring import MIB

CHAIN = Path(__file__).resolve().parents[1] / "examples" / "systems" / "chain.py"
WORDS = "1\tRain\train\tNOUN" + "\t_" * 6 + "\n\n"
# It comes last, so that the peak lasts long enough to be seen in either way of running.
HOLDING = "import time\nblock = b'x' * ({} << 20)\ntime.sleep(0.3)\n"


def run(folder: Path, sets: int, ending: str, isolation: str) -> tuple[float, int]:
    """Wall seconds for each set, with all of udbox's own work, and the system's peak."""
    entries = [
        {"lcode": "qaa", "tcode": f"t{number}", "psegmorfile": "words.conllu", "outfile": f"{number}.conllu"}
        for number in range(sets)
    ]
    (folder / "input" / "metadata.json").write_text(json.dumps(entries))
    (folder / "system.py").write_text(CHAIN.read_text() + ending)
    command = shlex.join([sys.executable, "-S", str(folder / "system.py"), "{input}", "{output}"])
    began = time.monotonic()
    report = udbox.run(
        folder / "input", folder / "out", command=command, reads="psegmor", isolation=isolation, jobs=1
    )
    if not report.all_ok:
        sys.exit(report.sets[0].attempts[0].reason)
    return (time.monotonic() - began) / sets, max(each.peak_rss_bytes for each in report.sets)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--sets", type=int, default=30)
    cli.add_argument("--repeat", type=int, default=5)
    arguments = cli.parse_args()
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "input").mkdir()
        (Path(name) / "input" / "words.conllu").write_text(WORDS)

        def medians(sets: int, ending: str, figure: int) -> list[float]:
            rounds = [
                [run(Path(name), sets, ending, isolation)[figure] for isolation in ("none", "required")]
                for _ in range(arguments.repeat)
            ]
            return [median(each) for each in zip(*rounds, strict=True)]

        plain, isolated = (1000 * each for each in medians(arguments.sets, "", 0))
        print(
            f"a set: {plain:.0f} ms without isolation, {isolated:.0f} ms with it ({isolated - plain:+.0f} ms)"
        )
        for held in (0, 200):
            plain, isolated = (each / MIB for each in medians(1, HOLDING.format(held), 1))
            print(f"peak: {plain:.1f} MiB without, {isolated:.1f} MiB with it ({isolated / plain - 1:+.1%})")


if __name__ == "__main__":
    main()

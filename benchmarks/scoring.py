"""`udbox evaluate` against udtools on a whole task: whole processes, and the same figures."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import UDBOX, measure

UDTOOLS = """
import json, sys
from pathlib import Path
from udtools import udeval
truth, output, result = map(Path, sys.argv[1:])
scores = []
for entry in json.loads((truth / "metadata.json").read_bytes()):
    files = truth / entry.get("goldfile", entry["outfile"]), output / entry["outfile"]
    found = udeval.evaluate(*(udeval.load_conllu_file(str(file)) for file in files))
    scores.append({name: 100 * score.f1 for name, score in found.items()})
result.write_text(json.dumps(scores))
"""


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("truth", type=Path)
    cli.add_argument("output", type=Path)
    arguments = cli.parse_args()
    command = [*UDBOX, "evaluate", arguments.truth, arguments.output, "--rules", "current", "--json"]
    with tempfile.NamedTemporaryFile() as result:
        ours = measure(*command).cpu_seconds
        theirs = measure(
            sys.executable, "-c", UDTOOLS, arguments.truth, arguments.output, result.name
        ).cpu_seconds
        expected = json.load(result)
    sets = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["sets"]
    differing = [
        (found["code"], metric)
        for found, wanted in zip(sets, expected, strict=True)
        for metric in wanted
        if abs(found["scores"][metric]["f1"] - wanted[metric]) > 1e-9
    ]
    words = sum(found["scores"]["Words"]["gold"] for found in sets)
    print(f"{len(sets)} sets, {words:,} words: udbox {ours:.1f} CPU-seconds, udtools {theirs:.1f}")
    print(f"{theirs / ours:.1f} times as fast; figures that differ: {differing or 'none'}")


if __name__ == "__main__":
    main()

"""The peak memory of one epoch of `udbox train`, on little data and on ten times as much.

training_memory.py DEV TREEBANK...

The treebanks are joined, so their vocabulary grows with the words as a real one's does.
"""

import argparse
import shlex
import tempfile
from itertools import chain
from pathlib import Path

from measuring import MIB, UDBOX, measure
from udbox.formats.conllu import read_trees


def write_first(words: int, treebanks: list[Path], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        for sentence in chain.from_iterable(map(read_trees, treebanks)):
            if (words := words - len(sentence.words)) < 0:
                return
            file.write(sentence.to_conllu())
    raise SystemExit(f"the treebanks are {words:,} words short")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dev", type=Path)
    parser.add_argument("treebanks", type=Path, nargs="+")
    parser.add_argument("--words", type=int, nargs="+", default=[300_000, 3_000_000])
    parser.add_argument("--options", default="", help="for udbox train")
    arguments = parser.parse_args()
    for words in arguments.words:
        with tempfile.TemporaryDirectory() as folder:
            write_first(words, arguments.treebanks, train := Path(folder, "train.conllu"))
            files = "--train", train, "--dev", arguments.dev, "--output", Path(folder, "model")
            cost = measure(
                *UDBOX, "train", "--treebank", "qaa", "--epochs", 1, *files, *shlex.split(arguments.options)
            )
        print(
            f"{words:,} words: {cost.peak_rss_bytes / MIB:.0f} MiB, {cost.cpu_seconds:.0f} CPU-seconds",
            flush=True,
        )


if __name__ == "__main__":
    main()

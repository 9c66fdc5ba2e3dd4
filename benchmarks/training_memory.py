"""The peak memory of one epoch of `udbox train`, on little data and on ten times as much.

training_memory.py DEV TREEBANK...

The treebanks are joined, and each size is sampled from all through them.
"""

import argparse
import shlex
import tempfile
from itertools import chain
from pathlib import Path

from measuring import MIB, UDBOX, measure
from udbox.features.stored import Stored
from udbox.formats.conllu import read_trees


def write_sample(words: int, sentences: Stored, path: Path) -> None:
    if sentences.words < words:
        raise SystemExit(f"the treebanks have only {sentences.words:,} words")
    with path.open("w", encoding="utf-8") as file:
        file.writelines(each.to_conllu() for each in sentences.sample(words))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dev", type=Path)
    parser.add_argument("treebanks", type=Path, nargs="+")
    parser.add_argument("--words", type=int, nargs="+", default=[300_000, 3_000_000])
    parser.add_argument("--options", default="", help="for udbox train")
    arguments = parser.parse_args()
    sentences = Stored.of(chain.from_iterable(map(read_trees, arguments.treebanks)))
    for words in arguments.words:
        with tempfile.TemporaryDirectory() as folder:
            write_sample(words, sentences, train := Path(folder, "train.conllu"))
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

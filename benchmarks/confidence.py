"""How well the arcs' confidences are calibrated, and how many errors lie among the least confident.

confidence.py UD en pt                 the shipped models, on their dev sets
confidence.py UD hu --models MODELS

The words are gold, and the tags the model's own if it has a tagger. "Fitted" scores each half of the
dev set with weights fitted on the other half. "As shipped" is in sample if the bundle was
calibrated on this dev set.
"""

import argparse
from pathlib import Path

import numpy as np

from measuring import treebank_file
from udbox.formats.conllu import read_conllu
from udbox.parsers.confidence import DEFAULT
from udbox.pipeline import Pipeline
from udbox.routing.choice import choose_model
from udbox.training.held_out import fitted, right_arcs
from udbox.util.files import TextSource

BINS = 10


def summary(confidences: list[list[float]], is_right: np.ndarray) -> str:
    """The expected calibration error is over bins with equally many words."""
    order = np.argsort(flat := np.concatenate(confidences), kind="stable")
    error = sum(abs((flat - is_right)[each].sum()) for each in np.array_split(order, BINS)) / len(flat)
    share = (~is_right[order[: len(order) // 5]]).sum() / (~is_right).sum()
    return f"calibration error {error:.1%}, {share:.1%} of the errors in the least confident fifth"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks: CODE/CODE-ud-dev.conllu[.xz]")
    cli.add_argument("codes", nargs="+", metavar="CODE")
    cli.add_argument("--models", type=Path, action="append", default=[])
    arguments = cli.parse_args()
    all_trees, all_right = [], []
    for code in arguments.codes:
        parser = Pipeline(choose_model(code, arguments.models, "2017").bundle).parser
        gold = list(read_conllu(TextSource.open(treebank_file(arguments.ud, code, "dev.conllu"))))
        trees = parser.parse(gold, 600, parser.can_tag, confidence=True)
        is_right = right_arcs(gold, trees)
        # Alternate runs of sentences, so that each half has every genre.
        halves = [[at for at in range(len(gold)) if at // 20 % 2 == half] for half in (0, 1)]
        parts = [([gold[at] for at in half], [trees[at] for at in half]) for half in halves]
        fits = [fitted(own, right_arcs(sentences, own)) for sentences, own in parts]
        crossed = [fits[1 - at // 20 % 2].confidences(tree) for at, tree in enumerate(trees)]
        print(f"{code}: LAS {is_right.mean():.2%}")
        print("  as shipped:", summary([tree.confidences for tree in trees], is_right))
        print("  default:   ", summary([DEFAULT.confidences(tree) for tree in trees], is_right))
        print("  fitted:    ", summary(crossed, is_right))
        all_trees += trees
        all_right.append(is_right)
    print("Fitted on all:", fitted(all_trees, np.concatenate(all_right)))


if __name__ == "__main__":
    main()

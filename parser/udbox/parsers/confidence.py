"""An arc's confidence: a logistic regression on the parser's own probabilities, and on its neighbours'."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from udbox.nn.weights import Floats, reading
from udbox.parsers.label_rules import relation_of
from udbox.parsers.protocol import Tree

CONFIDENCE_FILE = "confidence.json"

_SURE = 4.0  # a logit, beyond which a neighbour's says no more
_CLUES = 11
_Weight = Annotated[float, Meta(ge=-1e9, le=1e9)]


def clues(tree: Tree) -> NDArray[np.float64]:
    """[words, _CLUES] for a tree that has `probabilities`."""
    assert tree.probabilities is not None
    moves, label, share = np.clip(tree.probabilities.astype(np.float64), 0, 1).T
    own = [_logit(each) for each in (moves * label, label, share * label)]
    doubt, heads = np.minimum(own[0], _SURE) - _SURE, np.array(tree.heads)
    children = np.zeros(len(heads) + 1)
    np.minimum.at(children, heads, doubt)
    padded = np.concatenate([[0], doubt, [0]])
    around = [padded[heads], children[1:], padded[:-2], padded[2:]]
    sentence = np.tile([1, doubt.mean(), np.log(len(heads))], (len(heads), 1))
    return np.column_stack([sentence, *own, doubt, *around])


@dataclass(frozen=True)
class Calibration:
    weights: Annotated[list[_Weight], Meta(min_length=_CLUES, max_length=_CLUES)]
    relations: dict[str, _Weight]  # a bias for each

    @classmethod
    def read(cls, files: Mapping[str, bytes]) -> "Calibration":
        """The bundle's own, if it has one."""
        if CONFIDENCE_FILE not in files:
            return DEFAULT
        with reading(files, CONFIDENCE_FILE) as data:
            return msgspec.json.decode(data, type=cls)

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":")).encode()

    def with_confidences(self, trees: Sequence[Tree], probabilities: Floats) -> list[Tree]:
        """probabilities: [words, 3], for the words of all the trees."""
        rows = np.split(probabilities, np.cumsum([len(tree.heads) for tree in trees])[:-1])
        return [
            self.confident(replace(tree, probabilities=own)) for tree, own in zip(trees, rows, strict=True)
        ]

    def confident(self, tree: Tree) -> Tree:
        """The tree with the confidences that its `probabilities` give."""
        return replace(tree, confidences=self.confidences(tree))

    def confidences(self, tree: Tree) -> list[float]:
        biases = [self.relations.get(relation_of(label), 0) for label in tree.labels]
        confidences: list[float] = sigmoid((clues(tree) * self.weights).sum(axis=1) + biases).tolist()
        return confidences


def sigmoid(logits: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def _logit(probabilities: NDArray[np.float64]) -> NDArray[np.float64]:
    """Held within what float32 can tell from 0 and 1."""
    return np.log((probabilities + 1e-5) / (1 - probabilities + 1e-5))


# Fitted on the dev sets of UD 2.0 English and Portuguese together, by benchmarks/confidence.py.
DEFAULT = Calibration([-1.15, 0.208, 0.25, 0.646, 0.04, 0.131, -0.118, 0.023, 0.055, 0.038, 0.041], {})

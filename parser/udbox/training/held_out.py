"""A parser on sentences that it was not trained on: its scores, and the fitting of its confidences."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from udbox.formats.sentence import DEPREL, HEAD, UPOS, Sentence
from udbox.parsers.confidence import CONFIDENCE_FILE, DEFAULT, Calibration, clues, sigmoid
from udbox.parsers.label_rules import relation_of
from udbox.parsers.protocol import Parser, Tree
from udbox.pipeline import BATCH_WORDS
from udbox.training.sentences import count_words

_STEPS = 30
_PULL = 10.0  # towards the default weights, which thus hold where there are few words


def scores_of(parser: Parser, gold: Sequence[Sentence], tag: bool = False) -> dict[str, float]:
    """LAS and UAS on gold words, and UPOS if the parser is to tag."""
    correct = {"LAS": 0, "UAS": 0, **({"UPOS": 0} if tag else {})}
    for sentence, tree in zip(gold, parser.parse(gold, BATCH_WORDS, tag), strict=True):
        for word, head, label in zip(sentence.words, tree.heads, tree.labels, strict=True):
            if int(word[HEAD]) == head:
                correct["UAS"] += 1
                correct["LAS"] += relation_of(word[DEPREL]) == relation_of(label)
        for word, (_, upos, _, _) in zip(sentence.words, tree.analyses, strict=False):
            correct["UPOS"] += word[UPOS] == upos
    return {metric: round(100 * count / count_words(gold), 2) for metric, count in correct.items()}


def calibration_files(parser: Parser, held_out: Sequence[Sentence]) -> dict[str, bytes]:
    """What to add to the parser's files; nothing if it has no confidences, or there are no sentences.

    A parser with a tagger tags the words itself. Any other should be given predicted tags.
    """
    trees = parser.parse(held_out, BATCH_WORDS, parser.can_tag, confidence=True)
    if not trees or trees[0].probabilities is None:
        return {}
    return {CONFIDENCE_FILE: fitted(trees, right_arcs(held_out, trees)).to_json()}


def right_arcs(gold: Sequence[Sentence], trees: Sequence[Tree]) -> NDArray[np.bool_]:
    """For each word, whether LAS counts it."""
    return np.array(
        [
            int(word[HEAD]) == head and relation_of(word[DEPREL]) == relation_of(label)
            for sentence, tree in zip(gold, trees, strict=True)
            for word, head, label in zip(sentence.words, tree.heads, tree.labels, strict=True)
        ]
    )


def fitted(trees: Sequence[Tree], is_right: NDArray[np.bool_]) -> Calibration:
    """Logistic regression by Newton's method, in steps short enough to converge from anywhere."""
    names, numbers = np.unique(
        [relation_of(label) for tree in trees for label in tree.labels], return_inverse=True
    )
    inputs = np.hstack([np.vstack([clues(tree) for tree in trees]), np.eye(len(names))[numbers]])
    weights = prior = np.concatenate([DEFAULT.weights, np.zeros(len(names))])
    for _ in range(_STEPS):
        predicted = sigmoid(inputs @ weights)
        gradient = inputs.T @ (predicted - is_right) + _PULL * (weights - prior)
        curvature = (inputs.T * (predicted * (1 - predicted))) @ inputs + _PULL * np.eye(len(prior))
        step = np.linalg.solve(curvature, gradient)
        if (change := np.abs(inputs @ step).max()) < 1e-4:
            break
        weights = weights - step / max(change / 2, 1)
    rounded = weights.round(3).tolist()
    count = len(DEFAULT.weights)
    return Calibration(rounded[:count], dict(zip(names.tolist(), rounded[count:], strict=True)))

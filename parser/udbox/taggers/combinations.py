"""Choosing a word's UPOS, XPOS and FEATS together, so that they agree."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Floats

Combination = tuple[int, int, int]  # the classes of a UPOS, an XPOS and FEATS

_LEANING = 3.0, 15.0  # for XPOS and FEATS. Chosen on held-out sentences; more loses accuracy


class Combinations:
    """The likeliest of those that the treebank has."""

    def __init__(self, seen: Sequence[Combination]) -> None:
        self._seen = np.array(sorted(seen), np.int64).T
        self._keys = _keys(self._seen)

    def choose(self, scores: Sequence[Floats]) -> NDArray[np.int64]:
        """scores: [words, classes] for each of the three. Returns [3, words]."""
        best = np.array([each.argmax(axis=1) for each in scores])
        keys = _keys(best)
        unseen = np.flatnonzero(self._keys.take(self._keys.searchsorted(keys), mode="clip") != keys)
        upos, xpos, feats = (
            each[unseen].take(own, axis=1) for each, own in zip(scores, self._seen, strict=True)
        )
        best[:, unseen] = self._seen[:, (upos + xpos + feats).argmax(axis=1)]
        return best


class Leanings:
    """For a bundle that lists no combinations. Classes that go together were trained on the same words, so
    their weights point the same way. A class loses by how much nearer it is to another UPOS."""

    def __init__(self, weights: Sequence[Floats], names: Sequence[Sequence[str]]) -> None:
        """weights: [classes, units] for each of the three. `names` are the classes of the last two."""
        upos, *finer = map(_directions, weights)
        self._costs: list[Floats] = []
        for directions, own, leaning in zip(finer, names, _LEANING, strict=True):
            cosines = (directions @ upos.T).round(3)  # to be the same on every CPU
            gaps = cosines.max(axis=1, keepdims=True) - cosines
            if self._costs:
                gaps = _by_feature(gaps, own)
            gaps[[each == "_" for each in own]] = 0
            self._costs.append(np.ascontiguousarray(leaning * gaps.T, np.float32))

    def choose(self, scores: Sequence[Floats]) -> NDArray[np.int64]:
        best = np.array([each.argmax(axis=1) for each in scores])
        for own, each, costs in zip(best[1:], scores[1:], self._costs, strict=True):
            doubtful = np.flatnonzero(costs[best[0], own])
            own[doubtful] = (each[doubtful] - costs[best[0, doubtful]]).argmax(axis=1)
        return best


def _by_feature(gaps: NDArray[np.float64], feats: Sequence[str]) -> NDArray[np.float64]:
    """[classes, UPOS]: a feature takes the least gap of its classes, and a class its features' greatest."""
    counts = np.array([each.count("|") + 1 for each in feats])
    numbers: dict[str, int] = defaultdict(count().__next__)
    features = np.fromiter(map(numbers.__getitem__, "|".join(feats).split("|")), np.int64)
    order, uses = features.argsort(), np.bincount(features)
    least = np.minimum.reduceat(gaps[np.arange(len(feats)).repeat(counts)[order]], uses.cumsum() - uses)
    return np.maximum.reduceat(least[features], counts.cumsum() - counts)


def _keys(classes: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.asarray(classes[0] << 40 | classes[1] << 20 | classes[2])


def _directions(weights: Floats) -> NDArray[np.float64]:
    centred = weights - weights.mean(axis=0, dtype=np.float64)
    return np.asarray(centred / (np.sqrt(np.einsum("cw,cw->c", centred, centred))[:, None] + 1e-9))

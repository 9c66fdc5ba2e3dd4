"""The paired bootstrap.

The unit is the gold sentence, which the systems share however they segment: a system's word belongs to the
gold sentence in which it starts. Each resample draws the same sentences for every system.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from udbox.scoring.metrics import Judgement, items

_DRAWS_AT_ONCE = 1 << 20

Counts = NDArray[np.float64]


@dataclass(frozen=True)
class Comparison:
    """F1 in percent; intervals are 95% percentile intervals, and the p-value is two-sided."""

    system: float
    other: float
    difference: float
    system_interval: tuple[float, float]
    other_interval: tuple[float, float]
    difference_interval: tuple[float, float]
    p_value: float


def sentence_counts(judgement: Judgement, metric: str) -> Counts:
    """[gold sentences, 2]: F1's numerator (twice the correct items) and its denominator (all items)."""
    gold, system = judgement.gold, judgement.system
    sentence_starts = np.array([gold.starts[first] for first in gold.sentence_bounds[:-1]])

    def per_sentence(starts: list[int]) -> NDArray[np.int64]:
        return np.bincount(
            np.searchsorted(sentence_starts, starts, "right") - 1, minlength=len(sentence_starts)
        )

    correct = [
        gold.starts[word] for word in compress(judgement.alignment.gold_words, judgement.correct(metric))
    ]
    counted = [start for each in (gold, system) for start in compress(each.starts, items(each, metric))]
    return np.column_stack([2 * per_sentence(correct), per_sentence(counted)]).astype(np.float64)


def resample(systems: Sequence[Counts | None], resamples: int, seed: int, name: str) -> Counts:
    """[1 + resamples, systems]: each system's F1 on the set itself, then on each resample. None scores 0."""
    shape = next((counts.shape for counts in systems if counts is not None), (1, 2))
    counts = np.hstack([np.zeros(shape) if each is None else each for each in systems])
    sentences = len(counts)
    # By name, so that a set's result does not depend on which other sets are scored.
    random = np.random.default_rng([seed, zlib.crc32(name.encode(errors="replace"))])
    totals = [counts.sum(axis=0, keepdims=True)]
    step = max(_DRAWS_AT_ONCE // sentences, 1)
    for done in range(0, resamples, step):
        drawn = random.integers(sentences, size=(min(step, resamples - done), sentences))
        drawn += sentences * np.arange(len(drawn))[:, None]
        times_drawn = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        totals.append(times_drawn.astype(np.float64) @ counts)
    summed = np.vstack(totals)
    scores: Counts = 100 * (summed[:, 0::2] / np.maximum(summed[:, 1::2], 1))
    return scores


def interval(values: Counts) -> tuple[float, float]:
    low, high = np.percentile(values, [2.5, 97.5]).tolist()
    return low, high


def compare(sets: Sequence[Counts]) -> Comparison:
    """The comparison of two systems' means over sets, each set as `resample` gives it."""
    scores = np.mean(sets, axis=0)
    (system, other), resampled = scores[0].tolist(), scores[1:]
    differences = resampled[:, 0] - resampled[:, 1]
    # Twice the smaller tail beyond zero, so that p is below 0.05 when the interval leaves zero out.
    tail = int(min((differences <= 1e-9).sum(), (differences >= -1e-9).sum()))

    intervals = interval(resampled[:, 0]), interval(resampled[:, 1]), interval(differences)
    return Comparison(
        system, other, system - other, *intervals, min(2 * (tail + 1) / (len(differences) + 1), 1.0)
    )

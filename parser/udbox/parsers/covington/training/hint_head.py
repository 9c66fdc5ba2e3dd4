"""Predicting a teacher's hints from the encoder's states. Nothing of it is exported."""

import numpy as np

from udbox.features.stored import Words
from udbox.features.training_data import Role, TrainingData
from udbox.nn.training.backend import Backend, Value
from udbox.nn.weights import Ids
from udbox.parsers.hints import HINT_SIZE, hints_of

HINT_COLUMNS = HINT_SIZE // 4  # among the targets, which have 32 bits

_WEIGHT = 4  # of a word's mean squared error, beside the other losses
_SAMPLE_WORDS = 2000  # of each source


class HintHead:
    def __init__(self, ops: Backend, width: int, sample: np.ndarray) -> None:
        """The hints are half whitened, so that their few strongest directions are not all that is learnt."""
        self._ops, self._mean = ops, sample.mean(axis=0, dtype=np.float32)
        variances, directions = np.linalg.eigh(np.cov(sample.T))
        basis = directions / (variances + 1) ** 0.25
        self._basis = (basis / ((sample - self._mean) @ basis).std()).astype(np.float32)
        ops.add("hint.input", HINT_SIZE, width)
        ops.add("hint.bias", HINT_SIZE, scale=0)

    @classmethod
    def for_data(cls, ops: Backend, width: int, data: TrainingData) -> "HintHead | None":
        taught = (each.sentences for each in data.sources if each.role == Role.MODEL_LABELLED)
        hints = hints_of([word for each in taught for word in Words(each.sample(_SAMPLE_WORDS))])
        sample = hints[hints.any(axis=1)]
        return cls(ops, width, sample) if len(sample) > HINT_SIZE else None

    def losses(self, states: Value, targets: Ids) -> list[Value]:
        ops, rows = self._ops, np.flatnonzero(targets.any(axis=1))
        if not len(rows):
            return []
        wanted = (np.ascontiguousarray(targets[rows]).view(np.int8) - self._mean) @ self._basis
        found = ops.linear("hint.input", ops.select(states, rows), "hint.bias")
        return [ops.squared_loss(found - ops.given(wanted)) * (_WEIGHT / HINT_SIZE)]

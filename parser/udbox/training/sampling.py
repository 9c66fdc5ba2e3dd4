"""Which sentences each epoch sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from udbox.features.stored import Stored
from udbox.features.training_data import Role, TrainingData
from udbox.formats.sentence import Sentence

TRANSFER_EPOCHS = 30
EPOCH_WORDS = 18_000  # of the sources
SAMPLE_WORDS = 1000  # a smaller target is kept for the last part, so that it can score the first
BALANCE = 0.6  # at 0 every sentence is seen equally often, and at 1 every treebank

_AUXILIARY_WEIGHT = 0.5
_LAST_PART = 0.3
_MIXED_COPIES, _TUNING_COPIES = 3, 4  # in an epoch; more only overfit a sample


class Schedule(Protocol):
    def select(self, epoch: int, epochs: int) -> list[int]:
        """Numbers of sentences, as in TrainingData."""

    def unseen_after(self, epoch: int, epochs: int) -> Sequence[Sentence]:
        """The sentences to score now, as the next epoch is the first to see them."""


@dataclass(frozen=True)
class Passes:
    """Each epoch makes a given number of passes, whole or not, over each source."""

    sources: Sequence[range]
    passes: Sequence[float]
    seed: int
    late: Sequence[range] = ()  # the gold beside a teacher's trees, whose passes rise from epoch to epoch

    @classmethod
    def of(cls, data: TrainingData, seed: int, balance: float = BALANCE) -> "Passes":
        """A source's weight, times its treebank's share."""
        words = [sum(each.sentences.words * each.weight for each in own) for own in data.treebanks.values()]
        shares = treebank_passes(words, [key in data.auxiliary for key in data.treebanks], balance)
        by_key = dict(zip(data.treebanks, shares, strict=True))
        spans = [(span, by_key[key] * source.weight) for key, source, span in data.spans() if span]
        taught = {key for key, source, _ in data.spans() if source.role == Role.MODEL_LABELLED}
        late = [span for key, source, span in data.spans() if key in taught and source.role == Role.GOLD]
        return cls([span for span, _ in spans], [passes for _, passes in spans], seed, late)

    def select(self, epoch: int, epochs: int) -> list[int]:
        random, chosen = np.random.default_rng([self.seed, epoch]), []
        for numbers, mean in zip(self.sources, self.passes, strict=True):
            passes = mean * (2 * epoch / (epochs + 1) if numbers in self.late else 1)
            drawn = np.concatenate([random.permutation(numbers) for _ in range(int(passes) + 1)])
            chosen += drawn[: max(round(len(numbers) * passes), 1)].tolist()
        return chosen

    def unseen_after(self, epoch: int, epochs: int) -> Sequence[Sentence]:
        return ()


@dataclass(frozen=True)
class Draws:
    """Each epoch draws fresh sentences from the borrowed sources. In the last epochs, fine-tuning repeats
    the target until it outweighs them, or as often as a tiny one can bear."""

    sentences: Stored
    target: Sequence[int]
    sources: Sequence[tuple[range, float]]  # each one's sentences and its weight
    fine_tune: bool
    seed: int
    epoch_words: int = EPOCH_WORDS

    @classmethod
    def of(cls, data: TrainingData, seed: int, fine_tune: bool) -> "Draws":
        target = [number for _, each, span in data.spans() if each.role == Role.GOLD for number in span]
        sources = [(span, each.weight) for _, each, span in data.spans() if each.role == Role.BORROWED]
        return cls(data.sentences, target, sources, fine_tune, seed)

    def last_part(self, epochs: int) -> int:
        """The first epoch of fine-tuning."""
        return epochs + 1 - max(round(epochs * _LAST_PART), 1)

    def select(self, epoch: int, epochs: int) -> list[int]:
        words, source_words = max(self._target().words, 1), self.epoch_words
        is_late = epoch >= self.last_part(epochs)
        if is_late and self.fine_tune:
            copies = min(max(round(1.3 * self.epoch_words / words), 1), _TUNING_COPIES)
            source_words = max(self.epoch_words - copies * words, self.epoch_words // 10)
        elif words >= SAMPLE_WORDS:
            copies = min(max(round(0.8 * self.epoch_words / words), 1), _MIXED_COPIES)
        else:
            copies = int(is_late)
        random, total = np.random.default_rng([self.seed, epoch]), sum(weight for _, weight in self.sources)
        chosen = [*self.target] * copies
        for numbers, weight in self.sources:
            shuffled = random.permutation(numbers).tolist()
            reached = np.cumsum(self.sentences.lengths[shuffled])
            chosen += shuffled[: int(np.searchsorted(reached, source_words * weight / total)) + 1]
        return chosen

    def unseen_after(self, epoch: int, epochs: int) -> Sequence[Sentence]:
        is_next = self._target().words < SAMPLE_WORDS and epoch + 1 == self.last_part(epochs)
        return list(self._target()) if is_next else ()

    def _target(self) -> Stored:
        return self.sentences.where(np.array(self.target, int))


def treebank_passes(
    words: Sequence[float], is_auxiliary: Sequence[bool], balance: float = BALANCE
) -> list[float]:
    """A small treebank is seen more often than a large one. An epoch is about as long as all the data."""
    raw = np.maximum(words, SAMPLE_WORDS * 3) ** -balance
    passes = raw * sum(words) / (raw @ words) * np.where(is_auxiliary, _AUXILIARY_WEIGHT, 1)
    return [round(float(each), 9) for each in passes]

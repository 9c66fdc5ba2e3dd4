"""Which sentences each epoch sees, when several treebanks are learnt together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from udbox.formats.sentence import Sentence

TRANSFER_EPOCHS = 30
EPOCH_WORDS = 18_000  # of the sources
SAMPLE_WORDS = 1000  # a smaller target is kept for the last part, so that it can score the first
BALANCE = 0.6  # at 0 every sentence is seen equally often, and at 1 every treebank

_LAST_PART = 0.3
_MIXED_COPIES, _TUNING_COPIES = 3, 4  # in an epoch; more only overfit a sample


@dataclass(frozen=True)
class SamplingSchedule:
    """Each epoch draws fresh sentences from the sources. In the last epochs, fine-tuning repeats the target
    until it outweighs them, or as often as a tiny one can bear."""

    sentences: Sequence[Sentence]
    target: Sequence[int]
    sources: Sequence[tuple[range, float]]  # each one's sentences and its weight
    fine_tune: bool
    seed: int
    epoch_words: int = EPOCH_WORDS

    @property
    def target_words(self) -> int:
        return sum(len(self.sentences[number].words) for number in self.target)

    def last_part(self, epochs: int) -> int:
        """The first epoch of fine-tuning."""
        return epochs + 1 - max(round(epochs * _LAST_PART), 1)

    def unseen_after(self, epoch: int, epochs: int) -> list[Sentence]:
        """The target, if the next epoch is the first to see it."""
        is_next = self.target_words < SAMPLE_WORDS and epoch + 1 == self.last_part(epochs)
        return [self.sentences[number] for number in self.target] if is_next else []

    def select(self, epoch: int, epochs: int) -> list[int]:
        words, source_words = max(self.target_words, 1), self.epoch_words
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
            reached = np.cumsum([len(self.sentences[number].words) for number in shuffled])
            chosen += shuffled[: int(np.searchsorted(reached, source_words * weight / total)) + 1]
        return chosen


@dataclass(frozen=True)
class BalancedSchedule:
    """Each epoch makes a given number of passes, whole or not, over each treebank."""

    treebanks: Sequence[range]
    passes: Sequence[float]
    seed: int

    def unseen_after(self, epoch: int, epochs: int) -> list[Sentence]:
        return []

    def select(self, epoch: int, epochs: int) -> list[int]:
        random, chosen = np.random.default_rng([self.seed, epoch]), []
        for numbers, passes in zip(self.treebanks, self.passes, strict=True):
            drawn = np.concatenate([random.permutation(numbers) for _ in range(int(passes) + 1)])
            chosen += drawn[: max(round(len(numbers) * passes), 1)].tolist()
        return chosen


def balanced_passes(words: Sequence[int], balance: float = BALANCE) -> list[float]:
    """A small treebank is seen more often than a large one. An epoch is about as long as all the data."""
    raw = np.maximum(words, SAMPLE_WORDS * 3) ** -balance
    return [float(each) for each in raw * sum(words) / (raw @ words)]

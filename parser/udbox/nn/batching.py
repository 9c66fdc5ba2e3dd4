"""Grouping sentences of like length, so that little of a padded batch is padding."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids


@dataclass(frozen=True)
class Batch:
    sentences: list[int]
    lengths: Ids  # [sentences]
    words: NDArray[np.int64]  # where the batch's words, sentence after sentence, stand among all words

    def padded(self, backward: bool = False) -> NDArray[np.int64]:
        """[sentences, longest]: each step's word within the batch. Padding repeats the final step."""
        lengths = self.lengths[:, None].astype(np.int64)
        steps = np.minimum(np.arange(lengths.max()), lengths - 1)
        starts = np.cumsum(lengths, axis=0) - lengths
        return starts + (lengths - 1 - steps if backward else steps)

    def by_step(self) -> Ids:
        """Each word's place in a padded array of [longest, sentences]."""
        sentence, step = self.is_word().nonzero()
        return (step * len(self.lengths) + sentence).astype(np.int32)

    def is_word(self) -> NDArray[np.bool_]:
        """[sentences, longest]: False for padding."""
        return np.arange(self.lengths.max()) < self.lengths[:, None]


def batches(lengths: Ids, order: Iterable[int], padded_words: int, unit: int = 1) -> Iterator[Batch]:
    """Cut `order` into batches of at most `padded_words`, padding included; a longer sentence goes alone.

    Where it can, a batch has a multiple of `unit` sentences.
    """
    starts = np.cumsum(lengths) - lengths

    def batch_of(members: list[int]) -> Batch:
        own = lengths[members]
        shifts = starts[members] - (np.cumsum(own) - own)
        return Batch(members, own, np.arange(own.sum()) + np.repeat(shifts, own))

    members: list[int] = []
    longest = 0
    for sentence in order:
        length = int(lengths[sentence])
        wanted = len(members) + (1 if len(members) % unit else unit)
        if members and max(longest, length) * wanted > padded_words:
            yield batch_of(members)
            members, longest = [], 0
        members.append(int(sentence))
        longest = max(longest, length)
    if members:
        yield batch_of(members)

"""Grouping sentences of like length, so that little of a padded batch is padding."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids


class Batch(NamedTuple):
    sentences: list[int]
    lengths: Ids  # [sentences]
    words: NDArray[np.int64]  # where the batch's words, sentence after sentence, stand among all words

    def padded(self, backward: bool = False) -> NDArray[np.int64]:
        """[sentences, longest]: each step's word within the batch. Padding repeats the final step."""
        lengths = self.lengths[:, None].astype(np.int64)
        steps = np.minimum(np.arange(lengths.max()), lengths - 1)
        starts = np.cumsum(lengths, axis=0) - lengths
        return starts + (lengths - 1 - steps if backward else steps)

    def is_word(self) -> NDArray[np.bool_]:
        """[sentences, longest]: False for padding."""
        return np.arange(self.lengths.max()) < self.lengths[:, None]


def batches(lengths: Ids, order: Iterable[int], padded_words: int, unit: int = 1) -> Iterator[Batch]:
    """Of the sentences that `in_batches` puts together."""
    starts = np.cumsum(lengths) - lengths
    for members in in_batches(lengths.tolist(), map(int, order), padded_words, unit):
        own = lengths[members]
        shifts = starts[members] - (np.cumsum(own) - own)
        yield Batch(members, own, np.arange(own.sum()) + np.repeat(shifts, own))


def in_batches(lengths: list[int], order: Iterable[int], padded_words: int, unit: int) -> Iterator[list[int]]:
    """Cut `order` into batches of at most `padded_words`, padding included; a longer sentence goes alone.

    Where it can, a batch has a multiple of `unit` sentences.
    """
    members: list[int] = []
    longest = 0
    for sentence in order:
        longest = max(longest, lengths[sentence])
        if members and longest * (len(members) + (1 if len(members) % unit else unit)) > padded_words:
            yield members
            members, longest = [], lengths[sentence]
        members.append(sentence)
    if members:
        yield members

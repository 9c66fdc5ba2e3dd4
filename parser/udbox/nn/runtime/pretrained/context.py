"""All that a network knows about a pretrained encoder."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from udbox.formats.sentence import Sentence

Layers = NDArray[np.float32]  # [words, layers, width]


class Context(Protocol):
    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[tuple[int, Layers]]:
        """Each sentence's number and its words' vectors, in any order. Only its own forms decide them."""

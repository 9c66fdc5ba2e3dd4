"""All that a parser knows about a pretrained encoder."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from udbox.formats.sentence import Sentence
from udbox.nn.weights import Floats, Weights

Layers = NDArray[np.float32]  # [words, layers, width]


class Context(Protocol):
    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[tuple[int, Layers]]:
        """Each sentence's number and its words' vectors, in any order. Only its own forms decide them."""


def mixed(layers: Layers, arrays: Weights) -> Floats:
    """The layer mix: [words, size], by the arrays of `MixLearner.export`."""
    return np.asarray(
        np.einsum("wld,ld->wd", layers, arrays["scales"]) @ arrays["projection"] + arrays["bias"]
    )

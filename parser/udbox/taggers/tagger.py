"""Our own tagger: a perceptron on the first layer of the parser's BiLSTM."""

from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from udbox.nn.runtime.encoder import dense_layer
from udbox.nn.runtime.layers import Rows
from udbox.nn.weights import Floats, read_arrays
from udbox.taggers.tag_set import OUTPUTS, TagSet

TAGGER_FILE = "tagger.npz"
TAG_SET_FILE = "tags.json"

_ONNX_FILE = "tagger.onnx"  # in a bundle of format 1


class Tagger:
    """Its files are read on first use, since tagged input does not need them."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._is_onnx = TAGGER_FILE not in files
        self._weights = files[_ONNX_FILE if self._is_onnx else TAGGER_FILE]
        self._tag_set_file = files[TAG_SET_FILE]

    @staticmethod
    def is_in(files: Mapping[str, bytes]) -> bool:
        return TAGGER_FILE in files or _ONNX_FILE in files

    @cached_property
    def tag_set(self) -> TagSet:
        return TagSet.from_json(self._tag_set_file)

    @cached_property
    def classify(self) -> Callable[[Floats], NDArray[np.int64]]:
        """From features [words, width] to classes [words, OUTPUTS]."""
        if self._is_onnx:
            from udbox.nn.runtime.onnx_session import open_session

            session = open_session(self._weights)
            return lambda features: np.asarray(session.run(None, {"features": features})[0])
        arrays = read_arrays(self._weights)
        first, *outputs = (dense_layer(arrays, name) for name in ("hidden", *OUTPUTS))

        def classify(features: Floats) -> NDArray[np.int64]:
            hidden = Rows(np.maximum(first(Rows(features)), 0))
            return np.column_stack([output(hidden).argmax(axis=1) for output in outputs])

        return classify

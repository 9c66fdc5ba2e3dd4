"""The BiLSTM at parse time, in 8 bits."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.nn.runtime.layers import Dense, Embedding, Lstm, Rows
from udbox.nn.weights import Floats, Ids, read_arrays

ENCODER_FILE = "encoder.npz"
TREEBANK_FILE = "treebank.npz"
DIRECTIONS = ("forward", "backward")


class Int8Encoder:
    def __init__(self, data: bytes, columns: Mapping[str, slice], treebank: Floats | None = None) -> None:
        """`columns` says which columns of the ids each embedding reads. `treebank` is the input of the
        channel of that name, the same for every word."""
        _keep_freed_pages()
        self._treebank = treebank
        arrays = read_arrays(data)
        self._channels = [str(names).split() for names in arrays["channels"]]  # by layer
        self._embeddings = {
            name: (Embedding(arrays[f"{name}.table"], arrays[f"{name}.scales"]), columns[name])
            for names in self._channels
            for name in names
            if name not in ("context", "treebank")
        }
        self._lstms = [
            [_lstm(arrays, layer, direction) for direction in DIRECTIONS]
            for layer in range(len(self._channels))
        ]
        self._projection = dense_layer(arrays, "projection")

    def encode(self, ids: Ids, lengths: Ids, context: Floats | None, tag: bool) -> list[Floats]:
        """Each word's input to the slots, and if `tag` to the tagger: [steps, sentences, width]."""
        words = ids.reshape(-1, ids.shape[2])

        def embedded(channel: str) -> Floats:
            if context is not None and channel == "context":
                return context.reshape(len(words), -1)
            if self._treebank is not None and channel == "treebank":
                return np.tile(self._treebank, (len(words), 1))
            embedding, columns = self._embeddings[channel]
            return embedding(words[:, columns])

        below: list[Floats] = []
        for_tagger: list[Floats] = []
        for channels, lstms in zip(self._channels, self._lstms, strict=True):
            parts = [*below, *map(embedded, channels)]
            inputs = Rows(*parts)
            below = [lstm(inputs, lengths) for lstm in lstms]
            if tag and not for_tagger:
                for_tagger = [np.hstack([*parts, *below])]
        outputs = [self._projection(Rows(*below)), *for_tagger]
        return [each.reshape(*ids.shape[:2], -1) for each in outputs]


def _keep_freed_pages() -> None:
    """glibc keeps free memory up to twice the largest block yet freed. Without this it would return
    each batch's arrays to the kernel, and fault them in again for the next."""
    np.empty(8 << 20, np.uint8)


def dense_layer(arrays: Mapping[str, NDArray[Any]], name: str) -> Dense:
    return Dense(arrays[f"{name}.table"], arrays[f"{name}.scales"], arrays.get(f"{name}.bias"))


def _lstm(arrays: Mapping[str, NDArray[Any]], layer: int, direction: str) -> Lstm:
    name = f"lstm{layer}.{direction}"
    return Lstm(
        dense_layer(arrays, f"{name}.input"), dense_layer(arrays, f"{name}.state"), direction == "backward"
    )

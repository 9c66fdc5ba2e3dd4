"""The BiLSTM at parse time, in 8 bits."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import Lexicon
from udbox.features.lexicon_file import Vocabularies
from udbox.nn.runtime.layers import Dense, Embedding, Lstm, Rows
from udbox.nn.runtime.projections import ProjectionCache
from udbox.nn.weights import DIRECTIONS, Arrays, Floats, Ids, checked, read_arrays, reading
from udbox.util.errors import quoted

ENCODER_FILE = "encoder.npz"
TREEBANK_FILE = "treebank.npz"
# For keep_projections. The cache thus shrinks with the batch, when a run retries in less memory.
CACHE_BYTES_PER_BATCH_WORD = 2_500

_GIVEN_CHANNELS = ("context", "treebank")  # vectors, where the others are ids


class States(NamedTuple):
    """What an encoder makes of some words."""

    slots: Callable[[int, int], Floats]  # the input to the slots, of the words from a start up to an end
    features: list[Floats]  # the parts of every place's input to the tagger, if it was asked for


class Int8Encoder:
    """`width` and `tagger_width` are those of its two outputs, and `context_width` that of its context."""

    def __init__(
        self,
        data: bytes,
        columns: Mapping[str, slice],
        treebank: Floats | None = None,
        vocabularies: Vocabularies | None = None,
    ) -> None:
        """`columns` says which columns of the ids each embedding reads. `treebank` is the input of the
        channel of that name, the same for every word. Raises ValueError if the arrays do not fit."""
        _keep_freed_pages()
        arrays = read_arrays(data)
        self._treebank = treebank
        self._channels = _channels_by_layer(arrays, columns, treebank is not None, vocabularies)
        self._embeddings = {
            name: (_embedding(arrays, name, vocabularies), columns[name])
            for name in chain.from_iterable(self._channels)
            if name not in _GIVEN_CHANNELS
        }
        widths = {name: embedding.size for name, (embedding, _) in self._embeddings.items()}
        widths |= {"treebank": 0 if treebank is None else len(treebank), "context": 0}
        against = "" if treebank is None else TREEBANK_FILE
        self._lstms: list[list[Lstm]] = []
        below = self.context_width = self.tagger_width = 0
        for layer, channels in enumerate(self._channels):
            inputs = below + sum(widths[name] for name in channels)
            if "context" in channels:  # it takes the width that is left
                table = checked(arrays, f"lstm{layer}.forward.input.table", np.int8, None, None)
                self.context_width = max(table.shape[1] - inputs, 1)
                inputs += self.context_width
            self._lstms.append([lstm_layer(arrays, layer, way, inputs, against) for way in DIRECTIONS])
            below = sum(lstm.units for lstm in self._lstms[-1])
            self.tagger_width = self.tagger_width or inputs + below
        self._projection = dense_layer(arrays, "projection", inputs=below)
        self.width = self._projection.outputs
        first = [columns[name] for name in self._channels[0] if name in self._embeddings]
        self._first_columns = [column for each in first for column in range(each.start, each.stop)]
        self._cache: ProjectionCache | None = None
        self._cache_size = 0

    def keep_projections(self, size: int) -> None:
        """From now on remember the first layer's projections of the commonest words, in `size` bytes.

        They are computed alike either way, so this changes no result.
        """
        if size != self._cache_size and "context" not in self._channels[0] and self._first_columns:
            widths = [lstm.from_input.outputs for lstm in self._lstms[0]]
            self._cache, self._cache_size = ProjectionCache(size, len(self._first_columns), widths), size

    def encode(self, ids: Ids, lengths: Ids, context: Floats | None, tag: bool) -> list[Floats]:
        """Each word's input to the slots, and if `tag` to the tagger: [steps, sentences, width]."""
        count = ids.shape[0] * ids.shape[1]
        slots, features = self.states(ids, lengths, context, tag, np.arange(count, dtype=np.int32))
        outputs = [slots(0, count), np.concatenate(features, axis=1)] if features else [slots(0, count)]
        return [each.reshape(*ids.shape[:2], -1) for each in outputs]

    def states(self, ids: Ids, lengths: Ids, context: Floats | None, tag: bool, order: Ids) -> States:
        """ids: [steps, sentences, columns]. `order` has the wanted words' places, counted step by step."""
        words = ids.reshape(-1, ids.shape[2])
        below: list[Floats] = []
        features: list[Floats] = []
        for layer, lstms in enumerate(self._lstms):
            cache = None if layer else self._cache
            parts = [] if cache and not tag else [*below, *self._embedded(layer, words, context)]
            if cache:
                below = self._first_layer(cache, words, parts, lengths)
            else:
                inputs = Rows(*parts)
                below = [lstm(inputs, lengths) for lstm in lstms]
            if tag and not layer:
                features = [*parts, *below]
        return States(partial(self._projection, Rows(*below, order=order)), features)

    def _embedded(self, layer: int, words: Ids, context: Floats | None) -> Iterator[Floats]:
        for channel in self._channels[layer]:
            if context is not None and channel == "context":
                yield context.reshape(len(words), -1)
            elif self._treebank is not None and channel == "treebank":
                yield np.ndarray((len(words), len(self._treebank)), np.float32, self._treebank, 0, (0, 4))
            else:
                embedding, columns = self._embeddings[channel]
                yield embedding(words[:, columns])

    def _first_layer(
        self, cache: ProjectionCache, words: Ids, parts: list[Floats], lengths: Ids
    ) -> list[Floats]:
        """`parts` has every word's embeddings, or is empty if only the missing words' are needed."""
        keys = words.take(self._first_columns, axis=1)
        places = cache.find(keys)
        missing = (places < 0).nonzero()[0].astype(np.int32)
        inputs = Rows(*parts, order=missing) if parts else Rows(*self._embedded(0, words[missing], None))
        fresh = [lstm.from_input(inputs) for lstm in self._lstms[0]]
        outputs = [
            lstm.from_projections(kept, new, places, lengths)
            for lstm, kept, new in zip(self._lstms[0], cache.tables, fresh, strict=True)
        ]
        cache.offer(keys[missing], fresh)
        return outputs


def load_encoder(files: Mapping[str, bytes], lexicon: Lexicon, vocabularies: Vocabularies) -> Int8Encoder:
    """With its treebank's embedding, if several share it."""
    treebank = None
    if TREEBANK_FILE in files:
        with reading(files, TREEBANK_FILE) as data:
            treebank = checked(read_arrays(data), "vector", np.float32, None)
    with reading(files, ENCODER_FILE) as data:
        return Int8Encoder(data, lexicon.channels, treebank, vocabularies)


def _keep_freed_pages() -> None:
    """glibc keeps free memory up to twice the largest block yet freed. Without this it would return
    each batch's arrays to the kernel, and fault them in again for the next."""
    np.empty(8 << 20, np.uint8)


def dense_layer(
    arrays: Mapping[str, NDArray[Any]],
    name: str,
    outputs: int | None = None,
    inputs: int | None = None,
    against: str = "",
    needs_bias: bool = False,
) -> Dense:
    """A layer from checked arrays. `against` names the files that call for `outputs` and `inputs`."""
    table = checked(arrays, f"{name}.table", np.int8, outputs, inputs, against=against)
    has_bias = needs_bias or f"{name}.bias" in arrays
    return Dense(
        table,
        checked(arrays, f"{name}.scales", np.float32, len(table)),
        checked(arrays, f"{name}.bias", np.float32, len(table)) if has_bias else None,
    )


def _channels_by_layer(
    arrays: Arrays, columns: Mapping[str, slice], has_treebank: bool, vocabularies: Vocabularies | None
) -> list[list[str]]:
    listed = arrays.get("channels")
    if listed is None or listed.dtype.kind != "U" or listed.ndim != 1 or not "".join(listed[:1]).strip():
        raise ValueError("'channels' does not list each layer's inputs")
    if f"lstm{len(listed)}.forward.input.table" in arrays:
        raise ValueError("'channels' lists fewer layers than there are")
    layers = [str(names).split() for names in listed]
    for name in chain.from_iterable(layers):
        if name == "treebank" and not has_treebank:
            raise ValueError(f"it reads a treebank's vector, and there is no {TREEBANK_FILE}")
        if name not in columns and name not in _GIVEN_CHANNELS:
            lexicon = vocabularies.file if vocabularies else "the lexicon"
            raise ValueError(f"it reads {quoted(name)}, for which {lexicon} has no vocabulary")
    return layers


def _embedding(arrays: Arrays, name: str, vocabularies: Vocabularies | None) -> Embedding:
    size, against = (vocabularies.sizes[name], vocabularies.file) if vocabularies else (None, "")
    table = checked(arrays, f"{name}.table", np.int8, size, None, against=against)
    return Embedding(table, checked(arrays, f"{name}.scales", np.float32, len(table)))


def lstm_layer(arrays: Arrays, layer: int, direction: str, inputs: int, against: str) -> Lstm:
    name = f"lstm{layer}.{direction}"
    from_state = dense_layer(arrays, f"{name}.state")
    from_input = dense_layer(arrays, f"{name}.input", None, inputs, against, needs_bias=True)
    return Lstm(from_input, from_state, direction == "backward")

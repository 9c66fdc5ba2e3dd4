"""The second stage's network at parse time: a small BiLSTM in 8 bits."""

import json
from collections.abc import Collection
from itertools import chain

import numpy as np

from udbox.features.cache import RowCache
from udbox.features.numbering import Numbering
from udbox.nn.runtime.encoder import DIRECTIONS, dense_layer, lstm_layer
from udbox.nn.runtime.layers import Embedding, Rows
from udbox.nn.weights import NOTHING, UNKNOWN, Floats, Ids, checked, read_arrays
from udbox.segmenters.refiner_features import WORD_FEATURES, Units, numbered_form_features, word_features

PARTS = ("sentences", "words", "contractions")  # the network's outputs
SPACED, UNSPACED, FIRST_TREEBANK = 2, 3, 4  # rows of the embedding; the features follow the treebanks

# A longer stretch is read as a batch of overlapping windows, which is several times faster.
_WINDOW, _MARGIN = 160, 16


class FeatureIds:
    def __init__(self, features: list[str], treebanks: int) -> None:
        self._numbers = Numbering(features, FIRST_TREEBANK + treebanks, UNKNOWN)
        self._forms = RowCache(self._look_up)

    def of(self, units: Units, treebank: int, dictionary: Collection[str]) -> Ids:
        """[units, FORM_FEATURES + 2 + WORD_FEATURES]. Only a treebank with hard words has a dictionary."""
        own = self._forms.matrix(units.forms)
        ids = np.full((len(own), own.shape[1] + 2 + WORD_FEATURES), NOTHING, np.int32)
        ids[:, : own.shape[1]] = own
        ids[:, own.shape[1]] = FIRST_TREEBANK + treebank
        ids[:, own.shape[1] + 1] = [SPACED if each else UNSPACED for each in units.spaced]
        if dictionary:
            rows = word_features(units.forms, dictionary)
            numbers = self._numbers.packed(list(chain.from_iterable(rows)))
            ids[:, -WORD_FEATURES:] = np.frombuffer(numbers, np.int32).reshape(-1, WORD_FEATURES)
        return ids

    def _look_up(self, form: str) -> bytes:
        return numbered_form_features(form, self._numbers)


class RefinerNetwork:
    def __init__(self, data: bytes) -> None:
        arrays = read_arrays(data)
        self.treebanks = int(checked(arrays, "treebanks", np.int64))
        features = json.loads(checked(arrays, "features", np.uint8, None).tobytes())
        self.ids = FeatureIds(features, self.treebanks)
        table = checked(
            arrays, "feature.table", np.int8, FIRST_TREEBANK + self.treebanks + len(features), None
        )
        self._embedding = Embedding(table, checked(arrays, "feature.scales", np.float32, len(table)))
        self._lstms, width = [], table.shape[1]
        for layer in range(int(checked(arrays, "layers", np.int64))):
            self._lstms.append([lstm_layer(arrays, layer, way, width, "") for way in DIRECTIONS])
            width = sum(lstm.units for lstm in self._lstms[-1])
        self._hidden = dense_layer(arrays, "hidden", None, width, needs_bias=True)
        self._output = dense_layer(arrays, "output", len(PARTS), self._hidden.outputs, needs_bias=True)

    def scores(self, ids: Ids) -> Floats:
        """[units, PARTS]: the log odds of a sentence's end, of a word's end, and of a contraction."""
        count = len(ids)
        if count <= _WINDOW:
            return self._read(ids, 1)
        windows = -(-(count - 2 * _MARGIN) // (_WINDOW - 2 * _MARGIN))
        size = -(-(count - 2 * _MARGIN) // windows) + 2 * _MARGIN
        starts = np.minimum(np.arange(windows) * (size - 2 * _MARGIN), count - size)
        places = np.arange(size)[:, None] + starts
        found = self._read(ids[places.ravel()], windows).reshape(size, windows, -1)
        window = np.clip((np.arange(count) - _MARGIN) // (size - 2 * _MARGIN), 0, windows - 1)
        return found[np.arange(count) - starts[window], window]

    def _read(self, ids: Ids, sequences: int) -> Floats:
        lengths = np.full(sequences, len(ids) // sequences, np.int32)
        inputs = Rows(self._embedding(ids))
        for lstms in self._lstms:
            inputs = Rows(*(lstm(inputs, lengths) for lstm in lstms))
        return self._output(Rows(np.maximum(self._hidden(inputs), 0)))

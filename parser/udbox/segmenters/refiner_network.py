"""The second stage's network at parse time: a small BiLSTM in 8 bits."""

import json
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, pairwise

import numpy as np

from udbox.encoders.bilstm import dense_layer, lstm_layer
from udbox.features.cache import RowCache
from udbox.features.numbering import Numbering
from udbox.nn.batching import in_batches
from udbox.nn.runtime.layers import ROWS_PER_TILE, Embedding, Rows
from udbox.nn.weights import DIRECTIONS, NOTHING, UNKNOWN, Floats, Ids, checked, read_arrays
from udbox.segmenters.refiner_features import (
    LIST_FEATURES,
    WORD_FEATURES,
    Units,
    list_features,
    numbered_form_features,
    word_features,
)
from udbox.segmenters.word_list import WordList

PARTS = ("sentences", "words", "contractions")  # the network's outputs
SPACED, UNSPACED, FIRST_TREEBANK = 2, 3, 4  # rows of the embedding; the features follow the treebanks

# A longer stretch is read as a batch of overlapping windows, which is several times faster.
_WINDOW, _MARGIN = 160, 16
_BATCH_UNITS = 1200


class FeatureIds:
    def __init__(self, features: list[str], treebanks: int, reads_lists: bool) -> None:
        self._added = WORD_FEATURES + LIST_FEATURES * reads_lists
        self._numbers = Numbering(features, FIRST_TREEBANK + treebanks, UNKNOWN)
        self._forms = RowCache(self._look_up)

    def of(
        self,
        units: Units,
        treebank: int,
        dictionary: Collection[str],
        ends: Sequence[int] = (),
        listed: WordList | None = None,
    ) -> Ids:
        """[units, FORM_FEATURES + 2 + any LIST_FEATURES + WORD_FEATURES].

        Only a treebank with hard words has a dictionary, and perhaps a word list.
        If the units are of several stretches of text, `ends` has each one's end.
        """
        own = self._forms.matrix(units.forms)
        ids = np.full((len(own), own.shape[1] + 2 + self._added), NOTHING, np.int32)
        ids[:, : own.shape[1]] = own
        ids[:, own.shape[1]] = FIRST_TREEBANK + treebank
        ids[:, own.shape[1] + 1] = [SPACED if each else UNSPACED for each in units.spaced]
        if dictionary:
            stretches = [units.forms[start:end] for start, end in pairwise([0, *(ends or [len(own)])])]
            rows = (row for forms in stretches for row in word_features(forms, dictionary))
            numbers = self._numbers.packed(list(chain.from_iterable(rows)))
            ids[:, -WORD_FEATURES:] = np.frombuffer(numbers, np.int32).reshape(-1, WORD_FEATURES)
            if listed:
                numbers = b"".join(self._numbers.packed(list_features(forms, listed)) for forms in stretches)
                ids[:, -self._added : -WORD_FEATURES] = np.frombuffer(numbers, np.int32).reshape(
                    -1, LIST_FEATURES
                )
        return ids

    def _look_up(self, form: str) -> bytes:
        return numbered_form_features(form, self._numbers)


class RefinerNetwork:
    def __init__(self, data: bytes) -> None:
        arrays = read_arrays(data)
        self.treebanks = int(checked(arrays, "treebanks", np.int64))
        features = json.loads(checked(arrays, "features", np.uint8, None).tobytes())
        self.reads_lists = "reads_lists" in arrays
        self.ids = FeatureIds(features, self.treebanks, self.reads_lists)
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

    def scores(self, ids: Ids, ends: Sequence[int]) -> Floats:
        """[units, PARTS]: the log odds of a sentence's end, of a word's end, and of a contraction.

        `ends` has the end of each stretch of text. No stretch's scores depend on another's.
        """
        windows = np.array([each for span in pairwise([0, *ends]) for each in _windows(*span)], np.int32)
        scores, sizes = np.empty((len(ids), len(PARTS)), np.float32), windows[:, 1]
        for members in in_batches(sizes.tolist(), sizes.argsort().tolist(), _BATCH_UNITS, ROWS_PER_TILE):
            start, size, first, last = windows[members].T.copy()
            places = start + np.arange(size[-1])[:, None]
            found = self._read(ids.take(places.ravel(), 0, mode="clip"), size)  # padding is never scored
            is_kept = (first <= places) & (places < last)
            scores[places[is_kept]] = found[is_kept.ravel()]
        return scores

    def _read(self, ids: Ids, lengths: Ids) -> Floats:
        inputs = Rows(self._embedding(ids))
        for lstms in self._lstms:
            inputs = Rows(*(lstm(inputs, lengths) for lstm in lstms))
        return self._output(Rows(np.maximum(self._hidden(inputs), 0)))


def _windows(start: int, end: int) -> Iterator[tuple[int, int, int, int]]:
    """Each window's start and size, and the span whose scores are taken from it."""
    if end - start <= _WINDOW:
        yield start, end - start, start, end
        return
    inner = end - start - 2 * _MARGIN
    count = -(-inner // (_WINDOW - 2 * _MARGIN))
    stride = -(-inner // count)
    size, cuts = stride + 2 * _MARGIN, [start + _MARGIN + number * stride for number in range(1, count)]
    for number, (first, last) in enumerate(pairwise([start, *cuts, end])):
        yield min(start + number * stride, end - size), size, first, last

"""Running an exported encoder."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from udbox.bundle.encoders import DESIGN_FILE, GRAPH_FILE, TABLE_FILE, TOKENIZER_FILE
from udbox.formats.sentence import FORM, Sentence
from udbox.nn.runtime.onnx_session import open_session
from udbox.nn.runtime.onnx_weights import graph_weights
from udbox.nn.runtime.pretrained.context import Layers
from udbox.nn.runtime.pretrained.subwords import MIN_POSITIONS, Subwords, windows
from udbox.nn.runtime.pretrained.table import SubwordTable
from udbox.nn.weights import blaming

_BATCH_PIECES = 256  # more would not be faster


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with blaming(folder / DESIGN_FILE):
            positions = json.loads((folder / DESIGN_FILE).read_bytes())["positions"]
            if type(positions) is not int or positions < MIN_POSITIONS:
                raise ValueError(f"'positions' is not a whole number of at least {MIN_POSITIONS}")
        with blaming(folder / TOKENIZER_FILE):
            self.subwords = Subwords((folder / TOKENIZER_FILE).read_text("utf-8"), positions)
        with blaming(folder / GRAPH_FILE):
            graph_weights(graph := (folder / GRAPH_FILE).read_bytes())
            self._session = open_session(graph)
        with blaming(folder / TABLE_FILE):
            self._table = SubwordTable(folder / TABLE_FILE)
            if self._table.count < self.subwords.count:
                raise ValueError(f"it does not have a row for each subword of {TOKENIZER_FILE}")
        self._encode([[[0]]])

    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[tuple[int, Layers]]:
        """Only sentences with as many subwords share a batch. With no padding, none can change another."""
        by_length: dict[int, list[tuple[int, list[list[int]]]]] = defaultdict(list)
        for number, sentence in enumerate(sentences):
            words = [self.subwords.of_word(word[FORM]) for word in sentence.words]
            if (length := sum(map(len, words))) <= self.subwords.window:
                by_length[length].append((number, words))
            else:
                yield number, self._in_windows(words)
        for length, alike in by_length.items():
            size = max(min(batch_words, _BATCH_PIECES) // length, 1)
            for start in range(0, len(alike), size):
                numbers, texts = zip(*alike[start : start + size], strict=True)
                yield from zip(numbers, self._encode(texts), strict=True)

    def _in_windows(self, words: list[list[int]]) -> Layers:
        parts = []
        for read, kept in windows([len(word) for word in words], self.subwords.window):
            (vectors,) = self._encode([words[read.start : read.stop]])
            parts.append(vectors[kept.start - read.start : kept.stop - read.start])
        return np.concatenate(parts)

    def _encode(self, texts: Sequence[list[list[int]]]) -> list[Layers]:
        """A word's vector is the mean of its subwords'."""
        opening, closing = self.subwords.opening, self.subwords.closing
        with blaming(self._folder / TABLE_FILE):
            embedded = self._table.vectors(
                [[*opening, *chain.from_iterable(words), *closing] for words in texts]
            )
        with blaming(self._folder / GRAPH_FILE, against=f"{TABLE_FILE} and {DESIGN_FILE}"):
            (states,) = self._session.run(None, {"embedded": embedded})
        means = []
        for words, pieces in zip(texts, states[:, len(opening) :], strict=True):
            sizes = np.array([len(word) for word in words])
            starts = np.cumsum(sizes) - sizes
            means.append(pieces[starts])
            for word in np.flatnonzero(sizes > 1).tolist():
                means[-1][word] = pieces[starts[word] : starts[word] + sizes[word]].mean(axis=0)
        return means

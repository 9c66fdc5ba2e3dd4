"""Running an exported encoder."""

import json
import os
import weakref
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from udbox.formats.sentence import FORM, Sentence
from udbox.nn.runtime.pretrained import DESIGN_FILE, GRAPH_FILE, TABLE_FILE, TOKENIZER_FILE
from udbox.nn.runtime.pretrained.context import Layers
from udbox.nn.runtime.pretrained.graph import read_transformer
from udbox.nn.runtime.pretrained.subwords import MIN_POSITIONS, Subwords, windows
from udbox.nn.weights import Floats, blaming, checked

_BATCH_SUBWORDS = 256  # more would not be faster

Text = list[list[int]]  # each word's subwords


class SubwordTable:
    """The subwords' embeddings, which stay on disk: most of a multilingual vocabulary is never used.

    Rows are read, not mapped. The kernel maps many pages around each one that is touched, and a page of
    text would bring most of the table into the process's RSS.
    """

    def __init__(self, path: Path) -> None:
        table = np.load(path, mmap_mode="r", allow_pickle=False)  # which checks the header against the size
        (self.count,), self._row, self._start = table.shape, table.dtype, table.offset
        self._file = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)

    def vectors(self, subwords: list[int]) -> Floats:
        """[subwords, width]. Each row is checked as it is read."""
        size = self._row.itemsize
        data = [os.pread(self._file, size, self._start + size * number) for number in subwords]
        rows = np.frombuffer(b"".join(data), self._row)
        fields = {name: rows[name] for name in ("values", "scale")}
        values = checked(fields, "values", np.int8, *rows.shape, None)
        return np.asarray(values * checked(fields, "scale", np.float32, *rows.shape)[..., None])


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with blaming(folder / DESIGN_FILE):
            positions = json.loads((folder / DESIGN_FILE).read_bytes())["positions"]
            if type(positions) is not int or positions < MIN_POSITIONS:
                raise ValueError(f"'positions' is not a whole number of at least {MIN_POSITIONS}")
        with blaming(folder / TOKENIZER_FILE):
            self.subwords = Subwords((folder / TOKENIZER_FILE).read_bytes(), positions)
        with blaming(folder / GRAPH_FILE):
            self._transformer = read_transformer((folder / GRAPH_FILE).read_bytes())
        with blaming(folder / GRAPH_FILE, against=DESIGN_FILE):
            if self._transformer.positions != positions:
                raise ValueError(f"it has {self._transformer.positions} positions, not {positions}")
        with blaming(folder / TABLE_FILE):
            self._table = SubwordTable(folder / TABLE_FILE)
            if self._table.count < self.subwords.count:
                raise ValueError(f"it does not have a row for each subword of {TOKENIZER_FILE}")
        self._encode([[[0]]])

    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[tuple[int, Layers]]:
        """Sentences of any length share a batch. There is no padding, and none can change another."""
        batch: dict[int, Text] = {}
        rows = 0
        for number, sentence in enumerate(sentences):
            words = [self.subwords.of_word(word[FORM]) for word in sentence.words]
            if (length := sum(map(len, words))) > self.subwords.window:
                yield number, self._in_windows(words)
                continue
            if batch and rows + length > min(batch_words, _BATCH_SUBWORDS):
                yield from zip(batch, self._encode(batch.values()), strict=True)
                batch, rows = {}, 0
            batch[number] = words
            rows += length
        if batch:
            yield from zip(batch, self._encode(batch.values()), strict=True)

    def _in_windows(self, words: Text) -> Layers:
        parts = []
        for read, kept in windows([len(word) for word in words], self.subwords.window):
            (vectors,) = self._encode([words[read.start : read.stop]])
            parts.append(vectors[kept.start - read.start : kept.stop - read.start])
        return np.concatenate(parts)

    def _encode(self, texts: Iterable[Text]) -> list[Layers]:
        """A word's vector is the mean of its subwords'."""
        pieces: list[int] = []
        spans, lengths, ends = [], [], [0]
        for words in texts:
            start = len(pieces)
            pieces += self.subwords.opening
            for word in words:
                spans.append((len(pieces), len(word)))
                pieces += word
            pieces += self.subwords.closing
            lengths.append(len(pieces) - start)
            ends.append(len(spans))
        with blaming(self._folder / TABLE_FILE):
            embedded = self._table.vectors(pieces)
        with blaming(self._folder / GRAPH_FILE, against=TABLE_FILE):
            means = self._transformer(
                embedded, np.array(lengths, np.int32), np.array(spans, np.int32).reshape(-1, 2)
            )
            if not np.isfinite(means).all():
                raise ValueError("its results overflow")
        return [means[start:end] for start, end in pairwise(ends)]

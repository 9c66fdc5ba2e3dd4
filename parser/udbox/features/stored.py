"""Sentences kept on disk, so that a training's memory need not grow with its data."""

import hashlib
import marshal
import os
import tempfile
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import IO, Any, overload

import numpy as np
from numpy.typing import NDArray

from udbox.formats.sentence import ID, Row, Sentence
from udbox.nn.weights import Ids
from udbox.util.output import writing_errors

_RUN = 50  # consecutive sentences of a sample, so that it has paragraphs


class Stored(Sequence[Sentence]):
    """Each reading makes the sentence anew, so a change to it is not kept."""

    def __init__(self, places: NDArray[np.int64]) -> None:
        self._places = places  # [sentences, 3]: offset, bytes, words

    @classmethod
    def of(cls, sentences: Iterable[Sentence]) -> "Stored":
        if isinstance(sentences, Stored):
            return sentences
        places = array("q")
        for sentence in sentences:
            data = marshal.dumps((sentence.rows, sentence.comments))
            places.extend((append(_scratch_file(), data), len(data), len(sentence.words)))
        return cls(np.array(places, np.int64).reshape(-1, 3))

    @classmethod
    def joined(cls, parts: Iterable[Iterable[Sentence]]) -> "Stored":
        return cls(np.concatenate([cls.of(part)._places for part in ((), *parts)]))

    @property
    def lengths(self) -> Ids:
        return self._places[:, 2].astype(np.int32)

    @property
    def words(self) -> int:
        return int(self._places[:, 2].sum())

    @cached_property
    def checksum(self) -> str:
        """The SHA-256 of the clean CoNLL-U, however a file was encoded or packed."""
        digest = hashlib.sha256()
        for sentence in self:
            digest.update(sentence.to_conllu().encode())
        return digest.hexdigest()

    def where(self, chosen: NDArray[Any]) -> "Stored":
        """`chosen` is a mask, or the sentences' numbers."""
        return Stored(self._places[chosen])

    def sample(self, words: int) -> "Stored":
        """About so many words, from all through them."""
        share = min(words / max(self.words, 1), 1)
        return self.where(np.arange(len(self)) // _RUN * share % 1 < share)

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, place: int) -> Sentence: ...

    @overload
    def __getitem__(self, place: slice) -> "Stored": ...

    def __getitem__(self, place: int | slice) -> "Sentence | Stored":
        if isinstance(place, slice):
            return Stored(self._places[place])
        offset, size, words = self._places[place].tolist()
        rows, comments = marshal.loads(os.pread(_scratch_file().fileno(), size, offset))
        return Sentence(
            rows, [*rows] if len(rows) == words else [r for r in rows if r[ID].isdigit()], comments
        )


@dataclass(frozen=True)
class Words:
    """The sentences' words, to be gone through more than once."""

    sentences: Stored

    def __iter__(self) -> Iterator[Row]:
        return (word for sentence in self.sentences for word in sentence.words)

    def __len__(self) -> int:
        return self.sentences.words


def temporary_file() -> IO[bytes]:
    with writing_errors(Path(tempfile.gettempdir())):
        return tempfile.TemporaryFile()


def append(file: IO[bytes], data: bytes | memoryview) -> int:
    """Returns where it begins."""
    with writing_errors(Path(tempfile.gettempdir())):
        offset = file.tell()
        file.write(data)
        file.flush()
    return offset


_scratch_file = cache(temporary_file)  # one for all, as a bundle may have hundreds of sources

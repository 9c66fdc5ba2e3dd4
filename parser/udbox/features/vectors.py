"""External word vectors in the text format of word2vec and fastText, streamed and cut to size."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from udbox.features.spelling import normalised
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

# At half precision that is at most 6.4 MB of a bundle.
MAX_WORDS = 50_000
MAX_DIMENSIONS = 64

_LONGEST_VECTOR = 2048
_SCALE = 0.3  # about that of the embeddings that are learnt
_REMEDY = "give a word2vec or fastText text file: on each line a word and its numbers, with spaces between"


@dataclass(frozen=True)
class Vectors:
    words: list[str]
    values: NDArray[np.float32]  # [words, dimensions]


def read_vectors(path: Path, wanted: Collection[str], max_words: int = MAX_WORDS) -> Vectors:
    """Keep the `wanted` words wherever they stand, and fill up with the first, which are the commonest."""
    # word2vec cuts long words at a byte limit, so real files are not quite UTF-8.
    numbered = enumerate(TextSource.open(path, errors="replace").lines(), 1)
    lines: Iterator[tuple[int, str]]
    lines = ((number, line.replace("\t", " ").rstrip(" ")) for number, line in numbered if line.strip())
    number, first = next(lines, (0, ""))
    if not first:
        raise InputError("the file is empty", _REMEDY, path)
    fields, promised = first.split(" "), 0
    if len(fields) == 2 and all(field.isdecimal() and len(field) < 12 for field in fields):
        promised, size = map(int, fields)
    else:
        size, lines = len(fields) - 1, chain([(number, first)], lines)
    if not 0 < size <= _LONGEST_VECTOR:
        raise InputError(
            f"the file does not start with a vector of 1 to {_LONGEST_VECTOR} numbers", _REMEDY, path, 1
        )

    kept: dict[str, NDArray[np.float32]] = {}
    spare: list[str] = []  # kept but not wanted, commonest first
    for number, line in lines:
        if not kept and "\0" in line:
            raise InputError("the vectors are in a binary format", "give the .vec or .txt file instead", path)
        promised -= 1
        spaces = line.count(" ")
        if spaces < size:
            raise InputError(f"the line has {spaces} numbers, not {size}", _REMEDY, path, number)
        form = line.partition(" ")[0] if spaces == size else line.rsplit(" ", size)[0]
        word = normalised(form)
        if word in kept or (len(kept) == max_words and not (spare and word in wanted)):
            continue
        if len(kept) == max_words:
            del kept[spare.pop()]
        if word not in wanted:
            spare.append(word)
        kept[word] = _numbers(line[len(form) + 1 :], path, number)
    if not kept:
        raise InputError("the file has no vectors", _REMEDY, path)
    if promised > 0:
        cause = f"the file ends {promised:,} vectors before its header says"
        raise InputError(
            cause, "copy it again or, if you cut it on purpose, remove its first line", path, number
        )
    return Vectors(list(kept), _reduced(np.stack(list(kept.values()))))


def _numbers(text: str, path: Path, line: int) -> NDArray[np.float32]:
    try:
        values = np.array(text.split(" "), np.float64)
        if (np.abs(values) < 1e9).all():
            return values.astype(np.float32)
    except ValueError:
        pass
    raise InputError(f"the vector {quoted(text)} is not all finite numbers like 0.5", _REMEDY, path, line)


def _reduced(values: NDArray[np.float32]) -> NDArray[np.float32]:
    """Centred, on their main principal components, and at a fixed scale."""
    values -= values.mean(axis=0)
    if values.shape[1] > MAX_DIMENSIONS:
        _, directions = np.linalg.eigh(values.T @ values)
        values = values @ directions[:, -MAX_DIMENSIONS:]
    return values * np.float32(_SCALE / (values.std() or 1))

"""seen.bin: a checksum of each sentence that a model was trained on, so that a score on them is known."""

import struct
import unicodedata
import zlib
from bisect import bisect_left
from collections.abc import Iterable

from udbox.formats.sentence import FORM, Sentence

SEEN_FILE = "seen.bin"
_FEWEST_LETTERS = 20  # shorter sentences recur by chance
# A treebank's test set has a few of its training sentences. They do not make it a training set.
_NOTABLE_SHARE, _NOTABLE_COUNT = 0.15, 5


def text_key(sentence: Sentence) -> str:
    """Its letters and digits, which two versions of a treebank agree on whatever their tokens."""
    text = unicodedata.normalize("NFKC", "".join(row[FORM] for row in sentence.tokens()))
    return "".join(filter(str.isalnum, text.casefold()))


def seen_file(sentences: Iterable[Sentence], earlier: bytes | None = None) -> bytes:
    """CRC-32s in order, little-endian. `earlier` is the file of a model that this one goes on from."""
    checksums = sorted({*_checksums(sentences), *_unpacked(earlier)})
    return struct.pack(f"<{len(checksums)}I", *checksums)


def count_seen(data: bytes | None, sentences: Iterable[Sentence]) -> tuple[int, int]:
    """How many of the sentences are in the file, and how many are long enough to tell."""
    known, checksums = _unpacked(data), _checksums(sentences)
    places = (bisect_left(known, each) for each in checksums)
    return sum(
        at < len(known) and known[at] == each for at, each in zip(places, checksums, strict=True)
    ), len(checksums)


def notable_share(seen: int, among: int) -> float | None:
    """None if so few would not change a score."""
    return round(seen / among, 2) if seen >= max(_NOTABLE_COUNT, _NOTABLE_SHARE * among) else None


def _checksums(sentences: Iterable[Sentence]) -> list[int]:
    keys = (text_key(sentence).encode() for sentence in sentences)
    return [zlib.crc32(key) for key in keys if len(key) >= _FEWEST_LETTERS]


def _unpacked(data: bytes | None) -> "memoryview[int]":
    return memoryview(data or b"")[: len(data or b"") // 4 * 4].cast("I")

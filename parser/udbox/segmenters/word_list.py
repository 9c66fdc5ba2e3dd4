"""A language's words and how common each is, from outside the treebank.

Only hashes are kept, so that half a million words take 2 MB of memory and little time to load.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import checked, read_arrays, reading, write_arrays
from udbox.segmenters.folding import Spelling

WORD_LIST_FILE = "words.npz"
CERTAIN = 19  # a word's level is this plus the log of its probability, from 1 to 15; 0 if it is not listed

_SHIFT = 4  # 28 bits of a word's CRC-32 are kept: about one other string in a thousand is taken for a word


class WordList:
    """Words are looked up as models see them, in lower case and without their spaces."""

    def __init__(self, data: bytes) -> None:
        arrays = read_arrays(data)
        gaps = checked(arrays, "gaps", np.uint8, 4, None)
        self._hashes = np.cumsum(gaps.T.copy().view("<u4"), dtype=np.uint32)
        self._levels = checked(arrays, "levels", np.uint8, len(self._hashes))
        self._views = self._hashes.data, self._levels.data  # for one word, these are faster than numpy

    def level(self, word: str) -> int:
        (hashes, levels), key = self._views, crc32(word.encode()) >> _SHIFT
        at = bisect_left(hashes, key, 0, len(hashes) - 1)
        return levels[at] if hashes[at] == key else 0

    def levels(self, units: Sequence[str], longest: int) -> NDArray[np.uint8]:
        """[longest, units]: row n has the level of the n + 1 units that begin at each place."""
        parts, sums = [unit.encode() for unit in units], [0] * len(units)
        levels = np.zeros((longest, len(units)), np.uint8)
        for more in range(min(longest, len(units))):
            sums = list(map(crc32, parts[more:], sums))
            keys = np.array(sums, np.uint32) >> _SHIFT
            places = self._hashes[:-1].searchsorted(keys)
            levels[more, : len(keys)] = self._levels[places] * (self._hashes[places] == keys)
        return levels


def word_list_file(counts: Mapping[str, float], language: str = "") -> bytes:
    """The gaps between the sorted hashes are small, and compress well if their bytes are kept apart."""
    folded = map(Spelling(language).folded, counts)
    keys = [crc32("".join(word.lower().split()).encode()) >> _SHIFT for word in folded]
    hashes, places = np.unique(keys, return_inverse=True)
    sums = np.bincount(places, list(counts.values()))
    levels = np.clip(np.log(sums / sums.sum()).round() + CERTAIN, 1, 15).astype(np.uint8)
    gaps = np.diff(hashes, prepend=0).astype("<u4").view(np.uint8).reshape(-1, 4).T
    return write_arrays({"gaps": gaps, "levels": levels}, compressed=True)


def load_word_list(files: Mapping[str, bytes]) -> WordList:
    with reading(files, WORD_LIST_FILE) as data:
        return WordList(data)

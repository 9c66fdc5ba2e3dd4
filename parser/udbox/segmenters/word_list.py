"""A language's words and how common each is, from outside the treebank.

Only hashes are kept, so that half a million words take 2 MB of memory and little time to load.
"""

from collections.abc import Mapping

import numpy as np

from udbox.nn.weights import checked, read_arrays, reading, write_arrays
from udbox.segmenters.folding import Spelling
from udbox.segmenters.levels import Levels, hash_of

WORD_LIST_FILE = "words.npz"
CERTAIN = 19  # a word's level is this plus the log of its probability, from 1 to 15; 0 if it is not listed


class WordList(Levels):
    """Words are looked up as models see them, in lower case and without their spaces."""

    def __init__(self, data: bytes) -> None:
        arrays = read_arrays(data)
        gaps = checked(arrays, "gaps", np.uint8, 4, None)
        hashes = np.cumsum(gaps.T.copy().view("<u4"), dtype=np.uint32)
        super().__init__(hashes, checked(arrays, "levels", np.uint8, len(hashes)))


def word_list_file(counts: Mapping[str, float], language: str = "") -> bytes:
    """The gaps between the sorted hashes are small, and compress well if their bytes are kept apart."""
    folded = map(Spelling(language).folded, counts)
    keys = [hash_of("".join(word.lower().split())) for word in folded]
    hashes, places = np.unique(keys, return_inverse=True)
    sums = np.bincount(places, list(counts.values()))
    levels = np.clip(np.log(sums / sums.sum()).round() + CERTAIN, 1, 15).astype(np.uint8)
    gaps = np.diff(hashes, prepend=0).astype("<u4").view(np.uint8).reshape(-1, 4).T
    return write_arrays({"gaps": gaps, "levels": levels}, compressed=True)


def load_word_list(files: Mapping[str, bytes]) -> WordList:
    with reading(files, WORD_LIST_FILE) as data:
        return WordList(data)

"""Hints: a part of a teacher's state at each word, which a student learns to predict beside the trees.

They say more than a head and a label do (Romero and others, 2015). They travel with their words, in MISC.
"""

from base64 import b64decode, b64encode
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from udbox.formats.misc import with_misc
from udbox.formats.sentence import MISC, Row
from udbox.nn.weights import Floats

HINT_SIZE = 120

_KEY, _STEPS = "TeacherHint", 16  # in a unit; a perceptron's inputs seldom pass 8
_CHARACTERS = HINT_SIZE // 3 * 4


def add_hints(words: Sequence[Row], hints: Floats) -> None:
    for word, hint in zip(words, (hints * _STEPS).round().clip(-127, 127).astype(np.int8), strict=True):
        word[MISC] = with_misc(word[MISC], _KEY, b64encode(hint.tobytes()).decode())


def hints_of(words: Sequence[Row]) -> NDArray[np.int8]:
    """[words, HINT_SIZE], with zeros for a word that has none."""
    values = (word[MISC].partition(f"{_KEY}=")[2][:_CHARACTERS].ljust(_CHARACTERS, "A") for word in words)
    return np.frombuffer(b64decode("".join(values)), np.int8).reshape(-1, HINT_SIZE)

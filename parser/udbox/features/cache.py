"""Remembering the numbers of recent words, in bounded memory."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import numpy as np

from udbox.nn.weights import Ids

Key = TypeVar("Key")

_CACHE_ENTRIES = 20_000


class RowCache(dict[Key, bytes]):
    """Packed rows of numbers. Emptying it when full costs less than keeping an order of use."""

    def __init__(self, look_up: Callable[[Key], bytes]) -> None:
        self._look_up = look_up

    def __missing__(self, key: Key) -> bytes:
        if len(self) >= _CACHE_ENTRIES:
            self.clear()
        row = self[key] = self._look_up(key)
        return row

    def matrix(self, keys: Iterable[Key]) -> Ids:
        rows = list(map(self.__getitem__, keys))
        return np.frombuffer(b"".join(rows), np.int32).reshape(len(rows), -1)

"""The subwords' embeddings, which stay on disk: most of a multilingual vocabulary is never used."""

import os
import weakref
from pathlib import Path

import numpy as np

from udbox.nn.weights import Floats, checked


class SubwordTable:
    """Rows are read, not mapped. The kernel maps many pages around each one that is touched, and a page of
    text would bring most of the table into the process's RSS."""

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

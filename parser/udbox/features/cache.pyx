"""Remembering the numbers of recent words, in bounded memory."""

from libc.string cimport memcpy

import numpy as np

cdef enum:
    ENTRIES = 20_000
    LONGEST_KEY = 200  # in characters; a longer one is looked up each time


cdef class RowCache:
    """Rows of numbers, which `look_up` makes from a key and packs as bytes. A key is a string or a tuple of
    them. Emptying the cache when it is full costs less than keeping an order of use."""

    cdef dict rows
    cdef object look_up

    def __init__(self, look_up):
        self.rows, self.look_up = {}, look_up

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, key):
        return self.row(key)

    def matrix(self, keys):
        """[keys, numbers]."""
        cdef list rows = [self.row(key) for key in keys]
        return np.frombuffer(b"".join(rows), np.int32).reshape(len(rows), -1)

    def fill(self, int[:, :] ids not None, list words not None, Py_ssize_t start, Py_ssize_t end):
        """Give each word its row of `ids`. Its key is its column `start`, or if there are several up to `end`,
        their tuple."""
        cdef list word
        cdef bytes row
        cdef Py_ssize_t at, size = ids.shape[1] * sizeof(int)
        if ids.shape[0] != len(words) or (ids.shape[1] > 1 and ids.strides[1] != sizeof(int)):
            raise ValueError("the ids have the wrong shape")
        for at in range(ids.shape[0]):
            word = words[at]
            if not 0 <= start < end <= len(word):
                raise IndexError("a row has too few columns")
            row = self.row(word[start] if end == start + 1 else tuple(word[start:end]))
            if len(row) != size:
                raise ValueError("the ids have the wrong shape")
            memcpy(&ids[at, 0], <const char *> row, size)

    cdef bytes row(self, key):
        row = self.rows.get(key)
        if row is None:
            row = self.look_up(key)
            if (len(key) if isinstance(key, str) else sum(map(len, key))) <= LONGEST_KEY:
                if len(self.rows) >= ENTRIES:
                    self.rows.clear()
                self.rows[key] = row
        return row

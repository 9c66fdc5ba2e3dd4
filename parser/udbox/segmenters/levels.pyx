"""Finding a word's level in a word list's sorted hashes."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t

from zlib import crc32

import numpy as np

cdef enum:
    DROPPED_BITS = 4  # of a word's CRC-32: about one other string in a thousand is then taken for a word
    BUCKET_BITS = 13  # the bits above these say where to look, since a binary search would wait for memory


def hash_of(str word not None):
    return crc32(word.encode()) >> DROPPED_BITS


cdef class Levels:
    cdef const uint32_t[::1] hashes, starts
    cdef const uint8_t[::1] values

    def __init__(self, hashes, values):
        if len(hashes) != len(values):
            raise ValueError("each hash needs a level")
        firsts = np.arange(1 << 32 - DROPPED_BITS - BUCKET_BITS, dtype=np.uint32) << BUCKET_BITS
        self.hashes, self.values, self.starts = hashes, values, hashes.searchsorted(firsts).astype(np.uint32)

    def level(self, str word not None):
        return self.of(crc32(word.encode()))

    def levels(self, units, Py_ssize_t longest):
        """[longest, units]: row n has the level of the n + 1 units that begin at each place."""
        cdef list parts = [unit.encode() for unit in units]
        array = np.zeros((longest, len(parts)), np.uint8)
        cdef uint8_t[:, ::1] found = array
        cdef Py_ssize_t start, more
        for start in range(len(parts)):
            checksum = 0
            for more in range(min(longest, len(parts) - start)):
                checksum = crc32(parts[start + more], checksum)
                found[more, start] = self.of(checksum)
        return array

    @cython.final
    cdef uint8_t of(self, uint32_t checksum) noexcept:
        cdef uint32_t key = checksum >> DROPPED_BITS
        cdef Py_ssize_t at = self.starts[key >> BUCKET_BITS]
        while at < self.hashes.shape[0] and self.hashes[at] < key:
            at += 1
        return self.values[at] if at < self.hashes.shape[0] and self.hashes[at] == key else 0

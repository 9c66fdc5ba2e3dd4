"""Remembering what the BiLSTM's first layer makes of the commonest words, in a fixed size."""

cimport cython
from libc.stdint cimport uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

import numpy as np

cdef enum:
    WAYS = 8  # the places in which a word may be kept
    COUNTERS = 32  # for each place
    AGE = 64  # look-ups for each place, after which all counts are halved


@cython.final
cdef class ProjectionCache:
    """For each key, a row of ids, a row in each of `tables`. They take about `size` bytes once they are full.

    Every key is counted by its hash, kept or not. One that is missing replaces the rarest of those in its
    places only if it is commoner, as in TinyLFU, so rare words cost no copying.
    """

    cdef readonly tuple tables
    cdef int[:, ::1] keys
    cdef uint32_t[::1] hashes  # 0 for an empty place
    cdef uint16_t[::1] counts
    cdef Py_ssize_t look_ups

    def __init__(self, size, int key_width, widths):
        places = max(size // (4 * sum(widths) * WAYS), 1) * WAYS
        self.tables = tuple([np.empty((places, width), np.float32) for width in widths])
        self.keys = np.empty((places, key_width), np.int32)
        self.hashes, self.counts = np.zeros(places, np.uint32), np.zeros(places * COUNTERS, np.uint16)

    def find(self, const int[:, ::1] keys not None):
        """Each key's row in the tables. Those that are missing are numbered -1, -2 and so on."""
        if keys.shape[1] != self.keys.shape[1]:
            raise ValueError("the keys have the wrong shape")
        array = np.empty(keys.shape[0], np.int32)
        cdef int[::1] places = array
        cdef int row, place, missing = 0
        cdef uint32_t hashed
        cdef uint16_t *count
        for row in range(keys.shape[0]):
            hashed = self.hashed(&keys[row, 0])
            place, count = self.place_of(&keys[row, 0], hashed), self.count_of(hashed)
            count[0] += count[0] < 0xFFFF
            missing += place < 0
            places[row] = -missing if place < 0 else place
        self.look_ups += keys.shape[0]
        if self.look_ups > AGE * self.hashes.shape[0]:
            self.look_ups = 0
            for place in range(self.counts.shape[0]):
                self.counts[place] >>= 1
        return array

    def offer(self, const int[:, ::1] keys not None, projections):
        """Offer each key's row for each table. The places that `find` gave may then hold other keys."""
        if keys.shape[1] != self.keys.shape[1] or [(each.shape, each.dtype) for each in projections] != [
            ((keys.shape[0], table.shape[1]), table.dtype) for table in self.tables
        ]:
            raise ValueError("the projections have the wrong shape")
        cdef int[::1] places = np.full(keys.shape[0], -1, np.int32)
        cdef const float[:, ::1] given
        cdef float[:, ::1] table_rows
        cdef int row, place
        cdef uint32_t hashed
        for row in range(keys.shape[0]):
            hashed = self.hashed(&keys[row, 0])
            if self.place_of(&keys[row, 0], hashed) < 0:
                place = places[row] = self.make_room(hashed)
                if place >= 0:
                    self.hashes[place] = hashed
                    memcpy(&self.keys[place, 0], &keys[row, 0], keys.shape[1] * sizeof(int))
        for table_rows, given in zip(self.tables, projections):
            for row in range(keys.shape[0]):
                if places[row] >= 0:
                    memcpy(&table_rows[places[row], 0], &given[row, 0], given.shape[1] * sizeof(float))

    cdef uint32_t hashed(self, const int *key) noexcept:
        cdef uint64_t mixed = 0
        cdef int column
        for column in range(self.keys.shape[1]):
            mixed = (mixed + <uint32_t> key[column] + 1) * 0x9E3779B97F4A7C15ULL
        return mixed >> 32 | 1

    cdef int first_place(self, uint32_t hashed) noexcept:
        return (<uint64_t> hashed * (self.hashes.shape[0] // WAYS) >> 32) * WAYS

    cdef int place_of(self, const int *key, uint32_t hashed) noexcept:
        cdef int place, first = self.first_place(hashed)
        for place in range(first, first + WAYS):
            if self.hashes[place] == hashed and not memcmp(&self.keys[place, 0], key, self.keys.shape[1] * sizeof(int)):
                return place
        return -1

    cdef uint16_t *count_of(self, uint32_t hashed) noexcept:
        return &self.counts[<uint64_t> hashed * self.counts.shape[0] >> 32]

    cdef int make_room(self, uint32_t hashed) noexcept:
        """A place for a new key, or -1."""
        cdef int place, first = self.first_place(hashed), rarest = -1
        cdef uint16_t least = self.count_of(hashed)[0]
        for place in range(first, first + WAYS):
            if not self.hashes[place]:
                return place
            if self.count_of(self.hashes[place])[0] < least:
                rarest, least = place, self.count_of(self.hashes[place])[0]
        return rarest

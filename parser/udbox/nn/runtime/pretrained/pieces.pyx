"""SentencePiece's subwords in one hash table, read straight from JSON, and the search for a word's likeliest.

As Python objects, XLM-R's 250,000 take longer to load than the network does.
"""

cimport cython
from cpython.conversion cimport PyOS_string_to_double
from libc.math cimport INFINITY
from libc.stdint cimport int32_t, uint32_t
from libc.string cimport memcmp, memcpy

import json

import numpy as np

cdef double UNKNOWN_PENALTY = 10.0  # below the lowest score, as in SentencePiece
cdef uint32_t FNV_START = 2166136261, FNV_PRIME = 16777619


cdef inline uint32_t hashed(uint32_t code, const char *text, Py_ssize_t size) noexcept:
    cdef Py_ssize_t i
    for i in range(size):
        code = (code ^ <unsigned char> text[i]) * FNV_PRIME
    return code


# These rely on the zero that ends every bytes object.
cdef inline const char *past_spaces(const char *at) noexcept:
    while at[0] in b" \t\n\r":
        at += 1
    return at


cdef inline const char *past(const char *at, char mark) except NULL:
    at = past_spaces(at)
    if at[0] != mark:
        raise ValueError("its vocabulary is not a list of subwords with their scores")
    return at + 1


@cython.final
cdef class Pieces:
    """From the JSON list of [subword, score] that is at `start` in `data`. `end` is where that list ends."""

    cdef readonly Py_ssize_t count, end
    cdef char[::1] letters  # of all subwords, in UTF-8
    cdef int32_t[::1] starts  # by number: where its letters start
    cdef int32_t[::1] slots  # by hash: a number, or -1
    cdef double[::1] scores
    cdef double unknown_score
    cdef Py_ssize_t longest

    def __init__(self, bytes data not None, Py_ssize_t start):
        if not 0 <= start < len(data) < 1 << 30:
            raise ValueError("it is empty or far too large")
        most = data.count(b"[", start)
        self.letters, self.starts = np.empty(len(data), np.int8), np.zeros(most + 1, np.int32)
        self.scores, self.slots = np.empty(most), np.full(2 << most.bit_length(), -1, np.int32)
        cdef const char *text = data
        cdef const char *at = self.read_entry(past(text + start, b"["))
        while at[0] == b",":
            at = self.read_entry(at + 1)
        self.end = past(at, b"]") - text
        self.unknown_score = np.min(self.scores[: self.count]) - UNKNOWN_PENALTY
        cdef Py_ssize_t number, size
        for number in range(self.count):  # apart from the reading, so that many cache misses overlap
            at, size = &self.letters[self.starts[number]], self.starts[number + 1] - self.starts[number]
            self.slot(at, size, hashed(FNV_START, at, size))[0] = number
            self.longest = max(self.longest, size)

    cdef const char *read_entry(self, const char *at) except NULL:
        cdef const char *first = past(past(at, b"["), b'"')
        cdef bint has_escapes = False
        at = first
        while at[0] and at[0] != b'"':
            if at[0] == b"\\" and at[1]:
                has_escapes, at = True, at + 1
            at += 1
        cdef Py_ssize_t size = at - first
        at = past_spaces(past(past(at, b'"'), b","))
        cdef bytes plain
        if has_escapes:  # which only shortens it
            plain = json.loads((first - 1)[: size + 2]).encode()
            first, size = plain, len(plain)
        memcpy(&self.letters[self.starts[self.count]], first, size)
        self.starts[self.count + 1] = self.starts[self.count] + size
        self.scores[self.count] = PyOS_string_to_double(at, <char **> &at, NULL)
        if not -INFINITY < self.scores[self.count] < INFINITY:
            raise ValueError("a subword's score is not finite")
        self.count += 1
        return past_spaces(past(at, b"]"))

    cdef int32_t *slot(self, const char *text, Py_ssize_t size, uint32_t code) noexcept:
        """The one that holds this subword's number, or the empty one that would."""
        cdef uint32_t mask = self.slots.shape[0] - 1, place = (code ^ code >> 15) & mask
        cdef int32_t number = self.slots[place]
        while number >= 0 and (self.starts[number + 1] - self.starts[number] != size
                               or memcmp(&self.letters[self.starts[number]], text, size)):
            place = (place + 1) & mask
            number = self.slots[place]
        return &self.slots[place]

    def number_of(self, str piece not None):
        cdef bytes text = piece.encode()
        number = self.slot(text, len(text), hashed(FNV_START, text, len(text)))[0]
        return number if number >= 0 else None

    def likeliest(self, bytes word not None, int unknown):
        """Viterbi's search. Of equals it keeps the longer last subword, and it joins unknown letters."""
        cdef const char *text = word
        cdef Py_ssize_t size = len(word), start, end
        cdef list best = [(0.0, 0, 0)] + [(-INFINITY, 0, 0)] * size  # by end: score, last subword's start and id
        cdef uint32_t code
        cdef int32_t number
        cdef bint is_one_letter
        cdef double score
        for start in range(size):
            if text[start] & 0xC0 == 0x80:  # within a letter
                continue
            code, is_one_letter = FNV_START, True
            for end in range(start + 1, min(start + max(self.longest, 4), size) + 1):
                code = hashed(code, text + end - 1, 1)
                if text[end] & 0xC0 == 0x80:
                    continue
                number = self.slot(text + start, end - start, code)[0]
                if number >= 0 or is_one_letter:
                    score = <double> best[start][0] + (self.scores[number] if number >= 0 else self.unknown_score)
                    if score > <double> best[end][0]:
                        best[end] = score, start, number if number >= 0 else unknown
                is_one_letter = False
        numbers = []
        while size:
            _, size, number = best[size]
            if number != unknown or numbers[:1] != [number]:
                numbers.insert(0, number)
        return numbers

"""Counting lines. Each reader of a stream does so for its errors, and str.count takes a letter at a time."""

from cpython.unicode cimport PyUnicode_DATA, PyUnicode_KIND
from libc.stdint cimport uint8_t, uint16_t, uint32_t

ctypedef fused Letter:  # the three widths of a Python string
    uint8_t
    uint16_t
    uint32_t

cdef enum:
    BLOCK = 128  # its count fits a letter, so the compiler needs no wider vectors


cdef Py_ssize_t count_in(const Letter *letters, Py_ssize_t size) noexcept:
    cdef Py_ssize_t start, at, total = 0
    cdef Letter count
    for start in range(0, size, BLOCK):
        count = 0
        for at in range(start, min(start + BLOCK, size)):
            count += letters[at] == 10
        total += count
    return total


def count_newlines(str text not None):
    cdef void *letters = PyUnicode_DATA(text)
    if PyUnicode_KIND(text) == 1:
        return count_in(<const uint8_t *> letters, len(text))
    if PyUnicode_KIND(text) == 2:
        return count_in(<const uint16_t *> letters, len(text))
    return count_in(<const uint32_t *> letters, len(text))

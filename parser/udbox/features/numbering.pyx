"""A vocabulary in three arrays. A dict takes six times the memory, and needs a string for each look-up."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_KIND, PyUnicode_READ
from libc.stdint cimport uint64_t

import numpy as np

cdef uint64_t SEED = hash("numbering")  # it differs from process to process, so no file can plan collisions


cdef inline uint64_t mixed(uint64_t hashed, str text, Py_ssize_t start, Py_ssize_t end) noexcept:
    cdef Py_ssize_t at
    for at in range(start, end):
        hashed = (hashed ^ hashed >> 32 ^ <uint32_t> letter(text, at)) * 0x9E3779B97F4A7C15ULL
    return hashed


cdef inline Py_UCS4 letter(str text, Py_ssize_t at) noexcept:
    return PyUnicode_READ(PyUnicode_KIND(text), PyUnicode_DATA(text), at)


cdef inline bint has_at(str text, Py_ssize_t place, str word, Py_ssize_t start, Py_ssize_t end) noexcept:
    cdef Py_ssize_t at
    for at in range(end - start):
        if letter(text, place + at) != letter(word, start + at):
            return False
    return True


@cython.final
cdef class Numbering:
    """The entries count from `first`, and any other string is `unknown`.

    Raises ValueError unless they are different strings.
    """

    def __init__(self, entries, int first, int unknown):
        try:
            self.text = "".join(<list?> entries)
        except TypeError:
            raise ValueError("a vocabulary is not a list of strings") from None
        self.first, self.unknown, self.mask = first, unknown, (2 << int(len(entries)).bit_length()) - 1
        self.starts, self.slots = np.zeros(len(entries) + 1, np.uint32), np.zeros(self.mask + 1, np.uint32)
        cdef uint32_t place, tag
        cdef uint32_t *slot
        for place in range(len(entries)):
            self.starts[place + 1] = self.starts[place] + len(<str> (<list> entries)[place])
            slot = self.slot_of("", self.text, self.starts[place], self.starts[place + 1], &tag)
            if slot[0]:
                raise ValueError("a vocabulary has the same string twice")
            slot[0] = tag | place + 1

    def __reduce__(self):
        return Numbering, (list(self), self.first, self.unknown)

    def __len__(self):
        return self.starts.shape[0] - 1

    def __iter__(self):
        return iter([self.text[self.starts[place] : self.starts[place + 1]] for place in range(len(self))])

    def __getitem__(self, str key not None):
        return self.number(key, "", 0, 0)

    def packed(self, list keys not None):
        """Their numbers, as the bytes of 32-bit integers."""
        cdef bytes numbers = PyBytes_FromStringAndSize(NULL, len(keys) * sizeof(int))
        cdef Py_ssize_t at
        for at in range(len(keys)):
            if not isinstance(keys[at], str):
                raise TypeError("a key is not a string")
            (<int *> PyBytes_AS_STRING(numbers))[at] = self.number(<str> keys[at], "", 0, 0)
        return numbers

    cdef int number(self, str mark, str word, Py_ssize_t start, Py_ssize_t end) noexcept:
        """Of mark + word[start:end]."""
        cdef uint32_t tag
        cdef int place = self.slot_of(mark, word, start, end, &tag)[0] & self.mask
        return self.first + place - 1 if place else self.unknown

    cdef uint32_t *slot_of(self, str mark, str word, Py_ssize_t start, Py_ssize_t end, uint32_t *tag) noexcept:
        """The key's own, or else the empty one that it would take."""
        cdef Py_ssize_t place, marked = len(mark)
        cdef uint32_t hashed = mixed(mixed(SEED, mark, 0, marked), word, start, end) >> 32
        cdef uint32_t at = hashed & self.mask, found
        tag[0] = hashed & ~self.mask
        while found := self.slots[at]:
            if found & ~self.mask == tag[0]:
                place = self.starts[(found & self.mask) - 1]
                if (self.starts[found & self.mask] - place == marked + end - start
                        and has_at(self.text, place, mark, 0, marked)
                        and has_at(self.text, place + marked, word, start, end)):
                    break
            at = (at + 1) & self.mask
        return &self.slots[at]

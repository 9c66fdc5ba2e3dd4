cimport cython
from libc.stdint cimport uint32_t


@cython.final
cdef class Numbering:
    cdef str text  # the entries, end to end
    cdef uint32_t[::1] starts
    cdef uint32_t[::1] slots  # by hash: 0, or an entry's place plus 1 under the high bits of its hash
    cdef uint32_t mask
    cdef int first, unknown

    cdef int number(self, str mark, str word, Py_ssize_t start, Py_ssize_t end) noexcept
    cdef uint32_t *slot_of(self, str mark, str word, Py_ssize_t start, Py_ssize_t end, uint32_t *tag) noexcept

cimport cython

from udbox.parsers.covington.arcs cimport ArcScorer
from udbox.parsers.covington.transitions cimport Configuration


@cython.final
cdef class Doubts:
    cdef ArcScorer arcs
    cdef float[:, ::1] probabilities
    cdef float[::1] made, unrivalled
    cdef int[::1] made_head
    cdef float unshifted

    cdef void start(self, int words) noexcept
    cdef void note(self, Configuration configuration, const float *scores, int taken) noexcept
    cdef void report(self, int first, int words, const int *heads, const int *labels) noexcept

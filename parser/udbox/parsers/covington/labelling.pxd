cimport cython

from udbox.parsers.covington.arcs cimport ArcScorer


cdef struct Change:
    float loss  # of log probability
    int word, head, label


@cython.final
cdef class Labeller:
    cdef ArcScorer arcs
    cdef bint is_constrained
    cdef const float[:, :, ::1] penalties
    cdef const int[::1] slots
    cdef const unsigned char[:, ::1] misfits
    cdef const unsigned char[::1] projective
    cdef unsigned char[::1] is_barred
    cdef int count, words
    cdef float misfit_cost, crossing_cost
    cdef int *heads
    cdef int *labels
    cdef const int *tags

    cdef void label(self, int words, int *heads, int *labels, const int *tags) noexcept
    cdef void repair(self, int word) noexcept
    cdef void change_either(self, int first, int second, float greatest_loss) noexcept
    cdef Change best_change(self, int word) noexcept
    cdef void bar_labels(self, int head, int word) noexcept
    cdef float score(self, int head, int word, int label) noexcept
    cdef int crossed(self, int head, int word, bint only_projective) noexcept
    cdef bint dominates(self, int upper, int lower) noexcept

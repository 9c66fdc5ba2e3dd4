cimport cython

from udbox.parsers.covington.transitions cimport Configuration

cdef enum:
    MAX_SLOTS = 10
    MAX_HIDDEN = 1024
    MAX_LABELS = 4096


@cython.final
cdef class Sentences:
    cdef const float[:, ::1] special, words
    cdef const int[::1] lengths
    cdef int sentence_stride, word_stride, first_row

    cdef void select(self, int sentence) noexcept
    cdef const float *row(self, int node) noexcept


@cython.final
cdef class MoveScorer:
    cdef const float[:, ::1] situations, output
    cdef const float[::1] bias
    cdef readonly int slots, hidden
    cdef int nodes[MAX_SLOTS]
    cdef int situation
    cdef float scores[4]

    cdef void score(self, Sentences sentences, Configuration configuration) noexcept


@cython.final
cdef class LabelScorer:
    cdef const float[:, ::1] output
    cdef const float[::1] hidden_bias, bias
    cdef readonly int offset, hidden

    cdef void score(self, const float *head, const float *dependent, float *scores) noexcept

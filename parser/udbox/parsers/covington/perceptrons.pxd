cimport cython

from udbox.parsers.covington.transitions cimport Configuration

cdef enum:
    MAX_SLOTS = 10
    MAX_NODES = 3 * MAX_SLOTS
    MAX_HIDDEN = 1024
    MAX_LABELS = 4096
    # The labelled moves are SHIFT, NO-ARC, the arc from the root, and then each label's LEFT-ARC and RIGHT-ARC.
    ROOT_ARC = 2
    FIRST_LABELLED = 3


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
    cdef readonly int slots, inputs, hidden
    cdef int nodes[MAX_NODES]
    cdef int situation
    cdef float scores[4]
    cdef LabelScorer labeller
    cdef float[::1] labelled

    cdef void score(self, Sentences sentences, Configuration configuration) noexcept
    cdef void add_labels(self, Sentences sentences, bint from_root) noexcept
    cdef float label_score(self, int move, int label) noexcept
    cdef float best_label_score(self, int move, int excluded) noexcept


@cython.final
cdef class LabelScorer:
    cdef const float[:, ::1] output
    cdef const float[::1] hidden_bias, bias
    cdef readonly int offset, inputs, hidden, labels
    cdef readonly bint scores_moves

    cdef void score(self, Sentences sentences, const int *nodes, float *scores) noexcept

cimport cython

from udbox.parsers.covington.perceptrons cimport LabelScorer, MoveScorer, Sentences
from udbox.parsers.covington.transitions cimport Configuration


@cython.final
cdef class ArcScorer:
    cdef Sentences sentences
    cdef MoveScorer moves
    cdef LabelScorer labeller
    cdef Configuration scratch
    cdef float[::1] label_scores

    cdef void score_labels(self, const int *heads, int head, int word) noexcept
    cdef void normalise_labels(self) noexcept
    cdef float score_arc(self, const int *heads, int head, int word) noexcept
    cdef void score_state(self, const int *heads, int head, int word) noexcept

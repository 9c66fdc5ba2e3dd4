"""How sure the decoder was of each arc."""

cimport cython

import numpy as np

from udbox.nn.runtime.kernels cimport exponential
from udbox.parsers.covington.transitions cimport LEFT_ARC, MOVES, NONE, RIGHT_ARC, SHIFT

cdef enum:
    REACH = 20  # words; how far away other heads are looked for


@cython.final
cdef class Doubts:
    """Fills `probabilities` [words, 3]: those of the moves that led to a word's arc, of its label, and of
    its head among all that it could have in the finished tree."""

    def __init__(self, ArcScorer arcs, float[:, ::1] probabilities, int words, int longest):
        if probabilities.shape[0] != words or probabilities.shape[1] != 3:
            raise ValueError("the probabilities have the wrong shape")
        self.arcs, self.probabilities = arcs, probabilities
        self.made, self.unrivalled = np.empty((2, longest + 1), np.float32)
        self.made_head = np.empty(longest + 1, np.int32)

    cdef void start(self, int words) noexcept:
        self.unrivalled[: words + 1] = 1
        self.made_head[: words + 1] = NONE

    cdef void note(self, Configuration configuration, const float *scores, int taken) noexcept:
        """Before the move `taken` is made. An arc needs its own move, no Shift before its pair of words
        is reached, and no earlier arc to its dependent."""
        cdef int move, word, i = configuration.left, j = configuration.right
        cdef float odds[MOVES]
        cdef float total = 0
        for move in range(MOVES):
            odds[move] = exponential(scores[move] - scores[taken]) if configuration.is_legal(move) else 0
            total += odds[move]
        if i == j - 1:
            self.unshifted = 1
        for move in range(LEFT_ARC, RIGHT_ARC + 1):
            word = i if move == LEFT_ARC else j
            if move == taken:
                self.made[word], self.made_head[word] = self.unshifted / total, i + j - word
            elif configuration.head[word] == NONE:
                self.unrivalled[word] *= 1 - odds[move] / total
        self.unshifted *= 1 - odds[<int> SHIFT] / total

    cdef void report(self, int first, int words, const int *heads, const int *labels) noexcept:
        """The arrays are by node. `first` is the sentence's first row of `probabilities`."""
        cdef int word, node
        cdef float *row
        cdef float own, others
        for word in range(1, words + 1):
            row = &self.probabilities[first + word - 1, 0]
            # An arc that a repair made had no move.
            row[0] = (self.made[word] if self.made_head[word] == heads[word] else 0.5) * self.unrivalled[word]
            row[1] = 1
            if heads[word]:
                self.arcs.score_labels(heads, heads[word], word)
                self.arcs.normalise_labels()
                row[1] = exponential(self.arcs.label_scores[labels[word]])
            own, others = exponential(self.arcs.score_arc(heads, heads[word], word)), 1e-6
            for node in range(max(word - REACH, 0), min(word + REACH, words) + 1):
                if node != heads[word] and node != word:
                    others += exponential(self.arcs.score_arc(heads, node, word))
            row[2] = own / (own + others)

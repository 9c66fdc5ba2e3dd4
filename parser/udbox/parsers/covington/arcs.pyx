"""The network's opinion of any arc of a finished tree, or of one that might replace it.

`heads` is by node: node 0 is the dummy root, and the words count from 1.
"""

cimport cython
from libc.math cimport logf

import numpy as np

from udbox.nn.runtime.kernels cimport exponential
from udbox.parsers.covington.transitions cimport LEFT_ARC, MOVES, NONE, RIGHT_ARC


@cython.final
cdef class ArcScorer:
    """For the selected one of `sentences`."""

    def __init__(self, Sentences sentences, MoveScorer moves, LabelScorer labeller):
        self.sentences, self.moves, self.labeller = sentences, moves, labeller
        self.scratch = Configuration(max(sentences.lengths))
        self.label_scores = np.empty(labeller.labels, np.float32)

    cdef void score_labels(self, const int *heads, int head, int word) noexcept:
        cdef int label
        cdef int pair[2]
        if self.labeller.scores_moves:
            self.score_state(heads, head, word)
            for label in range(self.labeller.labels):
                self.label_scores[label] = self.moves.label_score(LEFT_ARC if word < head else RIGHT_ARC, label)
        else:
            pair[0], pair[1] = head, word
            self.labeller.score(self.sentences, pair, &self.label_scores[0])

    cdef void normalise_labels(self) noexcept:
        """Turn `label_scores` into log probabilities."""
        cdef int label
        cdef float total = log_total(&self.label_scores[0], self.label_scores.shape[0])
        for label in range(self.label_scores.shape[0]):
            self.label_scores[label] -= total

    cdef float score_arc(self, const int *heads, int head, int word) noexcept:
        """The log probability of its move."""
        cdef int move = LEFT_ARC if word < head else RIGHT_ARC
        self.score_state(heads, head, word)
        return self.moves.scores[move] - log_total(self.moves.scores, MOVES)

    cdef void score_state(self, const int *heads, int head, int word) noexcept:
        """Score the moves at this arc's pair of words, once the arcs that come before it have been made."""
        cdef int node, parent, i = min(head, word), j = max(head, word)
        cdef Configuration state = self.scratch
        state.left, state.right = i, j
        state.head[i] = heads[i] if i != word and i and heads[i] < j else NONE
        state.head[j] = heads[j] if j != word and i < heads[j] < j else NONE
        state.leftmost_child[j] = state.rightmost_child[i] = NONE
        for node in range(j - 1, i, -1):
            if heads[node] == j:
                state.leftmost_child[j] = node
        for node in range(1, j):
            if heads[node] == i:
                state.rightmost_child[i] = node
        if self.moves.inputs > self.moves.slots:  # then any word's children may be read
            for node in range(j + 1):
                state.leftmost_child[node] = state.rightmost_child[node] = NONE
            for node in range(1, j + 1):
                parent = heads[node]
                if node != word and (max(node, parent) < j or (max(node, parent) == j and min(node, parent) > i)):
                    state.rightmost_child[parent] = node
                    if state.leftmost_child[parent] == NONE:
                        state.leftmost_child[parent] = node
        self.moves.score(self.sentences, state)


cdef float log_total(const float *scores, int count) noexcept:
    cdef int each
    cdef float highest = scores[0], total = 0
    for each in range(count):
        highest = max(highest, scores[each])
    for each in range(count):
        total += exponential(scores[each] - highest)
    return highest + logf(total)

"""Labelling a tree's arcs, and then changing those that break the treebank's constraints.

The arrays are by node: node 0 is the dummy root, and the words count from 1.
"""

cimport cython
from libc.math cimport INFINITY

import numpy as np

cdef enum:
    REACH = 20  # words; how far away a new head is looked for


@cython.final
cdef class Labeller:
    """`constraints` is None, or has the tables that constraints.py describes."""

    def __init__(self, ArcScorer arcs, constraints):
        self.arcs, self.count = arcs, arcs.label_scores.shape[0]
        self.is_constrained = constraints is not None
        if self.is_constrained:
            self.penalties, self.slots = constraints.penalties, constraints.slots
            self.misfits, self.projective = constraints.misfits, constraints.projective
            self.misfit_cost, self.crossing_cost = constraints.misfit_cost, constraints.crossing_cost
            self.is_barred = np.empty(self.count, np.uint8)
            if self.slots.shape[0] != self.count:
                raise ValueError("the constraints are for other labels")

    cdef void label(self, int words, int *heads, int *labels, const int *tags) noexcept:
        """Fill `labels`, with -1 for the root. The constraints may also change `heads`."""
        cdef int word, label
        cdef float *scores = &self.arcs.label_scores[0]
        self.words, self.heads, self.labels, self.tags = words, heads, labels, tags
        for word in range(1, words + 1):
            labels[word] = 0 if heads[word] else -1
            if heads[word]:
                self.arcs.score_labels(heads, heads[word], word)
                for label in range(self.count):
                    if self.is_constrained:
                        scores[label] -= self.penalties[tags[word], <int> (word > heads[word]), label]
                    if scores[label] > scores[labels[word]]:
                        labels[word] = label
        for word in range(1, words + 1 if self.is_constrained else 0):
            if heads[word]:
                self.repair(word)

    cdef void repair(self, int word) noexcept:
        """A change makes no new rivals and no new misfits, so one pass is enough."""
        cdef int rival, slot, head = self.heads[word]
        if self.heads[head] and self.misfits[self.labels[head], self.labels[word]]:
            self.change_either(word, head, self.misfit_cost)
        if self.projective[self.labels[word]] and (rival := self.crossed(self.heads[word], word, False)):
            self.change_either(word, rival if self.heads[rival] else word, self.crossing_cost)
        if (slot := self.slots[self.labels[word]]) >= 0:
            for rival in range(1, word):
                if self.heads[rival] == self.heads[word] and self.slots[self.labels[rival]] == slot:
                    self.change_either(word, rival, INFINITY)
                    break

    cdef void change_either(self, int first, int second, float greatest_loss) noexcept:
        cdef Change change = self.best_change(first), other
        if second != first:
            other = self.best_change(second)
            if other.loss < change.loss:
                change = other
        if change.loss < greatest_loss:
            self.heads[change.word], self.labels[change.word] = change.head, change.label

    cdef Change best_change(self, int word) noexcept:
        """The likeliest head and label that break no constraint, with the other arcs as they are."""
        cdef int head, label
        cdef float arc, loss, present = self.score(self.heads[word], word, self.labels[word])
        cdef Change best = Change(INFINITY, word, 0, 0)
        for head in range(1, self.words + 1):
            if (abs(head - word) > REACH and head != self.heads[word]) or self.dominates(word, head):
                continue
            arc = self.arcs.score_arc(self.heads, head, word)
            if present - arc >= best.loss or self.crossed(head, word, True):
                continue
            self.bar_labels(head, word)
            self.arcs.score_labels(self.heads, head, word)
            self.arcs.normalise_labels()
            for label in range(self.count):
                loss = present - arc - self.arcs.label_scores[label]
                loss += self.penalties[self.tags[word], <int> (word > head), label]
                if loss < best.loss and not self.is_barred[label]:
                    best = Change(loss, word, head, label)
        return best

    cdef void bar_labels(self, int head, int word) noexcept:
        """Set `is_barred` for the labels with which this arc would break a constraint."""
        cdef int label, other, slot
        cdef bint crosses = self.crossed(head, word, False) != 0
        for label in range(self.count):
            self.is_barred[label] = (crosses and self.projective[label]) or (
                self.heads[head] != 0 and self.misfits[self.labels[head], label]
            )
        for other in range(1, self.words + 1):
            if self.heads[other] == word:
                for label in range(self.count):
                    self.is_barred[label] |= self.misfits[label, self.labels[other]]
            elif self.heads[other] == head and other != word and (slot := self.slots[self.labels[other]]) >= 0:
                for label in range(self.count):
                    self.is_barred[label] |= self.slots[label] == slot

    cdef float score(self, int head, int word, int label) noexcept:
        self.arcs.score_labels(self.heads, head, word)
        self.arcs.normalise_labels()
        return (self.arcs.score_arc(self.heads, head, word) + self.arcs.label_scores[label]
                - self.penalties[self.tags[word], <int> (word > head), label])

    cdef int crossed(self, int head, int word, bint only_projective) noexcept:
        """A word whose arc this one crosses, or 0."""
        cdef int other, low = min(head, word), high = max(head, word)
        for other in range(1, self.words + 1 if high - low > 1 else 0):
            if other != low and other != high and self.heads[other] != low and self.heads[other] != high:
                if (low < other < high) != (low < self.heads[other] < high):
                    if not only_projective or (self.heads[other] and self.projective[self.labels[other]]):
                        return other
        return 0

    cdef bint dominates(self, int upper, int lower) noexcept:
        while lower and lower != upper:
            lower = self.heads[lower]
        return lower == upper

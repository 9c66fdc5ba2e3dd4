"""Beam search, pruned after each Shift, when all parses have read the same words."""

cimport cython
from libc.math cimport INFINITY
from libc.stdlib cimport free, malloc

import numpy as np

from udbox.parsers.dinn.oracle cimport Oracle
from udbox.parsers.dinn.scorer cimport Scorer
from udbox.parsers.dinn.transitions cimport LEFT_ARC, NONE, RIGHT_ARC, SHIFT, State


@cython.final
cdef class Shortlist:
    """The best options so far, best first. A newcomer must score above `bar`."""

    def __cinit__(self, int width):
        if width < 1:
            raise ValueError("a beam holds at least one parse")
        self.width, self.options = width, <Option *> malloc(width * sizeof(Option))
        if self.options == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.options)

    cdef void clear(self) noexcept:
        self.count, self.bar = 0, -INFINITY

    cdef void offer(self, float score, int state, int decision) noexcept:
        if not score > self.bar:
            return
        cdef int place = min(self.count, self.width - 1)
        self.count = place + 1
        while place and self.options[place - 1].score < score:
            self.options[place] = self.options[place - 1]
            place -= 1
        self.options[place] = Option(score, state, decision)
        if self.count == self.width:
            self.bar = self.options[self.width - 1].score


@cython.final
cdef class Beam:
    """A parse scores the log of its decisions' probabilities, and of its correctness at each Shift.

    The parses in the beam are the states from `first` up to `end`, best first.
    With `rules`, which are DecisionRules, it also pays for each label that breaks one.
    """

    def __init__(self, Scorer scorer, int width, bint use_correctness, rules=None):
        self.scorer, self.derivations, self.use_correctness = scorer, scorer.derivations, use_correctness
        self.shifts, self.others = Shortlist(width), Shortlist(width)
        self.has_rules = rules is not None
        if self.has_rules:
            self.penalties, self.slots, self.barred_cost = rules.penalties, rules.slots, rules.barred_cost

    def parse(self, const float[:, ::1] rows, const int[::1] tags=None):
        """The best parse's heads, the decisions that made its arcs, and its score. `tags` are for the rules."""
        if self.has_rules and (tags is None or tags.shape[0] != rows.shape[0]):
            raise ValueError("the label rules need every word's tag")
        self.tags = tags
        self.start(rows, None)
        for _ in range(rows.shape[0]):
            self.find_shifts(self.first, self.end, False)
            self.take_shifts()
        heads, decisions = np.empty((2, rows.shape[0]), np.int32)
        self.derivations.read_tree(self.first, heads, decisions)
        return heads.tolist(), decisions.tolist(), self.derivations.states[self.first].score

    cdef int start(self, const float[:, ::1] rows, Oracle oracle) except -1:
        """With an oracle, each state notes the right decision, and whether its parse has gone wrong."""
        self.first = self.scorer.start(rows)
        self.end, self.oracle = self.first + 1, oracle
        self.derivations.states[self.first].target = SHIFT
        self.scorer.start_word(self.first)
        return 0

    cdef int find_shifts(self, int first, int end, bint guided) except -1:
        """Fill `shifts` with the best ways from these states to the next Shift; if `guided`, the oracle's.

        Scores only fall, so a parse is dropped once it is below a full list of Shifts. No more than the
        beam's width go on after each decision, which keeps a deep stack from branching without end.
        """
        cdef int state, decision, place
        cdef float score
        cdef float *scores = &self.scorer.scores[0]
        cdef State *now
        self.shifts.clear()
        while first < end:
            self.others.clear()
            for state in range(first, end):
                now = &self.derivations.states[state]
                if now.score <= self.shifts.bar:
                    break
                self.scorer.evaluate(state, self.derivations.legal_moves(state))
                if self.has_rules and now.top != NONE:
                    self.penalise(now, scores)
                if scores[SHIFT] > -INFINITY and (not guided or now.target == SHIFT):
                    score = self.scorer.log_correctness() if self.use_correctness else 0
                    self.shifts.offer(now.score + scores[SHIFT] + score, state, SHIFT)
                for decision in range(SHIFT + 1, self.derivations.decisions):
                    score = now.score + scores[decision]
                    if score > self.shifts.bar and (not guided or now.target == decision):
                        self.others.offer(score, state, decision)
            first = self.derivations.count
            for place in range(self.others.count):
                if self.others.options[place].score > self.shifts.bar:
                    self.take(self.others.options[place])
            end = self.derivations.count
        if not self.shifts.count:
            raise FloatingPointError("the network's weights are not numbers")
        return 0

    cdef void penalise(self, State *now, float *scores) noexcept:
        cdef int decision, first_right_arc = self.derivations.first_right_arc
        cdef int tag = self.tags[self.derivations.states[now.top].front], filled = now.front_slots
        for decision in range(LEFT_ARC, self.derivations.decisions):
            if decision == first_right_arc:
                tag, filled = self.tags[now.front], now.top_slots
            scores[decision] -= self.barred_cost if filled & self.slots[decision] else self.penalties[tag, decision]

    cdef int take_shifts(self) except -1:
        cdef int place
        self.first = self.derivations.count
        for place in range(self.shifts.count):
            self.scorer.remember(self.shifts.options[place].state)
            self.take(self.shifts.options[place])
        self.end = self.derivations.count
        self.scorer.start_word(self.first)
        return 0

    cdef int take(self, Option option) except -1:
        cdef int state = self.derivations.apply(option.state, option.decision)
        cdef State *before = &self.derivations.states[option.state]
        cdef State *after = &self.derivations.states[state]
        after.score = option.score
        if self.has_rules:
            self.fill_slots(before, after)
        if self.oracle is not None:
            after.target = self.oracle.decide(self.derivations, state)
            after.strayed = before.strayed or option.decision != before.target
        return state

    cdef void fill_slots(self, State *before, State *after) noexcept:
        cdef int move = self.derivations.move_of(after.decision), slot = self.slots[after.decision]
        if move == SHIFT:
            after.front_slots, after.top_slots = 0, before.front_slots
        elif move == RIGHT_ARC:
            after.front_slots, after.top_slots = before.front_slots, before.top_slots | slot
        else:  # the uncovered word is as it was when the popped one was shifted onto it
            after.front_slots = before.front_slots | slot
            after.top_slots = self.derivations.states[before.top].top_slots

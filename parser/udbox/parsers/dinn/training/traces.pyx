"""The states to learn from: those of the gold parse, and of the wrong prefixes that rival it in the beam."""

from libc.math cimport INFINITY

import numpy as np

from udbox.parsers.dinn.beam cimport Beam, Option
from udbox.parsers.dinn.oracle cimport Oracle
from udbox.parsers.dinn.scorer cimport Scorer
from udbox.parsers.dinn.transitions cimport LINKS, NONE, SHIFT, Derivations, State

cpdef enum:
    # The columns of a trace. Links are rows of it, and roles are words of the batch; either may be -1.
    STEPS = 0
    PREVIOUS = 1
    LEGAL = 2
    TARGET = 3
    STRAYED = 4
    VERDICT = 5  # on shifting in this state: 1 correct, -1 wrong, 0 not judged
    FIRST_LINK = 6
    FIRST_ROLE = 9


def trace(Scorer scorer, const float[:, ::1] rows, const int[::1] lengths, const int[::1] heads,
          const int[::1] arcs, int width, float margin):
    """One row for each state of a batch of packed sentences. With a `width` of 0 there is no search.

    At each word the rival is the best wrong prefix, if it scores less than `margin` below the gold one.
    Where the gold prefix falls out of the beam, the search starts again from it.
    """
    cdef Beam beam = Beam(scorer, max(width, 1), True)
    cdef int length, end, start = 0, states = 0
    tables = []
    for length in lengths:
        end = start + length
        beam.start(rows[start:end], Oracle(heads[start:end], arcs[start:end]))
        for _ in range(length):
            judge_shifts(beam, width > 0, margin)
            beam.take_shifts()
        tables.append(judged_states(scorer, start, states))
        start, states = end, states + len(tables[len(tables) - 1])
    return np.concatenate(tables)


cdef int judge_shifts(Beam beam, bint search, float margin) except -1:
    cdef int place, on_course = beam.first
    cdef Option option, gold = Option(-INFINITY, NONE, SHIFT), rival = gold
    cdef State *state
    if search:
        beam.find_shifts(beam.first, beam.end, False)
        for place in range(beam.shifts.count):
            option = beam.shifts.options[place]
            state = &beam.derivations.states[option.state]
            if not state.strayed and state.target == SHIFT:
                gold = option
            elif rival.state == NONE:
                rival = option
    if gold.state == NONE:
        while beam.derivations.states[on_course].strayed:
            on_course += 1
        beam.find_shifts(on_course, on_course + 1, True)
        gold = beam.shifts.options[0]
    beam.derivations.states[gold.state].verdict = 1
    if rival.score > gold.score - margin:
        beam.derivations.states[rival.state].verdict = -1
    return 0


cdef object judged_states(Scorer scorer, int first_word, int first_row):
    """The judged states and all that led to them."""
    cdef Derivations derivations = scorer.derivations
    cdef State *states = derivations.states
    cdef int state, column, word, count = 0, roles = scorer.stack_words + scorer.queue_words
    cdef int[::1] row_of = np.zeros(derivations.count, np.int32)
    for state in reversed(range(derivations.count)):
        if row_of[state] or states[state].verdict:
            row_of[state] = row_of[max(states[state].parent, 0)] = True
            count += 1
    result = np.empty((count, FIRST_ROLE + roles), np.int32)
    cdef int[:, ::1] table = result
    cdef int *row
    count = 0
    for state in range(derivations.count):
        if not row_of[state]:
            continue
        row, row_of[state] = &table[count, 0], first_row + count
        count += 1
        row[STEPS], row[PREVIOUS] = states[state].steps, states[state].decision
        row[LEGAL], row[TARGET] = derivations.legal_moves(state), states[state].target
        row[STRAYED], row[VERDICT] = states[state].strayed, states[state].verdict
        for column in range(LINKS):
            word = states[state].links[column]
            row[FIRST_LINK + column] = NONE if word == NONE else row_of[word]
        derivations.find_stack(state, row + FIRST_ROLE, scorer.stack_words)
        for column in range(roles):
            word = row[FIRST_ROLE + column]
            if column >= scorer.stack_words:
                word = states[state].front + column - scorer.stack_words
            row[FIRST_ROLE + column] = first_word + word if 0 <= word < derivations.words else NONE
    return result

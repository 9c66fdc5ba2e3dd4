"""How sure the beam search was of each arc."""

import numpy as np

from udbox.nn.runtime.kernels cimport exponential
from udbox.parsers.dinn.beam cimport Beam
from udbox.parsers.dinn.transitions cimport LEFT_ARC, NONE, State


def arc_probabilities(Beam beam):
    """For the sentence just parsed, [words, 3]: the probability of the decision that made a word's arc;
    1, since that decision includes the label; and the share of the beam's weight that has the same arc."""
    cdef State *states = beam.derivations.states
    cdef State *before
    cdef int move, state = beam.first, word, words = beam.derivations.words
    cdef float weight, total = 0
    result = np.ones((words, 3), np.float32)
    cdef float[:, ::1] probabilities = result
    while states[state].parent != NONE:
        before, move = &states[states[state].parent], beam.derivations.move_of(states[state].decision)
        if move >= LEFT_ARC:
            word = states[before.top].front if move == LEFT_ARC else before.front
            probabilities[word, 0] = exponential(states[state].score - before.score)
        state = states[state].parent

    cdef int[::1] best_heads, best_decisions, heads, decisions
    best_heads, best_decisions, heads, decisions = np.empty((4, words), np.int32)
    beam.derivations.read_tree(beam.first, best_heads, best_decisions)
    probabilities[:, 2] = 0
    for state in range(beam.first, beam.end):
        beam.derivations.read_tree(state, heads, decisions)
        weight = exponential(states[state].score - states[beam.first].score)
        total += weight
        for word in range(words):
            if heads[word] == best_heads[word] and decisions[word] == best_decisions[word]:
                probabilities[word, 2] += weight
    result[:, 2] /= total
    return result

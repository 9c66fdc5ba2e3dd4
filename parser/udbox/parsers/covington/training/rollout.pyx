"""Following the model and the oracle through a batch, to find the states that there is most to learn from."""

cimport cython
from cpython cimport array
from libc.limits cimport INT_MAX
from libc.math cimport INFINITY, logf
from libc.stdint cimport uint64_t

import array

import numpy as np

from udbox.parsers.covington.oracle cimport Oracle
from udbox.parsers.covington.perceptrons cimport MAX_NODES, MoveScorer, Sentences
from udbox.parsers.covington.transitions cimport LEFT_ARC, MOVES, NO_ARC, NONE, RIGHT_ARC, SHIFT, Configuration


@cython.final
cdef class Policy:
    """Which moves count as right, and which one to follow.

    patience: where SHIFT and NO-ARC both cost nothing, only SHIFT is right once the right focus word has
        its head, or has passed this many headless words in vain. With -1, any move that costs nothing is.
    exploration: the probability that a step samples the model's softmax instead of taking the best right
        move, so that mistakes still occur once the training set is nearly learnt.
    aggressive: instead, as in the BIST parsers, always follow a wrong move that wins, and with probability
        `exploration` one that loses by less than `margin`.
    """

    cdef bint monotonic, aggressive
    cdef float exploration, margin
    cdef int patience
    cdef uint64_t state

    def __init__(self, bint monotonic, float exploration, bint aggressive, float margin, int patience,
                 uint64_t seed):
        self.monotonic, self.exploration, self.aggressive = monotonic, exploration, aggressive
        self.margin, self.patience, self.state = margin, patience, seed

    cdef float uniform(self) noexcept:
        """In (0, 1), from a linear congruential generator's upper bits."""
        self.state = self.state * 6364136223846793005ULL + 1442695040888963407ULL
        return ((self.state >> 41) + 0.5) / 8388608.0

    cdef int right_moves(self, Configuration configuration, Oracle oracle, int legal, int passed) noexcept:
        cdef int move, loss, least = INT_MAX, right = 0
        for move in range(MOVES):
            if legal >> move & 1:
                loss = oracle.loss_after(configuration, move)
                if loss <= least:
                    right = (right if loss == least else 0) | 1 << move
                    least = loss
        if self.patience < 0 or not right >> SHIFT & 1:
            return right
        if configuration.head[configuration.right] != NONE or passed >= self.patience:
            return 1 << SHIFT
        return right & (1 << SHIFT | 1 << NO_ARC) if right >> NO_ARC & 1 else right

    cdef int choose(self, const float *scores, int legal, int best_right, int best_wrong, float lead) noexcept:
        cdef int move, chosen = best_right
        cdef float noisy, best_noisy = -INFINITY
        if self.aggressive and best_wrong != NONE:
            if lead <= 0 or (lead < self.margin and self.uniform() < self.exploration):
                chosen = best_wrong
        elif not self.aggressive and self.uniform() < self.exploration:
            for move in range(MOVES):
                noisy = scores[move] - logf(-logf(self.uniform()))
                if legal >> move & 1 and noisy > best_noisy:
                    chosen, best_noisy = move, noisy
        return chosen


def roll_out(Sentences sentences, MoveScorer moves, const int[::1] gold, Policy policy,
             const int[::1] labels=None):
    """Parse packed sentences, and return the states in which no right move leads by the policy's margin.

    If `moves` scores labels too, an arc that is right is wrong with any label but its dependent's
    in `labels`, unless that is -1.

    Returns int [states, inputs + 4]: each input's row (0 empty, 1 root, 2 + word in the batch), the
    situation, the left focus word's row, and bit masks of the legal and of the right moves.
    """
    cdef array.array states = array.array("i")
    cdef int state[MAX_NODES + 4]
    cdef int sentence, slot, move, word, legal, right, wrong, best_right, best_wrong, passed = 0, start = 0
    cdef float lead, best
    cdef float as_right[MOVES]
    cdef float as_wrong[MOVES]
    cdef Configuration configuration
    cdef Oracle oracle
    if moves.labeller is not None and (labels is None or labels.shape[0] != gold.shape[0]):
        raise ValueError("labelled moves need every word's label")

    for sentence in range(sentences.lengths.shape[0]):
        sentences.select(sentence)
        configuration = Configuration(sentences.lengths[sentence], policy.monotonic)
        oracle = Oracle(gold[start : start + configuration.words])
        while not configuration.is_final():
            move = SHIFT
            if configuration.left >= 0:
                moves.score(sentences, configuration)
                legal = 0
                for move in range(MOVES):
                    legal |= configuration.is_legal(move) << move
                right = policy.right_moves(configuration, oracle, legal, passed)
                wrong = legal & ~right
                for move in range(MOVES):
                    as_right[move] = as_wrong[move] = moves.scores[move]
                for move in range(LEFT_ARC, RIGHT_ARC + 1):
                    word = start - 1 + (configuration.left if move == LEFT_ARC else configuration.right)
                    if moves.labeller is not None and right >> move & 1 and configuration.left and labels[word] >= 0:
                        best = moves.best_label_score(move, NONE)
                        as_right[move] += moves.label_score(move, labels[word]) - best
                        as_wrong[move] += moves.best_label_score(move, labels[word]) - best
                        wrong |= 1 << move
                best_right, best_wrong = best_of(as_right, right), best_of(as_wrong, wrong)
                lead = INFINITY if best_wrong == NONE else as_right[best_right] - as_wrong[best_wrong]
                if lead < policy.margin:
                    for slot in range(moves.inputs):
                        state[slot] = moves.nodes[slot] + 1 + (start if moves.nodes[slot] > 0 else 0)
                    state[moves.inputs] = moves.situation
                    state[moves.inputs + 1] = configuration.left + 1 + (start if configuration.left else 0)
                    state[moves.inputs + 2], state[moves.inputs + 3] = legal, right
                    array.extend_buffer(states, <char *> state, moves.inputs + 4)
                move = policy.choose(moves.scores, legal, best_right, best_wrong, lead)
            if move == SHIFT:
                passed = 0
            elif move == NO_ARC and configuration.head[configuration.left] == NONE:
                passed += 1
            configuration.apply(move)
        start += configuration.words
    return np.array(states, np.int32).reshape(-1, moves.inputs + 4)


cdef inline int best_of(const float *scores, int mask) noexcept:
    cdef int move, best = NONE
    for move in range(MOVES):
        if mask >> move & 1 and (best == NONE or scores[move] > scores[best]):
            best = move
    return best

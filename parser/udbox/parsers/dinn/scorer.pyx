"""The incremental network's forward pass, a state at a time."""

cimport cython
from libc.math cimport INFINITY, log1p, log
from libc.string cimport memcpy, memset

import numpy as np

from udbox.nn.runtime.kernels cimport add, add_product, apply_sigmoid, exponential, exponentials
from udbox.parsers.dinn.transitions cimport (
    LEFT_ARC, LINKS, NONE, QUEUE_QUEUE, QUEUE_TOP, REDUCE, RIGHT_ARC, SHIFT, TOP_TOP, Derivations, State
)

MAX_ROLE_WORDS = MAX_DEPTH


@cython.final
cdef class Scorer:
    """A word's row is [as the top of the stack | ... | as the front of the queue | ...].

    weights: empty [roles * units], the row of a missing word; previous [1 + decisions, units], for the
    decision before; links [3 * units, units]; output [units, decisions + 1] and output_bias, whose last
    column is the correctness.
    """

    def __init__(self, weights, int left_arcs, int right_arcs, int stack_words, int queue_words):
        self.derivations = Derivations(left_arcs, right_arcs)
        decisions, first_right_arc = self.derivations.decisions, self.derivations.first_right_arc
        self.units, self.stack_words, self.queue_words = len(weights["output"]), stack_words, queue_words
        shapes = {
            "empty": ((stack_words + queue_words) * self.units,),
            "previous": (1 + decisions, self.units),
            "links": (LINKS * self.units, self.units),
            "output": (self.units, decisions + 1),
            "output_bias": (decisions + 1,),
        }
        if not (0 < stack_words <= MAX_DEPTH and queue_words > 0 and self.units > 0):
            raise ValueError("the network's sizes are out of range")
        for name, shape in shapes.items():
            if weights[name].shape != shape:
                raise ValueError(f"the weights called {name} have the wrong shape")
        self.empty, self.previous = weights["empty"], weights["previous"]
        self.links = weights["links"].reshape(LINKS, self.units, self.units)
        # By move, so that the labels of an illegal one cost nothing.
        output, self.output_bias = weights["output"], weights["output_bias"]
        self.plain_output = np.ascontiguousarray(output[:, [SHIFT, REDUCE, decisions]].T)
        self.left_output = np.ascontiguousarray(output[:, LEFT_ARC:first_right_arc])
        self.right_output = np.ascontiguousarray(output[:, first_right_arc:decisions])
        self.scores, self.shares = np.empty((2, decisions + 1), np.float32)
        self.from_queue = np.empty(self.units, np.float32)
        self.vectors, self.memories = np.empty((2, 256, 2 * self.units), np.float32)

    cdef int start(self, const float[:, ::1] rows) except -1:
        if rows.shape[1] != self.empty.shape[0]:
            raise ValueError("the words' rows have the wrong shape")
        self.rows, self.remembered = rows, 0
        return self.derivations.start(rows.shape[0])

    cdef void start_word(self, int first_state) noexcept:
        """All states from this one on have the same queue. Of earlier ones, only memories are kept."""
        cdef int place, front = self.derivations.states[first_state].front
        self.first_of_word = first_state
        self.from_queue[:] = 0
        for place in range(self.queue_words):
            add(&self.from_queue[0], self.role(front + place, self.stack_words + place), self.units)

    cdef int evaluate(self, int state, int legal) except -1:
        """Set `scores` to the log probabilities of the decisions, with -inf for the illegal ones."""
        self.find_hidden(state)
        cdef const float *hidden = &self.vectors[state - self.first_of_word, 0]
        cdef float *scores = &self.scores[0]
        cdef int unit, right = self.derivations.first_right_arc, end = self.derivations.decisions
        cdef float shift = 0, reduce = 0, correct = 0
        for unit in range(self.units):
            shift += hidden[unit] * self.plain_output[0, unit]
            reduce += hidden[unit] * self.plain_output[1, unit]
            correct += hidden[unit] * self.plain_output[2, unit]
        memcpy(scores, &self.output_bias[0], (end + 1) * sizeof(float))
        scores[SHIFT] += shift
        scores[REDUCE] += reduce
        scores[end] += correct
        if legal >> LEFT_ARC & 1:
            add_product(scores + LEFT_ARC, hidden, &self.left_output[0, 0], self.units, right - LEFT_ARC)
        if legal >> RIGHT_ARC & 1:
            add_product(scores + right, hidden, &self.right_output[0, 0], self.units, end - right)
        self.normalise(legal)
        return 0

    cdef float log_correctness(self) noexcept:
        """Of the state that was last evaluated, if it shifts."""
        return -log1p(exponential(-self.scores[self.derivations.decisions]))

    cdef int remember(self, int state) except -1:
        """A state that shifts is linked to for as long as its word is on the stack, so keep its products."""
        if self.remembered == self.memories.shape[0]:
            self.memories = _doubled(self.memories)
        cdef float *memory = &self.memories[self.remembered, 0]
        cdef const float *hidden = &self.vectors[state - self.first_of_word, 0]
        memset(memory, 0, 2 * self.units * sizeof(float))
        add_product(memory, hidden, &self.links[TOP_TOP, 0, 0], self.units, self.units)
        add_product(memory + self.units, hidden, &self.links[QUEUE_TOP, 0, 0], self.units, self.units)
        self.derivations.states[state].memory = self.remembered
        self.remembered += 1
        return 0

    cdef int find_hidden(self, int state) except -1:
        """A row of `vectors` is a state's hidden layer, then its product with the queue-to-queue link."""
        while state - self.first_of_word >= self.vectors.shape[0]:
            self.vectors = _doubled(self.vectors)
        cdef int place, units = self.units
        cdef int stack[MAX_DEPTH]
        cdef State *states = self.derivations.states
        cdef State *now = &states[state]
        cdef float *hidden = &self.vectors[state - self.first_of_word, 0]
        cdef float *before = NULL
        memcpy(hidden, &self.from_queue[0], units * sizeof(float))
        add(hidden, &self.previous[now.decision + 1, 0], units)
        self.derivations.find_stack(state, stack, self.stack_words)
        for place in range(self.stack_words):
            add(hidden, self.role(stack[place], place), units)
        if now.links[QUEUE_QUEUE] != NONE:
            before = &self.vectors[now.parent - self.first_of_word, 0]
            if not states[now.parent].carried:
                memset(before + units, 0, units * sizeof(float))
                add_product(before + units, before, &self.links[QUEUE_QUEUE, 0, 0], units, units)
                states[now.parent].carried = True
            add(hidden, before + units, units)
        if now.attached:
            add_product(hidden, before, &self.links[TOP_TOP, 0, 0], units, units)
        elif now.links[TOP_TOP] != NONE:
            add(hidden, &self.memories[states[now.links[TOP_TOP]].memory, 0], units)
        if now.links[QUEUE_TOP] != NONE:
            add(hidden, &self.memories[states[now.links[QUEUE_TOP]].memory, units], units)
        apply_sigmoid(hidden, units)
        return 0

    cdef void normalise(self, int legal) noexcept:
        cdef float *scores = &self.scores[0]
        cdef float best = -INFINITY, total = 0
        cdef int move, decision, end = self.derivations.decisions
        cdef int[5] starts = [SHIFT, REDUCE, LEFT_ARC, self.derivations.first_right_arc, end]
        for move in range(4):
            if legal >> move & 1:
                for decision in range(starts[move], starts[move + 1]):
                    best = max(best, scores[decision])
        for move in range(4):
            if legal >> move & 1:
                exponentials(&self.shares[0], scores + starts[move], best, starts[move + 1] - starts[move])
                for decision in range(starts[move + 1] - starts[move]):
                    total += self.shares[decision]
            else:
                for decision in range(starts[move], starts[move + 1]):
                    scores[decision] = -INFINITY
        best += log(total)
        for decision in range(end):
            scores[decision] -= best

    cdef const float *role(self, int word, int role) noexcept:
        if 0 <= word < self.rows.shape[0]:
            return &self.rows[word, role * self.units]
        return &self.empty[role * self.units]


def _doubled(rows):
    larger = np.empty((2 * len(rows), rows.shape[1]), np.float32)
    larger[: len(rows)] = rows
    return larger

"""The transition and label perceptrons, from their hidden layers' inputs onward.

The encoder has already multiplied each word by each slot's weights, so a hidden layer is a sum of
slices of rows. A row is laid out as [slot 0 | slot 1 | ... | as a head | as a dependent]. If labels are
scored with the moves, the label perceptron has a slice for each slot instead of the last two.
"""

cimport cython
from libc.math cimport INFINITY
from libc.string cimport memset

import numpy as np

from udbox.nn.runtime.kernels cimport activate_sum, score_classes
from udbox.parsers.covington.transitions cimport LEFT_ARC, MOVES, NO_ARC, NONE, RIGHT_ARC, SHIFT, Configuration

cdef enum:
    DISTANCES = 12
    BLOCK = 16

SITUATIONS = DISTANCES * 4
UNLABELLED_MOVES = FIRST_LABELLED
SLOTS = (
    # The paper's six.
    "right", "left", "left - 1", "left - 2", "first of λ2", "last of λ2",
    "head of left", "head of right", "leftmost child of right", "rightmost child of left",
)


def inputs_for(int slots, bint dependents):
    """With `dependents`, the slots are followed by each one's leftmost descendant, then its last right child."""
    return slots * (3 if dependents else 1)


def labelled_moves(int labels):
    return FIRST_LABELLED + 2 * labels


cdef by_class(const float[:, ::1] output):
    """[hidden, classes] as score_classes takes it."""
    padding = (BLOCK - output.shape[0] % BLOCK) % BLOCK
    return np.ascontiguousarray(np.pad(np.asarray(output).T, ((0, 0), (0, padding))))


cdef inline int distance_class(int distance) noexcept:
    if distance <= 6:
        return distance - 1
    return 6 + (distance > 8) + (distance > 11) + (distance > 15) + (distance > 22) + (distance > 35)


@cython.final
cdef class Sentences:
    """A batch's rows. `special` has two: for an empty slot, and for the dummy root.

    `words` is either packed, sentence after sentence, or `time_major`: [longest * sentences, width].
    """

    def __init__(self, const float[:, ::1] special, const float[:, ::1] words, const int[::1] lengths,
                 bint time_major):
        needed = max(lengths) * len(lengths) if time_major else sum(lengths)
        if special.shape[0] != 2 or special.shape[1] != words.shape[1] or words.shape[0] != needed:
            raise ValueError("the encoder's output has the wrong shape")
        self.special, self.words, self.lengths = special, words, lengths
        self.sentence_stride = time_major
        self.word_stride = len(lengths) if time_major else 1

    cdef void select(self, int sentence) noexcept:
        cdef int earlier
        self.first_row = sentence * self.sentence_stride
        if not self.sentence_stride:
            for earlier in range(sentence):
                self.first_row += self.lengths[earlier]

    cdef const float *row(self, int node) noexcept:
        if node <= 0:
            return &self.special[node + 1, 0]
        return &self.words[self.first_row + (node - 1) * self.word_stride, 0]


@cython.final
cdef class MoveScorer:
    """situations: [SITUATIONS, hidden], the hidden bias for each distance and pair of has-a-head flags.

    With a `labeller` that scores moves, a move's score includes that of its best label.
    """

    def __init__(self, int slots, const float[:, ::1] situations, const float[:, ::1] output,
                 const float[::1] bias, bint dependents=False, LabelScorer labeller=None):
        self.slots, self.inputs, self.hidden = slots, inputs_for(slots, dependents), output.shape[0]
        if not (0 < slots <= MAX_SLOTS and 0 < self.hidden <= MAX_HIDDEN
                and situations.shape[0] == SITUATIONS and situations.shape[1] == self.hidden
                and output.shape[1] == bias.shape[0] == MOVES):
            raise ValueError("the transition perceptron's weights have the wrong shape")
        self.situations, self.output, self.bias = situations, by_class(output), bias
        if labeller is not None and labeller.scores_moves:
            if labeller.inputs != self.inputs:
                raise ValueError("the two perceptrons read different slots")
            self.labeller, self.labelled = labeller, np.empty(labeller.bias.shape[0], np.float32)

    cdef void score(self, Sentences sentences, Configuration configuration) noexcept:
        """Set `nodes`, `situation` and `scores`. λ1 must not be empty."""
        cdef int i = configuration.left, j = configuration.right, size = self.hidden, slot
        cdef float hidden[MAX_HIDDEN + BLOCK]
        cdef const float *parts[MAX_NODES + 1]
        self.nodes[0] = j
        self.nodes[1] = i
        self.nodes[2] = i - 1
        self.nodes[3] = max(i - 2, <int> NONE)
        self.nodes[4] = i + 1 if i + 1 < j else NONE
        self.nodes[5] = j - 1 if i + 1 < j else NONE
        self.nodes[6] = configuration.head[i]
        self.nodes[7] = configuration.head[j]
        self.nodes[8] = configuration.leftmost_child[j]
        self.nodes[9] = configuration.rightmost_child[i]
        self.situation = 4 * distance_class(j - i) + 2 * (self.nodes[6] != NONE) + (self.nodes[7] != NONE)
        for slot in range(self.slots if self.inputs > self.slots else 0):
            self.nodes[self.slots + slot] = configuration.leftmost_descendant(self.nodes[slot])
            self.nodes[2 * self.slots + slot] = configuration.last_right_child(self.nodes[slot])

        parts[0] = &self.situations[self.situation, 0]
        for slot in range(self.inputs):
            parts[slot + 1] = sentences.row(self.nodes[slot]) + slot * size
        memset(hidden + size, 0, BLOCK * sizeof(float))
        activate_sum(hidden, parts, self.inputs + 1, size)
        score_classes(self.scores, &self.output[0, 0], &self.bias[0], hidden, MOVES, self.output.shape[1])
        if self.labeller is not None:
            self.add_labels(sentences, i == 0)

    cdef void add_labels(self, Sentences sentences, bint from_root) noexcept:
        self.labeller.score(sentences, self.nodes, &self.labelled[0])
        self.scores[<int> SHIFT] += self.labelled[<int> SHIFT]
        self.scores[<int> NO_ARC] += self.labelled[<int> NO_ARC]
        self.scores[<int> LEFT_ARC] += self.best_label_score(LEFT_ARC, NONE)
        self.scores[<int> RIGHT_ARC] += (
            self.labelled[<int> ROOT_ARC] if from_root else self.best_label_score(RIGHT_ARC, NONE)
        )

    cdef float label_score(self, int move, int label) noexcept:
        """In the state that was last scored."""
        return self.labelled[FIRST_LABELLED + 2 * label + (move == RIGHT_ARC)]

    cdef float best_label_score(self, int move, int excluded) noexcept:
        cdef int label
        cdef float best = -INFINITY
        for label in range(self.labeller.labels):
            if label != excluded:
                best = max(best, self.label_score(move, label))
        return best


@cython.final
cdef class LabelScorer:
    """`offset` is where, in a row, the part for labelling starts.

    It scores labels from a head and its dependent; or, given the transition perceptron's number of inputs
    as `move_inputs`, labelled moves from those inputs.
    """

    def __init__(self, int offset, const float[::1] hidden_bias, const float[:, ::1] output,
                 const float[::1] bias, int move_inputs=0):
        self.offset, self.inputs, self.hidden = offset, move_inputs or 2, output.shape[0]
        self.scores_moves = move_inputs != 0
        self.labels = (bias.shape[0] - FIRST_LABELLED) // 2 if self.scores_moves else bias.shape[0]
        if not (0 < self.hidden <= MAX_HIDDEN and hidden_bias.shape[0] == self.hidden
                and 0 < self.inputs <= MAX_NODES
                and 0 < self.labels <= MAX_LABELS and output.shape[1] == bias.shape[0]):
            raise ValueError("the label perceptron's weights have the wrong shape")
        self.hidden_bias, self.output, self.bias = hidden_bias, by_class(output), bias

    cdef void score(self, Sentences sentences, const int *nodes, float *scores) noexcept:
        """Set a score for each label, or each labelled move."""
        cdef int slot, size = self.hidden, classes = self.bias.shape[0]
        cdef float hidden[MAX_HIDDEN + BLOCK]
        cdef const float *parts[MAX_NODES + 1]
        parts[0] = &self.hidden_bias[0]
        for slot in range(self.inputs):
            parts[slot + 1] = sentences.row(nodes[slot]) + self.offset + slot * size
        memset(hidden + size, 0, BLOCK * sizeof(float))
        activate_sum(hidden, parts, self.inputs + 1, size)
        score_classes(scores, &self.output[0, 0], &self.bias[0], hidden, classes, self.output.shape[1])

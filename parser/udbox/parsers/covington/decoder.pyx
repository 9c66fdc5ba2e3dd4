"""Greedy decoding, and the repair that leaves one tree with one root."""

from libc.math cimport INFINITY

import numpy as np

from udbox.parsers.covington.perceptrons cimport LabelScorer, MoveScorer, Sentences
from udbox.parsers.covington.transitions cimport LEFT_ARC, MOVES, NONE, RIGHT_ARC, SHIFT, Configuration


def decode(Sentences sentences, MoveScorer moves, LabelScorer labeller, const unsigned char[::1] is_verb,
           bint monotonic, bint attach_headless):
    """Returns the heads and label numbers of the batch's words, packed; the root's label is -1."""
    cdef int sentence, word, length, start = 0
    cdef Configuration configuration
    total, longest = sum(sentences.lengths), max(sentences.lengths)
    if (is_verb.shape[0] != total or labeller.offset != moves.slots * moves.hidden
            or sentences.words.shape[1] != labeller.offset + 2 * labeller.hidden):
        raise ValueError("the encoder and the perceptrons do not fit together")
    all_heads, all_labels = np.empty(total, np.int32), np.empty(total, np.int32)
    cdef int[::1] heads = all_heads, labels = all_labels
    cdef int[::1] runner_up = np.empty(longest + 1, np.int32)
    cdef float[::1] shortfall = np.empty(longest + 1, np.float32)

    for sentence in range(sentences.lengths.shape[0]):
        length = sentences.lengths[sentence]
        sentences.select(sentence)
        configuration = Configuration(length, monotonic)
        run_greedily(sentences, moves, configuration, &runner_up[0], &shortfall[0])
        if attach_headless:
            attach_to_runners_up(configuration, &runner_up[0])
        for word in range(length):
            heads[start + word] = configuration.head[word + 1]
        keep_one_root(heads[start : start + length], is_verb[start : start + length])
        for word in range(length):
            labels[start + word] = -1 if heads[start + word] == 0 else labeller.best(
                sentences.row(heads[start + word]), sentences.row(word + 1)
            )
        start += length
    return all_heads, all_labels


cdef void run_greedily(Sentences sentences, MoveScorer moves, Configuration configuration,
                       int *runner_up, float *shortfall) noexcept:
    """Parse, noting for each word the head that it came closest to taking."""
    cdef int move, best, word, head
    cdef bint legal[MOVES]
    for word in range(configuration.words + 1):
        runner_up[word], shortfall[word] = NONE, INFINITY
    while not configuration.is_final():
        best = SHIFT
        if configuration.left >= 0:
            moves.score(sentences, configuration)
            for move in range(1, MOVES):
                legal[move] = configuration.is_legal(move)
                if legal[move] and moves.scores[move] > moves.scores[best]:
                    best = move
            for move in range(LEFT_ARC, RIGHT_ARC + 1):
                word = configuration.left if move == LEFT_ARC else configuration.right
                head = configuration.left + configuration.right - word
                if legal[move] and moves.scores[best] - moves.scores[move] < shortfall[word]:
                    runner_up[word], shortfall[word] = head, moves.scores[best] - moves.scores[move]
        configuration.apply(best)


cdef void attach_to_runners_up(Configuration configuration, const int *runner_up) noexcept:
    cdef int word
    for word in range(1, configuration.words + 1):
        if configuration.head[word] == NONE and runner_up[word] != NONE:
            if not configuration.dominates(word, runner_up[word]):
                configuration.attach(runner_up[word], word)


cpdef void keep_one_root(int[::1] heads, const unsigned char[::1] is_verb) noexcept:
    """The paper's Algorithm 1: of the words under the dummy root or headless, the first VERB (or
    else the first word) becomes the root, and the others depend on it."""
    cdef int word, root = NONE
    for word in range(heads.shape[0]):
        if heads[word] <= 0 and (root == NONE or (is_verb[word] and not is_verb[root])):
            root = word
    for word in range(heads.shape[0]):
        if heads[word] <= 0:
            heads[word] = 0 if word == root else root + 1

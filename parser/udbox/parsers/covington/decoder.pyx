"""Greedy decoding, and the repair that leaves one tree with one root."""

from libc.math cimport INFINITY

import numpy as np

from udbox.parsers.covington.arcs cimport ArcScorer
from udbox.parsers.covington.doubts cimport Doubts
from udbox.parsers.covington.labelling cimport Labeller
from udbox.parsers.covington.perceptrons cimport LabelScorer, MoveScorer, Sentences
from udbox.parsers.covington.transitions cimport LEFT_ARC, MOVES, NONE, RIGHT_ARC, SHIFT, Configuration


def decode(Sentences sentences, MoveScorer moves, LabelScorer label_scorer, const unsigned char[::1] is_verb,
           bint monotonic, bint attach_headless, constraints=None, tags=None,
           float[:, ::1] probabilities=None):
    """Returns the heads and label numbers of the batch's words, packed; the root's label is -1.

    `constraints` comes with `tags`, each word's UPOS. `probabilities`, if given, is filled: see Doubts.
    """
    cdef int sentence, word, length, start = 0
    cdef Configuration configuration
    total, longest = sum(sentences.lengths), max(sentences.lengths)
    cdef const int[::1] tag_numbers
    tag_numbers = constraints.number_tags(tags) if constraints else np.zeros(total, np.int32)
    if (is_verb.shape[0] != total or tag_numbers.shape[0] != total
            or label_scorer.offset != moves.inputs * moves.hidden
            or moves.labeller is not (label_scorer if label_scorer.scores_moves else None)
            or sentences.words.shape[1] != label_scorer.offset + label_scorer.inputs * label_scorer.hidden):
        raise ValueError("the encoder and the perceptrons do not fit together")
    all_heads, all_labels = np.empty(total, np.int32), np.empty(total, np.int32)
    cdef int[::1] packed_heads = all_heads, packed_labels = all_labels
    cdef int[::1] heads, labels, node_tags, runner_up  # of one sentence, by node
    heads, labels, node_tags, runner_up = np.zeros((4, longest + 1), np.int32)
    cdef float[::1] shortfall = np.empty(longest + 1, np.float32)
    cdef ArcScorer arcs = ArcScorer(sentences, moves, label_scorer)
    cdef Labeller labeller = Labeller(arcs, constraints)
    cdef Doubts doubts = None if probabilities is None else Doubts(arcs, probabilities, total, longest)

    for sentence in range(sentences.lengths.shape[0]):
        length = sentences.lengths[sentence]
        sentences.select(sentence)
        configuration = Configuration(length, monotonic)
        if doubts is not None:
            doubts.start(length)
        run_greedily(sentences, moves, configuration, &runner_up[0], &shortfall[0], doubts)
        if attach_headless:
            attach_to_runners_up(configuration, &runner_up[0])
        for word in range(length):
            heads[word + 1], node_tags[word + 1] = configuration.head[word + 1], tag_numbers[start + word]
        keep_one_root(heads[1 : length + 1], is_verb[start : start + length])
        labeller.label(length, &heads[0], &labels[0], &node_tags[0])
        if doubts is not None:
            doubts.report(start, length, &heads[0], &labels[0])
        for word in range(length):
            packed_heads[start + word], packed_labels[start + word] = heads[word + 1], labels[word + 1]
        start += length
    return all_heads, all_labels


cdef void run_greedily(Sentences sentences, MoveScorer moves, Configuration configuration,
                       int *runner_up, float *shortfall, Doubts doubts) noexcept:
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
            if doubts is not None:
                doubts.note(configuration, moves.scores, best)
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

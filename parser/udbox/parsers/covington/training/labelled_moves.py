"""Moves together with their labels, as the classes of one loss."""

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids
from udbox.parsers.covington.perceptrons import UNLABELLED_MOVES
from udbox.parsers.covington.transitions import Move

_RIGHT, _LEFT = 0, -3  # the focus words' columns in a state
_ROOT_ROW, _FIRST_WORD_ROW = 1, 2


def moves_of_classes(labels: int) -> Ids:
    """In the order of perceptrons.pxd."""
    unlabelled = [Move.SHIFT, Move.NO_ARC, Move.RIGHT_ARC]
    return np.array([*unlabelled, *[Move.LEFT_ARC, Move.RIGHT_ARC] * labels], np.int32)


def class_masks(
    states: Ids, legal: NDArray[np.bool_], right: NDArray[np.bool_], gold_labels: Ids, labels: int
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """From the legal and the right moves of roll_out's states, the legal and the right labelled moves."""
    moves = moves_of_classes(labels)
    own_labels = (np.arange(len(moves)) - UNLABELLED_MOVES) // 2
    is_labelled, from_root = own_labels >= 0, states[:, _LEFT, None] == _ROOT_ROW
    applies = (moves != Move.RIGHT_ARC) | (is_labelled != from_root)
    dependents = np.where(moves == Move.LEFT_ARC, states[:, _LEFT, None], states[:, _RIGHT, None])
    wanted = np.pad(gold_labels, (_FIRST_WORD_ROW, 0))[dependents]
    fits = ~is_labelled | (wanted < 0) | (wanted == own_labels)
    return legal[:, moves] & applies, right[:, moves] & applies & fits

"""DINN's transitions, oracle and lifting, against brute force."""

import random
from itertools import product

import numpy as np
import pytest

from udbox.formats.trees import crossing_arcs, depths
from udbox.parsers.dinn.oracle import Oracle
from udbox.parsers.dinn.projectivity import lifted, lowered
from udbox.parsers.dinn.transitions import LEFT_ARC, REDUCE, RIGHT_ARC, SHIFT, Derivations

MOVES = (SHIFT, REDUCE, LEFT_ARC, RIGHT_ARC)  # with one label each way, a decision is its move


def is_tree(heads):
    return list(heads).count(0) == 1 and -1 not in depths(heads)


def trees(words):
    return [heads for heads in product(range(words + 1), repeat=words) if is_tree(heads)]


def heads_of(derivations, state):
    heads, decisions = np.empty((2, derivations.words), np.int32)
    derivations.read_tree(state, heads, decisions)
    return tuple(heads.tolist())


def legal(derivations, state):
    return [move for move in MOVES if derivations.legal_moves(state) >> move & 1]


def all_states(derivations, words):
    """Each state, with the moves that lead to it."""
    states = [(derivations.start(words), ())]
    for state, moves in states:
        states += [(derivations.apply(state, move), (*moves, move)) for move in legal(derivations, state)]
    return states


@pytest.mark.parametrize("words", range(1, 7))
def test_the_legal_sequences_end_in_exactly_the_projective_trees(words):
    derivations = Derivations(1, 1)
    ends = [
        (state, moves) for state, moves in all_states(derivations, words) if not legal(derivations, state)
    ]
    assert all(moves.count(SHIFT) == words and moves[-1] == SHIFT for _, moves in ends)
    projective = {heads for heads in trees(words) if not any(crossing_arcs(heads))}
    assert {heads_of(derivations, state) for state, _ in ends} == projective


def test_each_link_is_to_the_most_recent_matching_state():
    chance, derivations = random.Random(1), Derivations(1, 1)
    for _ in range(200):
        state, stack, front, history = derivations.start(chance.randint(1, 12)), [], 0, []
        while moves := legal(derivations, state):
            top = stack[-1] if stack else None
            expected = [
                max(
                    (each["state"] for each in history if word is not None and each[role] == word), default=-1
                )
                for role, word in (("queue", front), ("top", top), ("queue", top))
            ]
            assert derivations.links(state) == expected
            history.append({"state": state, "queue": front, "top": top})
            state = derivations.apply(state, move := chance.choice(moves))
            if move == SHIFT:
                stack, front = [*stack, front], front + 1
            elif move != RIGHT_ARC:
                stack.pop()


@pytest.mark.parametrize("words", range(1, 6))
def test_the_oracle_builds_every_projective_tree_and_is_legal_after_any_mistake(words):
    derivations = Derivations(1, 1)
    for heads in (heads for heads in trees(words) if not any(crossing_arcs(heads))):
        arcs = [LEFT_ARC if head > word else RIGHT_ARC for word, head in enumerate(heads, 1)]
        oracle = Oracle(np.array(heads, np.int32), np.array(arcs, np.int32))
        for state, _ in all_states(derivations, words):
            assert oracle.decide(derivations, state) in [-1, *legal(derivations, state)]
        state = derivations.start(words)
        while legal(derivations, state):
            state = derivations.apply(state, oracle.decide(derivations, state))
        assert heads_of(derivations, state) == heads


@pytest.mark.parametrize("words", range(1, 7))
def test_lifting_makes_any_tree_projective_and_distinct_labels_undo_it(words):
    labels = [f"label{word}" for word in range(words)]
    restored = []
    for heads in trees(words):
        new_heads, marked = lifted(heads, labels)
        assert is_tree(new_heads) and not any(crossing_arcs(new_heads))
        assert [old != new for old, new in zip(heads, new_heads, strict=True)] == [
            old != new for old, new in zip(labels, marked, strict=True)
        ]
        assert new_heads == list(heads) or any(crossing_arcs(heads))
        restored.append(lowered(new_heads, marked) == (list(heads), labels))
    assert all(restored) if words < 5 else sum(restored) > 0.97 * len(restored)


def test_lowering_any_marks_gives_a_tree_with_plain_labels():
    chance = random.Random(2)
    for heads in trees(5):
        marked = [chance.choice(["a", "b", "a\tb", "b\ta", "a\ta", "b\tmissing"]) for _ in heads]
        new_heads, labels = lowered(heads, marked)
        assert is_tree(new_heads) and new_heads.index(0) == heads.index(0)
        assert labels == [label[0] for label in marked]

"""The transition system, the oracle and the decoder, against brute force."""

import random
from functools import cache
from itertools import product

import numpy as np
import pytest

from udbox.formats.trees import crossing_arcs, depths, within_depth
from udbox.parsers.covington.decoder import decode, keep_one_root
from udbox.parsers.covington.oracle import Oracle
from udbox.parsers.covington.perceptrons import SITUATIONS, SLOTS, LabelScorer, MoveScorer, Sentences
from udbox.parsers.covington.training.rollout import Policy, roll_out
from udbox.parsers.covington.transitions import Configuration, Move


def ancestors(heads, node):
    """The node and those above it; a cycle ends the walk."""
    seen = []
    while node >= 0 and node not in seen:
        seen.append(node)
        node = heads[node - 1] if node else -1
    return seen


def is_tree(heads):
    return heads.count(0) == 1 and all(0 in ancestors(heads, word + 1) for word in range(len(heads)))


@cache
def all_trees(words):
    return [heads for heads in product(range(words + 1), repeat=words) if is_tree(heads)]


def successors(state, monotonic=True):
    """The paper's Table 1, written out naively. A state is (i, j, heads)."""
    i, j, heads = state
    if j > len(heads):
        return {}

    def with_arc(head, dependent):
        changed = list(heads)
        if dependent in ancestors(heads, head):
            changed[head - 1] = -1
        changed[dependent - 1] = head
        return i - 1, j, tuple(changed)

    moves = {Move.SHIFT: (j, j + 1, heads)}
    if i > 0:
        moves[Move.NO_ARC] = (i - 1, j, heads)
    if i > 0 and (not monotonic or (heads[i - 1] == -1 and i not in ancestors(heads, j))):
        moves[Move.LEFT_ARC] = with_arc(j, i)
    if i >= 0 and (not monotonic or (heads[j - 1] == -1 and j not in ancestors(heads, i))):
        moves[Move.RIGHT_ARC] = with_arc(i, j)
    return moves


@cache
def reachable(words, monotonic=True):
    """Every state that any moves lead to, with a configuration that is in it."""
    paths = {(0, 1, (-1,) * words): ()}
    frontier = list(paths)
    while frontier:
        state = frontier.pop()
        for move, after in successors(state, monotonic).items():
            if after not in paths:
                paths[after] = (*paths[state], move)
                frontier.append(after)
    configurations = {state: Configuration(words, monotonic) for state in paths}
    for state, moves in paths.items():
        for move in moves:
            configurations[state].apply(move)
    return configurations


@pytest.mark.parametrize("monotonic", [True, False])
@pytest.mark.parametrize("words", range(1, 6))
def test_moves_have_the_papers_preconditions_and_effects(words, monotonic):
    for state, configuration in reachable(words, monotonic).items():
        assert (configuration.left, configuration.right, tuple(configuration.heads)) == state
        assert {move for move in Move if configuration.is_legal(move)} == set(successors(state, monotonic))
        assert configuration.is_final() == (not successors(state, monotonic))
        assert -1 not in depths([max(head, 0) for head in state[2]])


@pytest.mark.parametrize("monotonic", [True, False])
@pytest.mark.parametrize("words", range(1, 6))
def test_oracle_rebuilds_every_tree(words, monotonic):
    assert len(all_trees(words)) == words ** (words - 1)  # Cayley's count, so crossing arcs are included
    chance = random.Random(0)
    for gold in all_trees(words):
        oracle, configuration = Oracle(np.array(gold, np.int32)), Configuration(words, monotonic)
        while not configuration.is_final():
            legal = filter(configuration.is_legal, Move)
            configuration.apply(
                chance.choice([move for move in legal if not oracle.loss_after(configuration, move)])
            )
        assert tuple(configuration.heads) == gold


def brute_force(words, trees, monotonic):
    """For some gold trees and every state: the oracle, the configuration, its true loss, and what follows."""
    configurations = reachable(words, monotonic)
    moves = {state: successors(state, monotonic) for state in configurations}
    for gold in random.Random(0).sample(all_trees(words), trees):

        @cache
        def least_loss(state, gold=gold):
            if not moves[state]:
                return sum(head != wanted for head, wanted in zip(state[2], gold, strict=True))
            return min(least_loss(after) for after in moves[state].values())

        oracle = Oracle(np.array(gold, np.int32))
        for state, configuration in configurations.items():
            for move, after in moves[state].items():
                assert oracle.loss_after(configuration, move) == oracle.loss(configurations[after])
            yield oracle, configuration, least_loss(state)


@pytest.mark.parametrize(("words", "trees"), [(1, 1), (2, 2), (3, 9), (4, 64), (5, 12)])
def test_oracle_loss_is_the_brute_force_loss_in_every_configuration(words, trees):
    for oracle, configuration, loss in brute_force(words, trees, monotonic=True):
        assert oracle.loss(configuration) == loss


@pytest.mark.parametrize(("words", "trees"), [(3, 9), (4, 64), (5, 12)])
def test_the_non_monotonic_bounds_hold_and_are_mostly_tight(words, trees):
    bounds = np.array(
        [
            (oracle.lower_bound(each), loss, oracle.loss(each))
            for oracle, each, loss in brute_force(words, trees, False)
        ]
    )
    assert (np.diff(bounds) >= 0).all()
    assert 0.8 < np.mean(bounds[:, 1] == bounds[:, 2]) < 1 and np.mean(bounds[:, 0] == bounds[:, 1]) > 0.8


@pytest.mark.parametrize(
    ("heads", "verbs", "repaired"),
    [
        ([0, 0, 0, 0], [0, 1, 1, 0], [2, 0, 2, 2]),
        ([-1, 1, 0, -1], [0, 1, 0, 0], [0, 1, 1, 1]),
        ([2, -1], [1, 0], [2, 0]),
    ],
)
def test_the_first_verb_among_the_roots_is_kept(heads, verbs, repaired):
    heads = np.array(heads, np.int32)
    keep_one_root(heads, np.array(verbs, np.uint8))
    assert heads.tolist() == repaired


def random_model(generator, lengths, units=8):
    def weights(*shape):
        return generator.normal(size=shape).astype(np.float32)

    width = (len(SLOTS) + 2) * units
    sentences = Sentences(weights(2, width), weights(sum(lengths), width), np.array(lengths, np.int32), False)
    moves = MoveScorer(len(SLOTS), weights(SITUATIONS, units), weights(units, 4), weights(4))
    return sentences, moves, LabelScorer(len(SLOTS) * units, weights(units), weights(units, 5), weights(5))


@pytest.mark.parametrize("attach_headless", [False, True])
@pytest.mark.parametrize("monotonic", [False, True])
def test_any_weights_give_one_tree(monotonic, attach_headless):
    generator = np.random.default_rng(0)
    for _ in range(200):
        lengths = generator.integers(1, 25, 4).tolist()
        verbs = generator.integers(0, 2, sum(lengths)).astype(np.uint8)
        heads, labels = decode(*random_model(generator, lengths), verbs, monotonic, attach_headless)
        assert all(is_tree(tree.tolist()) for tree in np.split(heads, np.cumsum(lengths)[:-1]))
        assert ((labels == -1) == (heads == 0)).all()


@pytest.mark.parametrize("aggressive", [False, True])
def test_exploration_leaves_the_gold_path(aggressive):
    generator = np.random.default_rng(0)
    gold = [2, 0, 5, 2, 4, 2, 6, 7]
    sentences, moves, _ = random_model(generator, [len(gold)])

    def wrong_heads(exploration, aggressive):
        states = roll_out(
            sentences, moves, np.array(gold, np.int32), Policy(True, exploration, aggressive, np.inf, 3, 1)
        )
        assert (states[:, -1] > 0).all() and (states[:, -1] & ~states[:, -2] == 0).all()
        nodes = states[:, : len(SLOTS)] - 1
        pairs = [*nodes[:, [SLOTS.index("left"), SLOTS.index("head of left")]]]
        pairs += [*nodes[:, [SLOTS.index("right"), SLOTS.index("head of right")]]]
        return sum(head >= 0 and head != gold[word - 1] for word, head in pairs)

    assert wrong_heads(0.0, False) == 0
    assert wrong_heads(1.0, aggressive) > 0


def test_crossing_arcs_and_depths_against_their_definitions():
    for heads in all_trees(5):
        assert depths(heads) == [len(ancestors(heads, word)) - 1 for word in range(1, 6)]
        assert crossing_arcs(heads) == [
            any(head not in ancestors(heads, k) for k in range(min(word, head) + 1, max(word, head)))
            for word, head in enumerate(heads, 1)
        ]


def test_a_deep_chain_is_cut_with_few_changes():
    chain = [*range(2, 101), 0]
    cut = within_depth(chain, 10)
    assert is_tree(cut) and max(depths(cut)) == 10
    assert sum(old != new for old, new in zip(chain, cut, strict=True)) == 10

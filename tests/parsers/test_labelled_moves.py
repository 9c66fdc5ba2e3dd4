"""Labelled moves and the slots' dependents, against a naive parser that copies vectors as BIST's does."""

from dataclasses import replace

import numpy as np
import pytest
from test_covington import is_tree

from support import official_scores, toy_treebank, udbox
from udbox.features.training_data import TrainingData
from udbox.parsers import load_parser, new_learner
from udbox.parsers.covington.config import PRESETS
from udbox.parsers.covington.decoder import decode
from udbox.parsers.covington.perceptrons import SITUATIONS, LabelScorer, MoveScorer, Sentences, labelled_moves
from udbox.parsers.covington.training.network import class_masks, moves_of_classes
from udbox.parsers.covington.training.rollout import Policy, roll_out
from udbox.parsers.covington.transitions import Configuration, Move

SLOTS, INPUTS, UNITS, LABELS = 6, 18, 5, 3
MOVES = moves_of_classes(LABELS)


class RandomModel:
    def __init__(self, seed, words):
        def weights(*shape):
            return random.normal(size=shape).astype(np.float32)

        random, classes = np.random.default_rng(seed), labelled_moves(LABELS)
        self.rows = weights(2 + words, 2 * INPUTS * UNITS) / 3
        self.move = weights(UNITS, 4), weights(4) - np.float32([3, 1, 0, 0])  # few words stay headless
        self.label = weights(UNITS), weights(UNITS, classes), weights(classes)
        self.sentences = Sentences(self.rows[:2], self.rows[2:], np.array([words], np.int32), False)
        self.labeller = LabelScorer(INPUTS * UNITS, *self.label, INPUTS)
        situations = np.zeros((SITUATIONS, UNITS), np.float32)
        self.moves = MoveScorer(SLOTS, situations, *self.move, True, self.labeller)

    def scores(self, rows):
        """Of each labelled move."""
        slices = self.rows.reshape(-1, 2, INPUTS, UNITS)[rows, :, range(INPUTS)].sum(axis=0)
        moves = np.tanh(slices[0]) @ self.move[0] + self.move[1]
        return moves[MOVES] + np.tanh(slices[1] + self.label[0]) @ self.label[1] + self.label[2]

    def parse(self, words):
        state, labels = Configuration(words), [-1] * words
        leftmost, rightmost = ({node: node for node in range(-1, words + 1)} for _ in range(2))
        while not state.is_final():
            i, j = state.left, state.right
            if i < 0:
                state.apply(Move.SHIFT)
                continue
            slots = [j, i, i - 1, max(i - 2, -1), *([i + 1, j - 1] if i + 1 < j else [-1, -1])]
            scores = self.scores(
                np.array([*slots, *map(leftmost.get, slots), *map(rightmost.get, slots)]) + 1
            )
            scores[slice(3, None) if i == 0 else 2] = -np.inf
            best = np.where([state.is_legal(move) for move in MOVES], scores, -np.inf).argmax()
            if MOVES[best] == Move.LEFT_ARC:
                leftmost[j], labels[i - 1] = leftmost[i], (best - 3) // 2
            elif MOVES[best] == Move.RIGHT_ARC:
                rightmost[i], labels[j - 1] = rightmost[j], (best - 3) // 2
            state.apply(MOVES[best])
        return state.heads, labels


def test_the_decoder_takes_the_best_move_with_its_label():
    unrepaired = 0
    for seed in range(300):
        words, model = 2 + seed % 8, RandomModel(seed, 2 + seed % 8)
        heads, labels = decode(
            model.sentences, model.moves, model.labeller, np.zeros(words, np.uint8), True, False
        )
        wanted_heads, wanted_labels = model.parse(words)
        assert all(head == wanted for head, wanted in zip(heads, wanted_heads, strict=True) if wanted > 0)
        if heads.tolist() == wanted_heads:
            assert labels.tolist() == wanted_labels
            unrepaired += words > 4
    assert unrepaired > 20


@pytest.mark.parametrize("seed", range(10))
def test_the_roll_out_keeps_the_states_whose_labelled_loss_is_not_zero(seed):
    heads, labels = np.array([[2, 0, 5, 2, 4, 2, 6, 7], [0, -1, 2, 1, -1, 0, 1, 2]], np.int32)
    model = RandomModel(seed, len(heads))
    visited, kept = (
        roll_out(model.sentences, model.moves, heads, Policy(True, 0.0, False, margin, -1, 1), labels)
        for margin in (np.inf, 1.0)
    )
    moves = (visited[:, column, None] >> np.arange(4) & 1 > 0 for column in (-2, -1))
    legal, right = class_masks(visited, *moves, labels, LABELS)
    scores = np.array([model.scores(state[:INPUTS]) for state in visited])
    best_right, best_wrong = (np.where(each, scores, -np.inf).max(axis=1) for each in (right, legal & ~right))
    assert np.array_equal(kept, visited[best_right - best_wrong < 1]) and 0 < len(kept) < len(visited)


@pytest.mark.slow
def test_fine_tuning_starts_from_the_same_parser():
    settings = replace(PRESETS["default"], lstm_units=16, labelled_moves=True, slot_dependents=True)
    sentences = toy_treebank(60, 1)
    learner = new_learner(settings, TrainingData.of(sentences), seed=1)
    for epoch in (1, 2):
        learner.train_epoch(epoch, 2)
    data = TrainingData.of(sentences, base=learner.export())
    base, start = (
        [(tree.heads, tree.labels) for tree in load_parser("covington", files).parse(sentences, 100)]
        for files in (data.base, new_learner(settings, data, seed=2).export())
    )
    assert base == start


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        "labelled_moves=true",
        "slot_dependents=true",
        "labelled_moves=true slot_dependents=true monotonic=false",
    ],
)
def test_a_bundle_learns_the_toy_language_and_passes_its_perceptrons_on(options, tmp_path):
    for name, count, seed in (("train", 120, 1), ("dev", 30, 2)):
        (tmp_path / name).write_text("".join(each.to_conllu() for each in toy_treebank(count, seed)))
    common = ["train", "--train", tmp_path / "train", "--dev", tmp_path / "dev", "--treebank", "qaa"]
    common += ["--udpipe", "none"]
    chosen = [f"--set={each}" for each in ("lstm_units=16", *options.split())]
    udbox(*common, "--epochs", 4, *chosen, "--output", tmp_path / "base")
    udbox(*common, "--epochs", 1, "--from", tmp_path / "base", "--output", tmp_path / "tuned")
    for name in ("base", "tuned"):
        parsed = udbox("parse", "-m", tmp_path / name, tmp_path / "dev").stdout
        assert official_scores(tmp_path / "dev", parsed)["LAS"] > 90


@pytest.mark.parametrize("slots", [1, 2, 10])
def test_any_number_of_slots_trains_and_parses(slots):
    settings = replace(PRESETS["paper"], lstm_units=4, batches_per_epoch=2, slots=slots)
    sentences = toy_treebank(10, 1)
    learner = new_learner(
        replace(settings, labelled_moves=True, slot_dependents=True), TrainingData.of(sentences), 1
    )
    assert 0 < learner.train_epoch(1, 2) < 100
    trees = load_parser("covington", learner.export()).parse(sentences, 100)
    assert all(is_tree(tree.heads) for tree in trees)

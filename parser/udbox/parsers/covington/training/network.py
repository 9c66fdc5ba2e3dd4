"""The perceptrons in training. A roll-out finds the states to learn from, and a graph scores them again."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from udbox.encoders.bilstm import ENCODER_FILE
from udbox.nn.batching import Batch
from udbox.nn.training.backend import Backend, Value
from udbox.nn.training.quantisation import dequantised
from udbox.nn.weights import Floats, Ids, read_arrays, write_arrays
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.loading import SWITCHES
from udbox.parsers.covington.parser import PERCEPTRONS_FILE
from udbox.parsers.covington.perceptrons import (
    SITUATIONS,
    UNLABELLED_MOVES,
    LabelScorer,
    MoveScorer,
    Sentences,
    inputs_for,
    labelled_moves,
)
from udbox.parsers.covington.training.rollout import Policy, roll_out
from udbox.parsers.covington.transitions import Move

_AFTER_INPUT = (
    "move.situations",
    "move.output",
    "move.bias",
    "label.hidden_bias",
    "label.output",
    "label.bias",
)
_RIGHT, _LEFT = 0, -3  # the focus words' columns in a state
_ROOT_ROW, _FIRST_WORD_ROW = 1, 2  # of the nodes; row 0 is for an empty slot


class Network:
    def __init__(self, ops: Backend, width: int, labels: int, settings: Settings) -> None:
        """`width` is that of the encoder's states."""
        self._ops, self._labels, self._settings = ops, labels, settings
        self._inputs = inputs = inputs_for(settings.slots, settings.slot_dependents)
        self._situations = np.arange(SITUATIONS) * settings.distance_features
        of_labels = ["label.input"] if settings.labelled_moves else ["label.head", "label.dependent"]
        self._first_layers = ["move.input", *of_labels]  # in the order of a word's row at run time
        ops.add("special", width, _FIRST_WORD_ROW)
        ops.add("move.input", inputs * settings.move_units, width)
        ops.add("move.situations", settings.move_units, SITUATIONS, scale=0)
        ops.add_output("move", len(Move), settings.move_units)
        for name in of_labels:
            ops.add(name, settings.label_units * (inputs if settings.labelled_moves else 1), width)
        ops.add("label.hidden_bias", settings.label_units, scale=0)
        classes = labelled_moves(labels) if settings.labelled_moves else labels
        ops.add_output("label", classes, settings.label_units)

    def losses(self, states: Value, batch: Batch, heads: Ids, labels: Ids, policy: Policy) -> list[Value]:
        ops = self._ops
        nodes = ops.stacked([ops.columns_of("special"), states])
        losses = self._move_losses(nodes, batch, heads, labels, policy)
        if self._settings.labelled_moves:
            return losses
        starts = np.repeat(np.cumsum(batch.lengths) - batch.lengths, batch.lengths)
        hidden = ops.linear("label.head", ops.select(nodes, starts + heads + 1), "label.hidden_bias")
        hidden = ops.tanh(hidden + ops.linear("label.dependent", states))
        return losses + ops.output_losses("label", self._labels, hidden, labels, self._settings.margin_loss)

    def _move_losses(
        self, nodes: Value, batch: Batch, heads: Ids, labels: Ids, policy: Policy
    ) -> list[Value]:
        ops, settings = self._ops, self._settings
        projected = [ops.linear(name, nodes) for name in self._first_layers[: 1 + settings.labelled_moves]]
        states = roll_out(*self._scorer(projected, batch), heads, policy, labels)
        if not len(states):
            return []
        rows, situations = states[:, : self._inputs], self._situations[states[:, self._inputs]]
        hidden = ops.tanh(
            ops.slot_sum(projected[0], rows) + ops.select(ops.columns_of("move.situations"), situations)
        )
        legal, right = (states[:, column, None] >> np.arange(len(Move)) & 1 > 0 for column in (-2, -1))
        if settings.labelled_moves:
            moves = moves_of_classes(self._labels)
            scores = ops.some_outputs("move", hidden, moves, np.zeros(len(moves), np.float32))
            bias = ops.select(ops.columns_of("label.hidden_bias"), np.zeros_like(situations))
            scores += ops.linear(
                "label.output", ops.tanh(ops.slot_sum(projected[1], rows) + bias), "label.bias"
            )
            legal, right = class_masks(states, legal, right, labels, self._labels)
        else:
            scores = ops.linear("move.output", hidden, "move.bias")
        return [ops.set_loss(scores, legal, right, settings.margin_loss)]

    def _scorer(self, projected: list[Value], batch: Batch) -> tuple[Sentences, MoveScorer]:
        """The present weights, as the parser would run them."""
        ops, settings = self._ops, self._settings
        parts = map(ops.columns_of, _AFTER_INPUT if settings.labelled_moves else _AFTER_INPUT[:3])
        joined = ops.side_by_side(projected) if settings.labelled_moves else projected[0]
        rows, situations, output, bias, *of_labels = ops.to_numpy([joined, *parts])
        labeller = None
        if of_labels:
            hidden_bias, label_output, label_bias = of_labels
            offset = self._inputs * settings.move_units
            labeller = LabelScorer(
                offset, hidden_bias.ravel(), label_output, label_bias.ravel(), self._inputs
            )
        scorer = MoveScorer(
            settings.slots,
            situations[self._situations],
            output,
            bias.ravel(),
            settings.slot_dependents,
            labeller,
        )
        return Sentences(rows[:_FIRST_WORD_ROW], rows[_FIRST_WORD_ROW:], batch.lengths, False), scorer

    def projection(self) -> Floats:
        """The first layers, which at run time the encoder applies to every word."""
        return np.vstack([self._ops.get(name) for name in self._first_layers])

    def export(self) -> dict[str, bytes]:
        """The rest, in 32 bits."""
        ops, settings = self._ops, self._settings
        arrays = {
            "slots": np.array(settings.slots),
            "monotonic": np.array(settings.monotonic),
            "second_chances": np.array(settings.attach_headless),
            **{name: np.array(True) for name in SWITCHES if getattr(settings, name)},
            # Not a matrix product: BLAS would round it differently from one machine to the next.
            "special": (ops.get("special").T[:, None, :] * self.projection()).sum(axis=2),
            **{name.replace(".", "_"): ops.get(name).T for name in _AFTER_INPUT},
        }
        arrays["move_situations"] = arrays["move_situations"][self._situations]
        return {PERCEPTRONS_FILE: write_arrays(arrays)}

    def start_from(self, base: Mapping[str, bytes]) -> None:
        """A label that the base lacks keeps its random start."""
        ops, arrays = self._ops, read_arrays(base[PERCEPTRONS_FILE])
        projection = dequantised(read_arrays(base[ENCODER_FILE]), "projection")
        ends = np.cumsum([len(ops.get(name)) for name in self._first_layers[:-1]])
        for name, values in zip(self._first_layers, np.split(projection, ends), strict=True):
            ops.set(name, values)
        # The bundle has the two special nodes only after the projection.
        ops.set("special", np.linalg.lstsq(projection, arrays["special"].T, rcond=None)[0])
        for name in _AFTER_INPUT:
            known = arrays[name.replace(".", "_")].T
            ops.set(name, np.concatenate([known, ops.get(name)[len(known) :]]))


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

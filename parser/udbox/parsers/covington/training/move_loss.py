"""The loss of the moves: a roll-out finds the states to learn from, and a graph scores them again."""

import numpy as np

from udbox.nn.batching import Batch
from udbox.nn.training.backend import Backend, Value
from udbox.nn.weights import Ids
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.perceptrons import SITUATIONS, LabelScorer, MoveScorer, Sentences, inputs_for
from udbox.parsers.covington.training.labelled_moves import class_masks, moves_of_classes
from udbox.parsers.covington.training.rollout import Policy, roll_out
from udbox.parsers.covington.transitions import Move

_AFTER_INPUT = {"move": ("situations", "output", "bias"), "label": ("hidden_bias", "output", "bias")}


class MoveLoss:
    def __init__(self, backend: Backend, settings: Settings, labels: int) -> None:
        self._ops, self._settings, self._labels = backend, settings, labels
        self._inputs = inputs_for(settings.slots, settings.slot_dependents)
        self._perceptrons = ["move", "label"] if settings.labelled_moves else ["move"]

    def losses(self, nodes: Value, batch: Batch, heads: Ids, labels: Ids, policy: Policy) -> list[Value]:
        ops, settings = self._ops, self._settings
        projected = [ops.linear(f"{name}.input", nodes) for name in self._perceptrons]
        states = roll_out(*self._scorer(projected, batch), heads, policy, labels)
        if not len(states):
            return []
        rows, situations = states[:, : self._inputs], states[:, self._inputs] * settings.distance_features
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
        parts = [
            ops.columns_of(f"{name}.{part}") for name in self._perceptrons for part in _AFTER_INPUT[name]
        ]
        joined = ops.side_by_side(projected) if settings.labelled_moves else projected[0]
        rows, situations, output, bias, *of_labels = ops.to_numpy([joined, *parts])
        labeller = None
        if of_labels:
            hidden_bias, label_output, label_bias = of_labels
            offset = self._inputs * settings.move_units
            labeller = LabelScorer(
                offset, hidden_bias.ravel(), label_output, label_bias.ravel(), self._inputs
            )
        by_situation = situations[np.arange(SITUATIONS) * settings.distance_features]
        scorer = MoveScorer(
            settings.slots, by_situation, output, bias.ravel(), settings.slot_dependents, labeller
        )
        return Sentences(rows[:2], rows[2:], batch.lengths, False), scorer

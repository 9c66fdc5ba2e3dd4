"""The network in DyNet, for training. Matrices hold one word, or one state, in each column."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.features.batching import Batch
from udbox.features.lexicon import Lexicon
from udbox.features.vectors import Vectors
from udbox.nn.runtime.encoder import DIRECTIONS
from udbox.nn.training.parameters import Expression, Parameters, as_columns, dy, transposed
from udbox.nn.weights import Ids, Weights
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.perceptrons import SITUATIONS, MoveScorer, Sentences
from udbox.parsers.covington.training.layout import LSTM_PARTS, channels_by_layer, embedding_sizes
from udbox.parsers.covington.training.rollout import Policy, roll_out
from udbox.taggers.tag_set import OUTPUTS, TagSet

_RULED_OUT = -1e4


@dataclass(frozen=True)
class Encoding:
    nodes: Expression  # [2 * units, 2 + words]: the empty slot, the dummy root, the words
    for_tagger: Expression  # the first layer's input and output, if there is a tagger
    context: Expression  # the layer mix's output, if there is a pretrained encoder


class Network(Parameters):
    def __init__(
        self,
        lexicon: Lexicon,
        tag_set: TagSet | None,
        vectors: Vectors | None,
        settings: Settings,
        random: np.random.Generator,
    ) -> None:
        super().__init__(random)
        self._lexicon, self._settings = lexicon, settings
        self._sizes = embedding_sizes(settings, vectors.values.shape[1] if vectors else 0)
        self._layers = channels_by_layer(settings, list(self._sizes))
        self._external = np.pad(vectors.values, ((2, 0), (0, 0))) if vectors else None  # frozen
        add = self._add

        def add_output(name: str, classes: int, units: int) -> None:
            add(f"{name}.output", classes, units)
            add(f"{name}.bias", classes, scale=0)

        for channel in (channel for channel in self._sizes if channel not in ("external", "context")):
            self._add_embedding(channel, lexicon.size(channel), self._sizes[channel])
        units, width = settings.lstm_units, 2 * settings.lstm_units
        embedded = [sum(self._sizes[channel] for channel in channels) for channels in self._layers]
        for layer in range(settings.lstm_layers):
            for name in (f"lstm{layer}.{direction}" for direction in DIRECTIONS):
                add(f"{name}.input", 4 * units, embedded[layer] + (width if layer else 0))
                add(f"{name}.state", 4 * units, units)
                open_forget_gate = np.repeat([0.0, 1.0, 0.0, 0.0], units)
                self._parameters[f"{name}.bias"] = self._collection.parameters_from_numpy(open_forget_gate)
        add("special", width, 2)
        add("move.input", settings.slots * settings.move_units, width)
        add("move.situations", settings.move_units, SITUATIONS, scale=0)
        add_output("move", 4, settings.move_units)
        add("label.head", settings.label_units, width)
        add("label.dependent", settings.label_units, width)
        add("label.hidden_bias", settings.label_units, scale=0)
        add_output("label", len(lexicon.labels), settings.label_units)
        if tag_set:
            add("tagger.input", settings.tagger_units, embedded[0] + width)
            add("tagger.hidden_bias", settings.tagger_units, scale=0)
            for output in OUTPUTS:
                add_output(output, len(tag_set.classes[output]), settings.tagger_units)
        self._optimise()

    def frozen_weights(self) -> Weights:
        return {} if self._external is None else {"embedding.external": self._external}

    def encode(
        self, ids: Ids, batch: Batch, dropout: float, context: NDArray[np.float32] | None = None
    ) -> Encoding:
        """Start a graph. context: [words, context_size]."""

        def dropped(values: Expression) -> Expression:
            return dy.dropout(values, dropout) if dropout else values

        def embedded(channel: str) -> Expression:
            return given if channel == "context" else self._embed(channel, ids)

        dy.renew_cg()
        given = None if context is None else as_columns(context) * 1.0  # a reshape keeps no gradient
        below: list[Expression] = []
        for_tagger = None
        for layer, channels in enumerate(self._layers):
            inputs = dy.concatenate([*below, *(dropped(embedded(channel)) for channel in channels)])
            below = [dropped(dy.concatenate([self._lstm(layer, way, inputs, batch) for way in DIRECTIONS]))]
            if layer == 0 and self._settings.own_tagger:
                for_tagger = dy.concatenate([inputs, *below])
        return Encoding(dy.concatenate_cols([self._parameters["special"], *below]), for_tagger, given)

    def move_losses(self, encoding: Encoding, batch: Batch, heads: Ids, policy: Policy) -> list[Expression]:
        projected = self._parameters["move.input"] * encoding.nodes
        rows = transposed(projected)
        visited = roll_out(
            Sentences(rows[:2], rows[2:], batch.lengths, False), self._move_scorer(), heads, policy
        )
        if not len(visited):
            return []
        slots, units = self._settings.slots, self._settings.move_units
        by_slot = dy.reshape(projected, (units, slots * len(rows)))
        parts = [dy.select_cols(by_slot, (visited[:, slot] * slots + slot).tolist()) for slot in range(slots)]
        situations = visited[:, slots] * self._settings.distance_features
        parts.append(dy.select_cols(self._parameters["move.situations"], situations.tolist()))
        scores = self._output("move", dy.tanh(dy.esum(parts)))

        def among(masks: Ids) -> Expression:
            return scores + _penalties(masks)

        legal, right = visited[:, -2], visited[:, -1]
        if self._settings.margin_loss:
            return [
                dy.sum_batches(dy.rectify(dy.max_dim(among(legal & ~right)) - dy.max_dim(among(right)) + 1))
            ]
        # The negative log of the probability, among the legal moves, of all the right ones together.
        return [dy.sum_batches(dy.logsumexp_dim(among(legal), 0) - dy.logsumexp_dim(among(right), 0))]

    def label_losses(self, encoding: Encoding, batch: Batch, heads: Ids, labels: Ids) -> list[Expression]:
        starts = np.repeat(np.cumsum(batch.lengths) - batch.lengths, batch.lengths)
        ends: dict[str, NDArray[Any]] = {
            "label.head": starts + heads + 1,
            "label.dependent": np.arange(len(heads)) + 2,
        }
        parts = [
            self._parameters[name] * dy.select_cols(encoding.nodes, ends[name].tolist()) for name in ends
        ]
        hidden = dy.tanh(dy.colwise_add(dy.esum(parts), self._parameters["label.hidden_bias"]))
        return self._class_losses("label", hidden, labels)

    def tag_losses(self, encoding: Encoding, targets: Ids) -> list[Expression]:
        """targets: [words, OUTPUTS]."""
        hidden = self._parameters["tagger.input"] * encoding.for_tagger
        hidden = dy.rectify(dy.colwise_add(hidden, self._parameters["tagger.hidden_bias"]))
        pairs = zip(OUTPUTS, targets.T, strict=True)
        return [loss for output, classes in pairs for loss in self._class_losses(output, hidden, classes)]

    def learn(self, losses: list[Expression], learning_rate: float) -> float:
        """Take one step, and return the sum of the losses."""
        return self._step(
            losses,
            self._settings.max_batch_words,
            learning_rate,
            to_inputs=bool(self._settings.encoder_layers),
        )

    def _embed(self, channel: str, ids: Ids) -> Expression:
        frozen = self._external if channel == "external" else None
        return self._look_up(channel, ids[:, self._lexicon.channels[channel]], frozen)

    def _lstm(self, layer: int, direction: str, inputs: Expression, batch: Batch) -> Expression:
        """Either direction has its padding last, where it cannot reach a word, so no mask is needed."""
        from_input, from_state, bias = (
            self._parameters[f"lstm{layer}.{direction}.{part}"] for part in LSTM_PARTS
        )
        order, units = batch.padded(direction == "backward"), self._settings.lstm_units
        sentences, steps = order.shape
        # One product for all steps is faster than the one for each step that DyNet's LSTM takes.
        driven = dy.select_cols(dy.colwise_add(from_input * inputs, bias), order.ravel().tolist())
        driven = dy.reshape(driven, (4 * units, steps), batch_size=sentences)
        hidden = cell = dy.zeros(units, batch_size=sentences)
        outputs = []
        for step in range(steps):
            raw = dy.affine_transform([dy.pick(driven, step, 1), from_state, hidden])
            gates = dy.concatenate([dy.logistic(raw[: 3 * units]), dy.tanh(raw[3 * units :])])
            cell = dy.vanilla_lstm_c(cell, gates)
            hidden = dy.vanilla_lstm_h(cell, gates)
            outputs.append(hidden)
        is_word = batch.is_word()
        places = np.flatnonzero(is_word)[np.argsort(order[is_word])]
        return dy.select_cols(dy.reshape(dy.concatenate_cols(outputs), (units, order.size)), places.tolist())

    def _move_scorer(self) -> MoveScorer:
        situations, output, bias = (
            transposed(self._parameters[f"move.{part}"]) for part in ("situations", "output", "bias")
        )
        if not self._settings.distance_features:
            situations[:] = situations[0]
        return MoveScorer(self._settings.slots, situations, output, bias)

    def _class_losses(self, name: str, hidden: Expression, classes: Ids) -> list[Expression]:
        """A class of -1 is not learnt, and with one class there is nothing to learn."""
        known = np.flatnonzero(classes >= 0)
        if not len(known) or self._parameters[f"{name}.bias"].shape() == (1,):
            return []
        scores = self._output(name, dy.select_cols(hidden, known.tolist()))
        loss = dy.hinge_batch if self._settings.margin_loss else dy.pickneglogsoftmax_batch
        return [dy.sum_batches(loss(scores, classes[known].tolist()))]

    def _output(self, perceptron: str, hidden: Expression) -> Expression:
        """The scores, with one batch element for each column of `hidden`."""
        bias = self._parameters[f"{perceptron}.bias"]
        scores = dy.colwise_add(self._parameters[f"{perceptron}.output"] * hidden, bias)
        size = bias.shape()[0]
        return dy.reshape(scores, (size,), batch_size=int(np.prod(scores.dim()[0])) // size)


def _penalties(masks: Ids) -> Expression:
    """For each state, what to add to the moves' scores to rule out those outside its bit mask."""
    values = _RULED_OUT * (1 - (masks[:, None] >> np.arange(4) & 1))
    return dy.reshape(dy.inputVector(values.ravel().tolist()), (4,), batch_size=len(masks))

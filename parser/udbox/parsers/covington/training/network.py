"""The network and its losses, for training."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from udbox.features.lexicon import Lexicon
from udbox.features.vectors import Vectors
from udbox.nn.batching import Batch
from udbox.nn.training.backend import Value
from udbox.nn.training.devices import new_backend
from udbox.nn.weights import Floats, Ids, Weights
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.perceptrons import SITUATIONS, MoveScorer, Sentences
from udbox.parsers.covington.training.layout import channels_by_layer, embedding_sizes
from udbox.parsers.covington.training.rollout import Policy, roll_out
from udbox.taggers.tag_set import OUTPUTS

_MOVES = 4
_SAMPLED_CLASSES = 100


@dataclass(frozen=True)
class Encoding:
    nodes: Value  # [2 + words, 2 * units]: the empty slot, the dummy root, the words
    for_tagger: Value  # the first layer's input and output, if there is a tagger
    context: Value  # the layer mix's output, if there is a pretrained encoder


class Network:
    def __init__(
        self,
        lexicon: Lexicon,
        tag_counts: Mapping[str, int],
        vectors: Vectors | None,
        settings: Settings,
        random: np.random.Generator,
        treebanks: int = 0,
    ) -> None:
        """`tag_counts` is empty if there is no tagger, and `treebanks` 0 if they get no embedding."""
        self.backend = ops = new_backend(settings.device, random, settings.bfloat16, settings.muon)
        self._lexicon, self._settings = lexicon, settings
        self._sizes = embedding_sizes(settings, vectors.values.shape[1] if vectors else 0, bool(treebanks))
        self._layers = channels_by_layer(settings, list(self._sizes))
        self._external = np.pad(vectors.values, ((2, 0), (0, 0))) if vectors else None  # frozen
        self._classes = {"move": _MOVES, "label": len(lexicon.labels), **tag_counts}

        def add_output(name: str, units: int) -> None:
            ops.add(f"{name}.output", self._classes[name], units)
            ops.add(f"{name}.bias", self._classes[name], scale=0)

        for channel in (channel for channel in self._sizes if channel not in ("external", "context")):
            values = treebanks + 2 if channel == "treebank" else lexicon.size(channel)
            ops.add_embedding(channel, values, self._sizes[channel])
        width = 2 * settings.lstm_units
        embedded = [sum(self._sizes[channel] for channel in channels) for channels in self._layers]
        for layer in range(settings.lstm_layers):
            ops.add_bilstm(f"lstm{layer}", embedded[layer] + (width if layer else 0), settings.lstm_units)
        ops.add("special", width, 2)
        ops.add("move.input", settings.slots * settings.move_units, width)
        ops.add("move.situations", settings.move_units, SITUATIONS, scale=0)
        add_output("move", settings.move_units)
        ops.add("label.head", settings.label_units, width)
        ops.add("label.dependent", settings.label_units, width)
        ops.add("label.hidden_bias", settings.label_units, scale=0)
        add_output("label", settings.label_units)
        if tag_counts:
            ops.add("tagger.input", settings.tagger_units, embedded[0] + width)
            ops.add("tagger.hidden_bias", settings.tagger_units, scale=0)
            for output in OUTPUTS:
                add_output(output, settings.tagger_units)
        ops.start_training()

    def frozen_weights(self) -> Weights:
        return {} if self._external is None else {"embedding.external": self._external}

    def encode(
        self,
        ids: Ids,
        batch: Batch,
        dropout: float,
        context: Floats | None = None,
        treebanks: Ids | None = None,
    ) -> Encoding:
        """Start a graph. context: [words, context_size]; treebanks: [words, 2], rows of their embedding."""
        ops = self.backend

        def embedded(channel: str) -> Value:
            if channel == "context":
                return given
            if channel == "treebank":
                assert treebanks is not None
                return ops.embed(channel, treebanks)
            own = ids[:, self._lexicon.channels[channel]]
            if channel == "external" and self._external is not None:
                return ops.given(self._external[own[:, 0]])
            return ops.embed(channel, own)

        ops.new_graph()
        given = None if context is None else ops.given(context)
        below: list[Value] = []
        for_tagger = None
        for layer, channels in enumerate(self._layers):
            inputs = ops.side_by_side([*below, *(ops.dropout(embedded(each), dropout) for each in channels)])
            below = [ops.dropout(ops.bilstm(f"lstm{layer}", inputs, batch), dropout)]
            if layer == 0 and self._settings.own_tagger:
                for_tagger = ops.side_by_side([inputs, *below])
        return Encoding(ops.stacked([ops.columns_of("special"), *below]), for_tagger, given)

    def move_losses(self, encoding: Encoding, batch: Batch, heads: Ids, policy: Policy) -> list[Value]:
        ops, settings = self.backend, self._settings
        projected = ops.linear("move.input", encoding.nodes)
        parts = [ops.columns_of(f"move.{part}") for part in ("situations", "output", "bias")]
        rows, situations, output, bias = ops.to_numpy([projected, *parts])
        by_situation = situations[np.arange(SITUATIONS) * settings.distance_features]
        scorer = MoveScorer(settings.slots, by_situation, output, bias.ravel())
        visited = roll_out(Sentences(rows[:2], rows[2:], batch.lengths, False), scorer, heads, policy)
        if not len(visited):
            return []
        hidden = ops.slot_sum(projected, visited[:, : settings.slots])
        hidden += ops.select(parts[0], visited[:, settings.slots] * settings.distance_features)
        legal, right = (visited[:, column, None] >> np.arange(_MOVES) & 1 > 0 for column in (-2, -1))
        scores = ops.linear("move.output", ops.tanh(hidden), "move.bias")
        return [ops.set_loss(scores, legal, right, settings.margin_loss)]

    def label_losses(self, encoding: Encoding, batch: Batch, heads: Ids, labels: Ids) -> list[Value]:
        ops, starts = self.backend, np.repeat(np.cumsum(batch.lengths) - batch.lengths, batch.lengths)
        hidden = ops.linear("label.head", ops.select(encoding.nodes, starts + heads + 1), "label.hidden_bias")
        hidden += ops.linear("label.dependent", ops.select(encoding.nodes, np.arange(len(heads)) + 2))
        return self._class_losses("label", ops.tanh(hidden), labels)

    def tag_losses(self, encoding: Encoding, targets: Ids) -> list[Value]:
        """targets: [words, OUTPUTS]."""
        hidden = self.backend.relu(
            self.backend.linear("tagger.input", encoding.for_tagger, "tagger.hidden_bias")
        )
        pairs = zip(OUTPUTS, targets.T, strict=True)
        return [loss for output, classes in pairs for loss in self._class_losses(output, hidden, classes)]

    def _class_losses(self, name: str, hidden: Value, classes: Ids) -> list[Value]:
        """A class of -1 is not learnt, and with one class there is nothing to learn."""
        ops, known = self.backend, np.flatnonzero(classes >= 0)
        if not len(known) or self._classes[name] == 1:
            return []
        hidden, classes, margin = ops.select(hidden, known), classes[known], self._settings.margin_loss
        if margin or (stride := self._classes[name] // _SAMPLED_CLASSES) < 3:
            return [ops.class_loss(ops.linear(f"{name}.output", hidden, f"{name}.bias"), classes, margin)]
        # A sampled softmax: the batch's own classes, and some others that each stand for `stride` of them.
        rows = np.union1d(classes, np.arange(ops.steps % stride, self._classes[name], stride))
        offsets = np.where(np.isin(rows, classes), 0, np.log(stride)).astype(np.float32)
        scores = ops.some_outputs(name, hidden, rows, offsets)
        return [ops.class_loss(scores, np.searchsorted(rows, classes).astype(np.int32), False)]

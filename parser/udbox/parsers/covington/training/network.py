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
from udbox.parsers.covington.perceptrons import SITUATIONS, inputs_for, labelled_moves
from udbox.parsers.covington.training.layout import channels_by_layer, embedding_sizes, first_layers
from udbox.parsers.covington.training.move_loss import MoveLoss
from udbox.parsers.covington.training.rollout import Policy
from udbox.parsers.covington.transitions import Move
from udbox.taggers.tag_set import OUTPUTS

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
        labels = labelled_moves(len(lexicon.labels)) if settings.labelled_moves else len(lexicon.labels)
        self._classes = {"move": len(Move), "label": labels, **tag_counts}
        self._moves = MoveLoss(ops, settings, len(lexicon.labels))
        inputs = inputs_for(settings.slots, settings.slot_dependents)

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
        ops.add("move.input", inputs * settings.move_units, width)
        ops.add("move.situations", settings.move_units, SITUATIONS, scale=0)
        add_output("move", settings.move_units)
        for name in first_layers(settings)[1:]:
            ops.add(name, settings.label_units * (inputs if settings.labelled_moves else 1), width)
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

    def tree_losses(
        self, encoding: Encoding, batch: Batch, heads: Ids, labels: Ids, policy: Policy
    ) -> list[Value]:
        losses = self._moves.losses(encoding.nodes, batch, heads, labels, policy)
        if not self._settings.labelled_moves:
            losses += self._label_losses(encoding, batch, heads, labels)
        return losses

    def _label_losses(self, encoding: Encoding, batch: Batch, heads: Ids, labels: Ids) -> list[Value]:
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

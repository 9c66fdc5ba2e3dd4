"""Training the second stage's network. It also predicts each token's UPOS and label, which makes it learn
what the tagger and the parser see, at no cost when parsing."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from udbox.formats.sentence import UPOS, Sentence
from udbox.nn.batching import Batch, batches
from udbox.nn.training.backend import Value
from udbox.nn.training.devices import new_backend
from udbox.nn.training.quantisation import quantised
from udbox.nn.weights import DIRECTIONS, write_arrays
from udbox.segmenters.refiner import TreebankRefiner
from udbox.segmenters.refiner_network import FIRST_TREEBANK, PARTS
from udbox.segmenters.training.refiner_examples import Epoch, RefinerExamples, TreebankText
from udbox.segmenters.word_list import WordList

_EMBEDDING, _HIDDEN, _DROPOUT, _LEARNING_RATE = 64, 64, 0.3, 0.008
_SMALL, _LARGE = (1, 64, 10_000), (2, 96, 30_000)  # layers, units, features
_STEPS_PER_EPOCH, _BATCH_UNITS = 40, (400, 4000)
_AUXILIARY_WEIGHT, _OPEN_WEIGHT = 0.2, 4
_LARGEST_EMBEDDING = 7  # coarse values compress well, and a unit adds up sixteen of them


@dataclass(frozen=True)
class TrainedRefiner:
    network: bytes
    treebanks: list[TreebankRefiner]


def train_refiner(
    treebanks: Sequence[Sequence[Sentence]],
    passes: Sequence[float],
    epochs: int,
    seed: int,
    device: str = "cpu",
    on_epoch: Callable[[str], None] = lambda news: None,
    word_lists: Sequence[bytes | None] = (),
) -> TrainedRefiner:
    """An epoch makes so many `passes` over each treebank. `word_lists` has the file of each, or None."""
    lists = {number: WordList(data) for number, data in enumerate(word_lists) if data}
    texts = [TreebankText(each, number, seed, lists.get(number)) for number, each in enumerate(treebanks)]
    is_hard = any(text.refiner.dictionary for text in texts) or any(map(_lacks_stops, treebanks))
    layers, units, features = _LARGE if is_hard else _SMALL
    random = np.random.default_rng(seed)
    learner = _Learner(RefinerExamples(texts, features), len(texts), layers, units, device, random)
    for epoch in range(epochs):
        loss = learner.train_epoch(passes, epoch, epochs)
        on_epoch(f"second stage, epoch {epoch + 1}/{epochs}: loss {loss:.3f}")
    return TrainedRefiner(learner.export(), [text.refiner for text in texts])


def _lacks_stops(sentences: Sequence[Sentence]) -> bool:
    return sum(each.words[-1][UPOS] == "PUNCT" for each in sentences) < len(sentences) / 2


class _Learner:
    def __init__(
        self,
        examples: RefinerExamples,
        treebanks: int,
        layers: int,
        units: int,
        device: str,
        random: np.random.Generator,
    ) -> None:
        self._examples, self._treebanks, self._layers, self._random = examples, treebanks, layers, random
        self._ops = ops = new_backend(device, random)
        ops.add_embedding("feature", FIRST_TREEBANK + treebanks + len(examples.features), _EMBEDDING)
        for layer in range(layers):
            ops.add_bilstm(f"lstm{layer}", 2 * units if layer else _EMBEDDING, units)
        shapes = {
            "hidden": (_HIDDEN, 2 * units),
            "upos": (int(examples.upos.max()) + 2, 2 * units),
            "label": (int(examples.labels.max()) + 2, 2 * units),
            **dict.fromkeys(PARTS, (2, _HIDDEN)),
        }
        for name, shape in shapes.items():
            ops.add(f"{name}.output", *shape)
            ops.add(f"{name}.bias", shape[0], scale=0)
        ops.start_training()

    def train_epoch(self, passes: Sequence[float], epoch: int, epochs: int) -> float:
        random, ops = self._random, self._ops
        ops.start_epoch(int(random.integers(1, 2**31)))
        data = self._examples.epoch(random, passes)
        size = int(np.clip(len(data.ids) // _STEPS_PER_EPOCH, *_BATCH_UNITS))
        order = np.argsort(data.lengths * random.uniform(0.9, 1.1, len(data.lengths)))
        in_order, loss = list(batches(data.lengths, order, size)), 0.0
        for step, number in enumerate(random.permutation(len(in_order))):
            progress = (epoch + (step + 0.5) / len(in_order)) / epochs
            rate = _LEARNING_RATE * min(progress / 0.02, 1.02 - progress)
            loss += ops.step(self._losses(data, in_order[number]), size, rate)
        return float(loss) / len(data.ids)

    def _losses(self, data: Epoch, batch: Batch) -> list[Value]:
        ops, examples, places = self._ops, self._examples, data.places[batch.words]

        def output(name: str, inputs: Value) -> Value:
            return ops.linear(f"{name}.output", inputs, f"{name}.bias")

        ops.new_graph()
        states = ops.dropout(ops.embed("feature", data.ids[batch.words]), _DROPOUT / 2)
        for layer in range(self._layers):
            states = ops.dropout(ops.bilstm(f"lstm{layer}", states, batch), _DROPOUT)
        hidden = ops.relu(output("hidden", states))
        losses = [
            ops.class_loss(output(name, states), classes[places], False) * _AUXILIARY_WEIGHT
            for name, classes in (("upos", examples.upos), ("label", examples.labels))
        ]
        inner = np.delete(np.arange(len(places)), np.cumsum(batch.lengths) - 1)  # a stretch's end is given
        contractions = np.repeat(np.arange(len(places)), 1 + _OPEN_WEIGHT * examples.is_open[places])
        for column, rows in enumerate((inner, inner[examples.is_hard[places[inner]]], contractions)):
            if len(rows):
                scores = output(PARTS[column], ops.select(hidden, rows))
                losses.append(ops.class_loss(scores, examples.decisions[places[rows], column], False))
        return losses

    def export(self) -> bytes:
        weights = self._ops.weights()
        matrix, bias = (
            np.stack([weights[f"{name}.{kind}"][1] - weights[f"{name}.{kind}"][0] for name in PARTS])
            for kind in ("output", "bias")
        )
        features = json.dumps(self._examples.features, ensure_ascii=False, separators=(",", ":")).encode()
        arrays = {
            "treebanks": np.array(self._treebanks),
            "layers": np.array(self._layers),
            **({"reads_lists": np.array(True)} if self._examples.reads_lists else {}),
            "features": np.frombuffer(features, np.uint8),
            **quantised("feature", weights["embedding.feature"], largest=_LARGEST_EMBEDDING),
            **quantised("hidden", weights["hidden.output"], weights["hidden.bias"]),
            **quantised("output", matrix, bias),
        }
        for name in (f"lstm{layer}.{way}" for layer in range(self._layers) for way in DIRECTIONS):
            arrays |= quantised(f"{name}.input", weights[f"{name}.input"], weights[f"{name}.bias"])
            arrays |= quantised(f"{name}.state", weights[f"{name}.state"])
        return write_arrays(arrays, compressed=True)

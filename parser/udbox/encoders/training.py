"""The encoder in training: a BiLSTM over embeddings, a treebank's own, and a pretrained encoder's mix."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from udbox.encoders.bilstm import ENCODER_FILE, TREEBANK_FILE
from udbox.encoders.mix import MIX_FILE
from udbox.features.examples import ExampleSettings, Minibatch
from udbox.features.lexicon import Lexicon
from udbox.features.lexicon_file import LEXICON_FILE
from udbox.features.tag_vectors import pretrained_tables
from udbox.features.training_data import TrainingData
from udbox.features.vocabulary import collect_lexicon, extended
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.context import Context, Layers
from udbox.nn.training.backend import Backend, Value
from udbox.nn.training.quantisation import dequantised, largest_weight, quantised
from udbox.nn.weights import DIRECTIONS, NOTHING, UNKNOWN, Floats, Weights, read_arrays, write_arrays

# The settings that give a lexicon's numbers their meaning, and those that give the weights their shapes.
LEXICON_SHAPE = ("prefixes", "suffixes", "trigrams", "categories", "whole_feats")
ENCODER_SHAPE = (
    *("word_size", "affix_size", "upos_size", "xpos_size", "feats_size", "treebank_size"),
    *("lstm_layers", "lstm_units", *LEXICON_SHAPE),
)

_TAG_CHANNELS = ("upos", "xpos", "feats")
_SAMPLE_SENTENCES = 200  # for the mean and spread of a pretrained encoder's vectors
_MIX_START = 0.3  # the size of the mix's output, about that of the embeddings that are learnt
_MIX_RATE = 0.1  # of the network's learning rate, for a matrix that has many inputs of size 1


@dataclass(frozen=True)
class EncoderSettings(ExampleSettings):
    # The sizes of the embeddings; 0 leaves one out.
    word_size: int = 64
    affix_size: int = 112
    upos_size: int = 24
    xpos_size: int = 24
    feats_size: int = 32
    pretrained_tags: bool = False  # whether those of XPOS and whole FEATS start from skip-gram's
    treebank_size: int = 24  # in a bundle for several treebanks
    embedding_bits: int = 8  # fewer make a smaller file, which is then compressed

    categories: bool = True
    spelling_noise: float = 0.2
    letter_dropout: float = 0.01
    treebank_dropout: float = 0.05  # a sentence is read as of no treebank, which is where a new one starts

    encoder_layers: int = 0  # of a pretrained encoder, from the bottom; 0 for none
    layer_mix: bool = True  # whether the layers' shares are learnt; their plain mean needs less disk and time
    context_size: int = 192  # what the mix of its layers is projected to
    context_dropout: float = 0.2

    lstm_layers: int = 2
    lstm_units: int = 128  # in each direction
    dropout: float = 0.25


class Encoding(NamedTuple):
    states: Value  # [words, width]: the last layer's output
    for_tagger: list[Value]  # the first layer's input and output, `tagger_width` in all


class Encoder:
    def __init__(
        self,
        ops: Backend,
        data: TrainingData,
        settings: EncoderSettings,
        seed: int,
        hides_tags: bool,
        lexicon_file: str = LEXICON_FILE,
    ) -> None:
        """With `hides_tags`, given tags enter at the second layer, where a tagger cannot see them."""
        self._ops, self._data, self._settings, self._lexicon_file = ops, data, settings, lexicon_file
        self.lexicon = collect_lexicon(data, settings, respelt=settings.spelling_noise > 0)
        if data.base:
            self.lexicon = extended(Lexicon.from_json(data.base[lexicon_file]), self.lexicon)
        self._external = np.pad(data.vectors.values, ((2, 0), (0, 0))) if data.vectors else None  # frozen
        self._mix = Mix(ops, data, settings, seed) if settings.encoder_layers else None

        learnt = {each: getattr(settings, f"{each}_size") for each in ("word", "affix", *_TAG_CHANNELS)}
        sizes = learnt | {
            "external": 0 if self._external is None else self._external.shape[1],
            "context": settings.context_size if self._mix else 0,
            "treebank": settings.treebank_size if data.is_joint or TREEBANK_FILE in (data.base or ()) else 0,
        }
        self._learnt = [channel for channel, size in learnt.items() if size]
        for channel in self._learnt:
            ops.add_embedding(channel, self.lexicon.size(channel), sizes[channel])
        self._has_treebanks = bool(sizes["treebank"])
        self._has_older = any(each.is_older for each in data.sources)
        if self._has_treebanks:
            ops.add_embedding("treebank", 2 + len(data.treebanks) * (1 + self._has_older), sizes["treebank"])

        self._layers: list[list[str]] = [[] for _ in range(settings.lstm_layers)]  # the channels of each
        for channel in filter(sizes.get, sizes):
            first = int(hides_tags and channel in _TAG_CHANNELS)
            for channels in self._layers if channel == "treebank" else [self._layers[first]]:
                channels.append(channel)
        self.width = 2 * settings.lstm_units
        embedded = [sum(sizes[channel] for channel in channels) for channels in self._layers]
        self.tagger_width = embedded[0] + self.width
        for layer, inputs in enumerate(embedded):
            ops.add_bilstm(f"lstm{layer}", inputs + (self.width if layer else 0), settings.lstm_units)
        self._lstms = [f"lstm{layer}.{way}" for layer in range(len(embedded)) for way in DIRECTIONS]

        if data.base:
            self._start_from(data.base)
        elif settings.pretrained_tags:
            tags = {"xpos": settings.xpos_size, "feats": settings.feats_size if settings.whole_feats else 0}
            tables = pretrained_tables(data.sentences, self.lexicon, tags, np.random.default_rng(seed))
            for name, table in tables.items():
                ops.set(name, table)
        if data.is_mixed:
            ops.start_neutral()

    def encode(self, minibatch: Minibatch, seed: int) -> Encoding:
        ops, dropout = self._ops, self._settings.dropout
        below: list[Value] = []
        for_tagger: list[Value] = []
        for layer, channels in enumerate(self._layers):
            embedded = [ops.dropout(self._embedded(each, minibatch, seed), dropout) for each in channels]
            inputs = ops.side_by_side([*below, *embedded])
            below = [ops.dropout(ops.bilstm(f"lstm{layer}", inputs, minibatch.batch), dropout)]
            for_tagger = for_tagger or [inputs, *below]
        return Encoding(below[0], for_tagger)

    def _embedded(self, channel: str, minibatch: Minibatch, seed: int) -> Value:
        if channel == "context" and self._mix:
            return self._mix.vectors(minibatch.sentences(self._data))
        if channel == "treebank":  # a row that all treebanks share, plus each one's own
            own = minibatch.treebanks + 2
            own[np.random.default_rng(seed).random(len(own)) < self._settings.treebank_dropout] = NOTHING
            columns = [np.full_like(own, UNKNOWN), own]
            if self._has_older:  # and one for how an older release differs
                older = minibatch.treebanks + 2 + len(self._data.treebanks)
                columns.append(np.where(minibatch.is_older, older, NOTHING))
            rows = np.column_stack(columns)
            return self._ops.embed(channel, np.repeat(rows, minibatch.batch.lengths, axis=0))
        ids = minibatch.ids[:, self.lexicon.channels[channel]]
        if channel == "external" and self._external is not None:
            return self._ops.given(self._external[ids[:, 0]])
        return self._ops.embed(channel, ids)

    def export(self, projection: Floats) -> dict[str, bytes]:
        """In whole numbers. At run time it also applies `projection`, which is a parser's first layer."""
        ops, bits = self._ops, self._settings.embedding_bits
        layer = partial(quantised, largest=largest_weight(bits))
        tables = {channel: ops.get(f"embedding.{channel}") for channel in self._learnt}
        if self._external is not None:
            tables["external"] = self._external
        arrays = {"channels": np.array([" ".join(each) for each in self._layers])}
        arrays |= layer("projection", projection)
        for channel, table in tables.items():
            arrays |= quantised(channel, table, largest=2 ** (bits - 1) - 1)
        for name in self._lstms:
            arrays |= layer(f"{name}.input", ops.get(f"{name}.input"), ops.get(f"{name}.bias"))
            arrays |= layer(f"{name}.state", ops.get(f"{name}.state"))
        files = {ENCODER_FILE: write_arrays(arrays, bits < 8), self._lexicon_file: self.lexicon.to_json()}
        if self._mix:
            files[MIX_FILE] = write_arrays(self._mix.export())
        if self._has_treebanks:
            table = ops.get("embedding.treebank")
            shared = table[UNKNOWN] + table[NOTHING] * self._has_older
            vectors = dict(zip(self._data.treebanks, shared + table[2:], strict=False))
            for key, prefix in served(self._data).items():
                files[prefix + TREEBANK_FILE] = write_arrays({"vector": vectors[key]})
        return files

    def _start_from(self, base: Mapping[str, bytes]) -> None:
        ops, arrays = self._ops, read_arrays(base[ENCODER_FILE])
        for channel in self._learnt:
            ops.set(f"embedding.{channel}", grown(dequantised(arrays, channel), self.lexicon.size(channel)))
        if self._has_treebanks:
            table = np.zeros_like(ops.get("embedding.treebank"))
            table[UNKNOWN] = read_arrays(base[TREEBANK_FILE])["vector"]
            ops.set("embedding.treebank", table)
        for name in self._lstms:
            ops.set(f"{name}.input", dequantised(arrays, f"{name}.input"))
            ops.set(f"{name}.state", dequantised(arrays, f"{name}.state"))
            ops.set(f"{name}.bias", arrays[f"{name}.input.bias"])


class Mix:
    """From a pretrained encoder's layers to one short vector for each word.

    Each channel is standardised, the layers are summed by learnt shares, and the sum is projected.
    """

    def __init__(self, ops: Backend, data: TrainingData, settings: EncoderSettings, seed: int) -> None:
        if data.context is None:
            raise ValueError("these settings need a pretrained encoder")
        self._ops, self._settings = ops, settings
        self._context: Context = data.context
        sample = self._layers(data.sentences[:: len(data.sentences) // _SAMPLE_SENTENCES + 1])
        self._mean, self._spread = sample.mean(axis=0), sample.std(axis=0) + np.float32(1e-3)
        count, width = self._mean.shape
        start = np.random.default_rng(seed).normal(0, _MIX_START / width**0.5, (width, settings.context_size))
        ops.add_values("mix.shares", np.zeros(count))
        ops.add_values("mix.projection", start.T / _MIX_RATE)  # Adam's steps do not grow with it

    def vectors(self, sentences: Sequence[Sentence]) -> Value:
        ops = self._ops
        mixed = ops.mixture("mix.shares", (self._layers(sentences) - self._mean) / self._spread)
        return ops.linear("mix.projection", ops.dropout(mixed, self._settings.context_dropout)) * _MIX_RATE

    def export(self) -> Weights:
        raised, projection = (
            np.exp(self._ops.get("mix.shares")),
            self._ops.get("mix.projection").T * _MIX_RATE,
        )
        scales = (raised / raised.sum())[:, None] / self._spread
        return {
            "scales": scales,
            "projection": projection,
            "bias": -(self._mean * scales).sum(axis=0) @ projection,
        }

    def _layers(self, sentences: Sequence[Sentence]) -> Layers:
        found = dict(self._context.vectors(sentences, self._settings.max_batch_words))
        return np.concatenate([found[place] for place in range(len(sentences))])


def served(data: TrainingData) -> dict[str, str]:
    """By a treebank's key, what the names of its own files begin with. An auxiliary one has none."""
    return {key: key and f"{key}." for key in data.treebanks if key not in data.auxiliary}


def grown(table: Floats, rows: int) -> Floats:
    """A base's embeddings for a larger lexicon: a new word or tag starts as the unknown one."""
    return np.vstack([table, np.tile(table[UNKNOWN], (rows - len(table), 1))])

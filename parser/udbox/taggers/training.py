"""Our own tagger in training: a head on an encoder, which it shares with a parser or has to itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from udbox.encoders.training import Encoder, EncoderSettings, Encoding, served
from udbox.features.examples import Examples
from udbox.features.stored import Words
from udbox.features.training_data import LemmaWords, Source, TrainingData, own_sentences
from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, Row, Sentence
from udbox.nn.training.backend import Backend, Value, rate_factor
from udbox.nn.training.devices import new_backend
from udbox.nn.training.quantisation import dequantised, largest_weight, quantised
from udbox.nn.weights import Arrays, Ids, read_arrays, write_arrays
from udbox.taggers.lemmas import rule_for
from udbox.taggers.standalone import TAGGER_LEXICON_FILE
from udbox.taggers.tag_set import OUTPUTS, TagSet
from udbox.taggers.tagger import CLASSES_FILE, TAG_SET_FILE, TAGGER_FILE

FINE_TUNING_RATE = 0.004
_REMEMBERED_RULES = 30_000
_TABLE_WORDS = 500_000  # about as many as fill the tables of lemmas; more would only take memory
_FEW_WORDS = 5000  # a smaller treebank may lack parts of speech that its language has


@dataclass(frozen=True)
class TaggerSettings(EncoderSettings):
    tagger_units: int = 192
    margin_loss: bool = False  # else a softmax
    learning_rate: float = 0.008
    device: str = "cpu"  # one of DEVICES


class Inventory:
    """Each treebank has its own tag set. A class that two of them have is one row of the output layer."""

    def __init__(self, treebanks: Mapping[str, Words]) -> None:
        self.tag_sets = {
            key: TagSet.collect(Words(words.sentences.sample(_TABLE_WORDS)))
            for key, words in treebanks.items()
        }
        self.numbers: dict[str, dict[Any, int]] = {output: {} for output in OUTPUTS}
        for tag_set in self.tag_sets.values():
            for output, numbers in self.numbers.items():
                for each in tag_set.classes[output]:
                    numbers.setdefault(each, len(numbers))
        for key, words in treebanks.items():
            if len(words) < _FEW_WORDS and len(treebanks) > 1:
                self.tag_sets[key].classes["upos"][:] = self.numbers["upos"]
            self.tag_sets[key].combine(words)
        self._rows = {
            key: {
                output: {each: self.numbers[output][each] for each in own.classes[output]}
                for output in OUTPUTS
            }
            for key, own in self.tag_sets.items()
        }
        self._rule_for = lru_cache(_REMEMBERED_RULES)(rule_for)  # each batch has respelt sentences to number

    def leave_out_hidden(self, key: str, sources: Sequence[Source]) -> None:
        """A source's column in other conventions stays out of the tables too, if another source has it."""

        def showing(*columns: str) -> Words:
            return Words(own_sentences(sources, *columns))

        if 0 < len(showing("lemma")) < len(showing()) or any(each.is_older for each in sources):
            self.tag_sets[key].lemmatiser = self.tag_sets[key].with_lemmas_of(LemmaWords(sources)).lemmatiser
        if 0 < len(words := showing("xpos", "feats")) < len(showing()):
            self.tag_sets[key].combine(words)

    def rows(self, key: str) -> Arrays:
        """By output, the row of each of this treebank's classes."""
        return {output: np.array([*rows.values()], np.int32) for output, rows in self._rows[key].items()}

    def targets(self, key: str, words: Sequence[Row]) -> Ids:
        """[words, OUTPUTS]: each word's rows, or -1 where its class is too rare to have one."""
        values = ((self._rule_for(word[FORM], word[LEMMA]), *word[UPOS : FEATS + 1]) for word in words)
        rows = zip(self._rows[key].values(), zip(*values, strict=True), strict=True)
        return np.array([[own.get(each, -1) for each in column] for own, column in rows], np.int32).T


class TaggerHead:
    """A perceptron on the encoder's first layer."""

    def __init__(self, ops: Backend, encoder: Encoder, data: TrainingData, settings: TaggerSettings) -> None:
        self._ops, self._data, self._settings = ops, data, settings
        self._inventory = Inventory({key: Words(data.own(key)) for key in data.treebanks})
        for key, sources in data.treebanks.items():
            self._inventory.leave_out_hidden(key, sources)
        ops.add("tagger.input", settings.tagger_units, encoder.tagger_width)
        ops.add("tagger.hidden_bias", settings.tagger_units, scale=0)
        for output, numbers in self._inventory.numbers.items():
            ops.add_output(output, len(numbers), settings.tagger_units)
        if data.base:
            self._start_from(data.base)

    def targets(self, key: str, source: Source, sentences: list[Sentence]) -> Ids:
        """[words, OUTPUTS], with -1 for what is not to be learnt."""
        classes = self._inventory.targets(key, [word for sentence in sentences for word in sentence.words])
        return np.where(np.isin(OUTPUTS, source.hidden), -1, classes)

    def losses(self, encoding: Encoding, targets: Ids) -> list[Value]:
        ops, losses = self._ops, []
        hidden = ops.relu(
            ops.linear("tagger.input", ops.side_by_side(encoding.for_tagger), "tagger.hidden_bias")
        )
        for (output, numbers), classes in zip(self._inventory.numbers.items(), targets.T, strict=True):
            losses += ops.output_losses(output, len(numbers), hidden, classes, self._settings.margin_loss)
        return losses

    def export(self) -> dict[str, bytes]:
        """The weights in 8 bits; and for each treebank its tag set, and its classes' rows in them."""
        ops, inventory = self._ops, self._inventory
        largest = largest_weight(self._settings.embedding_bits)
        arrays = quantised("hidden", ops.get("tagger.input"), ops.get("tagger.hidden_bias"), largest)
        rows = {key: inventory.rows(key) for key in served(self._data)}
        for output in OUTPUTS:  # without the classes that only an auxiliary treebank has
            kept = np.unique(np.concatenate([own[output] for own in rows.values()]))
            arrays |= quantised(
                output, ops.get(f"{output}.output")[kept], ops.get(f"{output}.bias")[kept], largest
            )
            rows = {
                key: {**own, output: kept.searchsorted(own[output]).astype(np.int32)}
                for key, own in rows.items()
            }
        files = {TAGGER_FILE: write_arrays(arrays, compressed=self._settings.embedding_bits < 8)}
        for key, prefix in served(self._data).items():
            files[prefix + TAG_SET_FILE] = inventory.tag_sets[key].to_json()
            if key:
                files[prefix + CLASSES_FILE] = write_arrays(rows[key], compressed=True)
        return files

    def _start_from(self, base: Mapping[str, bytes]) -> None:
        """A class that the base lacks keeps its random start."""
        ops, arrays = self._ops, read_arrays(base[TAGGER_FILE])
        classes = TagSet.from_json(base[TAG_SET_FILE]).classes
        rows = read_arrays(base[CLASSES_FILE]) if CLASSES_FILE in base else {}
        ops.set("tagger.input", dequantised(arrays, "hidden"))
        ops.set("tagger.hidden_bias", arrays["hidden.bias"])
        for output, numbers in self._inventory.numbers.items():
            matrix, bias = ops.get(f"{output}.output"), ops.get(f"{output}.bias")
            known = dequantised(arrays, output)
            for each, row in zip(classes[output], rows.get(output, range(len(known))), strict=True):
                if each in numbers:
                    matrix[numbers[each]], bias[numbers[each]] = known[row], arrays[f"{output}.bias"][row]
            ops.set(f"{output}.output", matrix)
            ops.set(f"{output}.bias", bias)


class TaggerLearner:
    """Trains a `StandaloneTagger`: the head on a BiLSTM of one layer, which reads only the words."""

    def __init__(self, data: TrainingData, settings: TaggerSettings, seed: int) -> None:
        settings = replace(settings, lstm_layers=1, upos_size=0, xpos_size=0, feats_size=0, treebank_size=0)
        if data.base:
            settings = replace(settings, learning_rate=FINE_TUNING_RATE)
        self._settings, self._seed = settings, seed
        self.backend = new_backend(settings.device, np.random.default_rng(seed))
        self._encoder = Encoder(self.backend, data, settings, seed, True, TAGGER_LEXICON_FILE)
        self._head = TaggerHead(self.backend, self._encoder, data, settings)
        self._examples = Examples(data, settings, self._encoder.lexicon, self._head.targets)
        self.backend.start_training()

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> None:
        ops, settings, random = self.backend, self._settings, np.random.default_rng([self._seed, epoch])
        ops.start_epoch(int(random.integers(1, 2**31)))
        for each in self._examples.epoch(random, selection):
            ops.new_graph()
            losses = self._head.losses(self._encoder.encode(each, int(random.integers(2**63))), each.targets)
            rate = settings.learning_rate * rate_factor((epoch - 1 + each.share_done) / epochs)
            ops.step(losses, settings.max_batch_words, rate)

    def export(self) -> dict[str, bytes]:
        no_projection = np.zeros((1, self._encoder.width), np.float32)  # the file must have one
        return self._encoder.export(no_projection) | self._head.export()

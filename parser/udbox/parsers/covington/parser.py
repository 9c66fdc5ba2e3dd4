"""Parsing with a trained model: the encoder gives each word a row, and the decoder builds the trees."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, compress, pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from udbox.encoders.bilstm import CACHE_BYTES_PER_BATCH_WORD, ENCODER_FILE, load_encoder
from udbox.encoders.mix import MIX_FILE, LayerMix
from udbox.features.lexicon import TAG_COLUMNS, Encoded
from udbox.features.lexicon_file import LEXICON_FILE, read_lexicon
from udbox.formats.sentence import FORM, UPOS, Sentence
from udbox.formats.table import Table
from udbox.nn.batching import Batch, in_batches
from udbox.nn.runtime.layers import ROWS_PER_TILE, Rows
from udbox.nn.runtime.padding import laid_out
from udbox.nn.runtime.pretrained.context import Context
from udbox.nn.weights import Floats, Ids, checked, path_of, read_arrays, reading
from udbox.parsers.confidence import Calibration
from udbox.parsers.covington.constraints import Constraints, knows_punctuation
from udbox.parsers.covington.decoder import decode
from udbox.parsers.covington.perceptrons import (
    SITUATIONS,
    LabelScorer,
    MoveScorer,
    Sentences,
    inputs_for,
    labelled_moves,
)
from udbox.parsers.hints import HINT_SIZE
from udbox.parsers.protocol import Arcs, Tree
from udbox.parsers.punctuation import parse_around_punctuation
from udbox.taggers.tag_set import Analysis
from udbox.taggers.tagger import Tagger

__all__ = ["LEXICON_FILE", "MIX_FILE", "PERCEPTRONS_FILE", "SWITCHES", "CovingtonParser", "load"]

PERCEPTRONS_FILE = "perceptrons.npz"
SWITCHES = ("slot_dependents", "labelled_moves")  # settings that a bundle has as arrays, where they are true

_FLOATS_AT_ONCE = 150_000  # with the weights that make them, they fit a second-level cache of 1 MiB
_UNKNOWN_WORD = "ꙮ" * 12  # long enough that every affix and trigram is an unknown one


class Perceptrons:
    """`width` is that of the rows which the encoder, stored as `encoder`, gives them."""

    def __init__(self, data: bytes, labels: int, width: int, encoder: str) -> None:
        arrays = dict.fromkeys(SWITCHES, np.array(False)) | read_arrays(data)
        dependents, is_labelled = (bool(checked(arrays, name, np.bool_)) for name in SWITCHES)
        classes = labelled_moves(labels) if is_labelled else labels
        self.monotonic = bool(checked(arrays, "monotonic", np.bool_))
        self.attach_headless = bool(checked(arrays, "second_chances", np.bool_))
        slots = int(checked(arrays, "slots", np.int64))
        move_output = checked(arrays, "move_output", np.float32, None, None)
        label_output = checked(arrays, "label_output", np.float32, None, classes, against=LEXICON_FILE)
        inputs = inputs_for(slots, dependents)
        label_offset = inputs * len(move_output)
        if (needed := label_offset + (inputs if is_labelled else 2) * len(label_output)) != width:
            raise ValueError(f"the perceptrons read {needed} values a word, and {encoder} gives {width}")
        self.hint_columns = np.linspace(label_offset, width - 1, HINT_SIZE).astype(int)
        self.special = checked(arrays, "special", np.float32, 2, width)
        self.labeller = LabelScorer(
            label_offset,
            checked(arrays, "label_hidden_bias", np.float32, len(label_output)),
            label_output,
            checked(arrays, "label_bias", np.float32, classes),
            inputs * is_labelled,
        )
        self.moves = MoveScorer(
            slots,
            checked(arrays, "move_situations", np.float32, SITUATIONS, len(move_output)),
            move_output,
            checked(arrays, "move_bias", np.float32, move_output.shape[1]),
            dependents,
            self.labeller,
        )


class CovingtonParser:
    beam: int | None = None
    gives_hints = False

    def __init__(self, files: Mapping[str, bytes], context: Context | None = None) -> None:
        self._lexicon, vocabularies = read_lexicon(files)
        self._labels = [*self._lexicon.labels, "root"]  # the decoder gives the root label -1
        self._encoder = encoder = load_encoder(files, self._lexicon, vocabularies)
        with reading(files, PERCEPTRONS_FILE) as data:
            self._perceptrons = Perceptrons(
                data, len(self._lexicon.labels), encoder.width, path_of(files, ENCODER_FILE).name
            )
        has_context = context or encoder.context_width or MIX_FILE in files
        self._mix = LayerMix(files, context, encoder.context_width) if has_context else None
        self._tagger = Tagger(files, encoder.tagger_width) if Tagger.is_in(files) else None
        self._constraints = Constraints.read(files, self._lexicon.labels)
        self._knows_punctuation = knows_punctuation(self._constraints, self._labels)
        self._calibration = Calibration.read(files)

    @property
    def can_tag(self) -> bool:
        return self._tagger is not None

    @property
    def tagger(self) -> Tagger:
        assert self._tagger
        return self._tagger

    def placeholders(self) -> dict[str, str]:
        # With its own tagger the network leans on words, and foreign ones mislead it more than tags help.
        if not self.can_tag or self._mix:
            return {}
        if self._lexicon.categories:  # such a network was also trained on words with their letters hidden
            forms = dict.fromkeys(self.tagger.tag_set.classes["upos"], _UNKNOWN_WORD)
        else:
            forms = self.tagger.tag_set.commonest_forms()
        return {upos: form for upos, form in forms.items() if upos not in ("PUNCT", "_")}

    def analyses(self, sentences: Sequence[Sentence], batch_words: int) -> list[Sequence[Analysis]]:
        return [tree.analyses for tree in self.parse(sentences, batch_words, tag=True, keep_upos=True)]

    def parse(
        self,
        sentences: Sequence[Sentence],
        batch_words: int,
        tag: bool = False,
        confidence: bool = False,
        keep_upos: bool = False,
    ) -> list[Tree]:
        def parse(own: Sequence[Sentence]) -> list[Tree]:
            return self._trees(own, batch_words, tag, confidence, keep_upos)

        if self._knows_punctuation:
            return parse(sentences)
        return parse_around_punctuation(parse, sentences, keep_upos or not tag)

    def _trees(
        self, sentences: Sequence[Sentence], batch_words: int, tag: bool, confidence: bool, keep_upos: bool
    ) -> list[Tree]:
        if not sentences:
            return []
        words = [word for sentence in sentences for word in sentence.words]
        encoded = self._lexicon.encode(sentences, read_tags=not tag)
        given = np.array([word[FORM if tag else UPOS] for word in words], object)
        context = self._mix.vectors(sentences, batch_words) if self._mix else None
        probabilities = np.empty((len(words), 3), np.float32) if confidence else None
        kept = np.array([word[UPOS] for word in words], object) if keep_upos else None
        hints = np.empty((len(words), HINT_SIZE), np.float32) if self.gives_hints else None
        heads, labels, analyses = self._parse(
            encoded, given, batch_words, tag, context, probabilities, kept, hints
        )
        all_heads, all_labels = heads.tolist(), [self._labels[label] for label in labels.tolist()]
        spans = list(starmap(slice, pairwise([0, *np.cumsum(encoded.lengths).tolist()])))
        trees = [
            Tree(all_heads[span], all_labels[span], tuple(compress(TAG_COLUMNS, foreign)), analyses[span])
            for span, foreign in zip(spans, encoded.foreign.tolist(), strict=True)
        ]
        if hints is not None:
            trees = [replace(tree, hints=hints[span]) for tree, span in zip(trees, spans, strict=True)]
        return trees if probabilities is None else self._calibration.with_confidences(trees, probabilities)

    def parse_table(self, table: Table, batch_words: int) -> Arcs | None:
        if self._mix:
            return None
        encoded, (tags, numbers) = self._lexicon.encode_table(table), table.distinct(UPOS, UPOS + 1)
        if "PUNCT" in tags and not self._knows_punctuation:
            return None
        heads, labels, _ = self._parse(encoded, np.array(tags, object)[numbers], batch_words)
        return Arcs(heads, labels % len(self._labels), self._labels, encoded.foreign)

    def _parse(
        self,
        encoded: Encoded,
        given: NDArray[np.object_],
        batch_words: int,
        tag: bool = False,
        context: Floats | None = None,
        probabilities: Floats | None = None,
        kept_upos: NDArray[np.object_] | None = None,
        hints: Floats | None = None,
    ) -> tuple[Ids, Ids, list[Analysis]]:
        """Heads, labels and analyses. `given` has each word's UPOS, or if it is to be tagged its form."""
        self._encoder.keep_projections(batch_words * CACHE_BYTES_PER_BATCH_WORD)
        arcs = np.empty((2, len(given)), np.int32)
        analyses: list[Analysis] = [("", "", "", "")] * (len(given) if tag else 0)
        starts = np.cumsum(encoded.lengths, dtype=np.int32) - encoded.lengths
        by_length = np.argsort(encoded.lengths, kind="stable").tolist()
        most = batch_words if tag else 2 * batch_words  # the tagger's features would take as much again
        for members in list(in_batches(encoded.lengths.tolist(), by_length, most, ROWS_PER_TILE)):
            lengths = encoded.lengths.take(members)
            padded, order, words = laid_out(starts.take(members), lengths)
            in_context = None if context is None else context.take(padded, axis=0)
            slots, features = self._encoder.states(
                encoded.ids.take(padded, axis=0), lengths, in_context, tag, order
            )
            tags = given.take(words).tolist()
            if features:
                kept = () if kept_upos is None else kept_upos.take(words).tolist()
                found = self.tagger.tag(Rows(*features, order=order), tags, kept)
                features.clear()
                for at, analysis in zip(words.tolist(), found, strict=True):
                    analyses[at] = analysis
                tags = [each[1] for each in found]
            in_batch = None if probabilities is None else np.empty((len(tags), 3), np.float32)
            arcs[:, words] = self._decode(slots, lengths, tags, in_batch)
            if probabilities is not None:
                probabilities[words] = in_batch
            if hints is not None:
                hints[words] = slots(0, len(words))[:, self._perceptrons.hint_columns]
        return arcs[0], arcs[1], analyses

    def _decode(
        self, slots: Callable[[int, int], Floats], lengths: Ids, tags: list[str], probabilities: Floats | None
    ) -> Ids:
        """[2, words]: heads and labels. A few sentences go at a time, so their rows stay in the cache."""
        perceptrons, is_verb = self._perceptrons, np.frombuffer(bytes(map("VERB".__eq__, tags)), np.uint8)
        arcs = np.empty((2, len(tags)), np.int32)
        starts = [0, *accumulate(lengths.tolist())]
        turns = -(-len(tags) * self._encoder.width // _FLOATS_AT_ONCE)
        step = -(-len(lengths) // turns)
        for first in range(0, len(lengths), step):
            start, end = starts[first], starts[min(first + step, len(lengths))]
            arcs[0, start:end], arcs[1, start:end] = decode(
                Sentences(perceptrons.special, slots(start, end), lengths[first : first + step], False),
                perceptrons.moves,
                perceptrons.labeller,
                is_verb[start:end],
                perceptrons.monotonic,
                perceptrons.attach_headless,
                self._constraints,
                tags[start:end],
                None if probabilities is None else probabilities[start:end],
            )
        return arcs

    def encode(
        self, ids: Ids, batch: Batch, context: NDArray[np.float32] | None = None, tag: bool = True
    ) -> list[NDArray[np.float32]]:
        """Each word's input to the slots, and if `tag` to any tagger: [steps, sentences, width]."""
        places = np.ascontiguousarray(batch.padded().T)
        context = None if context is None else context[places]
        return self._encoder.encode(ids[places], batch.lengths, context, tag and self.can_tag)


def load(
    files: Mapping[str, bytes], udpipe: object = None, context: Context | None = None
) -> CovingtonParser:
    return CovingtonParser(files, context)

"""Parsing with a trained model."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress

import numpy as np

from udbox.features.lexicon import TAG_COLUMNS
from udbox.features.lexicon_file import read_lexicon
from udbox.formats.sentence import LEMMA, UPOS, Sentence, in_groups
from udbox.nn.weights import checked, only, read_arrays, reading
from udbox.parsers.confidence import Calibration
from udbox.parsers.covington.constraints import Constraints, knows_punctuation
from udbox.parsers.dinn.beam import Beam
from udbox.parsers.dinn.decisions import DecisionRules
from udbox.parsers.dinn.doubts import arc_probabilities
from udbox.parsers.dinn.files import DESIGN_FILE, NETWORK_FILE, TREEBANK_ROW_FILE, Design, checked_weights
from udbox.parsers.dinn.products import Products
from udbox.parsers.dinn.projectivity import lowered, plain
from udbox.parsers.dinn.scorer import Scorer
from udbox.parsers.protocol import Tree
from udbox.parsers.punctuation import parse_around_punctuation
from udbox.taggers import standalone
from udbox.taggers.dictionary import DICTIONARY_FILE
from udbox.taggers.standalone import TAGGER_LEXICON_FILE, StandaloneTagger
from udbox.taggers.tag_set import Analysis
from udbox.taggers.tagger import CLASSES_FILE

# For each kind of feature. The cache thus shrinks with the batch, when a run retries in less memory.
_CACHE_BYTES_PER_BATCH_WORD = 12_000


class DinnParser:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._lexicon, vocabularies = read_lexicon(files)
        with reading(files, DESIGN_FILE) as data:
            design = Design.from_json(data)
        with reading(files, NETWORK_FILE) as data:
            self._weights = checked_weights(read_arrays(data), design, vocabularies)
        self.beam: int | None = design.beam
        self.correctness = design.correctness
        self._treebank_row = np.zeros_like(self._weights["empty"])
        if TREEBANK_ROW_FILE in files:
            with reading(files, TREEBANK_ROW_FILE) as data:
                width = len(self._treebank_row)
                self._treebank_row = checked(
                    read_arrays(data), "row", np.float32, width, against=NETWORK_FILE
                )
        self._decisions = design.decisions
        labels = [plain(label) for _, label in self._decisions.arcs]
        constraints = Constraints.read(files, labels) if design.label_rules else None
        self._rules = DecisionRules(constraints, self._decisions) if constraints else None
        self._knows_punctuation = knows_punctuation(constraints, labels)
        arcs = len(design.left_labels), len(design.right_labels)
        self._scorer = Scorer(self._weights, *arcs, design.stack_words, design.queue_words)
        self.can_tag = TAGGER_LEXICON_FILE in files
        self._tagger_files = only(files, (*standalone.FILES, CLASSES_FILE, DICTIONARY_FILE))
        self._calibration = Calibration.read(files)
        self._cached_for = 0
        self._products = self._new_products(0)

    def placeholders(self) -> dict[str, str]:
        return {}

    def analyses(self, sentences: Sequence[Sentence], batch_words: int) -> list[list[Analysis]]:
        return self._tagger.tag(sentences, batch_words, keep_upos=True)

    def parse(
        self, sentences: Sequence[Sentence], batch_words: int, tag: bool = False, confidence: bool = False
    ) -> list[Tree]:
        def parse(own: Sequence[Sentence]) -> list[Tree]:
            return self._trees(own, batch_words, tag, confidence)

        if self._knows_punctuation:
            return parse(sentences)
        return parse_around_punctuation(parse, sentences, not tag)

    def _trees(
        self, sentences: Sequence[Sentence], batch_words: int, tag: bool, confidence: bool
    ) -> list[Tree]:
        analyses: Sequence[Sequence[Analysis]] = [()] * len(sentences)
        if tag and sentences:
            analyses = self._tagger.tag(sentences, batch_words)
            sentences = list(map(_analysed, sentences, analyses))
        found = self.projective_trees(sentences, batch_words, confidence)
        trees = [
            Tree(
                *lowered(tree.heads, tree.labels), tree.foreign_columns, own, probabilities=tree.probabilities
            )
            for tree, own in zip(found, analyses, strict=True)
        ]
        return list(map(self._calibration.confident, trees)) if confidence else trees

    @cached_property
    def _tagger(self) -> StandaloneTagger:
        """Read on first use, since tagged input does not need it."""
        return StandaloneTagger(self._tagger_files)

    def projective_trees(
        self, sentences: Sequence[Sentence], batch_words: int, confidence: bool = False
    ) -> Iterator[Tree]:
        """What the search finds, with the lifted arcs still marked."""
        if batch_words != self._cached_for:
            self._products, self._cached_for = self._new_products(batch_words), batch_words
        rules, labels = self._rules, self._decisions.labels
        beam = Beam(self._scorer, self.beam or 1, self.correctness, rules)
        for group in in_groups(sentences, batch_words):
            encoded = self._lexicon.encode(group)
            rows = np.tile(self._treebank_row, (len(encoded.ids), 1))
            for channel, products in self._products.items():
                products.add_to(rows, encoded.ids[:, self._lexicon.channels[channel]])
            by_sentence = np.split(rows, np.cumsum(encoded.lengths)[:-1])
            for sentence, words, foreign in zip(group, by_sentence, encoded.foreign.tolist(), strict=True):
                tags = rules.number_tags(word[UPOS] for word in sentence.words) if rules else None
                heads, decisions, _ = beam.parse(words, tags)
                yield Tree(
                    heads,
                    [labels[each] for each in decisions],
                    tuple(compress(TAG_COLUMNS, foreign)),
                    probabilities=arc_probabilities(beam) if confidence else None,
                )

    def _new_products(self, batch_words: int) -> dict[str, Products]:
        weights = self._weights
        capacity = batch_words * _CACHE_BYTES_PER_BATCH_WORD // weights["empty"].nbytes
        return {
            channel: Products(weights[f"embedding.{channel}"], weights[f"roles.{channel}"], capacity)
            for channel in self._lexicon.channels
            if f"embedding.{channel}" in weights
        }


def _analysed(sentence: Sentence, analyses: Sequence[Analysis]) -> Sentence:
    """The words as far as FEATS, which is all that the parser reads."""
    words = [[*word[:LEMMA], *analysis] for word, analysis in zip(sentence.words, analyses, strict=True)]
    return Sentence(words, words)


def load(files: Mapping[str, bytes], udpipe: object = None, context: object = None) -> DinnParser:
    return DinnParser(files)

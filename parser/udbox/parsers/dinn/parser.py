"""Parsing with a trained model, and the files that hold one."""

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import compress

import numpy as np

from udbox.features.lexicon import TAG_COLUMNS, Lexicon
from udbox.formats.sentence import Sentence, in_groups
from udbox.nn.weights import Weights
from udbox.parsers.dinn.beam import Beam
from udbox.parsers.dinn.decisions import Decisions
from udbox.parsers.dinn.products import Products
from udbox.parsers.dinn.projectivity import lowered
from udbox.parsers.dinn.scorer import Scorer
from udbox.parsers.protocol import Tree

DESIGN_FILE = "design.json"
NETWORK_FILE = "network.npz"
LEXICON_FILE = "lexicon.json"

# For each kind of feature. The cache thus shrinks with the batch, when a run retries in less memory.
_CACHE_BYTES_PER_BATCH_WORD = 24_000


@dataclass(frozen=True)
class Design:
    left_labels: list[str]
    right_labels: list[str]
    stack_words: int
    queue_words: int
    beam: int
    correctness: bool


def export(design: Design, lexicon: Lexicon, weights: Weights) -> dict[str, bytes]:
    np.savez(packed := io.BytesIO(), allow_pickle=False, **weights)
    return {
        DESIGN_FILE: json.dumps(asdict(design), ensure_ascii=False).encode(),
        LEXICON_FILE: lexicon.to_json(),
        NETWORK_FILE: packed.getvalue(),
    }


class DinnParser:
    can_tag = False

    def __init__(self, files: Mapping[str, bytes]) -> None:
        design = Design(**json.loads(files[DESIGN_FILE]))
        self.beam: int | None = design.beam
        self.correctness = design.correctness
        self._lexicon = Lexicon.from_json(files[LEXICON_FILE])
        self._decisions = Decisions(design.left_labels, design.right_labels)
        with np.load(io.BytesIO(files[NETWORK_FILE]), allow_pickle=False) as arrays:
            self._weights: Weights = dict(arrays)
        if not all(np.isfinite(values).all() for values in self._weights.values()):
            raise ValueError("some weights are not numbers")
        arcs = len(design.left_labels), len(design.right_labels)
        self._scorer = Scorer(self._weights, *arcs, design.stack_words, design.queue_words)
        self._cached_for = 0
        self._products = self._new_products(0)

    def placeholders(self) -> dict[str, str]:
        return {}

    def parse(self, sentences: Sequence[Sentence], batch_words: int, tag: bool = False) -> list[Tree]:
        return [
            Tree(*lowered(tree.heads, tree.labels), tree.foreign_columns)
            for tree in self.projective_trees(sentences, batch_words)
        ]

    def projective_trees(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[Tree]:
        """What the search finds, with the lifted arcs still marked."""
        if batch_words != self._cached_for:
            self._products, self._cached_for = self._new_products(batch_words), batch_words
        beam, labels = Beam(self._scorer, self.beam or 1, self.correctness), self._decisions.labels
        for group in in_groups(sentences, batch_words):
            encoded = self._lexicon.encode(group)
            rows = np.zeros((len(encoded.ids), len(self._weights["empty"])), np.float32)
            for channel, products in self._products.items():
                products.add_to(rows, encoded.ids[:, self._lexicon.channels[channel]])
            by_sentence = np.split(rows, np.cumsum(encoded.lengths)[:-1])
            for words, foreign in zip(by_sentence, encoded.foreign.tolist(), strict=True):
                heads, decisions, _ = beam.parse(words)
                yield Tree(heads, [labels[each] for each in decisions], tuple(compress(TAG_COLUMNS, foreign)))

    def _new_products(self, batch_words: int) -> dict[str, Products]:
        weights = self._weights
        capacity = batch_words * _CACHE_BYTES_PER_BATCH_WORD // weights["empty"].nbytes
        return {
            channel: Products(weights[f"embedding.{channel}"], weights[f"roles.{channel}"], capacity)
            for channel in self._lexicon.channels
            if f"embedding.{channel}" in weights
        }


def load(files: Mapping[str, bytes], udpipe: object = None, context: object = None) -> DinnParser:
    return DinnParser(files)

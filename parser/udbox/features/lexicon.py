"""Words and tags as numbers. A tag column that is foreign to the parser is withheld from it."""

import json
import unicodedata
from array import array
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from udbox.features.cache import RowCache
from udbox.features.numbering import Numbering
from udbox.features.spelling import folded, normalised, numbered_pieces
from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, Sentence
from udbox.formats.table import Table
from udbox.nn.weights import NOTHING, UNKNOWN, Ids

TAG_COLUMNS = ("UPOS", "XPOS", "FEATS")
MAX_FEATURES = 12

# A treebank's own tags are under 2% unknown to it, and another treebank's are 80-100% unknown.
FOREIGN_SHARE = 1 / 3

_COUNTS = 2 * len(TAG_COLUMNS)  # what _look_up_tags adds to the ids


def features(feats: str, whole: bool) -> list[str]:
    return [] if feats == "_" else [feats] if whole else sorted(feats.split("|"))


class Encoded(NamedTuple):
    ids: Ids  # [words, columns]; Lexicon.channels says which columns hold what
    lengths: Ids  # [sentences]
    foreign: NDArray[np.bool_]  # [sentences, TAG_COLUMNS]


class Lexicon:
    def __init__(
        self,
        entries: dict[str, list[str]],
        labels: list[str],
        feats_width: int,
        affix_counts: Sequence[int],
        whole_feats: bool = False,
        keep_case: bool = False,
        categories: bool = False,
    ) -> None:
        self.categories = categories
        self.labels = labels
        self.feats_width = feats_width
        self._affix_counts, self._whole_feats = tuple(affix_counts), whole_feats
        self._keep_case = keep_case
        self._numbers = {channel: Numbering(listed, 2, UNKNOWN) for channel, listed in entries.items()}
        widths = {
            "word": 1,
            "affix": 1 + categories + sum(affix_counts),
            "external": 1,
            "lemma": 1,
            "upos": 1,
            "xpos": 1,
            "feats": feats_width,
        }
        self.channels: dict[str, slice] = {}
        self.width = 0
        for channel in filter(entries.__contains__, widths):
            self.channels[channel] = slice(self.width, self.width + widths[channel])
            self.width += widths[channel]
        self._form_ids = RowCache(self._look_up_form)
        self._lemma_ids = RowCache(self._look_up_lemma)
        self._tag_ids = RowCache(self._look_up_tags)

    @classmethod
    def from_json(cls, data: bytes) -> "Lexicon":
        return cls(**json.loads(data))

    def to_json(self) -> bytes:
        fields = {
            "entries": {channel: list(numbers) for channel, numbers in self._numbers.items()},
            "labels": self.labels,
            "feats_width": self.feats_width,
            "affix_counts": self._affix_counts,
            "whole_feats": self._whole_feats,
            **({"keep_case": True} if self._keep_case else {}),
            **({"categories": True} if self.categories else {}),
        }
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()

    def entries(self, channel: str) -> list[str]:
        return list(self._numbers[channel])

    def size(self, channel: str) -> int:
        return len(self._numbers[channel]) + 2

    def encode(self, sentences: Sequence[Sentence], read_tags: bool = True) -> Encoded:
        """A tag column that is blank or foreign in a sentence is withheld from that whole sentence."""
        words = list(chain.from_iterable(sentence.words for sentence in sentences))
        lengths = np.array([len(sentence.words) for sentence in sentences], np.int32)

        def fill(ids: Ids, cache: "RowCache[Any]", start: int, end: int) -> None:
            cache.fill(ids, words, start, end)

        return self._encoded(lengths, fill, read_tags)

    def encode_table(self, table: Table) -> Encoded:
        """As `encode` would for its sentences."""

        def fill(ids: Ids, cache: "RowCache[Any]", start: int, end: int) -> None:
            values, numbers = table.distinct(start, end)
            ids[:] = cache.matrix(values).take(numbers, axis=0)

        return self._encoded(table.lengths, fill, True)

    def _encoded(
        self, lengths: Ids, fill: Callable[[Ids, "RowCache[Any]", int, int], None], read_tags: bool
    ) -> Encoded:
        ids = np.empty((lengths.sum(), self.width + _COUNTS), np.int32)
        first_tag = self.channels["upos"].start
        end_of_form = self.channels["lemma"].start if "lemma" in self.channels else first_tag
        fill(ids[:, :end_of_form], self._form_ids, FORM, FORM + 1)
        if end_of_form < first_tag:
            fill(ids[:, end_of_form:first_tag], self._lemma_ids, LEMMA, LEMMA + 1)
        if read_tags:
            fill(ids[:, first_tag:], self._tag_ids, UPOS, FEATS + 1)
        else:
            ids[:, first_tag:] = self._tag_ids.matrix([("_", "_", "_")])

        counts = np.add.reduceat(ids[:, -_COUNTS:], np.cumsum(lengths) - lengths)
        given, unknown = counts[:, :3], counts[:, 3:]
        foreign = unknown > given * FOREIGN_SHARE
        ids = np.ascontiguousarray(ids[:, :-_COUNTS])
        self.withhold(ids, np.repeat(foreign | (given == 0), lengths, axis=0))
        return Encoded(ids, lengths, foreign)

    def withhold(self, ids: Ids, withheld: NDArray[np.bool_]) -> None:
        """Blank tags in place. withheld: [words, TAG_COLUMNS]."""
        for column, name in enumerate(TAG_COLUMNS):
            channel = self.channels[name.lower()]
            ids[withheld[:, column], channel] = NOTHING
            ids[withheld[:, column], channel.start] = UNKNOWN

    def _look_up_form(self, form: str) -> bytes:
        if self.categories:
            form = folded(form)
        ids = self._numbers["word"].packed([word_key(form, self._keep_case)])
        ids += numbered_pieces(form, self._affix_counts, self.categories, self._numbers["affix"])
        if "external" in self._numbers:
            ids += self._numbers["external"].packed([normalised(form)])
        return ids

    def _look_up_lemma(self, lemma: str) -> bytes:
        return self._numbers["lemma"].packed([word_key(lemma, self._keep_case)])

    def _look_up_tags(self, tags: tuple[str, str, str]) -> bytes:
        """The tags' numbers; then, for each column, how many values are given, and how many unknown."""
        upos, xpos, feats = tags
        upos_id, xpos_id = self._numbers["upos"][upos], self._numbers["xpos"][xpos]
        pairs = features(feats, self._whole_feats)
        known = [number for pair in pairs if (number := self._numbers["feats"][pair]) != UNKNOWN]
        padded = (known + [NOTHING] * self.feats_width)[: self.feats_width]
        given = [upos != "_", xpos != "_", len(pairs)]
        unknown = [given[0] and upos_id == UNKNOWN, given[1] and xpos_id == UNKNOWN, len(pairs) - len(known)]
        return array("i", [upos_id, xpos_id, *padded, *given, *unknown]).tobytes()


def word_key(text: str, keep_case: bool) -> str:
    return unicodedata.normalize("NFC", text) if keep_case else normalised(text)

"""The eleven metrics of 2017, and MLAS and BLEX of 2018."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, pairwise
from operator import and_, eq
from pathlib import Path
from typing import TypeVar

from udbox.formats.sentence import FEATS, LEMMA, UPOS, XPOS
from udbox.scoring.alignment import Alignment, align
from udbox.scoring.document import Document, read_gold, read_system
from udbox.util.errors import UsageError, quoted

T = TypeVar("T")

METRICS_2017 = (
    "Tokens",
    "Sentences",
    "Words",
    "UPOS",
    "XPOS",
    "Feats",
    "AllTags",
    "Lemmas",
    "UAS",
    "LAS",
    "CLAS",
)
METRICS = (*METRICS_2017, "MLAS", "BLEX")
WORD_METRICS = METRICS[2:]


def metric_named(name: str) -> str:
    """A metric's own spelling, from its name in any case."""
    if found := [metric for metric in METRICS if metric.lower() == str(name).lower()]:
        return found[0]
    raise UsageError(f"there is no metric {quoted(name)}", f"use {', '.join(METRICS)}")


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_FUNCTION_RELATIONS = _names("aux case cc clf cop det mark")
# 2017 counts every other label but punct as content; 2018 counts only these.
_CONTENT_RELATIONS_2018 = _names(
    "acl advcl advmod amod appos ccomp compound conj csubj dep discourse dislocated expl fixed flat goeswith "
    "iobj list nmod nsubj nummod obj obl orphan parataxis reparandum root vocative xcomp"
)
_UNIVERSAL_FEATURES = _names(
    "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person Polarity "
    "Polite Poss PronType Reflex Tense VerbForm Voice"
)


@dataclass(frozen=True)
class Score:
    """Counts; the properties are in percent."""

    correct: int
    gold: int
    system: int
    aligned: int | None = None

    @property
    def precision(self) -> float:
        return _percent(self.correct, self.system)

    @property
    def recall(self) -> float:
        return _percent(self.correct, self.gold)

    @property
    def f1(self) -> float:
        return _percent(2 * self.correct, self.gold + self.system)

    @property
    def aligned_accuracy(self) -> float | None:
        return None if self.aligned is None else _percent(self.correct, self.aligned)


def _percent(part: int, whole: int) -> float:
    return 100 * (part / whole) if whole else 0.0


class Judgement:
    """Which pairs of an alignment are right, metric by metric."""

    def __init__(self, alignment: Alignment) -> None:
        self.alignment = alignment
        self.gold, self.system = alignment.gold, alignment.system
        self._correct: dict[str, list[bool]] = {}

    @classmethod
    def of_files(cls, gold: Path, system: Path) -> "Judgement":
        return cls(align(read_gold(gold), read_system(system)))

    def scores(self) -> dict[str, Score]:
        return {metric: self.score(metric) for metric in METRICS}

    def score(self, metric: str) -> Score:
        if metric == "Tokens":
            return _span_score(pairwise(self.gold.token_bounds), pairwise(self.system.token_bounds))
        if metric == "Sentences":
            return _span_score(self.gold.sentence_spans(), self.system.sentence_spans())
        gold_items = items(self.gold, metric)
        aligned = None if metric == "Words" else sum(self._of_gold(gold_items))
        return Score(sum(self.correct(metric)), sum(gold_items), sum(items(self.system, metric)), aligned)

    def correct(self, metric: str) -> list[bool]:
        """For each pair, whether it counts as correct under a metric of WORD_METRICS."""
        if metric not in self._correct:
            self._correct[metric] = list(self._judge(metric))
        return self._correct[metric]

    def _judge(self, metric: str) -> Iterable[bool]:
        gold, system = self.gold, self.system
        if column := {"UPOS": UPOS, "XPOS": XPOS, "Feats": FEATS, "Lemmas": LEMMA}.get(metric):
            return self._agree(gold.columns[column], system.columns[column])
        if metric == "Words":
            return [True] * len(self.alignment.gold_words)
        if metric == "AllTags":
            return map(and_, self.correct("UPOS"), map(and_, self.correct("XPOS"), self.correct("Feats")))
        if metric == "UAS":
            in_gold = self.alignment.in_gold
            return self._agree(gold.heads, [in_gold[head] for head in system.heads])
        if metric == "LAS":
            return map(and_, self.correct("UAS"), self._agree(gold.relations, system.relations))
        content = map(and_, self.correct("LAS"), self._of_gold(items(gold, metric)))
        if metric == "BLEX":
            lemmas = zip(self.correct("Lemmas"), self._of_gold(gold.columns[LEMMA]), strict=True)
            return map(and_, content, (same or lemma == "_" for same, lemma in lemmas))
        return map(and_, content, self._morphosyntax) if metric == "MLAS" else content

    @cached_property
    def _morphosyntax(self) -> list[bool]:
        """Whether a pair's UPOS and universal features agree, and its function words with theirs."""
        gold, system, in_gold = self.gold, self.system, self.alignment.in_gold
        features = self._agree(_universal_features(gold), _universal_features(system))
        tagged = list(map(and_, self.correct("UPOS"), features))
        sound = set(compress(self.alignment.gold_words, map(and_, tagged, self.correct("LAS"))))
        # A function word that is not sound on both sides spoils the word that either side hangs it on.
        noised = {gold.heads[word] for word in _function_words(gold) if word not in sound}
        noised |= {
            in_gold[system.heads[word]] for word in _function_words(system) if in_gold[word] not in sound
        }
        return [
            same and word not in noised for word, same in zip(self.alignment.gold_words, tagged, strict=True)
        ]

    def _of_gold(self, values: Sequence[T]) -> Iterable[T]:
        return map(values.__getitem__, self.alignment.gold_words)

    def _agree(self, gold: Sequence[T], system: Sequence[T]) -> Iterable[bool]:
        return map(eq, self._of_gold(gold), map(system.__getitem__, self.alignment.system_words))


def items(document: Document, metric: str) -> list[bool]:
    """For each word, whether a metric of WORD_METRICS counts it."""
    if metric == "CLAS":
        return [
            relation != "punct" and relation not in _FUNCTION_RELATIONS for relation in document.relations
        ]
    if metric in ("MLAS", "BLEX"):
        return [relation in _CONTENT_RELATIONS_2018 for relation in document.relations]
    return [True] * len(document)


def _function_words(document: Document) -> list[int]:
    return [word for word, relation in enumerate(document.relations) if relation in _FUNCTION_RELATIONS]


def _universal_features(document: Document) -> list[str]:
    reduced = {
        feats: "|".join(
            sorted(pair for pair in feats.split("|") if pair.partition("=")[0] in _UNIVERSAL_FEATURES)
        )
        for feats in set(document.columns[FEATS])
    }
    return [reduced[feats] for feats in document.columns[FEATS]]


def _span_score(gold: Iterable[tuple[int, int]], system: Iterable[tuple[int, int]]) -> Score:
    gold_spans, system_spans = set(gold), set(system)
    return Score(len(gold_spans & system_spans), len(gold_spans), len(system_spans))

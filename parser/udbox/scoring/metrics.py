"""The metrics: which of the aligned words are right, and the scores that follow."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, pairwise
from operator import and_, eq, itemgetter, or_
from pathlib import Path
from typing import Any, TypeVar

from udbox.formats.sentence import DEPS, FEATS, LEMMA, UPOS, XPOS
from udbox.scoring.alignment import Alignment, align
from udbox.scoring.document import Document, read_gold, read_system
from udbox.scoring.rules import CONTENT_RELATIONS, DEFAULT_RULES, FUNCTION_RELATIONS, RULES, Rules
from udbox.scoring.strict import enhanced_arcs

T = TypeVar("T")

_OF_CONTENT_WORDS = ("CLAS", "MLAS", "BLEX")
METRICS_2017 = RULES["2017"].metrics[:11]  # the official ones; udbox adds MLAS and BLEX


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
        self.rules = self.gold.rules
        self._of_gold, self._of_system = _picker(alignment.gold_words), _picker(alignment.system_words)
        self._correct: dict[str, list[bool]] = {}

    @classmethod
    def of_files(cls, gold: Path, system: Path, rules: Rules = DEFAULT_RULES) -> "Judgement":
        return cls(align(read_gold(gold, rules), read_system(system, rules)))

    def scores(self) -> dict[str, Score]:
        return {metric: self.score(metric) for metric in self.rules.metrics}

    def score(self, metric: str) -> Score:
        if metric == "Tokens":
            return _span_score(self.gold.token_spans, self.system.token_spans)
        if metric == "Sentences":
            return _span_score(self.gold.sentence_spans, self.system.sentence_spans)
        if metric in ("ELAS", "EULAS"):
            return self._enhanced[metric]
        correct = self.correct(metric).count(True)
        if metric not in _OF_CONTENT_WORDS:
            aligned = None if metric == "Words" else len(self.alignment.gold_words)
            return Score(correct, len(self.gold), len(self.system), aligned)
        gold, system = items(self.gold, metric), items(self.system, metric)
        return Score(correct, gold.count(True), system.count(True), sum(self._of_gold(gold)))

    def correct(self, metric: str) -> list[bool]:
        """For each pair, whether it counts as correct under one of the word metrics."""
        if metric not in self._correct:
            self._correct[metric] = list(self._judge(metric))
        return self._correct[metric]

    def _judge(self, metric: str) -> Iterable[bool]:
        gold, system = self.gold, self.system
        if metric == "UFeats":
            return self._agree(gold.universal_features, system.universal_features)
        if metric == "Lemmas" and self.rules.since_2018:
            return self._acceptable_lemmas()
        if column := {"UPOS": UPOS, "XPOS": XPOS, "Feats": FEATS, "Lemmas": LEMMA}.get(metric):
            return self._agree(gold.columns[column], system.columns[column])
        if metric == "Words":
            return [True] * len(self.alignment.gold_words)
        if metric == "AllTags":
            features = self.correct(self.rules.metric_named("Feats"))
            return map(and_, self.correct("UPOS"), map(and_, self.correct("XPOS"), features))
        if metric == "UAS":
            in_gold = self.alignment.in_gold
            return self._agree(gold.heads, _picker(system.heads)(in_gold))
        if metric == "LAS":
            return map(and_, self.correct("UAS"), self._agree(gold.relations, system.relations))
        content = map(and_, self.correct("LAS"), self._of_gold(items(gold, metric)))
        if metric == "BLEX":
            return map(and_, content, self._acceptable_lemmas())
        return map(and_, content, self._morphosyntax) if metric == "MLAS" else content

    def _acceptable_lemmas(self) -> Iterable[bool]:
        gold, system = self.gold.columns[LEMMA], self.system.columns[LEMMA]
        return map(or_, self._agree(gold, system), map("_".__eq__, self._of_gold(gold)))

    @cached_property
    def _enhanced(self) -> dict[str, Score]:
        return _enhanced_scores(self.alignment)

    @cached_property
    def _morphosyntax(self) -> list[bool]:
        """Whether a pair's UPOS and universal features agree, and its function words with theirs."""
        gold, system, in_gold = self.gold, self.system, self.alignment.in_gold
        tagged = list(map(and_, self.correct("UPOS"), self.correct("UFeats")))
        right = set(compress(self.alignment.gold_words, map(and_, tagged, self.correct("LAS"))))
        # A function word that is not right on both sides makes its head wrong, in either tree.
        wrong = {gold.heads[word] for word in _function_words(gold) if word not in right}
        wrong |= {
            in_gold[system.heads[word]] for word in _function_words(system) if in_gold[word] not in right
        }
        return [
            same and word not in wrong for word, same in zip(self.alignment.gold_words, tagged, strict=True)
        ]

    def _agree(self, gold: Sequence[T], system: Sequence[T]) -> Iterable[bool]:
        return map(eq, self._of_gold(gold), self._of_system(system))


def items(document: Document, metric: str) -> list[bool]:
    """For each word, whether one of the word metrics counts it."""
    if metric not in _OF_CONTENT_WORDS:
        return [True] * len(document)
    content = CONTENT_RELATIONS
    if metric == "CLAS" and not document.rules.since_2018:
        content = frozenset(document.relations) - FUNCTION_RELATIONS - {"punct"}
    return list(map(content.__contains__, document.relations))


def _picker(places: list[int]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    """A function that takes the items at these places from a list, three times as fast as a loop."""
    return itemgetter(*places) if len(places) > 1 else lambda values: [values[place] for place in places]


def _function_words(document: Document) -> Iterable[int]:
    return compress(range(len(document)), map(FUNCTION_RELATIONS.__contains__, document.relations))


def _span_score(gold: dict[int, int], system: dict[int, int]) -> Score:
    return Score(sum(map(eq, map(gold.get, system), system.values())), len(gold), len(system))


def _enhanced_scores(alignment: Alignment) -> dict[str, Score]:
    """The arcs of the enhanced graphs in DEPS, with and without their labels' subtypes."""
    gold, system = _arcs(alignment.gold), _arcs(alignment.system)
    attached = [
        (gold_label, label)
        for gold_word, word in (alignment.pairs() if gold and system else ())
        for gold_head, gold_label in gold.get(gold_word, ())
        for head, label in system.get(word, ())
        if alignment.in_gold[head] == gold_head
    ]
    totals = sum(map(len, gold.values())), sum(map(len, system.values()))
    return {
        "ELAS": Score(sum(one == other for one, other in attached), *totals),
        "EULAS": Score(sum(_universal(one) == _universal(other) for one, other in attached), *totals),
    }


def _arcs(document: Document) -> dict[int, list[tuple[int, str]]]:
    deps = document.columns[DEPS]
    return {
        word: enhanced_arcs(deps[word], after - first, first) or []
        for first, after in pairwise(document.sentence_bounds)
        for word in range(first, after)
        if deps[word] != "_"
    }


def _universal(label: str) -> list[str]:
    """A label is a path, such as conj:and>obl:for, where an empty node has been collapsed."""
    return [step.partition(":")[0] for step in label.split(">")]

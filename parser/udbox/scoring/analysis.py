"""Where a system goes wrong: by relation, arc length and projectivity; confusions; worst sentences."""

import heapq
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress, pairwise

from udbox.formats.sentence import DEPREL, FORM
from udbox.formats.trees import crossing_arcs
from udbox.reports.trees import DrawnWord
from udbox.scoring.document import ROOT, Document
from udbox.scoring.metrics import Judgement, Score

ARC_LENGTHS = ("root", "1", "2", "3-6", "7-14", "15+")
WORST_SENTENCES = 10
LONGEST_DRAWN = 60  # words; a longer tree cannot be read

_LENGTH_STARTS = (1, 2, 3, 7, 15)
_MARGIN = 10  # predicted words shown on each side, where the system's sentence is longer than the gold one


@dataclass
class Breakdown:
    """LAS by class. An arc is classed by its own tree, so precision and recall count correct ones apart."""

    gold: Counter[str] = field(default_factory=Counter)
    system: Counter[str] = field(default_factory=Counter)
    recalled: Counter[str] = field(default_factory=Counter)
    precise: Counter[str] = field(default_factory=Counter)

    def add(self, judgement: Judgement, gold_classes: Sequence[str], system_classes: Sequence[str]) -> None:
        alignment, correct = judgement.alignment, judgement.correct("LAS")
        self.gold.update(gold_classes)
        self.system.update(system_classes)
        self.recalled.update(gold_classes[word] for word in compress(alignment.gold_words, correct))
        self.precise.update(system_classes[word] for word in compress(alignment.system_words, correct))

    def merge(self, other: "Breakdown") -> None:
        for name, counts in vars(self).items():
            counts.update(getattr(other, name))

    def figures(self, name: str) -> tuple[float, float, float]:
        """Precision, recall and F1, in percent."""
        precision = Score(self.precise[name], 0, self.system[name]).precision
        recall = Score(self.recalled[name], self.gold[name], 0).recall
        return precision, recall, 2 * precision * recall / (precision + recall) if precision else 0.0


@dataclass(frozen=True)
class BadSentence:
    code: str
    line: int
    errors: int
    gold: list[DrawnWord]
    system: list[DrawnWord]


@dataclass
class Analysis:
    by_relation: Breakdown = field(default_factory=Breakdown)
    by_length: Breakdown = field(default_factory=Breakdown)
    by_projectivity: Breakdown = field(default_factory=Breakdown)
    confusions: Counter[tuple[str, str]] = field(default_factory=Counter)  # gold, system; the head is right
    worst: list[BadSentence] = field(default_factory=list)

    def add(self, code: str, judgement: Judgement) -> None:
        gold, system = judgement.gold, judgement.system
        self.by_relation.add(judgement, gold.relations, system.relations)
        self.by_length.add(judgement, _lengths(gold), _lengths(system))
        self.by_projectivity.add(judgement, _projectivity(gold), _projectivity(system))
        attached = compress(judgement.alignment.pairs(), judgement.correct("UAS"))
        labels = ((gold.relations[g], system.relations[s]) for g, s in attached)
        self.confusions.update(pair for pair in labels if pair[0] != pair[1])
        self._keep_worst(_worst_of(code, judgement))

    def merge(self, other: "Analysis") -> None:
        self.by_relation.merge(other.by_relation)
        self.by_length.merge(other.by_length)
        self.by_projectivity.merge(other.by_projectivity)
        self.confusions.update(other.confusions)
        self._keep_worst(other.worst)

    def _keep_worst(self, more: list[BadSentence]) -> None:
        candidates = [*self.worst, *more]
        self.worst = heapq.nlargest(WORST_SENTENCES, candidates, key=lambda sentence: sentence.errors)


def _lengths(document: Document) -> list[str]:
    return [
        ARC_LENGTHS[0 if head == ROOT else bisect_right(_LENGTH_STARTS, abs(head - word))]
        for word, head in enumerate(document.heads)
    ]


def _projectivity(document: Document) -> list[str]:
    trees = map(document.local_heads, range(len(document.sentence_bounds) - 1))
    return [
        "non-projective" if crosses else "projective" for heads in trees for crosses in crossing_arcs(heads)
    ]


def _worst_of(code: str, judgement: Judgement) -> list[BadSentence]:
    gold, system, alignment = judgement.gold, judgement.system, judgement.alignment
    right_in_gold = set(compress(alignment.gold_words, judgement.correct("LAS")))
    right_in_system = set(compress(alignment.system_words, judgement.correct("LAS")))
    sentences = [range(*bounds) for bounds in pairwise(gold.sentence_bounds)]
    errors = {words: sum(word not in right_in_gold for word in words) for words in sentences}
    drawable = [words for words in sentences if errors[words] and len(words) <= LONGEST_DRAWN]
    worst = []
    for words in heapq.nlargest(WORST_SENTENCES, drawable, key=errors.__getitem__):
        first = bisect_right(system.ends, gold.starts[words[0]])
        after = bisect_left(system.starts, gold.ends[words[-1]])
        bounds = system.sentence_bounds
        first = max(bounds[bisect_right(bounds, first) - 1], first - _MARGIN)
        after = min(bounds[bisect_left(bounds, after)], after + _MARGIN, first + 3 * LONGEST_DRAWN)
        drawn = _drawn(gold, words, right_in_gold), _drawn(system, range(first, after), right_in_system)
        worst.append(BadSentence(code, gold.lines[words[0]], errors[words], *drawn))
    return worst


def _drawn(document: Document, words: range, correct: set[int]) -> list[DrawnWord]:
    def place(head: int) -> int | None:
        return ROOT if head == ROOT else head - words.start if head in words else None

    forms, labels = document.columns[FORM], document.columns[DEPREL]
    return [DrawnWord(forms[w], labels[w], place(document.heads[w]), w not in correct) for w in words]

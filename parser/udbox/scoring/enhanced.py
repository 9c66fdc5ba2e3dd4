"""ELAS and EULAS: the arcs of the enhanced graphs in DEPS, with and without their labels' subtypes."""

from itertools import pairwise

from udbox.formats.sentence import DEPS
from udbox.scoring.alignment import Alignment
from udbox.scoring.document import Document
from udbox.scoring.strict import enhanced_arcs


def enhanced_counts(alignment: Alignment) -> dict[str, tuple[int, int, int]]:
    """For each of the two metrics, the numbers of correct, gold and system arcs."""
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
        "ELAS": (sum(one == other for one, other in attached), *totals),
        "EULAS": (sum(_universal(one) == _universal(other) for one, other in attached), *totals),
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

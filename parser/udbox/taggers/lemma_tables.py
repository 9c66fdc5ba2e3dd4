"""What a treebank shows about lemmas, beyond the edit rules that the network chooses among."""

import math
from bisect import bisect, bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from os.path import commonprefix
from typing import Any

from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, Row
from udbox.taggers.lemmas import Rule

_CONTEXT = 3  # the letters that count before two lemmas differ

Word = tuple[str, str]  # a UPOS and a form


class LemmaTables:
    """Each table is by UPOS.

    lemmas: the treebank's lemmas.
    edits: by "START\\tEND", the rules that were seen to cut those two ends off a form.
    alternations: by FEATS, pairs such as "ai", where one letter parts form and lemma (began, begin).
    """

    def __init__(
        self,
        rules: Sequence[Rule],
        lemmas: Mapping[str, Iterable[str]],
        edits: Mapping[str, Mapping[str, Sequence[int]]],
        alternations: Mapping[str, Mapping[str, Sequence[str]]],
    ) -> None:
        self._lemmas = {upos: frozenset(listed) for upos, listed in lemmas.items()}
        self._edits, self._alternations = edits, alternations
        named = {rule for by_cut in self._edits.values() for listed in by_cut.values() for rule in listed}
        pairs = [
            pair for by_feats in self._alternations.values() for each in by_feats.values() for pair in each
        ]
        if not named <= set(range(len(rules))) or not all(
            len(pair) == 2 and pair.isalpha() for pair in pairs
        ):
            raise ValueError("the tables of lemmas are malformed")
        self._cuts = {
            upos: sorted({(rules[each[0]].cut_start, rules[each[0]].cut_end) for each in by_cut.values()})
            for upos, by_cut in self._edits.items()
        }
        self._backwards = cache(
            lambda upos: sorted(each.lower()[::-1] for each in self._lemmas.get(upos, ()))
        )

    @classmethod
    def collect(
        cls, rules: Sequence[Rule], lemmas: Mapping[Word, tuple[str, Rule]], words: Iterable[Row]
    ) -> "LemmaTables":
        """`lemmas` has each word's usual lemma, and the rule that gives it."""
        numbers = {rule: number for number, rule in enumerate(rules) if rule.cut_start >= 0}
        known: dict[str, list[str]] = defaultdict(list)
        edits: dict[str, dict[str, list[int]]] = defaultdict(dict)
        for (upos, form), (lemma, rule) in sorted(lemmas.items()):
            if any(map(str.isalpha, lemma)):
                known[upos].append(lemma)
            if rule in numbers:
                listed = edits[upos].setdefault(_cut(form.lower(), rule.cut_start, rule.cut_end), [])
                listed += [numbers[rule]] * (numbers[rule] not in listed)
        return cls(rules, known, edits, _alternations(words))

    def fields(self) -> dict[str, Any]:
        """The arguments, but for `rules`, that make it again. Sorted lists compress well."""
        lemmas = {upos: sorted(known) for upos, known in self._lemmas.items()}
        return {"lemmas": lemmas, "edits": self._edits, "alternations": self._alternations}

    def is_known(self, lemma: str, upos: str) -> bool:
        return lemma in self._lemmas.get(upos, ())

    def ending_odds(self, lemma: str, rival: str, upos: str) -> float:
        """The log odds that a lemma ends as this one does, not as its rival: "ing" or "inge" for "pinged"."""
        start = max(len(commonprefix([lemma.lower(), rival.lower()])) - _CONTEXT, 0)  # noqa: RUF071 (not paths)
        listed = self._backwards(upos)
        ours, theirs = (
            bisect(listed, ending + "\U0010ffff") - bisect_left(listed, ending)
            for ending in (lemma.lower()[start:][::-1], rival.lower()[start:][::-1])
        )
        return math.log((ours + 1) / (theirs + 1))

    def rules_for(self, form: str, upos: str) -> Iterator[int]:
        """The rules that have been seen to cut off what they would cut off this form."""
        edits, lower = self._edits.get(upos, {}), form.lower()
        for start, end in self._cuts.get(upos, ()):
            if start + end < len(lower):
                yield from edits.get(_cut(lower, start, end), ())

    def alternant(self, form: str, upos: str, feats: str) -> str | None:
        """A known lemma that differs from the form by a letter that alternates."""
        lower = form.lower()
        for pair in self._alternations.get(upos, {}).get(feats, ()):
            before, found, after = lower.rpartition(pair[0])
            if found and before and after and self.is_known(lemma := before + pair[1] + after, upos):
                return lemma
        return None


def _cut(form: str, start: int, end: int) -> str:
    return f"{form[:start]}\t{form[len(form) - end :]}"


def _alternations(words: Iterable[Row]) -> dict[str, dict[str, list[str]]]:
    """Those of two words or more, in inflections whose forms are seldom their own lemmas."""
    counts: Counter[tuple[str, str, str]] = Counter()
    lead: Counter[tuple[str, str]] = Counter()  # of changed forms over unchanged ones
    for upos, feats, form, lemma in {(w[UPOS], w[FEATS], w[FORM].lower(), w[LEMMA].lower()) for w in words}:
        lead[upos, feats] += 1 if form != lemma else -4
        if len(form) == len(lemma) and (form[0], form[-1]) == (lemma[0], lemma[-1]):
            counts[upos, feats, "".join(a + b for a, b in zip(form, lemma, strict=True) if a != b)] += 1
    found: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for (upos, feats, pair), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        if len(pair) == 2 and pair.isalpha() and count > 1 and lead[upos, feats] > 0:
            found[upos].setdefault(feats, []).append(pair)
    return found

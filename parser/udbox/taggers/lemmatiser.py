"""Choosing a word's lemma from the network's scores for the edit rules, and from what the treebank had."""

import math
from bisect import bisect, bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from typing import Any, NamedTuple

from udbox.formats.sentence import FORM, LEMMA, UPOS, Row
from udbox.nn.weights import Floats
from udbox.segmenters.atoms import is_atom
from udbox.taggers.lemmas import Rule, apply_rule, rule_for

# Added to a rule's score, a log probability. Chosen on the English and Portuguese dev sets.
_KNOWN_LEMMA, _FAMILIAR_ENDING, _UNSEEN_EDIT = 4.0, 4.0, -2.0
_REGULAR = 10  # forms; the network hardly learns a rule that has fewer
_CONTEXT = 3  # the letters that count before two lemmas differ
_MAX_WORDS = 60_000
_CACHED_WORDS, _LONGEST_CACHED = 1 << 13, 500

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`′", "'"))
_QUOTES = _APOSTROPHES | str.maketrans(dict.fromkeys("“”„«»", '"'))

Word = tuple[str, str]  # a UPOS and a form


class LemmaTables:
    """What a treebank shows about lemmas, beyond the edit rules. Each table is by UPOS.

    lemmas: the treebank's lemmas.
    edits: by "START\\tEND", the rules that were seen to cut those two ends off a form.
    alternations: by FEATS, pairs such as "ai", where one letter parts form and lemma (began, begin).
        They gain nothing, so training collects none; a bundle that has some keeps its lemmas.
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
    def collect(cls, rules: Sequence[Rule], lemmas: Mapping[Word, tuple[str, Rule]]) -> "LemmaTables":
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
        return cls(rules, known, edits, {})

    def fields(self) -> dict[str, Any]:
        """As tags.json has them. Sorted lists compress well."""
        lemmas = {upos: sorted(known) for upos, known in self._lemmas.items()}
        return {"lemmas": lemmas, "edits": self._edits}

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


class _Candidate(NamedTuple):
    rule: int
    lemma: str
    is_known: bool
    bonus: float = 0.0


class Lemmatiser:
    """`dictionary` has, by UPOS, the forms whose lemma the rules might miss; "" means the form itself."""

    def __init__(self, rules: Sequence[Rule], dictionary: dict[str, dict[str, str]], tables: LemmaTables):
        self._rules, self._dictionary, self._tables = rules, dictionary, tables
        self._cached_options = lru_cache(_CACHED_WORDS)(self._options)
        self._loose_dictionary = cache(self._loosened)

    @classmethod
    def collect(cls, rules: Sequence[Rule], words: Iterable[Row]) -> "Lemmatiser":
        seen = Counter((word[UPOS], _plain(word[FORM]), _lemma_of(word)) for word in words)
        lemmas: dict[Word, tuple[str, Rule]] = {}
        for (upos, form, lemma), _ in seen.most_common(_MAX_WORDS):
            if (upos, form) not in lemmas and not is_atom(form):
                lemmas[upos, form] = lemma, rule_for(form, lemma)
        tables = LemmaTables.collect(rules, lemmas)
        return cls(rules, cls(rules, {}, tables)._exceptions(lemmas), tables)

    def fields(self) -> dict[str, Any]:
        return {"dictionary": self._dictionary, **self._tables.fields()}

    def lemmas(
        self, forms: list[str], upos: list[str], feats: list[str], best: list[int], scores: Floats
    ) -> list[str]:
        """`best` is each word's top rule. scores: [words, rules]."""

        def choose(word: int, candidates: list[_Candidate]) -> str:
            return max(candidates, key=lambda each: each.bonus + scores.item(word, each.rule)).lemma

        can_cache = max(map(len, forms), default=0) <= _LONGEST_CACHED
        options = map(self._cached_options if can_cache else self._options, forms, upos, feats, best)
        return [each if isinstance(each, str) else choose(word, each) for word, each in enumerate(options)]

    def _options(self, typed: str, upos: str, feats: str, best: int) -> str | list[_Candidate]:
        """The lemma, or else the candidates for it."""
        form = _plain(typed)
        if (listed := "" if is_atom(typed) else self._look_up(typed, form, upos)) is not None:
            return listed or typed
        # Each form that a rule replaces whole is in the dictionary, so this one is only like them.
        is_irregular, lemma = self._rules[best].cut_start < 0, apply_rule(self._rules[best], form)
        if not is_irregular and self._tables.is_known(lemma, upos):
            return typed if lemma == form else lemma
        top, candidates = self._candidate(form, upos, best), self._candidates(form, upos)
        if not candidates or (top.is_known and not is_irregular):
            return typed if top.lemma == form else top.lemma
        if not is_irregular:
            candidates.append(top._replace(bonus=_UNSEEN_EDIT))
        if not any(each.is_known for each in candidates) and (
            alternant := self._tables.alternant(form, upos, feats)
        ):
            return alternant
        rated = []
        for rule, lemma, is_known, bonus in candidates:
            bonus += _KNOWN_LEMMA * is_known
            if upos == "VERB":  # other words end too freely for this to help
                bonus += _FAMILIAR_ENDING * self._tables.ending_odds(lemma, top.lemma, upos)
            rated.append(_Candidate(rule, typed if lemma == form else lemma, is_known, bonus))
        return rated if any(each.lemma != rated[0].lemma for each in rated) else rated[0].lemma

    def _look_up(self, typed: str, form: str, upos: str) -> str | None:
        if not (dictionary := self._dictionary.get(upos)):
            return None
        listed = dictionary.get(form, dictionary.get(typed))
        if listed is None:
            loose = _loose(form)
            listed = dictionary.get(loose) or self._loose_dictionary(upos).get(loose)
            return listed if listed and _loose(listed) != loose else None  # case alone is left to the rules
        return listed

    def _loosened(self, upos: str) -> dict[str, str]:
        """The entries that a form in lower case, with plain quotation marks, would not find."""
        entries = reversed(self._dictionary[upos].items())
        return {
            _loose(form): lemma for form, lemma in entries if lemma and (not form.islower() or "’" in form)
        }

    def _candidates(self, form: str, upos: str) -> list[_Candidate]:
        return [self._candidate(form, upos, rule) for rule in self._tables.rules_for(form, upos)]

    def _candidate(self, form: str, upos: str, rule: int) -> _Candidate:
        lemma = apply_rule(self._rules[rule], form)
        # A form in capitals says nothing about its lemma's case.
        cases = (lemma.lower(), lemma.capitalize(), lemma.upper()) if form.isupper() else ()
        for spelling in (lemma, *cases):
            if self._tables.is_known(spelling, upos):
                return _Candidate(rule, spelling, True)
        return _Candidate(rule, lemma, False)

    def _exceptions(self, lemmas: dict[Word, tuple[str, Rule]]) -> dict[str, dict[str, str]]:
        """The irregular words, those whose lemma is not the one best candidate, and those they would hide."""
        uses = Counter(rule for _, rule in lemmas.values())
        kept = set()
        for (upos, form), (lemma, rule) in lemmas.items():
            found = self._candidates(form, upos)
            best = {each.lemma for each in found if each.is_known} or {each.lemma for each in found}
            if best != {lemma} or uses[rule] < _REGULAR:
                kept.add((upos, form))
        hiding = {
            (upos, _loose(form)) for upos, form in kept if _loose(lemmas[upos, form][0]) != _loose(form)
        }
        dictionary: dict[str, dict[str, str]] = {}
        for (upos, form), (lemma, _) in sorted(lemmas.items()):
            if (upos, form) in kept or (upos, _loose(form)) in hiding:
                dictionary.setdefault(upos, {})[form] = "" if lemma == form else lemma
        return dictionary


def _cut(form: str, start: int, end: int) -> str:
    return f"{form[:start]}\t{form[len(form) - end :]}"


def _lemma_of(word: Row) -> str:
    return _plain(word[FORM]) if word[LEMMA] == word[FORM] else word[LEMMA]


def _plain(form: str) -> str:
    """Within a word, every kind of apostrophe is one."""
    return form if form.isascii() or len(form) == 1 else form.translate(_APOSTROPHES)


def _loose(form: str) -> str:
    return form.translate(_QUOTES) if len(form) == 1 and not form.isalpha() else _plain(form).lower()

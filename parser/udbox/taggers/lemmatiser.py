"""Choosing a word's lemma from the network's scores for the edit rules, and from what the treebank had."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from udbox.nn.weights import Floats
from udbox.segmenters.atoms import is_atom
from udbox.taggers.lemmas import Rule, apply_rule, rule_for

# Added to a rule's score, a log probability. Chosen on the English and Portuguese dev sets.
_KNOWN_LEMMA, _UNSEEN_EDIT = 5.0, -3.0
_MAX_WORDS = 60_000
_CACHED_WORDS = 1 << 13
_LONGEST_CACHED = 64

_PLAIN_APOSTROPHES = str.maketrans("’‘ʼ´`′", "''''''")
_PLAIN_QUOTES = str.maketrans("’‘ʼ´`′“”„«»", "''''''" + '"""""')

Candidate = tuple[int, float, str]  # a rule, what is added to its score, and the lemma that it gives


class Lemmatiser:
    """Each table is by UPOS.

    `dictionary` has the forms whose lemma the rules might miss; "" stands for the form itself.
    `lemmas` lists the treebank's lemmas. `edits` gives the rules seen to cut off a "START\\tEND".
    A bundle of the first release has a whole dictionary, and neither of the others.
    """

    def __init__(
        self,
        rules: Sequence[Rule],
        dictionary: dict[str, dict[str, str]],
        lemmas: Mapping[str, Sequence[str]] | None = None,
        edits: Mapping[str, Mapping[str, Sequence[int]]] | None = None,
    ) -> None:
        self._rules, self._dictionary, self._edits = rules, dictionary, edits or {}
        if not all(
            0 <= rule < len(rules) for by in self._edits.values() for each in by.values() for rule in each
        ):
            raise ValueError("an edit names a rule that is not listed")
        self._lemmas = {upos: frozenset(listed) for upos, listed in (lemmas or {}).items()}
        self._cuts = sorted({(rule.cut_start, rule.cut_end) for rule in rules if rule.cut_start >= 0})
        self._cached = lru_cache(_CACHED_WORDS)(self._options)
        self._loose_dictionary = cache(self._loosen)

    @classmethod
    def collect(cls, rules: Sequence[Rule], seen: Counter[tuple[str, str, str]]) -> "Lemmatiser":
        """`seen` counts each UPOS, form and lemma."""
        numbers = {rule: number for number, rule in enumerate(rules)}
        merged: Counter[tuple[str, str, str]] = Counter()
        for (upos, form, lemma), count in seen.items():
            merged[upos, _plain(form), _plain(form) if lemma == form else lemma] += count
        words: dict[tuple[str, str], str] = {}
        lemmas: dict[str, set[str]] = defaultdict(set)
        edits: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        for (upos, form, lemma), _ in merged.most_common(_MAX_WORDS):
            if not is_atom(form) and words.setdefault((upos, form), lemma) == lemma:
                if any(map(str.isalpha, lemma)):
                    lemmas[upos].add(lemma)
                if (rule := rule_for(form, lemma)) in numbers and rule.cut_start >= 0:
                    edits[upos][_edit(form.lower(), rule.cut_start, rule.cut_end)].add(numbers[rule])
        listed = {upos: {edit: sorted(by[edit]) for edit in sorted(by)} for upos, by in edits.items()}
        known = {upos: sorted(each) for upos, each in lemmas.items()}
        return cls(rules, cls(rules, {}, known, listed)._exceptions(words), known, listed)

    def fields(self) -> dict[str, Any]:
        """The arguments, but for `rules`, that make it again. Sorted lists compress well."""
        lemmas = {upos: sorted(known) for upos, known in self._lemmas.items()}
        return {"dictionary": self._dictionary, "lemmas": lemmas, "edits": self._edits}

    def lemmatise(
        self, forms: Sequence[str], tags: Sequence[str], best: Sequence[int], scores: Floats | None = None
    ) -> list[str]:
        """`best` is each word's top rule. Without `scores` [words, rules], only `dictionary` overrules it."""
        lemmas = []
        for word, (form, upos, rule) in enumerate(zip(forms, tags, best, strict=True)):
            options = (self._cached if len(form) <= _LONGEST_CACHED else self._options)(form, upos, rule)
            if not isinstance(options, str):
                rated = (
                    [each[1] + scores.item(word, each[0]) for each in options] if scores is not None else [0]
                )
                options = options[rated.index(max(rated))][2]
            lemmas.append(options)
        return lemmas

    def _options(self, typed: str, upos: str, best: int) -> str | list[Candidate]:
        """The lemma, or else the candidates, with the top rule's first."""
        if is_atom(typed):
            return typed
        form, dictionary = _plain(typed), self._dictionary.get(upos, {})
        listed = dictionary.get(form, dictionary.get(typed))
        if listed is None and dictionary:
            listed = self._loose_dictionary(upos).get(_loose(form))
        if listed is not None:
            return listed or typed
        bonus, lemma = self._rated(form, upos, best)
        others = [] if bonus else [each for each in self._candidates(form, upos) if each[2] != lemma]
        if not others:
            return typed if lemma == form else lemma
        is_seen = any(each[2] == lemma for each in self._candidates(form, upos))
        candidates = [(best, 0.0 if is_seen else _UNSEEN_EDIT, lemma), *others]
        return [(rule, bonus, typed if lemma == form else lemma) for rule, bonus, lemma in candidates]

    def _candidates(self, form: str, upos: str) -> Iterator[Candidate]:
        """From the rules that have been seen to cut off what they would cut off this form."""
        edits, lower = self._edits.get(upos, {}), form.lower()
        for start, end in self._cuts if edits else ():
            if start + end < len(lower):
                for rule in edits.get(_edit(lower, start, end), ()):
                    yield rule, *self._rated(form, upos, rule)

    def _rated(self, form: str, upos: str, rule: int) -> tuple[float, str]:
        lemma, known = apply_rule(self._rules[rule], form), self._lemmas.get(upos, ())
        # A form in capitals says nothing about its lemma's case.
        for spelling in (lemma, lemma.lower(), lemma.capitalize(), lemma.upper())[
            : 4 if form.isupper() else 1
        ]:
            if spelling in known:
                return _KNOWN_LEMMA, spelling
        return 0.0, lemma

    def _loosen(self, upos: str) -> dict[str, str]:
        """The dictionary's changes of more than case, for a form that is spelt a little otherwise."""
        entries = reversed(self._dictionary[upos].items())
        return {_loose(form): lemma for form, lemma in entries if lemma and _loose(lemma) != _loose(form)}

    def _exceptions(self, words: dict[tuple[str, str], str]) -> dict[str, dict[str, str]]:
        """The words whose lemma is not the one best candidate, and those that they would hide."""
        kept = set()
        for (upos, form), lemma in words.items():
            found = list(self._candidates(form, upos))
            if {each[2] for each in [each for each in found if each[1]] or found} != {lemma}:
                kept.add((upos, form))
        hiding = {(upos, _loose(form)) for upos, form in kept if _loose(words[upos, form]) != _loose(form)}
        dictionary: dict[str, dict[str, str]] = {}
        for (upos, form), lemma in sorted(words.items()):
            if (upos, form) in kept or (upos, _loose(form)) in hiding:
                dictionary.setdefault(upos, {})[form] = "" if lemma == form else lemma
        return dictionary


def _edit(form: str, start: int, end: int) -> str:
    return f"{form[:start]}\t{form[len(form) - end :]}"


def _plain(form: str) -> str:
    """Within a word, every kind of apostrophe is one."""
    return form if form.isascii() or len(form) == 1 else form.translate(_PLAIN_APOSTROPHES)


def _loose(form: str) -> str:
    return form.lower() if form.isascii() else form.lower().translate(_PLAIN_QUOTES)

"""Choosing a word's lemma from the network's scores for the edit rules, and from what the treebank had."""

import math
from bisect import bisect, bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import repeat
from os.path import commonprefix
from typing import Any, NamedTuple

import numpy as np

from udbox.formats.sentence import FORM, LEMMA, UPOS, Row
from udbox.nn.weights import Floats
from udbox.segmenters.atoms import is_atom
from udbox.taggers.compounds import Compounds
from udbox.taggers.dictionary import Dictionary
from udbox.taggers.lemmas import Rule, apply_rule, lowered, rule_for

# Added to a rule's score, a log probability. Chosen on held-out sentences of 22 treebanks.
_KNOWN_LEMMA, _FAMILIAR_ENDING, _STRANGE_ENDING, _UNSEEN_EDIT = 4.0, 1.5, -2.0, -2.5
_LISTED_LEMMA, _HOMOGRAPH = 6.0, -4.0  # of a dictionary
_COMPOUND = 4.0  # of real words
_REGULAR = 10  # forms; the network hardly learns a rule that has fewer
_CONTEXT = 3  # the letters that count before two lemmas differ
_NO_LEMMA = Rule("lower", -1, "_", 0, "")
_TWINS = {"AUX": "VERB", "VERB": "AUX"}  # an irregular form may have been seen only as the other
_MAX_WORDS = 60_000
_CACHED_WORDS, _LONGEST_CACHED = 1 << 13, 500

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`′", "'"))
_QUOTES = _APOSTROPHES | str.maketrans(dict.fromkeys("“”„«»", '"'))

Word = tuple[str, str]  # a UPOS and a form


class LemmaTables:
    """What a treebank shows about lemmas, beyond the edit rules. Each table is by UPOS.

    lemmas: the treebank's lemmas.
    edits: by "START\\tEND", the rules that were seen to cut those two ends off a form.
    """

    def __init__(
        self,
        rules: Sequence[Rule],
        lemmas: Mapping[str, Iterable[str]],
        edits: Mapping[str, Mapping[str, Sequence[int]]],
    ) -> None:
        self.lemmas = {upos: frozenset(listed) for upos, listed in lemmas.items()}
        self._rules, self._edits = rules, edits
        named = {rule for by_cut in self._edits.values() for listed in by_cut.values() for rule in listed}
        if not named <= set(range(len(rules))):
            raise ValueError("the tables of lemmas are malformed")
        self._cuts = cache(self._cuts_by_last_letter)
        self._backwards = cache(
            lambda upos: sorted(filter(None, lowered("\n".join(self.lemmas.get(upos, ())))[::-1].split("\n")))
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
                listed = edits[upos].setdefault(_cut(lowered(form), rule.cut_start, rule.cut_end), [])
                listed += [numbers[rule]] * (numbers[rule] not in listed)
        return cls(rules, known, edits)

    def fields(self) -> dict[str, Any]:
        """As tags.json has them. Sorted lists compress well."""
        lemmas = {upos: sorted(known) for upos, known in self.lemmas.items()}
        return {"lemmas": lemmas, "edits": self._edits}

    def is_known(self, lemma: str, upos: str) -> bool:
        return lemma in self.lemmas.get(upos, ())

    def ending_odds(self, lemma: str, rival: str, upos: str) -> float:
        """The log odds that a lemma ends as this one does, not as its rival: "ing" or "inge" for "pinged"."""
        start = max(len(commonprefix([lowered(lemma), lowered(rival)])) - _CONTEXT, 0)  # noqa: RUF071 (not paths)
        ours, theirs = (self.ending_in(lowered(each)[start:], upos) for each in (lemma, rival))
        return math.log((ours + 1) / (theirs + 1))

    def ending_in(self, ending: str, upos: str) -> int:
        """How many lemmas do."""
        listed, backwards = self._backwards(upos), ending[::-1]
        return bisect(listed, backwards + "\U0010ffff") - bisect_left(listed, backwards)

    def rules_for(self, form: str, upos: str) -> Iterator[int]:
        """The rules that have been seen to cut off what they would cut off this form."""
        edits, lower = self._edits.get(upos, {}), lowered(form)
        cuts = self._cuts(upos)
        for start, end in cuts.get(lower[-1:], cuts[""]):
            if start + end < len(lower):
                for rule in edits.get(_cut(lower, start, end), ()):
                    if end or not self._rules[rule].add_end or self._can_follow(lower, rule, upos):
                        yield rule

    def _cuts_by_last_letter(self, upos: str) -> dict[str, list[tuple[int, int]]]:
        """The lengths of the two ends. Those that leave the end alone are under "" too."""
        cuts: dict[str, set[tuple[int, int]]] = {"": set()}
        for start, _, end in (cut.partition("\t") for cut in self._edits.get(upos, ())):
            cuts.setdefault(end[-1:], set()).add((len(start), len(end)))
        return {letter: sorted(own | cuts[""]) for letter, own in cuts.items()}

    def _can_follow(self, lower: str, rule: int, upos: str) -> bool:
        """A rule that only adds an ending was learnt on the letter before it."""
        added = self._rules[rule].add_end
        return not added or not self.lemmas.get(upos) or self.ending_in(lower[-1] + added, upos) > 0

    def was_learnt_on(self, form: str, rule: int, upos: str | None) -> bool:
        """Whether `rules_for` has the rule, for this UPOS or else for any."""
        _, start, _, end, _ = self._rules[rule]
        if not self._edits:  # a bundle of the first release does not say
            return start >= 0
        lower = lowered(form)
        cut = _cut(lower, start, end)
        for tag in (upos,) if upos else self._edits:
            if rule in self._edits.get(tag, {}).get(cut, ()) and (end or self._can_follow(lower, rule, tag)):
                return start + end < len(lower)
        return False

    def gives(self, form: str, lemma: str, upos: str) -> bool:
        return any(apply_rule(self._rules[rule], form) == lemma for rule in self.rules_for(form, upos))

    def merged(self, tags: Iterable[str], name: str) -> "LemmaTables":
        """The edits of these tags, as those of one."""
        edits: dict[str, list[int]] = defaultdict(list)
        for cut, rules in (each for upos in tags for each in self._edits.get(upos, {}).items()):
            edits[cut] = sorted({*edits[cut], *rules})
        return LemmaTables(self._rules, {}, {name: edits})


class _Candidate(NamedTuple):
    rule: int
    lemma: str
    is_known: bool
    bonus: float = 0.0


class Lemmatiser:
    """`exceptions` has, by UPOS, the treebank's forms that the rules might miss; "" means the form itself."""

    def __init__(
        self,
        rules: Sequence[Rule],
        exceptions: dict[str, dict[str, str]],
        tables: LemmaTables,
        dictionary: Dictionary | None = None,
    ) -> None:
        self._rules, self.tables, self._dictionary = rules, tables, dictionary
        self._has_none = not tables.lemmas and _NO_LEMMA in rules[:1]  # the commonest rule is first
        self._exceptions = {} if self._has_none else exceptions
        self._cached_options = lru_cache(_CACHED_WORDS)(self._options)
        self._loose_exceptions = cache(self._loosened)

    @classmethod
    def collect(cls, rules: Sequence[Rule], words: Iterable[Row]) -> "Lemmatiser":
        seen = Counter((word[UPOS], plain(word[FORM]), _lemma_of(word)) for word in words)
        lemmas: dict[Word, tuple[str, Rule]] = {}
        for (upos, form, lemma), _ in seen.most_common(_MAX_WORDS):
            if (upos, form) not in lemmas and not is_atom(form):
                lemmas[upos, form] = lemma, rule_for(form, lemma)
        tables = LemmaTables.collect(rules, lemmas)
        return cls(rules, cls(rules, {}, tables)._exceptions_among(lemmas), tables)

    def fields(self) -> dict[str, Any]:
        return {"dictionary": self._exceptions, **self.tables.fields()}

    def lemmas(self, forms: list[str], upos: list[str], best: list[int], scores: Floats) -> list[str]:
        """`best` is each word's top rule. scores: [words, rules]."""

        def choose(word: int, candidates: list[_Candidate]) -> str:
            return max(candidates, key=lambda each: each.bonus + scores.item(word, each.rule)).lemma

        if self._has_none:
            return ["_"] * len(forms)
        can_cache = max(map(len, forms), default=0) <= _LONGEST_CACHED
        clear = _are_clear(scores, best) if self._dictionary else repeat(False)
        options = map(self._cached_options if can_cache else self._options, forms, upos, best, clear)
        return [each if isinstance(each, str) else choose(word, each) for word, each in enumerate(options)]

    def _options(self, typed: str, upos: str, best: int, is_clear: bool) -> str | list[_Candidate]:
        """The lemma, or else the candidates for it."""
        form = plain(typed)
        if (listed := "" if is_atom(typed) else self._look_up(typed, form, upos)) is not None:
            return listed or typed
        tables, lemma = self.tables, apply_rule(self._rules[best], form)
        is_learnt = lemma == form or tables.was_learnt_on(form, best, upos)
        if lemma == "_" or (is_learnt and tables.is_known(lemma, upos)):  # some treebanks have no lemmas
            return typed if lemma == form else lemma
        top = (
            self._candidate(form, upos, best)
            if form.isupper()
            else _Candidate(best, lemma, not is_learnt and tables.is_known(lemma, upos))
        )
        if is_learnt and (top.is_known or (is_clear and self._is_confirmed(top.lemma, form, upos))):
            return typed if top.lemma == form else top.lemma
        if (listed := self._look_up(typed, form, _TWINS.get(upos, ""))) and tables.is_known(listed, upos):
            return listed
        candidates = [
            self._candidate(form, upos, rule) for rule in tables.rules_for(form, upos) if rule != best
        ]
        if is_learnt:
            candidates.append(top)
        elif tables.was_learnt_on(form, best, None):
            candidates.append(top._replace(bonus=_UNSEEN_EDIT))
        elif self._rules[best].cut_start >= 0 and self._is_real(top):
            # That invents nothing, and no treebank shows all of a verb's endings.
            candidates.append(top._replace(bonus=_UNSEEN_EDIT * (2 if self._rules[best].add_end else 1)))
        candidates = candidates or [_Candidate(best, form, False)]
        if self._dictionary and upos in self._dictionary.tags:
            candidates = self._with_dictionary(self._dictionary, candidates, form, upos, best)
        rated, lower, has_marks = [], lowered(form), upos in self._compounds.tags
        if not has_marks and len(lemmas := {each.lemma for each in candidates}) == 1:
            return typed if form in lemmas else lemmas.pop()
        for rule, lemma, is_known, bonus in candidates:
            if is_known:
                bonus += _KNOWN_LEMMA
            elif lowered(lemma) != lower and not tables.ending_in(lowered(lemma[-_CONTEXT:]), upos):
                bonus += _STRANGE_ENDING
            if upos == "VERB" and rule != best:  # other words end too freely for this to help
                bonus += _FAMILIAR_ENDING * tables.ending_odds(lemma, top.lemma, upos)
            if has_marks and not is_known:
                lemma, is_real = self._compounds.marked(lemma)
                bonus += _COMPOUND * is_real + _KNOWN_LEMMA * tables.is_known(lemma, upos)
            rated.append(_Candidate(rule, typed if lemma == form else lemma, is_known, bonus))
        return rated if any(each.lemma != rated[0].lemma for each in rated) else rated[0].lemma

    @cached_property
    def _compounds(self) -> Compounds:
        return Compounds(
            self.tables.lemmas, self._dictionary.has_lemma if self._dictionary else lambda _: False
        )

    def _is_real(self, candidate: _Candidate) -> bool:
        return candidate.is_known or bool(self._dictionary and self._dictionary.has_lemma(candidate.lemma))

    def _is_confirmed(self, lemma: str, form: str, upos: str) -> bool:
        """Whether the dictionary has this lemma, and knows of no other for the form."""
        dictionary = self._dictionary
        if not dictionary or upos not in dictionary.tags or upos in self._compounds.tags:
            return False
        return dictionary.has_lemma(lemma) and not dictionary.lemmas_of(form)

    def _with_dictionary(
        self, dictionary: Dictionary, candidates: list[_Candidate], form: str, upos: str, best: int
    ) -> list[_Candidate]:
        def is_listed(lemma: str) -> bool:
            return dictionary.has_lemma(lemma) or (is_name and dictionary.has_lemma(lowered(lemma)))

        # A dictionary has most names in lower case, so the network decides on their capital.
        is_name = upos == "PROPN" and apply_rule(self._rules[best], form)[0].isupper()
        rated = [
            _Candidate(rule, lemma, is_known, bonus + _LISTED_LEMMA * (is_known or is_listed(lemma)))
            for rule, lemma, is_known, bonus in candidates
        ]
        for lemma in dictionary.lemmas_of(form):  # no rule gives it, so it starts from the top rule's score
            if (
                form.islower()
                and upos != "PROPN"
                and lemma.istitle()
                and dictionary.has_lemma(lowered(lemma))
            ):
                continue  # it is that of a name which is spelt alike
            bonus = _LISTED_LEMMA + dictionary.tags[upos] + _HOMOGRAPH * dictionary.has_lemma(form)
            cased = form[0] + lemma[1:] if is_name and lowered(form[0]) == lemma[0] else lemma
            rated.append(_Candidate(best, cased, self.tables.is_known(cased, upos), bonus))
        return rated

    def _look_up(self, typed: str, form: str, upos: str) -> str | None:
        if not (exceptions := self._exceptions.get(upos)):
            return None
        listed = exceptions.get(form, exceptions.get(typed))
        if listed is None:
            loose = _loose(form)
            listed = exceptions.get(loose) or self._loose_exceptions(upos).get(loose)
            return listed if listed and _loose(listed) != loose else None  # case alone is left to the rules
        return listed

    def _loosened(self, upos: str) -> dict[str, str]:
        """The entries that a form in lower case, with plain quotation marks, would not find."""
        entries = reversed(self._exceptions[upos].items())
        return {
            _loose(form): lemma for form, lemma in entries if lemma and (not form.islower() or "’" in form)
        }

    def _candidate(self, form: str, upos: str, rule: int) -> _Candidate:
        lemma = apply_rule(self._rules[rule], form)
        # A form in capitals says nothing about its lemma's case.
        cases = (lowered(lemma), lemma.capitalize(), lemma.upper()) if form.isupper() else ()
        for spelling in (lemma, *cases):
            if self.tables.is_known(spelling, upos):
                return _Candidate(rule, spelling, True)
        return _Candidate(rule, lemma, False)

    def _exceptions_among(self, lemmas: dict[Word, tuple[str, Rule]]) -> dict[str, dict[str, str]]:
        """The irregular words, those whose lemma is not the one best candidate, and those they would hide."""
        uses = Counter(rule for _, rule in lemmas.values())
        kept = set()
        for (upos, form), (lemma, rule) in lemmas.items():
            found = [self._candidate(form, upos, each) for each in self.tables.rules_for(form, upos)]
            best = {each.lemma for each in found if each.is_known} or {each.lemma for each in found}
            if best != {lemma} or uses[rule] < _REGULAR:
                kept.add((upos, form))
        hiding = {
            (upos, _loose(form)) for upos, form in kept if _loose(lemmas[upos, form][0]) != _loose(form)
        }
        exceptions: dict[str, dict[str, str]] = {}
        for (upos, form), (lemma, _) in sorted(lemmas.items()):
            if (upos, form) in kept or (upos, _loose(form)) in hiding:
                exceptions.setdefault(upos, {})[form] = "" if lemma == form else lemma
        return exceptions


def _are_clear(scores: Floats, best: list[int]) -> list[bool]:
    """For each word, whether its top rule leads by more than another could gain by a known lemma."""
    places = np.arange(len(best)), np.array(best, np.intp)
    top, scores[places] = scores[places], -np.inf
    clear: list[bool] = (top - scores.max(axis=1) > _KNOWN_LEMMA).tolist()
    scores[places] = top
    return clear


def _cut(form: str, start: int, end: int) -> str:
    return f"{form[:start]}\t{form[len(form) - end :]}"


def _lemma_of(word: Row) -> str:
    return plain(word[FORM]) if word[LEMMA] == word[FORM] else word[LEMMA]


def plain(form: str) -> str:
    """Within a word, every kind of apostrophe is one."""
    return form if form.isascii() or len(form) == 1 else form.translate(_APOSTROPHES)


def _loose(form: str) -> str:
    return form.translate(_QUOTES) if len(form) == 1 and not form.isalpha() else lowered(plain(form))

"""Lemmas for a language with no open lexicon: a word's is the one that other attested words point to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from os.path import commonprefix

from udbox.formats.sentence import FORM, LEMMA, UPOS, Row
from udbox.taggers.lemmas import lowered

Edit = tuple[int, str, str]  # the letters to cut, those to add, and the UPOS
Lexeme = tuple[str, str]  # a lemma and its UPOS

_OPEN_CLASSES = ("NOUN", "PROPN", "ADJ", "VERB", "ADV")
_ENDING = 6  # letters
_SHORTER_ENDING = 3  # what a shorter ending's edits weigh, in words
_LEAST_EDIT = 0.003
_UNATTESTED, _NO_SUPPORT = 0.05, 0.3
_SURE, _LEAST_SUPPORT = 0.6, 1.2


def likely_lemmas(attested: Sequence[str], gold: Iterable[Row]) -> dict[str, str]:
    """The treebank gives each ending's edits, and two rounds of EM share the words out among lemmas."""
    priors = _priors(attested, gold) if attested else {}
    shares = {form: _normalised(own) for form, own in priors.items()}
    for _ in range(2):
        support = _support(shares)
        for form, own in shares.items():
            by_others = {each: (_NO_SUPPORT + support[each] - own[each]) ** 2 for each in own}
            shares[form] = _normalised(
                {each: prior * by_others[each] for each, prior in priors[form].items()}
            )
    support, best = _support(shares), {form: max(own, key=own.__getitem__) for form, own in shares.items()}
    return {
        form: each[0]
        for form, each in best.items()
        if shares[form][each] > _SURE and support[each] > _LEAST_SUPPORT and each[1] != "PROPN"
    }


def _priors(attested: Sequence[str], gold: Iterable[Row]) -> dict[str, dict[Lexeme, float]]:
    seen: dict[str, Counter[Edit]] = defaultdict(Counter)
    for form, lemma, upos in sorted(
        {(lowered(each[FORM]), lowered(each[LEMMA]), each[UPOS]) for each in gold}
    ):
        kept = len(commonprefix([form, lemma]))  # noqa: RUF071 (not paths)
        if upos in _OPEN_CLASSES and kept > 1:
            for length in range(max(len(form) - kept, 1), min(len(form), _ENDING) + 1):
                seen[form[-length:]][len(form) - kept, lemma[kept:], upos] += 1

    @cache
    def edits(ending: str) -> dict[Edit, float]:
        shorter = edits(ending[1:]) if ending else {}
        if not (own := seen.get(ending)):
            return shorter
        total = own.total() + _SHORTER_ENDING
        mixed = (
            (each, (own[each] + _SHORTER_ENDING * shorter.get(each, 0)) / total)
            for each in {**shorter, **own}
        )
        return {each: share for each, share in mixed if share > _LEAST_EDIT}

    words, priors = set(attested), defaultdict[str, dict[Lexeme, float]](dict)
    for form in attested:
        for (cut, added, upos), share in edits(form[-_ENDING:]).items():
            if len(form) - cut > 1:
                lemma = form[: len(form) - cut] + added
                priors[form][lemma, upos] = share * (1 if lemma in words else _UNATTESTED)
    return priors


def _normalised(weights: dict[Lexeme, float]) -> dict[Lexeme, float]:
    total = sum(weights.values())
    return {each: weight / total for each, weight in weights.items()}


def _support(shares: dict[str, dict[Lexeme, float]]) -> dict[Lexeme, float]:
    support: dict[Lexeme, float] = defaultdict(float)
    for own in shares.values():
        for each, share in own.items():
            support[each] += share
    return support

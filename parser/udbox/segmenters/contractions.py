"""Splitting multiword tokens by the rules in a UDPipe model, as UDPipe would."""

from collections.abc import Mapping, Sequence
from unicodedata import category

Rules = Mapping[str, list[str]]

_CAPITALS, _OTHER_LETTERS = ("Lu", "Lt"), ("Ll", "Lm", "Lo")


class Contractions:
    """The rules are in lower case. One for an ending joins its first word to the rest of the form."""

    def __init__(self, forms: Rules, endings: Rules) -> None:
        self._forms, self._endings = forms, endings
        self._lengths = sorted({len(ending) for ending in endings} - {0}, reverse=True)
        self._tails = {ending[-2:] for ending in endings if ending}  # a quick test

    def find(self, forms: Sequence[str]) -> dict[int, list[str]]:
        """The words of each multiword token, by its place."""
        if not (self._forms or self._endings):
            return {}
        found = {}
        for place, lower in enumerate(_lower("\t".join(forms)).split("\t")):
            may_split = lower in self._forms or lower[-2:] in self._tails or lower[-1:] in self._tails
            if may_split and (words := self._words(forms[place], lower)):
                found[place] = words
        return found

    def _words(self, form: str, lower: str) -> list[str] | None:
        if words := self._forms.get(lower):
            return _cased_like(form, "", words)
        for length in self._lengths:
            if length < len(form) and (words := self._endings.get(lower[-length:])):
                return _cased_like(form, form[:-length], words)
        return None


def _cased_like(form: str, stem: str, words: list[str]) -> list[str]:
    first, *others = words
    if category(form[0]) in _CAPITALS:
        if not any(category(letter) in _OTHER_LETTERS for letter in form):
            first, *others = map(_upper, words)
        elif not stem:
            first = _upper(first[:1]) + first[1:]
    return [stem + first or "_", *others]


# UDPipe changes case one letter at a time, and never into two letters.


def _lower(text: str) -> str:
    return text.replace("İ", "i").replace("Σ", "σ").lower()


def _upper(text: str) -> str:
    return "".join(
        next(each for each in (letter.upper(), letter.title(), letter) if len(each) == 1) for letter in text
    )

"""Showing a tokenizer the scripts of India and Ethiopia as one that it knows, if it was trained without them.

Such a one takes their letters for Thai's, and cuts words apart. Like Arabic, they have spaces
between words and no capitals.
"""

from collections.abc import Collection
from itertools import pairwise

from udbox.segmenters.atoms import atoms_of
from udbox.segmenters.passes import Edited, Stretch
from udbox.segmenters.tokens import Token

_ARABIC = "ابتجحدرسعفقلمنو"
_BLOCKS = {
    "Devanagari": 0x900,
    "Bengali": 0x980,
    "Gurmukhi": 0xA00,
    "Gujarati": 0xA80,
    "Oriya": 0xB00,
    "Tamil": 0xB80,
    "Telugu": 0xC00,
    "Kannada": 0xC80,
    "Malayalam": 0xD00,
    "Sinhala": 0xD80,
}
_SCRIPTS = {name: range(start, start + 0x80) for name, start in _BLOCKS.items()} | {
    "Ethiopic": range(0x1200, 0x1360)
}
_STOPS = "।॥።"
_PUNCTUATION = str.maketrans(f"{_STOPS}፣፤፥፧", "...,;:?")
_FEWEST_LETTERS = 20  # a quoted word or two do not teach a script


def scripts_among(alphabet: Collection[str]) -> tuple[str, ...]:
    """Those of India and Ethiopia that a tokenizer with these characters has learnt."""
    known = {name: sum(chr(code) in alphabet for code in block) for name, block in _SCRIPTS.items()}
    return tuple(name for name, letters in known.items() if letters >= _FEWEST_LETTERS)


def substitutes(known_scripts: tuple[str, ...]) -> dict[int, int]:
    """For `str.translate`. A character stays one character."""
    codes = [code for name, block in _SCRIPTS.items() if name not in known_scripts for code in block]
    letters = {code: ord("1" if chr(code).isdigit() else _ARABIC[code % len(_ARABIC)]) for code in codes}
    stops = {code: plain for code, plain in _PUNCTUATION.items() if _script_of(code) not in known_scripts}
    return letters | stops


def _script_of(stop: int) -> str:
    return "Devanagari" if stop in _SCRIPTS["Devanagari"] else "Ethiopic"


def with_known_letters(substitutes: dict[int, int], stretch: Stretch) -> Edited | None:
    text = stretch.text
    if (shown := text.translate(substitutes)) == text:
        return None
    return Edited(shown, lambda tokens: _with_own_letters(tokens, shown, text), atoms_of(stretch))


def _with_own_letters(tokens: list[Token], shown: str, text: str) -> list[Token]:
    for token in tokens:
        if shown[token.start : token.end] != text[token.start : token.end]:
            token.words = ()
    if any(stop in text for stop in _STOPS):  # they are never an abbreviation's, so they are not in doubt
        for token, following in pairwise(tokens):
            if text[token.start].isalnum():
                token.ends_sentence = False
            elif text[token.start] in _STOPS and text[following.start].isalnum():
                token.ends_sentence = True
    return tokens

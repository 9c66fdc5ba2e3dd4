"""The first stage: a UDPipe tokenizer's model, run by our own loops, which are many times faster."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress
from pathlib import Path
from typing import Protocol
from unicodedata import category, normalize

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.gru import Gru
from udbox.nn.runtime.udpipe_file import TokenizerModel, read_tokenizer
from udbox.segmenters.scanner import Scanner
from udbox.segmenters.tokens import sentences_of

Rules = Mapping[str, list[str]]

_CACHED_FORMS, _LONGEST_CACHED = 1 << 13, 200
_WESTERN = {"、": ",", "。": "."}
_CAPITALS, _OTHER_LETTERS = ("Lu", "Lt"), ("Ll", "Lm", "Lo")


class Tokenizer(Protocol):
    def tokenize(self, text: str) -> list[Sentence]:
        """Segment text that has no NUL. Every Unicode space separates words, and is dropped."""


class _UnassignedError(Exception):
    """UDPipe's tables of Unicode may be newer than Python's, and know this character."""


class GruTokenizer:
    """It gives the same sentences as `library()`, which it calls for text with an unassigned character."""

    def __init__(self, model: TokenizerModel, library: Callable[[], Tokenizer]) -> None:
        self._library = cache(library)
        rows, by_category = model.rows, model.rows_by_category

        def row_of(character: str) -> int:
            if (kind := category(character)) == "Cn":
                raise _UnassignedError
            base = normalize("NFKD", character)[0]
            return rows.get(character) or rows.get(_WESTERN.get(base, base)) or by_category.get(kind, 0)

        self._scanner = Scanner(Gru(model.weights), row_of, model.window, model.spaces_in_words)
        self._contractions = Contractions(model.form_rules, model.ending_rules)

    def tokenize(self, text: str) -> list[Sentence]:
        try:
            forms, spaced, ends_sentence = self._scanner.scan(text)
        except _UnassignedError:
            return self._library().tokenize(text)
        return sentences_of(forms, spaced, None, ends_sentence, self._contractions.find(forms))


def load_tokenizer(path: Path) -> Tokenizer:
    """UDPipe itself takes any other kind of tokenizer, and says what is wrong with a bad file."""

    def library() -> Tokenizer:
        from udbox.nn.runtime.udpipe import UDPipe
        from udbox.segmenters.udpipe import UDPipeTokenizer

        return UDPipeTokenizer(UDPipe(path, only_tokenizer=True))

    model = read_tokenizer(path)
    return GruTokenizer(model, library) if model else library()


class Contractions:
    """Splits multiword tokens by the model's rules, as UDPipe would.

    The rules are in lower case. One for an ending joins its first word to the rest of the form.
    """

    def __init__(self, forms: Rules, endings: Rules) -> None:
        self._forms, self._endings = forms, endings
        self._lengths = sorted({len(ending) for ending in endings} - {0}, reverse=True)
        self._cached_words = lru_cache(_CACHED_FORMS)(self._words)

    def find(self, forms: Sequence[str]) -> dict[int, list[str]]:
        """The words of each multiword token, by its place."""
        if not (self._forms or self._endings):
            return {}
        can_cache = max(map(len, forms), default=0) <= _LONGEST_CACHED
        found = list(map(self._cached_words if can_cache else self._words, forms))
        return dict(compress(enumerate(found), found))

    def _words(self, form: str) -> list[str]:
        lower = _lower(form)
        if words := self._forms.get(lower):
            return _cased_like(form, "", words)
        for length in self._lengths:
            if length < len(form) and (words := self._endings.get(lower[-length:])):
                return _cased_like(form, form[:-length], words)
        return []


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

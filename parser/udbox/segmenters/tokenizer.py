"""The first stage: a UDPipe tokenizer's model, run by our own loops, which are many times faster."""

import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Protocol

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.gru import Gru
from udbox.nn.runtime.udpipe_file import TokenizerModel, read_tokenizer
from udbox.segmenters.contractions import Contractions
from udbox.segmenters.scanner import Scanner
from udbox.segmenters.tokens import sentences_of

_WESTERN = {"、": ",", "。": "."}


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
            if (kind := unicodedata.category(character)) == "Cn":
                raise _UnassignedError
            base = unicodedata.normalize("NFKD", character)[0]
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

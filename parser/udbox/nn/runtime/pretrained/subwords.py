"""From words to the encoder's subwords, and from long sentences to overlapping windows."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from tokenizers import Tokenizer

from udbox.nn.runtime.pretrained.unigram import read_unigram

MIN_POSITIONS = 6  # the smallest window, and a mark at each end

_MAX_WINDOW = 256  # subwords; attention is quadratic, and syntax is local
_MAX_PIECES = 12  # of one word
_MAX_LETTERS = 100
_CACHE_ENTRIES = 20_000


class Window(NamedTuple):
    """Both in words of the sentence: what the encoder reads, and the part whose vectors are used."""

    read: range
    kept: range


class Subwords:
    def __init__(self, tokenizer_json: bytes, positions: int) -> None:
        self._unigram = unigram = read_unigram(tokenizer_json)
        self._tokenizer, self._options = _tokenizer(
            unigram.speller_json if unigram else tokenizer_json.decode()
        )
        number_of = unigram.pieces.number_of if unigram else self._tokenizer.token_to_id
        bare, framed = self._encode("a"), self._tokenizer.encode("a", **self._options).ids
        start = framed.index(bare[0])
        self.opening, self.closing = framed[:start], framed[start + len(bare) :]
        self.window = min(positions, _MAX_WINDOW) - len(self.opening) - len(self.closing)
        if self.window < 4:
            raise ValueError(f"{positions} positions are too few")
        self.count = unigram.pieces.count if unigram else self._tokenizer.get_vocab_size()
        known = map(number_of, ("<unk>", "[UNK]"))
        self._unknown = next((number for number in known if number is not None), 0)
        self._lone_space = number_of("\u2581")
        self._remembered = lru_cache(_CACHE_ENTRIES)(self._of_word)

    def of_word(self, form: str) -> list[int]:
        """At least one, and at most a few: an endless word keeps its two ends."""
        form = unicodedata.normalize("NFC", form)
        if len(form) > _MAX_LETTERS:
            form = form[: _MAX_LETTERS // 2] + form[-_MAX_LETTERS // 2 :]
        return self._remembered(form)

    def _of_word(self, form: str) -> list[int]:
        pieces = self._encode(f" {form}")
        if self._unigram:
            pieces = self._unigram.encode(pieces)
        if pieces[:1] == [self._lone_space] and not form[:1].isalnum():  # as punctuation stands in real text
            del pieces[0]
        if len(pieces) > 2 * (half := min(_MAX_PIECES // 2, self.window // 4)):
            del pieces[half:-half]
        return pieces or [self._unknown]

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, **self._options).ids)


def _tokenizer(tokenizer_json: str) -> tuple[Any, dict[str, Any]]:
    """A tokenizer, and the options of `encode` that make it read any text as plain text, whole."""
    tokenizer: Any = Tokenizer.from_str(tokenizer_json)
    if hasattr(tokenizer, "compile"):
        return tokenizer.compile(), {"encode_special_tokens": True, "padding": None, "truncation": None}
    # Before version 1, which transformers does not accept, these were settings of the tokenizer.
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return tokenizer, {}


def windows(sizes: Sequence[int], limit: int) -> Iterator[Window]:
    """Each word is kept once, with about limit / 4 on either side. No size may exceed limit / 2."""
    starts, margin, kept = [0, *accumulate(sizes)], limit // 4, 0
    while kept < len(sizes):
        first = bisect_left(starts, starts[kept] - margin)
        end = bisect_right(starts, starts[first] + limit) - 1
        following = (
            end if end == len(sizes) else max(bisect_right(starts, starts[end] - margin) - 1, kept + 1)
        )
        yield Window(range(first, end), range(kept, following))
        kept = following

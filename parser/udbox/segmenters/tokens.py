"""Tokens as spans of a text: the form in which rules cut and join them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from udbox.formats.sentence import FORM, ID, Sentence
from udbox.formats.text import OTHER_SPACES

_SPACES = re.compile(f"[ {OTHER_SPACES}]*")
_VISIBLE = re.compile(f"[^ {OTHER_SPACES}]")


@dataclass(slots=True)
class Token:
    start: int
    end: int
    ends_sentence: bool = False
    words: Sequence[str] = ()  # of a multiword token


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


def to_tokens(sentences: Iterable[Sentence], text: str) -> list[Token]:
    """The sentences must spell the text, spaces aside."""
    tokens, end = [], 0
    for sentence in sentences:
        for row in sentence.tokens():
            start = skip_spaces(text, end)
            end = start + len(row[FORM])
            if not text.startswith(row[FORM], start):  # it has other spaces inside
                end = start
                for _ in _VISIBLE.findall(row[FORM]):
                    end = skip_spaces(text, end) + 1
            tokens.append(Token(start, end))
            if "-" in row[ID]:
                first, last = map(int, row[ID].split("-"))
                tokens[-1].words = [word[FORM] for word in sentence.words[first - 1 : last]]
        tokens[-1].ends_sentence = True
    return tokens


def to_sentences(tokens: Iterable[Token], text: str) -> list[Sentence]:
    sentences = [Sentence([], [])]
    for token in tokens:
        rows, words = sentences[-1].rows, sentences[-1].words
        first, last = len(words) + 1, len(words) + len(token.words)
        misc = "SpaceAfter=No" if _VISIBLE.match(text, token.end) else "_"
        form = text[token.start : token.end]
        rows.append([f"{first}-{last}" if token.words else str(first), form, *"_______", misc])
        rows += [[str(number), word, *"________"] for number, word in enumerate(token.words, first)]
        words += rows[-(len(token.words) or 1) :]
        if token.ends_sentence:
            sentences.append(Sentence([], []))
    return [sentence for sentence in sentences if sentence.rows]


def skip_spaces(text: str, position: int) -> int:
    spaces = _SPACES.match(text, position)
    assert spaces  # the pattern matches the empty string
    return spaces.end()


def skip_spaces_back(text: str, position: int) -> int:
    while position and not _VISIBLE.match(text, position - 1):
        position -= 1
    return position


class EditedText:
    """A text with some spans replaced, and the way back from its tokens to the original's."""

    def __init__(self, original: str, edits: Sequence[Edit]) -> None:
        self._edits = edits
        self._starts: list[int] = []  # of the replacements, in `text`
        parts, done, growth = [], 0, 0
        for start, end, replacement in edits:
            self._starts.append(start + growth)
            parts += [original[done:start], replacement]
            done, growth = end, growth + len(replacement) - (end - start)
        self.text = "".join([*parts, original[done:]])

    def undo(self, tokens: list[Token]) -> list[Token]:
        """Tokens that share a replacement become one."""
        moved: list[Token] = []
        for token in tokens:
            start, end = self._original(token.start)[0], self._original(token.end - 1)[1]
            if moved and start < moved[-1].end:
                moved[-1] = Token(moved[-1].start, end, token.ends_sentence)
            else:
                moved.append(Token(start, end, token.ends_sentence, token.words))
        return moved

    def _original(self, position: int) -> tuple[int, int]:
        """The span that the character at `position` stands for."""
        if (number := bisect_right(self._starts, position) - 1) >= 0:
            start, end, replacement = self._edits[number]
            beyond = position - self._starts[number] - len(replacement)
            if beyond < 0:
                return start, end
            position = end + beyond
        return position, position + 1

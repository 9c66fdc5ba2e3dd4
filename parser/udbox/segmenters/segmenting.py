"""Segmenting text of any length in bounded memory."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from udbox.formats.sentence import FORM, Sentence
from udbox.formats.text import OTHER_SPACES, PARAGRAPH_END, SENTENCE_END, single_spaced
from udbox.segmenters.clusters import without_last_cluster
from udbox.segmenters.spaces import renumber, restore_spaces
from udbox.util.grouping import Item, grouped

SegmentStretches = Callable[[list[str]], list[list[Sentence]]]

WINDOW = 20_000  # characters

_LEAST_LENGTH = 10  # so that a group of empty texts is bounded too
_STRETCH_END = re.compile(f"([{PARAGRAPH_END}{SENTENCE_END}])")
_OTHER_SPACE = re.compile(f"[{OTHER_SPACES}]")
_SPACES = re.compile(f"[ {OTHER_SPACES}]+")
_VISIBLE = re.compile(f"[^ {OTHER_SPACES}]")


class Segmenter(NamedTuple):
    segment_stretches: SegmentStretches  # each a paragraph, or a window on a long one

    def segment(self, text: Iterable[str], spaces_in_forms: bool = False) -> Iterator[Sentence]:
        return segment(text, self.segment_stretches, spaces_in_forms)

    def segment_each(self, texts: Iterable[str]) -> Iterator[Iterable[Sentence]]:
        """What `segment` gives for each text. Short ones go together, a window's worth at a time."""
        for group in in_windows(texts, len):
            cut = [_STRETCH_END.split(text + PARAGRAPH_END) if len(text) <= WINDOW else [] for text in group]
            found = iter(self.segment_stretches([stretch for parts in cut for stretch in parts[:-1:2]]))
            for text, parts in zip(group, cut, strict=True):
                whole = _Text(False)
                for at in range(1, len(parts), 2):
                    whole.add(next(found), parts[at - 1], parts[at])
                yield whole.take_rest() if parts else self.segment([text])

    def segment_lines(self, lines: Iterable[str]) -> Iterator[Sentence]:
        """One sentence for each line that has a word."""
        return as_single_sentences(self.segment_each(map(single_spaced, lines)))


class _Text:
    """Takes a text's stretches in order, and gives their sentences their spaces and paragraphs."""

    def __init__(self, spaces_in_forms: bool) -> None:
        self._spaces_in_forms, self._starts_paragraph = spaces_in_forms, True
        self._unplaced = ""  # spaces from a stretch with no word to hold them
        self._waiting: list[Sentence] = []

    def add(self, sentences: list[Sentence], stretch: str, end: str = "") -> None:
        if sentences:
            if self._unplaced or _OTHER_SPACE.search(stretch):
                restore_spaces(sentences, self._unplaced + stretch, self._spaces_in_forms)
            if self._starts_paragraph:
                sentences[0].comments.append("# newpar")
            self._starts_paragraph, self._unplaced = False, ""
            self._waiting += sentences
        else:
            self._unplaced += stretch.replace(" ", "")
        self._starts_paragraph |= end == PARAGRAPH_END

    def take_finished(self) -> list[Sentence]:
        """The last sentence waits, in case only spaces follow it and it must hold them."""
        finished, self._waiting = self._waiting[:-1], self._waiting[-1:]
        return finished

    def take_rest(self) -> list[Sentence]:
        if self._unplaced and self._waiting and self._spaces_in_forms:
            list(self._waiting[-1].tokens())[-1][FORM] += self._unplaced
        return self._waiting


def segment(pieces: Iterable[str], tokenize: SegmentStretches, spaces_in_forms: bool) -> Iterator[Sentence]:
    """The sentences of `unwrapped` text. They do not depend on how it is cut into pieces."""
    whole, text, start = _Text(spaces_in_forms), "", 0
    for piece in _ended(pieces):
        text, start = text[start:] + piece, 0
        while (end := _last_end(text, start)) or len(text) - start > WINDOW:
            if end:
                parts, start = _STRETCH_END.split(text[start:end]), end
                for each in zip(tokenize(parts[:-1:2]), parts[:-1:2], parts[1::2], strict=True):
                    whole.add(*each)
            else:
                sentences, stretch = _settled(text[start : start + WINDOW], tokenize)
                whole.add(sentences, stretch)
                start += len(stretch)
            yield from whole.take_finished()
    yield from whole.take_rest()


def as_single_sentences(lines: Iterable[Iterable[Sentence]]) -> Iterator[Sentence]:
    """Join the sentences that were found in each line."""
    for parts in lines:
        if rows := [row for part in parts for row in part.rows]:
            renumber(sentence := Sentence(rows, []))
            yield sentence


def in_windows(items: Iterable[Item], length: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Consecutive groups that just fill a window."""
    return grouped(items, lambda item: length(item) + _LEAST_LENGTH, WINDOW)


def _last_end(text: str, start: int) -> int:
    """Where the last whole stretch in the window ends, or 0."""
    return max(text.rfind(mark, start, start + WINDOW + 1) for mark in (PARAGRAPH_END, SENTENCE_END)) + 1


def _ended(pieces: Iterable[str]) -> Iterator[str]:
    yield from pieces
    yield PARAGRAPH_END


def _settled(window: str, tokenize: SegmentStretches) -> tuple[list[Sentence], str]:
    """The sentences that the text after the window cannot change, and the stretch that they cover."""
    window = window[: window.rfind(" ", WINDOW // 2) + 1] or without_last_cluster(window) or window
    (sentences,) = tokenize([window])
    if len(sentences) < 2:
        return sentences, window
    settled = sentences[: max(len(sentences) - 2, 1)]
    forms = "".join(token[FORM] for sentence in sentences[len(settled) :] for token in sentence.tokens())
    end = len(window)
    for _ in _SPACES.sub("", forms):
        end -= 1
        while not _VISIBLE.match(window, end):
            end -= 1
    return settled, window[:end]

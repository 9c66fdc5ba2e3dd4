"""Segmenting text of any length in bounded memory."""

import re
from collections.abc import Callable, Iterable, Iterator

from udbox.formats.sentence import FORM, Sentence
from udbox.formats.text import OTHER_SPACES, PARAGRAPH_END, SENTENCE_END
from udbox.segmenters.clusters import without_last_cluster
from udbox.segmenters.spaces import restore_spaces

Tokenize = Callable[[str], list[Sentence]]

WINDOW = 20_000  # characters

_STRETCH_END = re.compile(f"[{PARAGRAPH_END}{SENTENCE_END}]")
_OTHER_SPACE = re.compile(f"[{OTHER_SPACES}]")
_SPACES = re.compile(f"[ {OTHER_SPACES}]+")
_VISIBLE = re.compile(f"[^ {OTHER_SPACES}]")


def segment(pieces: Iterable[str], tokenize: Tokenize, spaces_in_forms: bool) -> Iterator[Sentence]:
    """The sentences of `unwrapped` text. They do not depend on how it is cut into pieces."""
    text, start = "", 0
    starts_paragraph = True
    unplaced = ""  # spaces from a stretch with no word to hold them

    def finish(sentences: list[Sentence], stretch: str) -> list[Sentence]:
        nonlocal starts_paragraph, unplaced
        if not sentences:
            unplaced += stretch.replace(" ", "")
            return sentences
        if unplaced or _OTHER_SPACE.search(stretch):
            restore_spaces(sentences, unplaced + stretch, spaces_in_forms)
        if starts_paragraph:
            sentences[0].comments.append("# newpar")
        starts_paragraph, unplaced = False, ""
        return sentences

    # The last sentence waits, in case only spaces follow it and it must hold them.
    waiting: list[Sentence] = []
    for piece in _ended(pieces):
        text, start = text[start:] + piece, 0
        while (end := _STRETCH_END.search(text, start, start + WINDOW + 1)) or len(text) - start > WINDOW:
            if end:
                stretch, start = text[start : end.start()], end.end()
                waiting += finish(tokenize(stretch), stretch)
                starts_paragraph |= end[0] == PARAGRAPH_END
            else:
                sentences, stretch = _settled(text[start : start + WINDOW], tokenize)
                waiting += finish(sentences, stretch)
                start += len(stretch)
            yield from waiting[:-1]
            del waiting[:-1]
    if unplaced and waiting and spaces_in_forms:
        list(waiting[0].tokens())[-1][FORM] += unplaced
    yield from waiting


def _ended(pieces: Iterable[str]) -> Iterator[str]:
    yield from pieces
    yield PARAGRAPH_END


def _settled(window: str, tokenize: Tokenize) -> tuple[list[Sentence], str]:
    """The sentences that the text after the window cannot change, and the stretch that they cover."""
    window = window[: window.rfind(" ", WINDOW // 2) + 1] or without_last_cluster(window) or window
    sentences = tokenize(window)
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

"""The text that a set's output must keep, as far as the task's input shows it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, zip_longest
from pathlib import Path

from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import FORM, Sentence
from udbox.formats.text import BLANKS, SEPARATORS
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError
from udbox.util.files import TextSource


def raw_text(path: Path, letters: str = "") -> Iterator[str]:
    layout = dict.fromkeys(ord(each) for each in f"\n{BLANKS}" if each not in letters)
    return (block.translate(layout) for block in TextSource.open(path).blocks)


def letters_among_blanks(rawfile: Path | None, psegmorfile: Path | None) -> str:
    """The separators that belong to a set's words. No scorer disregards one that the gold has in a FORM.

    The psegmorfile shows which. Without one, they are all taken for layout.
    """

    def found_in(path: Path | None, among: str) -> str:
        blocks = TextSource.open(path, regular=True).blocks if path and among else ()
        return "".join({each for block in blocks for each in among if each in block})

    with suppress(InputError):
        if psegmorfile and found_in(rawfile, SEPARATORS):
            return "".join({each for text in _tokens_in(psegmorfile) for each in text if each in BLANKS})
    return ""


def token_text(sentence: Sentence) -> str:
    tokens = sentence.words if len(sentence.rows) == len(sentence.words) else sentence.tokens()
    return "".join([token[FORM] for token in tokens])


def _tokens_in(path: Path) -> Iterator[str]:
    return map(token_text, read_conllu(TextSource.open(path)))


def input_text(rawfile: Path | None, psegmorfile: Path | None) -> Iterator[str]:
    """The text in pieces, from whichever of the two files is there.

    Where the psegmorfile has all of the raw text but for spaces, it is used: it shows which unusual spaces
    belong to a FORM, and the raw text can lose one at a line break, or have been cut short.
    """
    if rawfile and psegmorfile and rawfile.is_file() and psegmorfile.is_file():
        letters = letters_among_blanks(rawfile, psegmorfile)
        is_whole = _begins_with(_tokens_in(psegmorfile), raw_text(rawfile, letters))
        return _tokens_in(psegmorfile) if is_whole else raw_text(rawfile, letters)
    if psegmorfile and psegmorfile.is_file():
        return _tokens_in(psegmorfile)
    if rawfile and rawfile.is_file():
        return raw_text(rawfile)
    remedy = "check the names in metadata.json"
    raise InputError("the set has no input file to compare the output with", remedy, rawfile or psegmorfile)


def _begins_with(text: Iterator[str], start: Iterator[str]) -> bool:
    def letters(pieces: Iterator[str]) -> Iterator[str]:
        return chain.from_iterable(map(RULES["current"].without_spaces, pieces))

    try:
        return all(b in (a, None) for a, b in zip_longest(letters(text), letters(start)))
    except InputError:
        return False

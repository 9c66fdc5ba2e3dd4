"""The text that a set's output must keep, as far as the task's input shows it."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path

from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import FORM
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError
from udbox.util.files import TextSource

_LAYOUT = dict.fromkeys(map(ord, "\n\t\0"))


def raw_text(path: Path) -> Iterator[str]:
    return (block.translate(_LAYOUT) for block in TextSource.open(path).blocks)


def token_text(path: Path) -> Iterator[str]:
    for sentence in read_conllu(TextSource.open(path)):
        yield "".join(token[FORM] for token in sentence.tokens())


def input_text(rawfile: Path | None, psegmorfile: Path | None) -> Iterator[str]:
    """The text in pieces, from whichever of the two files is there.

    Where both have the same text but for spaces, the psegmorfile is used: it shows which unusual spaces
    belong to a FORM, and the raw text can lose one at a line break.
    """
    if rawfile and psegmorfile and rawfile.is_file() and psegmorfile.is_file():
        return token_text(psegmorfile) if _agree(rawfile, psegmorfile) else raw_text(rawfile)
    if psegmorfile and psegmorfile.is_file():
        return token_text(psegmorfile)
    if rawfile and rawfile.is_file():
        return raw_text(rawfile)
    remedy = "check the names in metadata.json"
    raise InputError("the set has no input file to compare the output with", remedy, rawfile or psegmorfile)


def _agree(rawfile: Path, psegmorfile: Path) -> bool:
    def letters(pieces: Iterator[str]) -> Iterator[str]:
        return chain.from_iterable(map(RULES["current"].without_spaces, pieces))

    try:
        return all(
            a == b for a, b in zip_longest(letters(raw_text(rawfile)), letters(token_text(psegmorfile)))
        )
    except InputError:
        return False

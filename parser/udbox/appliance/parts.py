"""Parsing a large set in parts, which joined give the same bytes as the whole."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from itertools import count as counter
from pathlib import Path

from udbox.appliance.answers import scorable
from udbox.appliance.inputs import SetInput
from udbox.formats.pieces import text_pieces
from udbox.formats.sentence import Sentence
from udbox.pipeline import Pipeline
from udbox.scoring.rules import RULES
from udbox.util.files import TextSource
from udbox.util.output import discard, synced_file, writing_errors

_PIECE_CHARACTERS = 20_000
_SENTENCE_NUMBER = "# sent_id = "


def sentences_of_part(
    pipeline: Pipeline, given: SetInput, rules: str, number: int, count: int
) -> Iterator[Sentence]:
    """Each part reads from the start, and takes what comes while the reader is in its share of the file."""
    source, size, position = given.open(), given.path.stat().st_size, 0

    def counted(blocks: Iterable[str]) -> Iterator[str]:
        nonlocal position
        for block in blocks:
            position += len(block.encode())
            yield block

    def current_part() -> int:
        return min(position * count // size, count - 1)

    def own(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            if current_part() > number:
                return
            if current_part() == number:
                yield sentence

    def own_paragraphs(text: Iterable[str]) -> Iterator[Sentence]:
        in_forms = not RULES[rules].since_2018
        for place, piece in text_pieces(text, _PIECE_CHARACTERS, False, given.letters):
            blocks = chain([place.indent], [piece] if isinstance(piece, str) else piece)
            sentences = pipeline.segment(
                TextSource(source.name, blocks), given.language, in_forms, given.letters
            )
            if not isinstance(piece, str):  # a paragraph so long that only the segmenter can cut it
                yield from own(sentences)
            elif current_part() == number:
                yield from sentences
            if current_part() > number:
                return

    source = TextSource(source.name, counted(source.blocks))
    if given.source == "raw":
        return own_paragraphs(source.blocks)
    return own(scorable(source, rules))


def join_files(parts: Sequence[Path], whole: Path, renumber: bool) -> None:
    """`renumber` is for raw text, where a part cannot know how many sentences come before it."""
    numbers = counter(1)
    with writing_errors(whole.parent), synced_file(whole) as file:
        for part in parts:
            with part.open(encoding="utf-8", newline="\n") as lines:
                file.writelines(
                    f"{_SENTENCE_NUMBER}{next(numbers)}\n"
                    if renumber and line.startswith(_SENTENCE_NUMBER)
                    else line
                    for line in lines
                )
            discard(part)

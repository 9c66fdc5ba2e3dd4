"""Parsing inputs as pieces, in order and in bounded memory, wherever the pieces are sent."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, groupby, repeat
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from udbox.corpus.lanes import Lanes, Results
from udbox.formats.jsonl import MAX_RECORD_CHARACTERS, newdoc_comment
from udbox.formats.pieces import START, Piece, Place, conllu_pieces, line_pieces, text_pieces
from udbox.formats.sentence import in_groups
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.reading import Reader
from udbox.util.errors import InputError
from udbox.util.files import TextSource, require_regular_file
from udbox.util.grouping import grouped

PIECE_WORDS = 8000

_BATCHES_PER_LANE = 2  # in flight
_CHARACTERS_PER_WORD = {"conllu": 60, "segmented": 40}  # text has 5
_OVERHEAD_WORDS = 4  # of a piece, so that a batch of empty files is bounded too
_BEGINS_DOCUMENT = re.compile(r"(?:#.*\n)*?#\s*(?:newdoc\b|global\.columns)")
_UNNUMBERED = "\n# sent_id = 0\n"  # a piece cannot know how many sentences come before it


class Text(NamedTuple):
    name: str
    text: str


@dataclass(eq=False, slots=True)
class Input:
    source: TextSource | Text  # one that is small may have been read already
    regular_path: Path | None = None  # if it must be a regular file
    input_format: str = ""  # this and the next are known once it has been opened
    start: Place = START


Entry = tuple[Input, Piece | str | InputError]  # something to parse, or a result that needs no parsing


def parse_inputs(
    pipeline: Pipeline,
    inputs: Iterable[Input],
    options: Options,
    lanes: Lanes,
    joined: bool = False,
    piece_words: int | None = None,
) -> Iterator[tuple[Input, Iterator[str]]]:
    """Each input with its CoNLL-U, which raises the input's error if it has one.

    Small inputs share a batch. If they are to be `joined` in one file, each text begins with a `newdoc`
    comment, and its sentences are numbered on from the one before.
    """
    earlier = 0  # sentences in the joined inputs so far

    def finished(given: Input, results: Iterable[str | InputError]) -> Iterator[str]:
        nonlocal earlier
        numbers, is_conllu = count(earlier + 1), given.input_format == "conllu"
        # CoNLL-U is changed only if it would otherwise go on the document of a text before it.
        needs_title = joined and given.input_format != "jsonl" and (earlier > 0 or not is_conllu)
        for text in results:
            if isinstance(text, InputError):
                raise text
            if text and not is_conllu:
                first, *others = f"\n{text}".split(_UNNUMBERED)
                text = "".join([first, *[f"\n# sent_id = {next(numbers)}\n{each}" for each in others]])[1:]
            if text and needs_title:
                if not _BEGINS_DOCUMENT.match(text):
                    text = f"{newdoc_comment(given.source.name)}\n{text}"
                needs_title = False
            yield text
        if joined:
            earlier = next(numbers) - 1

    piece_words = piece_words or (PIECE_WORDS if lanes.count else pipeline.group_words)
    reader = pipeline.reader(options)
    entries = (entry for each in inputs for entry in _entries(reader, each, piece_words))
    for each, own in groupby(_results(grouped(entries, _estimated_words, piece_words), lanes), itemgetter(0)):
        yield each, finished(each, map(itemgetter(1), own))


def _results(batches: Iterable[list[Entry]], lanes: Lanes) -> Iterator[tuple[Input, str | InputError]]:
    pending: deque[tuple[list[Entry], Callable[[], Results]]] = deque()

    def oldest() -> Iterator[tuple[Input, str | InputError]]:
        batch, wait = pending.popleft()
        parsed = iter(wait())
        return ((owner, next(parsed) if isinstance(each, Piece) else each) for owner, each in batch)

    for batch in batches:
        pending.append((batch, lanes.start([each for _, each in batch if isinstance(each, Piece)])))
        if len(pending) > lanes.count * _BATCHES_PER_LANE:
            yield from oldest()
    while pending:
        yield from oldest()


def _estimated_words(entry: Entry) -> int:
    _, each = entry
    return _OVERHEAD_WORDS + (len(each.text) // _word_size(each.kind) if isinstance(each, Piece) else 0)


def _entries(reader: Reader, given: Input, words: int) -> Iterator[Entry]:
    """At least one for each input."""
    piece = None
    try:
        if isinstance(given.source, Text):
            piece = reader.whole(*given.source)
            given.input_format, given.start = piece.kind, piece.place
            yield given, piece
            return
        if given.regular_path:
            require_regular_file(given.regular_path)
        if not given.input_format:
            given.input_format, given.source, given.start = reader.opened(given.source)
        for piece in _pieces(reader, given.input_format, given.source, given.start, words):
            yield given, piece
    except InputError as error:
        yield given, error.with_traceback(None)
    else:
        if piece is None:
            yield given, ""
    given.source = TextSource(given.source.name, iter(()))  # frees the readers while the batch waits


def _pieces(reader: Reader, kind: str, source: TextSource, start: Place, words: int) -> Iterator[Piece]:
    size = words * _word_size(kind)
    parts: Iterable[tuple[Place, str | Iterator[str]]]
    if kind == "conllu":
        parts = conllu_pieces(source.chunks(), size)
    elif kind == "jsonl":
        parts = line_pieces(source.chunks(MAX_RECORD_CHARACTERS), size)
    else:
        parts = text_pieces(
            source.original or source.blocks, size, kind != "text" or reader.options.line_breaks
        )
    for place, part in parts:
        place = replace(place, model=start.model)
        if isinstance(part, str):
            yield Piece(kind, source.name, place, part)
        else:
            stream = TextSource.of_blocks(part, source.name, place.line)
            for group in in_groups(reader.read(kind, stream, repeat(0), place), words):
                yield Piece("segmented", source.name, start, "".join([each.to_conllu() for each in group]))


def _word_size(kind: str) -> int:
    return _CHARACTERS_PER_WORD.get(kind, 5)

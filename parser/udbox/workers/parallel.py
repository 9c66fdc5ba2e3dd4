"""Parsing one input as pieces, in order and in bounded memory, wherever the pieces are sent."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import parse_lines
from udbox.formats.pieces import Piece, conllu_pieces, horizontal_pieces, text_pieces
from udbox.formats.sentence import Sentence, in_groups
from udbox.formats.text import add_headers, horizontal_sentences, refusing_conllu, unwrapped, with_format
from udbox.pipeline import Pipeline, Stats
from udbox.util.files import TextSource
from udbox.workers.executor import open_cluster
from udbox.workers.pool import open_pool

PIECE_WORDS = 8000

_PIECES_PER_LANE = 2  # in flight
_CHARACTERS_PER_WORD = 5
_UNNUMBERED = "\n# sent_id = 0\n"  # a piece cannot know how many sentences come before it

_loaded = threading.local()  # a pipeline serves one thread

Parsed = tuple[str, Stats]


@dataclass(frozen=True)
class ParseOptions:
    """What is to be done with every piece of an input."""

    bundle: Bundle
    preprocessor: Bundle | None
    tagger: str | None
    beam: int | None
    input_name: str


class Lanes(Protocol):
    """Processes that parse pieces."""

    @property
    def lanes(self) -> int: ...

    def start(
        self, function: Callable[[ParseOptions, Piece], Parsed], *arguments: object
    ) -> Callable[[], Parsed]:
        """Returns what waits for the result."""


@contextmanager
def open_lanes(pipeline: Pipeline, jobs: int | None, scheduler: str | None) -> Iterator[Lanes]:
    if scheduler is None:
        with open_pool(jobs or 1) as pool:
            yield pool
    else:
        with open_cluster(scheduler, jobs) as cluster:
            bundles = filter(None, (pipeline.bundle, pipeline.preprocessor))
            cluster.check_access([bundle.path / MANIFEST_FILE for bundle in bundles])
            yield cluster


def parse_in_pieces(
    pipeline: Pipeline,
    source: TextSource,
    input_format: str | None,
    tagger: str | None,
    pool: Lanes,
    piece_words: int = PIECE_WORDS,
) -> Iterator[str]:
    """What `pipeline.read` and `annotate` give, as CoNLL-U text. The pipeline's stats counts it."""
    input_format, source = with_format(source, input_format)
    preprocessor = None if pipeline.preprocessor is pipeline.bundle else pipeline.preprocessor
    order = ParseOptions(
        pipeline.bundle.absolute(),
        preprocessor and preprocessor.absolute(),
        tagger,
        pipeline.beam,
        source.name,
    )
    pending: deque[Callable[[], Parsed]] = deque()
    numbers = count(1)

    def oldest() -> str:
        text, stats = pending.popleft()()
        pipeline.stats.add(stats)
        if input_format == "conllu":
            return text
        first, *others = f"\n{text}".split(_UNNUMBERED)
        return "".join([first, *(f"\n# sent_id = {next(numbers)}\n{each}" for each in others)])[1:]

    for piece in _pieces(pipeline, source, input_format, piece_words):
        pending.append(pool.start(parse_piece, order, piece))
        if len(pending) > pool.lanes * _PIECES_PER_LANE:
            yield oldest()
    while pending:
        yield oldest()


def parse_piece(order: ParseOptions, piece: Piece) -> Parsed:
    if getattr(_loaded, "bundles", None) != (order.bundle, order.preprocessor):
        _loaded.bundles = _loaded.pipeline = None  # so that two are never in memory together
        _loaded.pipeline, _loaded.bundles = (
            Pipeline(order.bundle, order.preprocessor),
            (order.bundle, order.preprocessor),
        )
    pipeline: Pipeline = _loaded.pipeline
    pipeline.stats, pipeline.beam = Stats(), order.beam
    sentences = _sentences(pipeline, piece, order.input_name)
    if piece.kind != "conllu":
        sentences = (add_headers(sentence, 0) for sentence in sentences)
    return "".join([each.to_conllu() for each in pipeline.annotate(sentences, order.tagger)]), pipeline.stats


def _pieces(pipeline: Pipeline, source: TextSource, input_format: str, words: int) -> Iterator[Piece]:
    characters = words * _CHARACTERS_PER_WORD
    if input_format == "conllu":
        yield from conllu_pieces(source.lines(), words)
    elif input_format == "horizontal":
        yield from horizontal_pieces(refusing_conllu(source).lines(), characters)
    else:
        for each in text_pieces(unwrapped(source, pipeline.bundle.manifest.language), characters):
            if isinstance(each, Piece):
                yield each
            else:
                for group in in_groups(pipeline.segment_unwrapped(each), words):
                    yield Piece("segmented", "".join([sentence.to_conllu() for sentence in group]))


def _sentences(pipeline: Pipeline, piece: Piece, name: str) -> Iterator[Sentence]:
    if piece.kind == "paragraphs":
        return pipeline.segment_unwrapped([piece.text])
    lines = piece.text.split("\n")
    return (
        horizontal_sentences(lines)
        if piece.kind == "horizontal"
        else parse_lines(lines, name, piece.first_line)
    )

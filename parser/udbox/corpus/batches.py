"""Parsing inputs in batches, in order and in bounded memory: here, in other processes or on a cluster."""

import re
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, groupby, repeat
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.formats.jsonl import newdoc_comment
from udbox.formats.pieces import START, Piece, Place, characters_per_word
from udbox.pipeline import Choice, Options, Pipeline, Stats
from udbox.pipeline.reading import Reader
from udbox.util.errors import InputError
from udbox.util.files import TextSource, require_regular_file
from udbox.util.grouping import grouped

PIECE_WORDS = 8000

_BATCHES_PER_LANE = 2  # in flight
_OVERHEAD_WORDS = 4  # of a piece, so that a batch of empty files is bounded too
_BEGINS_DOCUMENT = re.compile(r"(?:#.*\n)*?#\s*(?:newdoc\b|global\.columns)")
_UNNUMBERED = "\n# sent_id = 0\n"  # a piece cannot know how many sentences come before it

_loaded = threading.local()  # a cluster's worker may have several threads, each with its own input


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
Results = list[str | InputError]  # for each piece, its CoNLL-U with every new sent_id 0


@dataclass(frozen=True)
class Lanes:
    count: int  # of the processes beside this one
    start: Callable[[list[Piece]], Callable[[], Results]]  # returns what waits for the results


def parse_inputs(
    pipeline: Pipeline,
    inputs: Iterable[Input],
    options: Options,
    lanes: Lanes,
    joined: bool = False,
    piece_words: int | None = None,
    sent_ids: Iterator[int] | None = None,
) -> Iterator[tuple[Input, Iterator[str]]]:
    """Each input with its CoNLL-U, which raises the input's error if it has one.

    Small inputs share a batch. If they are to be `joined` in one file, each text begins with a `newdoc`
    comment, and its sentences are numbered on from the one before. `sent_ids` goes on from an earlier call.
    """
    earlier = 0  # sentences in the joined inputs so far

    def finished(given: Input, results: Iterable[str | InputError]) -> Iterator[str]:
        nonlocal earlier
        numbers, is_conllu = sent_ids or count(earlier + 1), given.input_format == "conllu"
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
    return _OVERHEAD_WORDS + (
        len(each.text) // characters_per_word(each.kind) if isinstance(each, Piece) else 0
    )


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
        for piece in reader.pieces(given.input_format, given.source, given.start, words):
            yield given, piece
    except InputError as error:
        yield given, error.with_traceback(None)
    else:
        if piece is None:
            yield given, ""
    given.source = TextSource(given.source.name, iter(()))  # frees the readers while the batch waits


@dataclass(frozen=True)
class _Order:
    """What another process needs to do as a pipeline here would."""

    choice: Choice
    beam: int | None
    options: Options


@contextmanager
def open_lanes(
    pipeline: Pipeline, options: Options, jobs: int | None = None, scheduler: str | None = None
) -> Iterator[Lanes]:
    if scheduler is None and jobs in (None, 1):
        yield Lanes(0, lambda pieces: partial(parse_pieces, pipeline, options, pieces))
        return
    order = _Order(pipeline.choice.absolute(), pipeline.beam, options)

    def collected(wait: Callable[[], tuple[Results, Stats]]) -> Results:
        results, stats = wait()
        pipeline.stats.add(stats)
        return results

    if scheduler is None:
        from udbox.workers.pool import open_pool

        _loaded.pipeline, _loaded.choice = pipeline, order.choice  # a forked process starts with it
        try:
            with open_pool(jobs or 1) as pool:
                yield Lanes(pool.lanes, lambda pieces: partial(collected, pool.start(_serve, order, pieces)))
        finally:
            _loaded.choice = _loaded.pipeline = None
    else:
        from udbox.workers.executor import open_cluster

        with open_cluster(scheduler, jobs) as cluster:
            bundles = [bundle for each in order.choice.models for bundle in (each.bundle, each.preprocessor)]
            cluster.check_access([bundle.path / MANIFEST_FILE for bundle in bundles if bundle])
            yield Lanes(
                cluster.lanes, lambda pieces: partial(collected, cluster.start(_serve, order, pieces))
            )


def parse_pieces(pipeline: Pipeline, options: Options, pieces: list[Piece]) -> Results:
    results: Results = []
    for own in pipeline.parse_pieces(pieces, options, repeat(0)):
        try:
            results.append(own if isinstance(own, str) else "".join([each.to_conllu() for each in own]))
        except InputError as error:
            results.append(error)
    return results


def _serve(order: _Order, pieces: list[Piece]) -> tuple[Results, Stats]:
    if getattr(_loaded, "choice", None) != order.choice:
        _loaded.choice = _loaded.pipeline = None  # so that two are never in memory together
        _loaded.pipeline, _loaded.choice = Pipeline.of(order.choice), order.choice
    pipeline: Pipeline = _loaded.pipeline
    pipeline.stats, pipeline.beam = Stats(), order.beam
    return parse_pieces(pipeline, order.options, pieces), pipeline.stats

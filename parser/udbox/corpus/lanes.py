"""Where batches of pieces are parsed: in this process, in others on this machine, or on a cluster."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import repeat

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.formats.pieces import Piece
from udbox.formats.sentence import Sentence
from udbox.pipeline import Choice, Options, Pipeline, Stats
from udbox.util.errors import InputError

Results = list[str | InputError]  # for each piece, its CoNLL-U with every new sent_id 0

_FILLS_BATCHES = 100_000  # characters of CoNLL-U; smaller pieces are better parsed together

_loaded = threading.local()  # a cluster's worker may have several threads, each with its own input


@dataclass(frozen=True)
class Lanes:
    count: int  # of the processes beside this one
    start: Callable[[list[Piece]], Callable[[], Results]]  # returns what waits for the results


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
    """The pieces' sentences are parsed together, and an error in one piece spares the others."""
    reader = pipeline.reader(options)
    texts: list[list[str]] = [[] for _ in pieces]
    errors: dict[int, InputError] = {}
    owners: deque[int] = deque()

    def sentences() -> Iterator[Sentence]:
        for number, (piece, own) in enumerate(zip(pieces, reader.read_each(pieces, repeat(0)), strict=True)):
            is_large = piece.kind == "conllu" and len(piece.text) >= _FILLS_BATCHES and not piece.place.header
            if is_large and (text := pipeline.model(piece.place.model).annotate_conllu(piece.text, options)):
                texts[number].append(text)
                continue
            try:
                for sentence in own:
                    owners.append(number)
                    yield sentence
            except InputError as error:
                errors[number] = error

    for sentence in pipeline.annotate(sentences(), options):
        texts[owners.popleft()].append(sentence.to_conllu())
    return [errors.get(number) or "".join(own) for number, own in enumerate(texts)]


def _serve(order: _Order, pieces: list[Piece]) -> tuple[Results, Stats]:
    if getattr(_loaded, "choice", None) != order.choice:
        _loaded.choice = _loaded.pipeline = None  # so that two are never in memory together
        _loaded.pipeline, _loaded.choice = Pipeline.of(order.choice), order.choice
    pipeline: Pipeline = _loaded.pipeline
    pipeline.stats, pipeline.beam = Stats(), order.beam
    return parse_pieces(pipeline, order.options, pieces), pipeline.stats

"""Where `udbox parse` writes: its output, progress bar, warnings and summary."""

import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from udbox.corpus.signature import Signature
from udbox.formats.conllu import has_trees, read_conllu
from udbox.formats.detection import LINE_FORMATS, apparent_format, peeked
from udbox.formats.jsonl import MAX_RECORD_CHARACTERS
from udbox.formats.pieces import Place, bursts
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.reading import GENERATOR_COMMENT, open_input
from udbox.reports.messages import logger, say, warn
from udbox.reports.progress_bar import progress_bar
from udbox.util.errors import InputError, UsageError
from udbox.util.files import MAX_LINE_CHARACTERS, TextSource
from udbox.util.output import atomic_file

if TYPE_CHECKING:
    from udbox.corpus.files import Corpus


def check_output(output: Path, inputs: Sequence[Path | None], force: bool) -> None:
    """Refuse an -o that would lose a text or a gold file. Among `inputs`, None is standard input."""
    if output.suffix in (".gz", ".xz"):
        raise UsageError("the output is not compressed", "leave out -o, and pipe it to gzip or xz", output)
    if not _size_of(output):
        return
    is_input, is_conllu = any(_is_input(output, each) for each in inputs), False
    with suppress(InputError):
        head = peeked(TextSource.open(output))[0]
        is_conllu = apparent_format(head) == "conllu" or not head.strip()
    if is_input and not is_conllu:
        raise UsageError(
            "the parse would replace the text that it is made from", "give -o another name", output
        )
    if not is_conllu:
        remedy = "give -o the output's own name, or remove the file"
        raise UsageError("-o replaces only an empty file or CoNLL-U, and this is neither", remedy, output)
    if is_input and not force and has_trees(TextSource.open(output)):
        remedy = "give -o another name, or add --force"
        raise UsageError("the parse would replace the input's own trees", remedy, output)
    if not force and _is_first_of_a_pattern(output, inputs) and _holds_other_trees(output, inputs[0]):
        remedy = "give -o the output's own name, or add --force"
        raise UsageError(
            "this looks like the first of the inputs, and has trees that udbox did not sign", remedy, output
        )


def _is_first_of_a_pattern(output: Path, inputs: Sequence[Path | None]) -> bool:
    """As in `-o gold/*.conllu`, with the output's name forgotten."""
    return bool(inputs) and sorted(output.parent.glob(f"[!.]*{output.suffix}")) == [output, *inputs]


def _holds_other_trees(output: Path, first_input: Path | None) -> bool:
    """An earlier parse of the same inputs has their first words, or names its model."""
    with suppress(InputError, StopIteration):
        old, new = (next(read_conllu(TextSource.open(each, regular=True))) for each in (output, first_input))
        is_signed = any(each.startswith(GENERATOR_COMMENT) for each in old.comments)
        return not is_signed and old.text() != new.text() and has_trees(TextSource.open(output))
    return False


def parse_file(
    pipeline: Pipeline,
    settings: Options,
    file: Path | None,
    output: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    size = _size_of(file) if file else 0
    with _opened(output) as stream, progress_bar(size, hidden=not size or stream.isatty()) as on_read:
        live = settings.input_format in LINE_FORMATS and not output and not _is_regular(file)
        kind, whole, start = pipeline.reader(settings).opened(open_input(file, settings, on_read, live))
        signature = Signature.of(pipeline.choice)
        with _parsing(pipeline, settings, kind, jobs, scheduler) as parse:
            for source, place in _between_pauses(whole, start, kind) if live else [(whole, start)]:
                stream.writelines(signature.signed(parse(source, place), kind, start.model))
                stream.flush()
    warn(*pipeline.warnings())


def _between_pauses(source: TextSource, start: Place, kind: str) -> Iterator[tuple[TextSource, Place]]:
    longest = MAX_RECORD_CHARACTERS if kind == "jsonl" else MAX_LINE_CHARACTERS
    for place, burst in bursts(source.original or source.blocks, start, longest):
        yield TextSource.of_blocks(burst, source.name, place.line), place


@contextmanager
def _parsing(
    pipeline: Pipeline, settings: Options, kind: str, jobs: int | None, scheduler: str | None
) -> Iterator[Callable[[TextSource, Place], Iterator[str]]]:
    """What makes CoNLL-U of each stretch of one input."""
    reader, numbers = pipeline.reader(settings), count(1)
    if scheduler is None and jobs in (None, 1) and kind != "conllu":
        yield lambda source, place: (
            each.to_conllu()
            for each in pipeline.annotate(reader.read(kind, source, numbers, place), settings)
        )
        return
    from udbox.corpus.batches import Input, open_lanes, parse_inputs

    def in_pieces(source: TextSource, place: Place) -> Iterator[str]:
        given = Input(source, input_format=kind, start=place)
        for _, texts in parse_inputs(pipeline, [given], settings, lanes, sent_ids=numbers):
            yield from texts

    with open_lanes(pipeline, settings, jobs, scheduler) as lanes:
        yield in_pieces


def parse_corpus(
    pipeline: Pipeline,
    settings: Options,
    corpus: "Corpus",
    output: Path | None,
    folder: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> int:
    """Returns the exit status."""
    from udbox.corpus.batches import open_lanes
    from udbox.corpus.job import CorpusJob, settings_digest
    from udbox.corpus.output_folder import open_output_folder

    with suppress(OSError):  # the shell has made the file of a redirection by now
        if not folder and corpus.holds(output.stat() if output else os.fstat(sys.stdout.fileno())):
            raise UsageError("the output is one of the inputs", "write it outside their folders", output)
    digest = settings_digest(pipeline, settings)
    with open_output_folder(folder, corpus, digest) if folder else nullcontext() as mirror:
        job = CorpusJob(pipeline, settings, corpus, mirror)
        summary = job.summary
        try:
            with (
                suppress(_NothingParsed),
                _opened(output) as stream,
                progress_bar(job.bytes_left, hidden=not folder and stream.isatty()) as on_read,
                open_lanes(pipeline, settings, jobs, scheduler) as lanes,
            ):
                job.run(lanes, stream, lambda error: logger().error("%s", error), on_read)
                if not summary.parsed:
                    raise _NothingParsed
        except KeyboardInterrupt:
            if folder:
                warn(*pipeline.warnings())
                done = f"{summary.parsed + summary.kept:,} of {len(corpus):,} file(s) are done"
                say(f"udbox: stopped; {done}, and the same command goes on from there")
            raise
    warn(*pipeline.warnings())
    kept = f", {summary.kept:,} kept from an earlier run" if summary.kept else ""
    if corpus.passed_over:
        say(f"udbox: passed over {corpus.passed_over:,} earlier output(s); to parse one again, name it")
    say(f"udbox: {summary.parsed:,} file(s) parsed{kept}, {summary.failed:,} failed")
    return 1 if summary.failed else 0


class _NothingParsed(Exception):
    """Leaves the file that -o names as it was."""


def _is_input(output: Path, file: Path | None) -> bool:
    with suppress(OSError, ValueError):
        given = file.stat() if file else os.fstat(sys.stdin.fileno())
        return output.is_file() and os.path.samestat(output.stat(), given)
    return False


def _is_regular(file: Path | None) -> bool:
    """Also true of what cannot be examined, which its reader will report."""
    with suppress(OSError, ValueError, AttributeError):
        return stat.S_ISREG((file.stat() if file else os.fstat(sys.stdin.fileno())).st_mode)
    return True


def _size_of(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0  # noqa: PTH113 (never raises)


@contextmanager
def _opened(output: Path | None) -> Iterator[TextIO]:
    with atomic_file(output) if output else nullcontext(sys.stdout) as stream:
        yield stream
        if output and _size_of(output) and not stream.tell():
            raise InputError(
                "the input has no words, so this file is kept as it was", "check the input", output
            )

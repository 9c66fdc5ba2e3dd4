"""Where `udbox parse` writes: its output, progress bar, warnings and summary."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from udbox.pipeline import Options, Pipeline
from udbox.pipeline.reading import open_input
from udbox.reports.messages import logger, say, warn
from udbox.reports.progress_bar import progress_bar
from udbox.util.errors import UsageError
from udbox.util.output import atomic_text_file

if TYPE_CHECKING:
    from udbox.corpus.files import Corpus


def parse_file(
    pipeline: Pipeline,
    settings: Options,
    file: Path | None,
    output: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    size = file.stat().st_size if file and os.path.isfile(file) else 0  # noqa: PTH113
    with _opened(output) as stream, progress_bar(size, hidden=not size or stream.isatty()) as on_read:
        reader = pipeline.reader(settings)
        input_format, source = reader.with_format(open_input(file, settings, on_read))
        if output and input_format != "conllu" and _is_input(output, file):
            cause = "the parse would replace the text that it is made from"
            raise UsageError(cause, "give -o another name", output)
        is_alone = scheduler is None and jobs in (None, 1)
        if is_alone and input_format != "conllu":
            sentences = pipeline.annotate(reader.read(input_format, source, count(1)), settings)
            stream.writelines(sentence.to_conllu() for sentence in sentences)
        else:
            from udbox.corpus.batches import Input, parse_inputs
            from udbox.corpus.lanes import open_lanes

            with open_lanes(pipeline, settings, jobs, scheduler) as lanes:
                given = Input(source, input_format=input_format)
                for _, texts in parse_inputs(pipeline, [given], settings, lanes):
                    stream.writelines(texts)
    warn(*pipeline.warnings())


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
    from udbox.corpus.job import CorpusJob, settings_digest
    from udbox.corpus.lanes import open_lanes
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
    say(f"udbox: {summary.parsed:,} file(s) parsed{kept}, {summary.failed:,} failed")
    return 1 if summary.failed else 0


class _NothingParsed(Exception):
    """Leaves the file that -o names as it was."""


def _is_input(output: Path, file: Path | None) -> bool:
    with suppress(OSError, ValueError):
        given = file.stat() if file else os.fstat(sys.stdin.fileno())
        return output.is_file() and os.path.samestat(output.stat(), given)
    return False


def _opened(output: Path | None) -> AbstractContextManager[TextIO]:
    return atomic_text_file(output) if output else nullcontext(sys.stdout)

"""Where `udbox parse` writes: its output, progress bar, warnings and summary."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from udbox.formats.detection import apparent_format
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.reading import open_input
from udbox.reports.messages import logger, say, warn
from udbox.reports.progress_bar import progress_bar
from udbox.util.errors import UsageError
from udbox.util.files import TextSource
from udbox.util.output import atomic_text_file


def parse_file(
    pipeline: Pipeline,
    settings: Options,
    file: Path | None,
    output: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    is_regular = file is not None and os.path.isfile(file)  # noqa: PTH113
    if file and output and is_regular and output.is_file() and output.samefile(file):
        input_format = settings.input_format or apparent_format(TextSource.open(file))[0]
        if input_format != "conllu":
            cause = "the parse would replace the text that it is made from"
            raise UsageError(cause, "give -o another name", output)
    size = file.stat().st_size if file and is_regular else 0
    with _opened(output) as stream, progress_bar(size, hidden=not size or stream.isatty()) as on_read:
        reader = pipeline.reader(settings)
        input_format, source = reader.with_format(open_input(file, settings, on_read))
        is_alone = scheduler is None and jobs in (None, 1)
        if is_alone and input_format != "conllu":
            sentences = pipeline.annotate(reader.read(input_format, source, count(1)), settings)
            stream.writelines(sentence.to_conllu() for sentence in sentences)
        else:
            from udbox.workers.lanes import open_lanes
            from udbox.workers.parallel import PIECE_WORDS, Input, parse_inputs

            with open_lanes(pipeline, settings, jobs, scheduler) as lanes:
                given = Input(source, input_format=input_format)
                words = pipeline.group_words if is_alone else PIECE_WORDS
                for _, texts in parse_inputs(pipeline, [given], settings, lanes, piece_words=words):
                    stream.writelines(texts)
    warn(*pipeline.warnings())


def parse_corpus(
    pipeline: Pipeline,
    settings: Options,
    paths: tuple[Path, ...],
    output: Path | None,
    folder: Path | None,
    jobs: int | None,
    scheduler: str | None,
) -> int:
    """Returns the exit status."""
    from udbox.formats.corpus import Corpus
    from udbox.workers.lanes import open_lanes
    from udbox.workers.many_files import CorpusJob

    corpus = Corpus(paths, folder)
    with suppress(OSError):  # the shell has made the file of a redirection by now
        if not folder and corpus.holds(output.stat() if output else os.fstat(sys.stdout.fileno())):
            raise UsageError("the output is one of the inputs", "write it outside their folders", output)
    job = CorpusJob(pipeline, settings, corpus, folder)
    with (
        _opened(output) as stream,
        progress_bar(job.bytes_left, hidden=not folder and stream.isatty()) as on_read,
        open_lanes(pipeline, settings, jobs, scheduler) as lanes,
    ):
        job.run(lanes, stream, lambda error: logger().error("%s", error), on_read)
    warn(*pipeline.warnings())
    summary = job.summary
    kept = f", {summary.kept:,} kept from an earlier run" if summary.kept else ""
    say(f"udbox: {summary.parsed:,} file(s) parsed{kept}, {summary.failed:,} failed")
    return 1 if summary.failed else 0


def _opened(output: Path | None) -> AbstractContextManager[TextIO]:
    return atomic_text_file(output) if output else nullcontext(sys.stdout)

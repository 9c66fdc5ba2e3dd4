import gc
import os
from pathlib import Path
from typing import Any

import click

from udbox.cli import options
from udbox.formats.detection import FORMATS
from udbox.formats.jsonl import DEFAULT_FIELD, DEFAULT_ID_FIELD
from udbox.util.errors import UsageError

_DASH = Path("-")


@click.command()
@click.option(
    "-m",
    "--model",
    metavar="NAME|DIR|LANGUAGE|TREEBANK",
    required=True,
    help="A language (de, German), a treebank (de_gsd), a model's name, or a bundle's folder.",
)
@options.model_folders
@options.best
@options.conventions
@options.routing
@click.option(
    "--from",
    "input_format",
    type=click.Choice(FORMATS),
    help="lines: a sentence on each line. horizontal: the same, with spaces between its words. "
    "Default: text, conllu or jsonl, by the content.",
)
@click.option(
    "--field", metavar="NAME", default=DEFAULT_FIELD, show_default=True, help="A JSON record's text."
)
@click.option(
    "--id-field", metavar="NAME", default=DEFAULT_ID_FIELD, show_default=True, help="A JSON record's id."
)
@click.option("--skip-bad-records", is_flag=True, help="Skip and count the JSON records that cannot be read.")
@click.option("--line-breaks", is_flag=True, help="End a sentence at each line break of running text.")
@click.option(
    "--offsets", is_flag=True, help="Write each token's place in the input, and its spaces, in MISC."
)
@click.option("--confidence", is_flag=True, help="Write the probability that each arc is right in MISC.")
@click.option(
    "--keep-deps/--drop-deps",
    help="Keep the input's DEPS, empty nodes and confidences, which describe its old trees. Default: drop.",
)
@click.option(
    "--tagger",
    type=click.Choice(["udpipe", "own"]),
    help="Tag every sentence anew. own: with udbox's. udpipe: with UDPipe's, which no shipped model has.",
)
@options.beam
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes to parse in. Default: 1, or all of a cluster's.",
)
@options.scheduler
@click.option(
    "-o", "--output", type=options.PATH, metavar="FILE", help="The file to write. Default: standard output."
)
@click.option("--force", is_flag=True, help="Let -o replace the input, although it has trees.")
@click.option(
    "--output-dir",
    type=options.PATH,
    metavar="DIR",
    help="Write one file for each input, mirroring their folders. Finished files are kept.",
)
@click.option(
    "--include",
    metavar="PATTERN",
    multiple=True,
    help="Of the files in folders, parse only those with such a name, as in '*.txt'. May be repeated.",
)
@click.argument("paths", type=options.PATH, nargs=-1, metavar="[FILE|DIR]...")
def command(
    model: str,
    model_folders: tuple[Path, ...],
    best: bool,
    conventions: str | None,
    routing: Path | None,
    beam: int | None,
    jobs: int | None,
    scheduler: str | None,
    output: Path | None,
    force: bool,
    output_dir: Path | None,
    include: tuple[str, ...],
    paths: tuple[Path, ...],
    **flags: Any,
) -> int:
    """Parse text, and write CoNLL-U.

    Give files and folders, or none for standard input.
    Text is split, tagged and parsed. CoNLL-U keeps its words and tags, and gets new trees.
    From a pipe, --from lines, jsonl and horizontal are answered as they come.
    The exit status is 1 if some of many files failed.
    """
    gc.set_threshold(1_000_000)  # starting leaves no garbage to look for
    from udbox.api.arguments import as_folders
    from udbox.api.parsing import open_pipeline
    from udbox.cli.parse_output import check_output, parse_corpus, parse_file
    from udbox.pipeline import Options

    if output and output_dir:
        raise UsageError("-o and --output-dir were both given", "give one of them")
    is_corpus = output_dir or len(paths) > 1 or any(os.path.isdir(path) for path in paths)  # noqa: PTH112
    if is_corpus and (not paths or _DASH in paths):
        raise UsageError("standard input cannot be one of a corpus's files", "name files or folders")
    output = None if output == _DASH else output
    file = None if is_corpus or not paths or paths[0] == _DASH else paths[0]
    if output:
        check_output(output, paths if is_corpus else [file], force)
    pipeline = open_pipeline(model, as_folders(model_folders, best), beam, conventions, routing)
    gc.freeze()  # the modules and the model: exit need not scan them, nor a fork copy them
    # Sentences are many small lists with no cycles, which the collector would scan again and again.
    gc.set_threshold(100_000)
    pipeline.check(settings := Options(**flags))
    if is_corpus:
        from udbox.corpus.files import Corpus

        corpus = Corpus(paths, output_dir, include)
        return parse_corpus(pipeline, settings, corpus, output, output_dir, jobs, scheduler)
    parse_file(pipeline, settings, file, output, jobs, scheduler)
    return 0

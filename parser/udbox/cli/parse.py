import sys
from contextlib import nullcontext
from pathlib import Path

import click

from udbox.cli import options
from udbox.formats.text import sniff
from udbox.reports.terminal import say
from udbox.routing.registry import open_bundle
from udbox.util.errors import UsageError
from udbox.util.files import TextSource
from udbox.util.output import atomic_text_file


@click.command()
@click.option(
    "-m", "--model", metavar="NAME|DIR", required=True, help="A model's name, or a bundle's folder."
)
@options.model_folders
@click.option(
    "--from",
    "input_format",
    type=click.Choice(["text", "conllu", "horizontal"]),
    help="horizontal: a sentence on each line, spaces between words. Default: text or conllu, by content.",
)
@click.option("--tagger", type=click.Choice(["udpipe", "own"]), help="Tag every sentence, even a tagged one.")
@options.beam
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes to parse in. Default: 1, or all of a cluster's.",
)
@options.scheduler
@click.option("-o", "--output", type=options.PATH, metavar="FILE", help="Default: standard output.")
@click.argument("file", type=options.PATH, required=False)
def command(
    model: str,
    model_folders: tuple[Path, ...],
    input_format: str | None,
    tagger: str | None,
    beam: int | None,
    jobs: int | None,
    scheduler: str | None,
    output: Path | None,
    file: Path | None,
) -> None:
    """Parse FILE, or standard input, and write CoNLL-U.

    Of tagged CoNLL-U input, only HEAD and DEPREL change.
    """
    from udbox.pipeline import Pipeline
    from udbox.routing.rules import preprocessor_for
    from udbox.workers.child import collect_garbage_rarely

    if file and output and _same_file(file, output) and not sniff(TextSource.open(file))[0]:
        raise UsageError(
            "the parse would replace the text that it is made from", "give -o another name", output
        )
    collect_garbage_rarely()
    bundle = open_bundle(model, model_folders)
    pipeline = Pipeline(bundle, preprocessor_for(bundle, model_folders))
    pipeline.beam = beam
    with nullcontext(sys.stdout) if output in (None, Path("-")) else atomic_text_file(output) as stream:
        source = TextSource.open(None if file == Path("-") else file)
        if scheduler is None and jobs in (None, 1):
            sentences = pipeline.annotate(pipeline.read(source, input_format), tagger)
            stream.writelines(sentence.to_conllu() for sentence in sentences)
        else:
            from udbox.workers.parallel import open_lanes, parse_in_pieces

            with open_lanes(pipeline, jobs, scheduler) as lanes:
                stream.writelines(parse_in_pieces(pipeline, source, input_format, tagger, lanes))
    for warning in pipeline.warnings():
        say(f"udbox: warning: {warning}")


def _same_file(first: Path, second: Path) -> bool:
    return first.is_file() and second.is_file() and first.samefile(second)

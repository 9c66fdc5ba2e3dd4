from itertools import islice
from pathlib import Path

import click

from udbox.api.scoring import check_results
from udbox.cli import options
from udbox.formats.conllu import read_conllu
from udbox.reports.sentences import write_sentences_page
from udbox.reports.terminal import warn
from udbox.util.errors import UsageError
from udbox.util.files import TextSource
from udbox.util.sizes import MIB, format_size

_LARGE_PAGE = 50 * MIB


@click.command()
@click.argument("file", type=options.PATH)
@click.option("--html", type=options.PATH, metavar="FILE", required=True, help="The page to write.")
@click.option(
    "--skip", type=click.IntRange(0), default=0, metavar="N", help="Leave out the first N sentences."
)
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Draw at most N sentences.")
def command(file: Path, html: Path, skip: int, limit: int | None) -> None:
    """Draw the trees of a CoNLL-U file on one self-contained page.

    FILE may be - for standard input.
    """
    if str(html) == "-":
        raise UsageError("the page cannot go to standard output", "give --html a file's name")
    check_results([html], [file])
    source = TextSource.open(None if str(file) == "-" else file)
    sentences = islice(read_conllu(source), skip, limit and skip + limit)
    write_sentences_page(html, sentences, Path(source.name).name, skip + 1)
    if (size := html.stat().st_size) > _LARGE_PAGE:
        warn(f"the page has {format_size(size)}, which a browser may open slowly; see --skip and --limit")

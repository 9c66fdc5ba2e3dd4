from contextlib import closing
from pathlib import Path
from typing import Any

import click

from udbox.cli import training_options as shared
from udbox.cli.options import PATH


class _SeveralTrainingFiles(click.Command):
    """Reads `--train a b` as `--train a --train b`, which is all that click knows; and so `--text`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spelt_out: list[str] = []
        for argument in args:
            if spelt_out[-2:-1] in (["--train"], ["--text"]) and not argument.startswith("-"):
                spelt_out.append(spelt_out[-2])
            spelt_out += (
                argument.split("=", 1) if argument.startswith(("--train=", "--text=")) else [argument]
            )
        for place, argument in enumerate(spelt_out):
            values = spelt_out[place + 1 : place + 4]
            # Click would take the next flag for the missing value, and complain of something else.
            if argument == "--also" and any(value.startswith("--") for value in values):
                raise click.UsageError("--also takes three values: CODE, TRAIN, and DEV or none.", ctx)
        return super().parse_args(ctx, spelt_out)


def _other_treebanks(
    context: click.Context, parameter: click.Parameter, given: tuple[tuple[str, Path, str], ...]
) -> list[tuple[str, Path, Path | None]]:
    return [(code, train, None if dev.lower() == "none" else Path(dev)) for code, train, dev in given]


@click.command(cls=_SeveralTrainingFiles)
@click.option(
    "--train",
    type=PATH,
    metavar="FILE...",
    multiple=True,
    help="CoNLL-U with trees. Required, except with --text, or with --parser udpipe --udpipe FILE.",
)
@click.option("--dev", type=PATH, metavar="FILE", help="Chooses the epoch. Default: a fifth of --train does.")
@shared.treebank
@click.option(
    "--also",
    type=(str, PATH, str),
    metavar="CODE TRAIN DEV|none",
    multiple=True,
    callback=_other_treebanks,
    help="Another treebank for the same bundle, which shares its network. May be repeated.",
)
@click.option("--from", "base", metavar="MODEL", help="Fine-tune this model: a language, a name or a folder.")
@click.option(
    "--text",
    type=PATH,
    metavar="FILE...",
    multiple=True,
    help="Raw text, a sentence on each line, to learn from as --teacher labels it.",
)
@click.option(
    "--teacher", metavar="MODEL|best", help="Labels --text: best, or a language, a name or a folder."
)
@click.option("--text-licence", metavar="TEXT", help="The licence of --text, for model.yaml.")
@click.option(
    "--word-list",
    type=PATH,
    metavar="FILE",
    help="A word on each line, perhaps with its count. It helps to find unspaced words, and clitics.",
)
@click.option("--word-list-licence", metavar="TEXT", help="The licence of --word-list, for model.yaml.")
@shared.conventions
@shared.output
@shared.parser
@shared.preset
@shared.encoder
@shared.udpipe
@shared.epochs
@shared.seed
@click.option("--embeddings", type=PATH, metavar="FILE", help="Word vectors, as word2vec or fastText text.")
@click.option(
    "--dictionary",
    type=PATH,
    metavar="FILE",
    help="For lemmas: a form, a tab and its lemma on each line, the commonest first. "
    "A line `# licence = ...` gives its licence, which binds the bundle.",
)
@click.option(
    "--jackknife",
    type=click.IntRange(2, 100),
    metavar="FOLDS",
    help="Train on tags that UDPipe predicts by cross-validation.",
)
@click.option(
    "--tagger",
    type=click.Choice(["udpipe", "own"]),
    help="The bundle's default tagger. Default: own, if the preset has one.",
)
@shared.overrides
@shared.licence
@shared.credit
@shared.private
def command(**options: Any) -> None:
    """Train a model on a treebank.

    Its tokenizer, tagger and parser are written to one folder, a bundle.
    If it is interrupted, the same command goes on from the last epoch.
    """
    from udbox.training.train import train_bundle

    with closing(shared.Terminal()) as terminal:
        bundle = train_bundle(shared.training_request(**options), terminal)
    shared.say_written(bundle)

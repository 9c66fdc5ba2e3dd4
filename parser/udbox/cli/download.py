from pathlib import Path

import click

from udbox.cli import options
from udbox.cli.training_options import Terminal
from udbox.reports.terminal import say, show
from udbox.training.download import download
from udbox.util.shipped_data import cached_models


@click.command()
@click.argument("name", metavar="best")
@options.model_folders
@click.option(
    "--output",
    type=options.PATH,
    metavar="DIR",
    help="The folder of models to write to. Default: udbox/models in $XDG_CACHE_HOME, or in ~/.cache.",
)
@click.option(
    "--encoder",
    type=options.PATH,
    metavar="DIR",
    help="A copy of the encoder's files from the Hugging Face Hub, for a machine with no network.",
)
def command(name: str, model_folders: tuple[Path, ...], output: Path | None, encoder: Path | None) -> None:
    """Fetch the encoder of the most accurate model.

    It downloads 1.1 GB, writes a folder of models, and prints its path. --best then uses that folder; one
    that --output names is to be given as --models.
    """
    output = (output or cached_models()).absolute()
    download(name, model_folders, output, encoder, Terminal())
    how = "add --best" if output == cached_models().absolute() else "give this folder as --models"
    say(f"{name} is ready; to use it, {how}")
    show(str(output))

"""The options that several commands share."""

from pathlib import Path
from typing import Any

import click

from udbox.parsers import MAX_BEAM
from udbox.task.catalogue import CONVENTIONS
from udbox.util.sizes import parse_size


class _Path(click.Path):
    """udbox checks paths itself, so that its messages can give a remedy."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        if value == "":  # an unset shell variable, which Path would take for the current folder
            self.fail("the name is empty", param, ctx)
        return Path(value)


PATH = _Path()


def size(context: click.Context, parameter: click.Parameter, value: str | None) -> int | None:
    try:
        return None if value is None else parse_size(value)
    except ValueError as error:
        raise click.BadParameter(f"{value!r} is not a size; {error}") from None


input_folder = click.option(
    "--input",
    "input_folder",
    type=PATH,
    metavar="DIR",
    envvar=["inputDataset", "TIRA_INPUT_DATASET"],
    default="/in",
    help="The task folder, which holds metadata.json. Default: $inputDataset, $TIRA_INPUT_DATASET, /in.",
)
model_folders = click.option(
    "--models",
    "model_folders",
    type=PATH,
    metavar="DIR",
    multiple=True,
    help="A folder of your own models, which go before the shipped ones. May be repeated.",
)
best = click.option(
    "--best", is_flag=True, help="Use the most accurate model, once `udbox download best` has fetched it."
)
routing = click.option(
    "--routing",
    type=PATH,
    metavar="FILE",
    help="A routing table: YAML that changes which model gets which set, and the RAM budgets.",
)
source = click.option(
    "--source",
    type=click.Choice(["auto", "raw", "psegmor"]),
    default="auto",
    show_default=True,
    help="Start from the raw text, or from the psegmorfile's words and tags. "
    "auto: whichever should parse better; `udbox route` says why.",
)
conventions = click.option(
    "--conventions",
    type=click.Choice(CONVENTIONS),
    help="UD 2.0's annotation or today's, where a language has models of both. "
    "Default: current. A task folder gets those of its release, and 2017's if it notes none.",
)
memory = click.option(
    "--memory",
    metavar="SIZE",
    callback=size,
    help="Each model's RAM budget, such as 300MiB or 2GB. Default: the routing table's, else 1GiB.",
)
beam = click.option(
    "--beam",
    type=click.IntRange(1, MAX_BEAM),
    metavar="N",
    help="The search's width, for DINN and UDPipe's parser. Default: the model's own.",
)
scheduler = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Spread the work over the Dask cluster of this scheduler, such as tcp://HOST:8786.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
html = click.option("--html", type=PATH, metavar="FILE", help="Also write a self-contained page.")

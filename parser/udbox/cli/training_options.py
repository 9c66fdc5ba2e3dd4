"""What the commands that train have in common."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from tqdm import tqdm

from udbox.bundle.reading import Bundle
from udbox.cli.options import PATH
from udbox.parsers import KINDS
from udbox.reports.terminal import plain, say
from udbox.task.catalogue import CONVENTIONS
from udbox.training.progress import Progress

if TYPE_CHECKING:
    from udbox.training.request import TrainingRequest


class Terminal(Progress):
    """A line for each step, above a bar where standard error is a terminal."""

    _bar: "tqdm[Any] | None" = None

    def note(self, message: str) -> None:
        with tqdm.external_write_mode():
            say(message)

    def start(self, stage: str, steps: int) -> None:
        self.close()
        self._bar = tqdm(desc=plain(stage), total=steps, unit="step", leave=False, disable=None)

    def step(self, message: str) -> None:
        self.note(message)
        if self._bar is not None:
            self._bar.update()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def training_request(udpipe: str | None, **options: Any) -> "TrainingRequest":
    from udbox.training.request import TrainingRequest

    if udpipe is not None:
        options["udpipe"] = "none" if udpipe.lower() == "none" else Path(udpipe)
    return TrainingRequest(**options)


def say_written(bundle: Bundle) -> None:
    manifest = bundle.manifest
    if bundle.key:  # each treebank's score has been shown
        say(f"wrote {bundle.path}, for {', '.join(bundle.treebanks)}")
        return
    epoch = f", epoch {kept}" if (kept := manifest.settings["kept_epoch"]) else ""
    score = (
        f": LAS {manifest.dev_las:.2f} ({manifest.dev_scores['measured_on']})" if manifest.dev_scores else ""
    )
    say(f"wrote {bundle.path}{epoch}{score}")


def codes(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [code for value in values for code in value.replace(",", " ").split()]


treebank = click.option(
    "--treebank",
    metavar="CODE",
    required=True,
    help="The language or treebank that it will serve: hu, en_lines.",
)
output = click.option(
    "--output", type=PATH, metavar="DIR", required=True, help="The bundle's folder, and so its name."
)
conventions = click.option(
    "--conventions",
    type=click.Choice(CONVENTIONS),
    help="Whether the data is annotated as UD 2.0 or as today's UD, for routing. "
    "Default: current, unless --from gives a model of UD 2.0, or `prepare` is given that release.",
)
parser = click.option(
    "--parser",
    metavar="|".join(KINDS),
    default="covington",
    show_default=True,
    help="Covington is the fastest and the most accurate.",
)
preset = click.option(
    "--preset",
    metavar="default|paper|best",
    default="default",
    show_default=True,
    help="Our settings; those of the parser's paper; or ours on a pretrained encoder.",
)
encoder = click.option(
    "--encoder",
    metavar="NAME|DIR",
    help="For --preset best: a Hugging Face name, or a folder. Default: FacebookAI/xlm-roberta-base.",
)
udpipe = click.option(
    "--udpipe", metavar="FILE|none", help="A UDPipe model to use, or none. Default: train one."
)
epochs = click.option(
    "--epochs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Default: by the preset and the treebank's size. Fewer than 10 also shortens UDPipe's training.",
)
seed = click.option(
    "--seed",
    type=click.IntRange(min=0),
    metavar="N",
    default=1,
    show_default=True,
    help="The same seed gives the same weights.",
)
overrides = click.option(
    "--set",
    "overrides",
    metavar="NAME=VALUE",
    multiple=True,
    help="Change a setting of docs/reference/settings.md, such as dropout=0.3. May be repeated.",
)
licence = click.option("--licence", metavar="TEXT", help="The training data's licence, for model.yaml.")
private = click.option(
    "--private",
    is_flag=True,
    help="Allow data whose licences conflict. model.yaml then says that the bundle may not be passed on.",
)
credit = click.option("--credit", metavar="TEXT", help="Who made the training data, for model.yaml.")

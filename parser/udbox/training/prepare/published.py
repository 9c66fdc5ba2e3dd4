"""Finding a treebank's model among the published UDPipe 1 models, by their file names."""

from pathlib import Path

from udbox.task import catalogue
from udbox.training.release import Treebank
from udbox.training.udpipe import PUBLISHED_NAME
from udbox.util.errors import UsageError


def published_models(folder: Path) -> dict[str, Path]:
    """By the name's first part, such as english-ewt. Of several versions, the latest."""
    paths = [*folder.glob("*.udpipe"), *folder.glob("*/*.udpipe"), *folder.glob("*/*/*.udpipe")]
    named = [
        (match, path) for path in sorted(paths) if (match := PUBLISHED_NAME.fullmatch(path.name.lower()))
    ]
    if not named:
        remedy = "name a folder of files like hungarian-ud-2.0-170801.udpipe"
        raise UsageError("there is no published UDPipe model here", remedy, folder)
    named.sort(key=lambda pair: ([*map(int, pair[0]["version"].split("."))], pair[0]["date"]))
    return {match["treebank"]: path for match, path in named}


def model_for(treebank: Treebank, models: dict[str, Path]) -> Path | None:
    """The model under the name that the treebank has in this release, else under another of its names."""
    known = catalogue.find(treebank.code)
    from_folder = treebank.files[0].parent.name.lower().removeprefix("ud_")
    language = known.language_name.lower().replace(" ", "_") if known else from_folder.partition("-")[0]
    codes = [treebank.code, *([known.code, *known.later_names] if known else [])]
    names = [f"{language}-{code.partition('_')[2]}".removesuffix("-") for code in codes]
    return next((models[name] for name in names if name in models), None)

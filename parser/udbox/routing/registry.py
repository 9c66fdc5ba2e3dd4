"""Finding bundles: in the user's folders, then those of UDBOX_MODELS, then the shipped one."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from udbox import parsers, taggers
from udbox.bundle.manifest import MANIFEST_FILE, Manifest
from udbox.bundle.reading import Bundle
from udbox.task import catalogue
from udbox.util import shipped_data
from udbox.util.errors import ModelError, UsageError, quoted

MODELS_VARIABLE = "UDBOX_MODELS"
# These tell a bundle that has lost its manifest from other folders.
COMPONENT_FILES = frozenset(taggers.FILES).union(*map(parsers.files_of, parsers.KINDS))


@dataclass(frozen=True)
class Model:
    """A bundle's folder. One with an unreadable manifest is still listed, so that its loss is noticed."""

    path: Path
    precedence: int  # of the folder that holds it; the lowest wins
    manifest: Manifest | None
    defect: str = ""

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def treebank(self) -> str:
        return catalogue.canonical(self.manifest.treebank if self.manifest else self.name)


def find_models(folders: Sequence[Path] = ()) -> list[Model]:
    implied = [Path(name) for name in os.environ.get(MODELS_VARIABLE, "").split(os.pathsep) if name]
    searched = [*folders, *filter(os.path.isdir, [*implied, shipped_data.MODELS])]
    models: dict[Path, Model] = {}
    for precedence, folder in enumerate(searched):
        for path in _bundle_folders(Path(os.path.abspath(folder))):  # noqa: PTH100 (links keep their names)
            if path not in models:
                try:
                    models[path] = Model(path, precedence, Bundle.open(path).manifest)
                except ModelError as error:
                    models[path] = Model(path, precedence, None, str(error))
                except OSError as error:
                    models[path] = Model(path, precedence, None, f"{path}: cannot be read ({error.strerror})")
    return list(models.values())


def registry_warnings(models: Sequence[Model], folders: Sequence[Path]) -> list[str]:
    remedy = "name the folder directly above the bundles' own"
    return [
        *(f"{folder} holds no bundles; {remedy}" for folder in folders if not _bundle_folders(folder)),
        *(f"model {model.name} is damaged: {model.defect}" for model in models if model.defect),
    ]


def open_bundle(name_or_folder: str | Path, folders: Sequence[Path] = ()) -> Bundle:
    """A folder that holds a bundle, else the first model of that name, else of that treebank."""
    path, name = Path(name_or_folder), str(name_or_folder)
    if os.path.isfile(path / MANIFEST_FILE):  # noqa: PTH113 (Path.is_file raises on an unreadable folder)
        return Bundle.open(path)
    models = find_models(folders)
    named = [model for model in models if model.name == name]
    for model in named or [model for model in models if model.treebank == catalogue.canonical(name)]:
        return Bundle.open(model.path)
    if os.path.isdir(path):  # noqa: PTH112
        return Bundle.open(path)
    names = ", ".join(sorted({model.name for model in models})) or "none are installed"
    raise ModelError(
        f"there is no model {quoted(name)}", f"give a bundle's folder, or a model's name ({names})"
    )


def _bundle_folders(folder: Path) -> list[Path]:
    try:
        if (folder / MANIFEST_FILE).is_file():
            return [folder]
        children = sorted(child for child in folder.iterdir() if child.is_dir() and child.name[0] != ".")
    except OSError as error:
        cause = f"cannot open the models folder ({error.strerror})"
        raise UsageError(cause, "name a folder that holds bundles", folder) from None
    return [child for child in children if _is_meant_as_bundle(child)]


def _is_meant_as_bundle(folder: Path) -> bool:
    try:
        names = {child.name for child in folder.iterdir()}
        return MANIFEST_FILE in names or any(
            name in COMPONENT_FILES or name.endswith(".onnx") for name in names
        )
    except OSError:
        return catalogue.find(folder.name) is not None

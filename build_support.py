"""Shared by the two distributions' builds: the version, and which bundles each one carries."""

import runpy
import shutil
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parent
MODELS = ROOT / "models"
# udbox cannot be imported before it is built.
VERSION = runpy.run_path(str(ROOT / "parser/udbox/util/version.py"))["__version__"]
_is_open = runpy.run_path(str(ROOT / "parser/udbox/bundle/licences.py"))["is_open"]


def is_restricted(folder: Path) -> bool:
    """A folder of models/ is restricted unless its manifest names an open licence."""
    manifest = folder / "model.yaml"
    if not manifest.is_file():
        return True
    values = yaml.load(manifest.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return not _is_open(values["training_data"].get("licence"))


def copy_models(destination: Path, restricted: bool) -> None:
    """Replace `destination` by the restricted or the open bundles. Both get the credits."""
    shutil.rmtree(destination, ignore_errors=True)
    destination.mkdir(parents=True)
    for path in MODELS.iterdir():
        if path.is_file():
            shutil.copy(path, destination)
        elif is_restricted(path) == restricted:
            shutil.copytree(path, destination / path.name)

"""Shared by the three distributions' builds: the version, and which bundles each one carries."""

import re
import runpy
import shutil
from itertools import chain
from pathlib import Path

import yaml
from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent
MODELS = ROOT / "models"
LICENCES = MODELS / "licences"
# udbox cannot be imported before it is built.
VERSION = runpy.run_path(str(ROOT / "parser/udbox/util/version.py"))["__version__"]
_is_open = runpy.run_path(str(ROOT / "parser/udbox/bundle/licences.py"))["is_open"]
_LICENCE = re.compile(
    r"\b(CC[ -]BY(-NC)?(-SA)?(?P<version>[ -]\d\.\d)?"
    r"|CC0|GPL[ -]3|LGPL-?LR|MIT|BSD-\d-Clause|Apache[ -]2\.0|WordNet)\b"
)


def distribution_of(folder: Path) -> str:
    """A folder of models/ is restricted unless its manifest names an open licence."""
    manifest = folder / "model.yaml"
    if not manifest.is_file():
        return "restricted"
    values = yaml.load(manifest.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    if not _is_open(values["training_data"].get("licence")):
        return "restricted"
    return "best" if values.get("encoder") else "main"


def licence_texts(credits: str) -> dict[str, list[Path]]:
    """For each licence that they name, the files whose names begin with its SPDX identifier."""
    names = set()
    for found in _LICENCE.finditer(" ".join(credits.split())):
        name = found[0].replace(" ", "-").replace("LGPL-LR", "LGPLLR")
        names.add(name + "-4.0" * (name.startswith("CC-BY") and not found["version"]))
    return {name: sorted(LICENCES.glob(f"{name}*.txt")) for name in sorted(names)}


def copy_models(destination: Path, distribution: str) -> None:
    """Replace `destination` by one distribution's bundles, with the credits and their licences."""
    shutil.rmtree(destination, ignore_errors=True)
    (destination / LICENCES.name).mkdir(parents=True)
    # The main wheel also has the metadata, which credits the text that it was learnt from.
    credited = [*ROOT.glob("metadata/sentences/*.json")] if distribution == "main" else []
    for path in MODELS.iterdir():
        if path.is_file():
            shutil.copy(path, destination)
        elif path.name != LICENCES.name and distribution_of(path) == distribution:
            shutil.copytree(path, destination / path.name)
            credited += path.glob("model.yaml")
    texts = licence_texts(" ".join(path.read_text("utf-8") for path in credited))
    for path in {*LICENCES.glob("README.md"), *chain(*texts.values())}:
        shutil.copy(path, destination / LICENCES.name)


def setup_models(distribution: str) -> None:
    """For one that has nothing but models."""

    class BuildWithModels(build_py):
        def run(self) -> None:
            super().run()
            copy_models(Path(self.build_lib, f"udbox_models_{distribution}", "models"), distribution)

    setup(version=VERSION, cmdclass={"build_py": BuildWithModels})

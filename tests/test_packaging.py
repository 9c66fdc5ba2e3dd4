"""The three distributions, built from a git URL and installed outside the checkout."""

import json
import os
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from installing import assert_example_is_parsed, call, shipped, usable_as_shipped
from support import EXAMPLE, FIXTURES, ROOT, copy_bundle, needs_downloads
from udbox.bundle.licences import is_open

OPEN = ["CC BY 4.0", "CC BY-SA 3.0", "CC BY-SA", "CC-BY-SA-4.0", "CC0 1.0", "PD", "Public domain"]
RESTRICTED = ["CC BY-NC-SA 4.0", "CC BY-ND 4.0", "GNU GPL 3.0", "LGPLLR", "CC BY 4.0; CC BY-NC-SA", "", None]
OFFLINE = ["unshare", "--net"] if sys.platform == "linux" and os.geteuid() == 0 else []
PIP = [sys.executable, "-m", "pip"]


def bundles_in(names):
    return {Path(name).parent.name for name in names if name.endswith("/model.yaml")}


def test_only_the_four_kinds_of_licence_are_open():
    assert list(filter(is_open, OPEN + RESTRICTED)) == OPEN


@pytest.mark.slow
def test_the_source_archive_is_complete_and_the_licence_decides_where_a_bundle_goes(tmp_path):
    """On a copy with tiny models, so that it is quick."""
    skipped = shutil.ignore_patterns("*.so", "__pycache__", "*.egg-info", "build")
    for name in ("parser", "metadata", "best", "restricted"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=skipped)
    for path in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy2(path, tmp_path)
    for name, licence in {"free": "CC BY-SA 4.0", "academic": "CC BY-NC-SA 4.0", "unknown": None}.items():
        copy_bundle(tmp_path / "models" / name, "qaa", training_data={"sentences": 1, "licence": licence})
    data, encoder = {"sentences": 1, "licence": "CC BY 4.0"}, {"name": "large"}
    copy_bundle(tmp_path / "models" / "best", "qaa", training_data=data, encoder=encoder)
    (tmp_path / "models" / "README.md").write_text("Credits")
    sources = [path for name in ("parser", "metadata") for path in (tmp_path / name).rglob("*.*")]
    needed = {str(path.relative_to(tmp_path)) for path in sources if path.suffix != ".c"}

    def build(folder, hook):
        code = f"from setuptools import build_meta; build_meta.{hook}({str(folder / hook)!r})"
        call(sys.executable, "-c", code, cwd=folder)
        (built,) = (folder / hook).iterdir()
        return built

    with tarfile.open(build(tmp_path, "build_sdist")) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert bundles_in(names) == {"free"}
    assert needed | {"build_support.py", "setup.py", "models/README.md"} <= names
    with zipfile.ZipFile(build(tmp_path / "restricted", "build_wheel")) as wheel:
        assert bundles_in(wheel.namelist()) == {"academic", "unknown"}
        assert wheel.read("udbox_models_restricted/models/README.md") == b"Credits"
    with zipfile.ZipFile(build(tmp_path / "best", "build_wheel")) as wheel:
        assert bundles_in(wheel.namelist()) == {"best"}


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """The last commit's wheels, built as `pip install URL` builds them."""
    folder, url = tmp_path_factory.mktemp("wheels"), f"git+{ROOT.as_uri()}"
    others = (f"{url}#subdirectory={name}" for name in ("best", "restricted"))
    call(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, url, *others)
    return [next(folder.glob(f"udbox{name}-*.whl")) for name in ("", "_models_best", "_models_restricted")]


@pytest.mark.slow
@needs_downloads
def test_the_main_wheel_is_complete_and_small_and_has_the_open_bundles_alone(wheels):
    main, best, restricted = (set(zipfile.ZipFile(wheel).namelist()) for wheel in wheels)
    assert (bundles_in(main), bundles_in(best)) == (shipped(restricted=False), {"best"})
    assert bundles_in(restricted) == shipped(restricted=True) | shipped(restricted=True, teachers=True)
    assert all(wheel.stat().st_size < 100_000_000 for wheel in wheels)
    tracked = call("git", "ls-tree", "-r", "--name-only", "HEAD", cwd=ROOT / "parser").stdout.split()
    assert {name for name in tracked if not name.endswith((".pyx", ".pxd", ".pxi", ".h"))} <= main


@pytest.mark.slow
@needs_downloads
def test_an_installed_copy_works_offline_with_no_extra_and_finds_the_restricted_models(wheels, tmp_path):
    def install(wheel):
        call(*PIP, "--python", tmp_path / "venv", "install", "--no-compile", wheel)

    def udbox(*arguments, **options):
        return call(*OFFLINE, tmp_path / "venv" / "bin" / "udbox", *arguments, cwd=tmp_path, **options)

    def listed():
        return {Path(entry["path"]).name for entry in json.loads(udbox("models", "--json").stdout)}

    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    install(wheels[0])
    udbox("run", "--input", EXAMPLE, "--output", "out")
    assert_example_is_parsed(tmp_path / "out")
    assert (
        "udbox[train]" in udbox("train", "--train", "x", "--treebank", "hu", "--output", "m", status=2).stderr
    )
    assert not list((tmp_path / "venv").rglob("onnxruntime*"))
    assert "\troot\t" in udbox("parse", "-m", FIXTURES / "bundle-format-1", input="Kalus merit.").stdout
    assert listed() == shipped(restricted=False)
    assert "udbox-models-best" in udbox("download", "best", status=2).stderr
    install(wheels[1])
    assert "udbox download best" in udbox("models").stdout
    install(wheels[2])
    assert listed() == usable_as_shipped()

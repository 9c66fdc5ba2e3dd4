"""requirements.lock against pyproject.toml. `scripts/lock` brings it up to date."""

import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support import ROOT

LOCK = (ROOT / "requirements.lock").read_text()


def applicable(lines):
    requirements = map(Requirement, lines)
    return [each for each in requirements if not each.marker or each.marker.evaluate()]


def test_the_lock_pins_every_requirement_but_the_gpus():
    pins = applicable(line for line in LOCK.splitlines() if not line.startswith("#"))
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    file = tomllib.loads((ROOT / "pyproject.toml").read_text())
    extras = [each for name, each in file["project"]["optional-dependencies"].items() if name != "gpu"]
    for lines in (file["build-system"]["requires"], file["project"]["dependencies"], *extras):
        for wanted in applicable(lines):
            assert wanted.name == "udbox" or versions[canonicalize_name(wanted.name)] in wanted.specifier
    assert "torch" not in versions


def test_the_lock_names_no_registry():
    assert "://" not in LOCK and "--" not in LOCK

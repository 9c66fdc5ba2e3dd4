"""A program written against the first release keeps working, and its stored bundles parse as they did."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import interface
from support import FIXTURES, udbox, unsigned
from udbox.training.request import TrainingRequest

RELEASED = yaml.safe_load((FIXTURES / "released-interface.yaml").read_text())
SETTINGS = yaml.safe_load((FIXTURES / "released-settings.yaml").read_text())


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    return interface.facts(tmp_path_factory.mktemp("interface"))


@pytest.mark.slow
def test_every_released_flag_name_argument_and_key_is_still_there(facts):
    released = {(subject, fact) for subject, each in RELEASED.items() for fact in each if fact != "required"}
    assert len(released) > 1000
    assert sorted(released - facts) == []


@pytest.mark.slow
def test_a_released_command_or_function_requires_nothing_new(facts):
    def owner(subject):
        return subject.rpartition("(" if subject.endswith(")") else " ")[0]

    released = set(map(owner, RELEASED))
    required = [subject for subject, fact in facts if fact == "required" and owner(subject) in released]
    assert required and [each for each in required if "required" not in RELEASED.get(each, [])] == []


@pytest.mark.parametrize("parser", SETTINGS)
def test_every_released_preset_and_setting_still_takes_effect(parser):
    request = TrainingRequest([], "qaa", Path("qaa"), parser=parser)
    for preset in SETTINGS[parser]["presets"]:
        replace(request, preset=preset).config()
    for name, values in SETTINGS[parser]["settings"].items():
        one, other = (replace(request, overrides=[f"{name}={value}"]) for value in values)
        assert (one.config(), one.udpipe_settings(1000)) != (other.config(), other.udpipe_settings(1000)), (
            name
        )


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bundle-format-1", "bundle-format-2-tokenizer"])
def test_a_stored_bundle_parses_raw_text_as_it_did(name):
    expected = (FIXTURES / f"{name}.conllu").read_text()
    text = " ".join(line[9:] for line in expected.split("\n") if line.startswith("# text = "))
    assert unsigned(udbox("parse", "--model", FIXTURES / name, stdin=text).stdout) == expected

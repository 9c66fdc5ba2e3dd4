"""The shipped models score what they scored. After an intended change, run `scripts/pin-scores`."""

import pytest
import yaml

import pinned_scores
from support import needs_shared

PINS = yaml.safe_load(pinned_scores.PINS.read_text())
TOLERANCE = 0.3

pytestmark = pytest.mark.slow


def test_every_shipped_model_is_pinned():
    assert PINS["models"].keys() == pinned_scores.shipped().keys()


def test_the_example_task(tmp_path):
    assert pinned_scores.on_the_task(tmp_path) == pytest.approx(PINS["task"], abs=TOLERANCE)


@pytest.mark.parametrize("name", PINS["models"])
def test_a_model_on_the_example(name):
    assert pinned_scores.on_the_example(name) == pytest.approx(PINS["models"][name]["example"], abs=TOLERANCE)


@needs_shared
@pytest.mark.parametrize("name", PINS["models"])
def test_a_model_on_a_dev_set(name):
    pin = PINS["models"][name]
    assert pinned_scores.on_dev(name, pin["dev"]) == pytest.approx(pin["on_dev"], abs=TOLERANCE)

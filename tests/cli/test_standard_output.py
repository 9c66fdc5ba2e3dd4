"""Output that cannot be written whole is reported."""

import os
import resource
import subprocess

import pytest

from support import TINY_BUNDLE, UDBOX, conllu, toy_treebank, udbox

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_short_write_is_an_error(tmp_path, unbuffered):
    with (tmp_path / "out.conllu").open("wb") as file:
        done = subprocess.run(
            [*UDBOX, "parse", "-m", str(TINY_BUNDLE)],
            input=conllu(toy_treebank(100, 1)).encode(),
            stdout=file,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192)),
        )
    assert done.returncode == 1 and b"standard output: File too large" in done.stderr


def test_a_closed_output_is_an_error():
    done = udbox("parse", "-m", TINY_BUNDLE, stdin="Kalus.", status=1, preexec_fn=lambda: os.close(1))
    assert "standard output" in done.stderr

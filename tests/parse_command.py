"""`udbox parse` in the test's own process and folder."""

from unittest.mock import Mock

import pytest

from support import TINY_BUNDLE
from udbox.cli.parse import command


@pytest.fixture
def parse(tmp_path, monkeypatch, capfd):
    """Takes the command's arguments, and gives its output and its messages."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("udbox.cli.parse.gc", Mock())  # its settings would outlast the test

    def run(*arguments, model=TINY_BUNDLE, text=None, status=0):
        if text is not None:
            (tmp_path / "input").write_bytes(text.encode())
            arguments = *arguments, "input"
        assert command.main(["-m", str(model), *map(str, arguments)], standalone_mode=False) == status
        return capfd.readouterr()

    return run

"""An output folder's journal: which input each output was made from, and what it held."""

import errno
import json
import os
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from udbox.util.errors import OutputError
from udbox.util.files import require_regular_file
from udbox.util.output import writing_errors

JOURNAL_FILE = ".udbox-parse.jsonl"


class Entry(NamedTuple):
    output: str  # both relative to the folder
    input: str
    stamp: str  # changes with the input, the model and the options
    checksum: int  # the output's CRC-32


class Journal:
    """A line for each output that was written. Only the lines' places are held: there may be millions."""

    def __init__(self, file: BinaryIO, appended: BinaryIO | None = None) -> None:
        """`appended` is the same file, opened again: a write would move the position of `file`."""
        self._file, self._appended = file, appended
        keys, places, place, line = array("q"), array("q"), 0, b"\n"
        for line in file:
            if entry := _entry(line):
                keys.append(hash(entry.output))
                places.append(place)
            place += len(line)
        self._start = b"" if line.endswith(b"\n") else b"\n"  # a full disk may have torn the last line
        order = np.argsort(np.frombuffer(keys, np.int64), kind="stable")
        self._keys, self._places = (np.frombuffer(each, np.int64)[order] for each in (keys, places))

    def earlier(self, output: str) -> Entry | None:
        """The output's last entry from before this run."""
        at = int(self._keys.searchsorted(key := hash(output), "right")) - 1
        if at < 0 or self._keys[at] != key:
            return None
        self._file.seek(self._places[at])
        return _entry(self._file.readline())

    def add(self, entry: Entry) -> None:
        """Unbuffered, so that a killed run loses none."""
        strings = ", ".join(map(json.dumps, entry[:-1]))  # for a list, it would make an encoder each time
        line, self._start = self._start + f"[{strings}, {entry.checksum}]\n".encode(), b"\n"
        if not self._appended or self._appended.write(line) != len(line):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._start = b""


@contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    require_regular_file(path := folder / JOURNAL_FILE, OutputError)
    with ExitStack() as files:
        with writing_errors(path):
            appended = files.enter_context(path.open("ab", buffering=0))
            journal = Journal(files.enter_context(path.open("rb")), appended)
        yield journal


def _entry(line: bytes) -> Entry | None:
    """A line that a power cut spoilt costs only a new parse."""
    with suppress(ValueError, TypeError, RecursionError):
        entry = Entry(*json.loads(line))
        if isinstance(entry.output, str) and isinstance(entry.input, str):
            return entry
    return None

"""The folder that mirrors a corpus: which outputs are finished, and writing each one whole."""

import errno
import json
import os
import stat
import time
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from udbox.formats.corpus import Corpus, CorpusFile
from udbox.util.errors import OutputError, UsageError
from udbox.util.output import atomic_text_file, discard, partial_path, writing_errors

SETTINGS_FILE = ".udbox-parse.json"

_CREATE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
_NAME_ERRORS = (errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.EACCES)


class UnwritableName(OutputError):
    """A failure of one output alone, unlike a full disk."""


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self._path = path
        # The last folder that was made, and the file in it that each output is first written to.
        self._made, self._partial = "", str(partial_path(path / "output"))

    def finished(self, corpus: Corpus, settings: dict[str, object]) -> bytes:
        """For each file, whether its output is newer than it and than the settings.

        Raises, before anything is written, if an output would replace an input.
        """
        with writing_errors(self._path):
            self._path.mkdir(parents=True, exist_ok=True)
            with os.scandir(self._path) as entries:
                is_empty = not any(entries)
        written = None if is_empty else array("q", (self._output_change(corpus, file) for file in corpus))
        since = self._note(settings)
        if written is None:
            return bytes(len(corpus))
        return bytes(own > max(changed, since) for own, changed in zip(written, corpus.changes, strict=True))

    def write(self, name: str, texts: Iterator[str]) -> None:
        """With no sync and no buffer, which are costly beside the parse of a small file."""
        first, path = next(texts), f"{self._path}/{name}"
        try:
            if (folder := path.rpartition("/")[0]) != self._made:
                Path(folder).mkdir(parents=True, exist_ok=True)
                self._made, self._partial = folder, str(partial_path(Path(folder, "output")))
            descriptor = os.open(self._partial, _CREATE, 0o666)
            try:
                for text in chain([first], texts):
                    data = text.encode()
                    while data:
                        data = data[os.write(descriptor, data) :]
            finally:
                os.close(descriptor)
            os.replace(self._partial, path)  # noqa: PTH105 (Path is slower)
        except BaseException as error:
            discard(Path(self._partial))
            if isinstance(error, OSError) and error.errno in _NAME_ERRORS:
                remedy = "rename the input, or clear the output's place"
                raise UnwritableName(f"cannot write here ({error.strerror})", remedy, path) from None
            with writing_errors(Path(path)):
                raise

    def _output_change(self, corpus: Corpus, file: CorpusFile) -> int:
        """When the file's output was written, or 0. An empty one may be what a power cut left."""
        try:
            status = os.stat(path := f"{self._path}/{file.output}")  # noqa: PTH116 (Path is slower)
        except OSError:
            return 0
        if corpus.holds(status):
            cause = f"the output of {file.path} would replace this input"
            raise UsageError(cause, "give another --output-dir", Path(path))
        return status.st_ctime_ns if stat.S_ISREG(status.st_mode) and status.st_size else 0

    def _note(self, settings: dict[str, object]) -> int:
        """Record the settings, and return when they last changed."""
        since = 0
        with suppress(OSError, ValueError, LookupError, TypeError):
            if (path := self._path / SETTINGS_FILE).is_file():
                since = time.time_ns()
                if (noted := json.loads(path.read_bytes()))["settings"] == settings:
                    return int(noted["since"])
        with atomic_text_file(self._path / SETTINGS_FILE) as file:
            json.dump({"since": since, "settings": settings}, file, indent=1)
        return since

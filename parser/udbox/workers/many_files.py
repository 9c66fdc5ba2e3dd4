"""Parsing a corpus's files into a folder that mirrors it, or into one stream. A bad file stops no other."""

import errno
import json
import os
import shutil
import stat
import time
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import TextIO

from udbox.formats.corpus import Corpus, CorpusFile
from udbox.formats.plus import HEADER
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.reading import open_input
from udbox.util.decoding import OnRead
from udbox.util.errors import InputError, OutputError, UdboxError, UsageError
from udbox.util.output import atomic_text_file, discard, partial_path, writing_errors
from udbox.util.version import __version__
from udbox.workers.lanes import Lanes
from udbox.workers.parallel import Input, parse_inputs

SETTINGS_FILE = ".udbox-parse.json"

_SPOOLED_BYTES = 1 << 22
_NAME_ERRORS = (errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG, errno.EACCES)


@dataclass
class Summary:
    parsed: int = 0
    kept: int = 0
    failed: int = 0


class CorpusJob:
    def __init__(self, pipeline: Pipeline, options: Options, corpus: Corpus, folder: Path | None) -> None:
        """With an output `folder`, it finds the files that are finished, and refuses to replace an input."""
        self._pipeline, self._options, self._corpus, self._folder = pipeline, options, corpus, folder
        self._is_finished = bytes(len(corpus))
        # The last output folder that was made, and the file in it that each output is first written to.
        self._made, self._partial = "", partial_path(Path(folder or "", "output"))
        if folder:
            changes = array("q", map(self._output_change, corpus))
            since = self._settings_since(folder)
            pairs = zip(corpus, changes, strict=True)
            self._is_finished = bytes(changed > max(file.changed, since) for file, changed in pairs)
        self.summary = Summary(kept=sum(self._is_finished))
        self.bytes_left = sum(file.size for file in self._left())

    def run(
        self,
        lanes: Lanes,
        stream: TextIO,
        on_error: Callable[[UdboxError], None],
        on_read: OnRead | None = None,
    ) -> None:
        """`stream` gets the output if there is no folder."""
        for error in self._corpus.errors:
            self.summary.failed += 1
            on_error(error)
        inputs = (self._input(file, on_read) for file in self._left())
        for given, texts in parse_inputs(self._pipeline, inputs, self._options, lanes, not self._folder):
            try:
                if self._folder:
                    self._write_file(texts, f"{self._folder}/{given.output}")
                else:
                    _append_whole(texts, stream, given)
                self.summary.parsed += 1
            except (InputError, _UnwritableName) as error:
                self.summary.failed += 1
                on_error(error)

    def _input(self, file: CorpusFile, on_read: OnRead | None) -> Input:
        path = Path(file.path)
        return Input(open_input(path, self._options, on_read), file.output, None if file.is_named else path)

    def _left(self) -> Iterator[CorpusFile]:
        return (file for file, done in zip(self._corpus, self._is_finished, strict=True) if not done)

    def _output_change(self, file: CorpusFile) -> int:
        """When the file's output was written, or 0."""
        try:
            status = os.stat(path := f"{self._folder}/{file.output}")  # noqa: PTH116 (Path is slower)
        except OSError:
            return 0
        if self._corpus.holds(status):
            cause = f"the output of {file.path} would replace this input"
            raise UsageError(cause, "give another --output-dir", Path(path))
        # A power cut may leave an output empty: syncing would take longer than parsing a small file.
        return status.st_ctime_ns if stat.S_ISREG(status.st_mode) and status.st_size else 0

    def _settings_since(self, folder: Path) -> int:
        """Note the model and options in the folder, and return when they last changed there."""
        pipeline = self._pipeline
        bundles = filter(None, (pipeline.bundle, pipeline.preprocessor))
        settings = {
            "version": __version__,
            "models": [
                [each.manifest.treebank, each.manifest.tagger, each.manifest.files] for each in bundles
            ],
            "language": pipeline.language,
            "beam": pipeline.beam,
            **asdict(self._options),
        }
        since = 0
        with suppress(OSError, ValueError, LookupError, TypeError):
            if (path := folder / SETTINGS_FILE).is_file():
                since = time.time_ns()
                if (noted := json.loads(path.read_bytes()))["settings"] == settings:
                    return int(noted["since"])
        with writing_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        with atomic_text_file(folder / SETTINGS_FILE) as file:
            json.dump({"since": since, "settings": settings}, file, indent=1)
        return since

    def _write_file(self, texts: Iterator[str], path: str) -> None:
        first, folder = next(texts), path.rpartition("/")[0]
        try:
            if folder != self._made:
                Path(folder).mkdir(parents=True, exist_ok=True)
                self._made, self._partial = folder, partial_path(Path(folder, "output"))
            with self._partial.open("wb") as file:
                file.writelines(map(str.encode, chain([first], texts)))
            os.replace(self._partial, path)  # noqa: PTH105 (Path is slower)
        except BaseException as error:
            discard(self._partial)
            if isinstance(error, OSError) and error.errno in _NAME_ERRORS:
                remedy = "rename the input, or clear the output's place"
                raise _UnwritableName(f"cannot write here ({error.strerror})", remedy, path) from None
            with writing_errors(Path(path)):
                raise


class _UnwritableName(OutputError):
    """A failure of one output alone, unlike a full disk."""


def _append_whole(texts: Iterable[str], stream: TextIO, given: Input) -> None:
    """Nothing of a bad file is written, so its output waits until it has all been read."""
    with SpooledTemporaryFile(_SPOOLED_BYTES, "w+", encoding="utf-8", newline="\n") as spool:
        for text in texts:
            if given.input_format == "conllu" and HEADER.match(text):
                cause = "CoNLL-U Plus cannot be joined to other files, which may have other columns"
                raise InputError(cause, "use --output-dir", given.source.name)
            spool.write(text)
        spool.seek(0)
        shutil.copyfileobj(spool, stream)

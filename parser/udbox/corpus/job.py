"""Parsing a corpus's files into a folder that mirrors it, or into one stream. A bad file stops no other."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import compress, tee
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import TextIO

from udbox.corpus.batches import Input, Lanes, Text, parse_inputs
from udbox.corpus.files import Corpus, CorpusFile
from udbox.corpus.output_folder import OutputFolder, UnwritableName
from udbox.corpus.signature import Signature
from udbox.formats.plus import HEADER
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.reading import open_input
from udbox.util.decoding import OnRead, decoded
from udbox.util.errors import InputError, UdboxError
from udbox.util.version import __version__

_SPOOLED_BYTES = 1 << 22
_SMALL_BYTES = 1 << 14  # such a file is one piece
_MAY_BE_PACKED = b"BZ", b"PK"  # the other archives do not begin with valid UTF-8


@dataclass
class Summary:
    parsed: int = 0
    kept: int = 0
    failed: int = 0


class CorpusJob:
    def __init__(
        self, pipeline: Pipeline, options: Options, corpus: Corpus, folder: OutputFolder | None
    ) -> None:
        self._pipeline, self._options, self._corpus, self._folder = pipeline, options, corpus, folder
        self._is_finished = folder.finished if folder else bytes(len(corpus))
        self.summary = Summary(kept=sum(self._is_finished))
        self.bytes_left = sum(corpus.sizes) - sum(compress(corpus.sizes, self._is_finished))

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
        to_read, to_write = tee(self._left())
        inputs = (self._input(file, on_read) for file in to_read)
        results = parse_inputs(self._pipeline, inputs, self._options, lanes, not self._folder)
        note, signature = self._pipeline.stats.note, Signature.of(self._pipeline.choice)
        for (given, texts), file in zip(results, to_write, strict=True):
            own = Signature(
                signature.names, signature.namings, signature.named
            )  # a file that fails names no model
            signed = own.signed(texts, given.input_format, given.start.model)
            try:
                if not self._folder:
                    _append_whole(signed, stream, given)
                    signature = own
                elif not self._folder.write(file, signed, note):
                    self.summary.kept += 1
                    continue
                self.summary.parsed += 1
            except (InputError, UnwritableName) as error:
                self.summary.failed += 1
                on_error(error)
                if self._folder and isinstance(error, InputError):
                    self._folder.withdraw(file, note)

    def _input(self, file: CorpusFile, on_read: OnRead | None) -> Input:
        if 0 < file.size <= _SMALL_BYTES and (text := _whole_text(file)) is not None:
            if on_read:
                on_read(file.size)
            return Input(Text(file.path, text))
        path = Path(file.path)
        return Input(open_input(path, self._options, on_read), None if file.is_named else path)

    def _left(self) -> Iterator[CorpusFile]:
        return (file for file, done in zip(self._corpus, self._is_finished, strict=True) if not done)


def _whole_text(file: CorpusFile) -> str | None:
    """In one read, as a Path and a buffer are costly beside the parse of a small file.

    None leaves it to `open_input`: it has changed, may be packed, or has an error.
    """
    with suppress(OSError, InputError):
        descriptor = os.open(file.path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            data = os.read(descriptor, file.size + 1)
        finally:
            os.close(descriptor)
        if len(data) == file.size and not data.startswith(_MAY_BE_PACKED):
            return "".join(decoded(iter([data]), file.path, "strict"))
    return None


def settings_digest(pipeline: Pipeline, options: Options) -> str:
    """Of all that an output depends on, besides its input."""
    bundles = [
        bundle for each in pipeline.choice.models for bundle in (each.bundle, each.preprocessor) if bundle
    ]
    settings = {
        "version": __version__,
        "models": [[each.key, each.manifest.tagger, each.manifest.files] for each in bundles],
        "language": pipeline.choice.language,
        "beam": pipeline.beam,
        **asdict(options),
    }
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:12]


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

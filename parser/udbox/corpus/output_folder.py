"""The folder that mirrors a corpus: which outputs are finished, and writing each one whole."""

# A Path for each small file would cost a tenth of its parse.
# ruff: noqa: PTH107, PTH116, PTH123
import errno
import os
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from udbox.corpus.files import Corpus, CorpusFile
from udbox.corpus.journal import Entry, Journal, open_journal
from udbox.formats.plus import HEADER
from udbox.util.decoding import BLOCK_BYTES
from udbox.util.errors import OutputError, UsageError
from udbox.util.output import (
    clear_partial_files,
    locked_folder,
    replacing,
    set_aside,
    writing_errors,
)

Note = Callable[[str, str], None]  # hears a kind of warning, and the warning
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
_NAME_ERRORS = (errno.EISDIR, errno.ENOTDIR, errno.EEXIST, errno.ENAMETOOLONG)
_REMEDIES = {
    **dict.fromkeys(_NAME_ERRORS, "rename the input, or clear the output's place"),
    errno.EACCES: "check the permissions of the file and its folder",
}


class UnwritableName(OutputError):
    """A failure of one output alone, unlike a full disk."""


class OutputFolder:
    def __init__(self, path: Path, corpus: Corpus, settings: str, journal: Journal, is_new: bool) -> None:
        self._path, self._settings, self._journal, self._is_new = path, settings, journal, is_new
        self._inputs = os.path.relpath(corpus.root, path)
        self._made = ""  # the last folder
        self.finished = bytes(len(corpus) if is_new else map(self._is_finished, corpus))

    def write(self, file: CorpusFile, texts: Iterator[str], note: Note) -> bool:
        """Returns False if the old output stays, as it is up to date but for the user's edits."""
        first = next(texts)
        output = file.output + ("p" if HEADER.match(first) else "")
        path = f"{self._path}/{output}"
        try:
            if (folder := path.rpartition("/")[0]) != self._made:
                Path(folder).mkdir(parents=True, exist_ok=True)
                if not self._is_new:
                    clear_partial_files(Path(folder))
                self._made = folder
            with replacing(path) as partial:
                entry = self._entry(file, output, _write_file(partial, chain([first], texts)))
                if not self._is_new and self._was_edited(path, partial, entry):
                    if self._journal.earlier(output) == entry:
                        os.remove(partial)
                        return False
                    kept = set_aside(path)
                    note(
                        "backup", f"an output had been edited, or its input has gone, so it is kept as {kept}"
                    )
            self._journal.add(entry)
            for old, checksum in self._earlier_outputs(file, but=output):
                if _checksum(old) == checksum:
                    os.remove(old)
                else:
                    note("backup", f"an output had been edited, so it is kept as {set_aside(old)}")
            return True
        except OSError as error:
            if remedy := _REMEDIES.get(error.errno or 0):
                raise UnwritableName(f"cannot write here ({error.strerror})", remedy, path) from None
            with writing_errors(Path(path)):
                raise

    def withdraw(self, file: CorpusFile, note: Note) -> None:
        """For an input that can no longer be parsed."""
        for old, _ in self._earlier_outputs(file):
            with writing_errors(Path(old)):
                note(
                    "stale",
                    f"an output no longer fits its input, so it is kept as {set_aside(old, is_stale=True)}",
                )

    def _entry(self, file: CorpusFile, output: str, checksum: int) -> Entry:
        stamp = f"{file.size} {file.changed} {self._settings}"
        return Entry(output, f"{self._inputs}/{file.name}", stamp, checksum)

    def _earlier_outputs(self, file: CorpusFile, but: str = "") -> Iterator[tuple[str, int]]:
        """The paths of those that were made from this input, with their checksums then."""
        for output in () if self._is_new else file.possible_outputs():
            earlier = None if output == but else self._journal.earlier(output)
            is_own = earlier and earlier.input == f"{self._inputs}/{file.name}"
            if earlier and is_own and _is_regular(path := f"{self._path}/{output}"):
                yield path, earlier.checksum

    def _is_finished(self, file: CorpusFile) -> bool:
        """The output is read, since a power cut or a copy may have cut it short."""
        for output in (file.output, f"{file.output}p"):
            earlier = self._journal.earlier(output)
            if earlier and file.changed and earlier == self._entry(file, output, earlier.checksum):
                with suppress(OSError):
                    return (
                        _is_regular(path := f"{self._path}/{output}") and _checksum(path) == earlier.checksum
                    )
        return False

    def _was_edited(self, path: str, partial: str, new: Entry) -> bool:
        """Of the file that a new output would replace. Raises if that is not an output of the same input."""
        if not (status := _status(path)) or not status.st_size or not stat.S_ISREG(status.st_mode):
            return False
        if (found := _checksum(path)) == new.checksum or _is_start_of(path, partial):
            return False
        if (earlier := self._journal.earlier(new.output)) and earlier.input == new.input:
            return found != earlier.checksum
        whose = "is no output of `udbox parse --output-dir`"
        if earlier:
            if not os.path.lexists(source := os.path.normpath(f"{self._path}/{earlier.input}")):
                return True  # its input has gone, so it may be the only copy
            whose = f"was made from {source}"
        raise UnwritableName(
            f"this file {whose}, so it is kept", "move it, or give another --output-dir", path
        )


@contextmanager
def open_output_folder(path: Path, corpus: Corpus, settings: str) -> Iterator[OutputFolder]:
    """Raises, before any file is written, if an output would replace an input."""
    with locked_folder(path):
        with writing_errors(path), os.scandir(path) as entries:
            is_new = not any(entries)
        for file in () if is_new else corpus:
            for output in (f"{path}/{file.output}", f"{path}/{file.output}p"):
                if (status := _status(output)) and corpus.holds(status):
                    cause = f"the output of {file.path} would replace this input"
                    raise UsageError(cause, "give another --output-dir", Path(output))
        with open_journal(path) as journal:
            yield OutputFolder(path, corpus, settings, journal, is_new)


def _write_file(path: str, texts: Iterable[str]) -> int:
    """Returns the checksum. A sync or a buffer would be costly beside the parse of a small file."""
    descriptor, checksum = os.open(path, _CREATE, 0o666), 0
    try:
        for data in map(str.encode, texts):
            checksum, written = zlib.crc32(data, checksum), 0
            while written < len(data):
                written += os.write(descriptor, data[written:])
    finally:
        os.close(descriptor)
    return checksum


def _checksum(path: str) -> int:
    checksum = 0
    with open(path, "rb", 0) as file:
        while block := file.read(BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _is_start_of(path: str, whole: str) -> bool:
    """A power cut can also leave NULs in place of a file's end."""
    with open(path, "rb") as file, open(whole, "rb") as other:
        while block := file.read(BLOCK_BYTES):
            if not other.read(BLOCK_BYTES).startswith(block.rstrip(b"\0")):
                return False
    return True


def _is_regular(path: str) -> bool:
    return (status := _status(path)) is not None and stat.S_ISREG(status.st_mode)


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)
    except OSError:
        return None

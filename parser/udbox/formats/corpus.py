"""The files of a corpus, and a name for each one's output. They are held compactly: there may be millions."""

# A Path for each small file would cost a tenth of its parse.
# ruff: noqa: PTH100, PTH112, PTH116, PTH118
import os
import re
import stat
from array import array
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from udbox.util.errors import InputError, UsageError

_COMPRESSED = ("gz", "xz")
_NAME = re.compile("[^\0]+")
_NEVER = 1 << 62


class CorpusFile(NamedTuple):
    path: str
    output: str  # relative to the output folder
    is_named: bool  # by the user, rather than found in a folder
    size: int  # 0 unless it is a regular file


class _Run(NamedTuple):
    """Files of one folder."""

    folder: str
    output_folder: str
    names: str  # with NULs between
    is_named: bool


class Corpus:
    """The named files, and those below the named folders that are not hidden or in `excluded`."""

    def __init__(self, paths: Sequence[Path], excluded: Path | None = None) -> None:
        self.errors: list[InputError] = []  # of folders that cannot be listed
        self.sizes = array("q")
        self.changes = array("q")  # st_ctime_ns, which unlike mtime no copy or unpacking can set back
        self._runs: list[_Run] = []
        self._excluded = {_identity(excluded.stat())} if excluded and os.path.isdir(excluded) else set()
        given = {Path(os.path.abspath(path)): path for path in paths}  # links keep their names
        folders = set(filter(os.path.isdir, given))
        self._root = os.path.commonpath([full if full in folders else full.parent for full in given])
        for full, path in given.items():
            shown = takewhile(lambda each: each.name[:1] not in ("", "."), (full, *full.parents))
            if any(each.parent in folders for each in shown):
                continue  # a named folder brings it
            if full not in folders:
                self._add(path.parent, path.name, is_named=True)
            elif _identity(full.stat()) in self._excluded:
                raise UsageError("the output folder is an input", "give another --output-dir", excluded)
            else:
                self._walk(path, frozenset())
        self._survey()
        if not self.sizes and not self.errors:
            raise InputError("the folder has no files to parse", "check its name", paths[0])

    def __len__(self) -> int:
        return len(self.sizes)

    def __iter__(self) -> Iterator[CorpusFile]:
        """An output drops its input's extension, unless that would give two files one name."""
        for (run, name), size in zip(self._names(), self.sizes, strict=True):
            stem = _stem(name)
            kept = name if self._contested and _claim(run, stem) in self._contested else stem
            yield CorpusFile(run.folder + name, f"{run.output_folder}{kept}.conllu", run.is_named, size)

    def holds(self, status: os.stat_result) -> bool:
        """Whether this is one of the files, under any name."""
        at = self._identities.searchsorted(identity := _identity(status))
        return bool(at < len(self._identities) and self._identities[at] == identity)

    def _names(self) -> Iterator[tuple[_Run, str]]:
        return ((run, found[0]) for run in self._runs for found in _NAME.finditer(run.names))

    def _add(self, folder: Path, names: str, is_named: bool = False) -> None:
        prefixes = (
            "" if each == "." else os.path.join(each, "")
            for each in (str(folder), os.path.relpath(folder, self._root))
        )
        self._runs.append(_Run(next(prefixes), next(prefixes), names, is_named))

    def _walk(self, folder: Path, ancestors: frozenset[int]) -> None:
        files: list[str] = []
        folders: list[str] = []
        try:
            if (identity := _identity(folder.stat())) in ancestors | self._excluded:  # a link may lead upward
                return
            with os.scandir(folder) as entries:
                for entry in entries:
                    if not entry.name.startswith("."):
                        is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
                        (folders if is_folder else files).append(entry.name)
        except OSError as error:
            cause = f"cannot list the folder ({error.strerror})"
            self.errors.append(InputError(cause, "check its permissions", folder))
            return
        files.sort()
        self._add(folder, "\0".join(files))
        del files
        for name in sorted(folders):
            self._walk(folder / name, ancestors | {identity})

    def _survey(self) -> None:
        identities, claims = array("q"), array("q")
        for run, name in self._names():
            claims.extend({_claim(run, name), _claim(run, _stem(name))})
            size, changed = 0, _NEVER
            try:
                status = os.stat(run.folder + name)
            except OSError:  # reading it will say why
                pass
            else:
                changed = status.st_ctime_ns
                if stat.S_ISREG(status.st_mode):
                    size = status.st_size
                    identities.append(_identity(status))
            self.sizes.append(size)
            self.changes.append(changed)
        self._identities, ordered = (np.sort(np.frombuffer(each, np.int64)) for each in (identities, claims))
        self._contested = set(ordered[1:][ordered[1:] == ordered[:-1]].tolist())


def _identity(status: os.stat_result) -> int:
    return hash((status.st_dev, status.st_ino))


def _stem(name: str) -> str:
    """The name without its extension, and without the one before that if the file is compressed."""
    stem, _, extension = name.rpartition(".")
    if not stem or not extension:
        return name
    inner, _, inner_extension = stem.rpartition(".")
    return inner if inner and inner_extension and extension.lower() in _COMPRESSED else stem


def _claim(run: _Run, name: str) -> int:
    """Stands for an output's name. Some file systems ignore case."""
    return hash((run.output_folder + name).casefold())

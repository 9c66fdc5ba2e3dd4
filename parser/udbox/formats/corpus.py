"""The files of a corpus, and a name for each one's output. They are held compactly: there may be millions."""

import os
import re
import stat
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

import numpy as np

from udbox.util.errors import InputError, UsageError

_EXTENSIONS = re.compile(r"(?<=.)(\.[^.]+)?(\.gz|\.xz)?$", re.IGNORECASE | re.DOTALL)
_NAME = re.compile("[^\0]+")


@dataclass(frozen=True, slots=True)
class CorpusFile:
    path: Path
    output: str  # relative to the output folder
    is_named: bool  # by the user, rather than found in a folder
    size: int
    changed: int  # st_ctime_ns, which unlike mtime no copy or unpacking can set back


class Corpus:
    """The named files, and those below the named folders that are not hidden or in `excluded`."""

    def __init__(self, paths: Sequence[Path], excluded: Path | None = None) -> None:
        self.errors: list[InputError] = []  # of folders that cannot be listed
        self._runs: list[tuple[Path, str, bool]] = []  # a folder, names with NULs between, and `is_named`
        self._excluded = {_identity(excluded.stat())} if excluded and excluded.is_dir() else set()
        self._sizes, self._changes, identities = array("q"), array("q"), array("q")
        given = {os.path.abspath(path): path for path in paths}  # noqa: PTH100 (links keep their names)
        folders = {full for full in given if os.path.isdir(full)}  # noqa: PTH112
        self._root = os.path.commonpath([full if full in folders else Path(full).parent for full in given])
        for full, path in given.items():
            shown = takewhile(lambda each: not each.name.startswith("."), (Path(full), *Path(full).parents))
            if any(each.name and str(each.parent) in folders for each in shown):
                continue  # its folder brings it
            if full in folders:
                if _identity(path.stat()) in self._excluded:
                    raise UsageError("the output folder is an input", "give another --output-dir", excluded)
                self._walk(path, frozenset())
            else:
                self._runs.append((path.parent, path.name, True))
        for path in self._paths():
            try:
                status = path.stat()
            except OSError:  # reading it will say why
                self._sizes.append(0)
                self._changes.append(1 << 62)
            else:
                self._sizes.append(status.st_size)
                self._changes.append(status.st_ctime_ns)
                if stat.S_ISREG(status.st_mode):
                    identities.append(_identity(status))
        if not self._sizes and not self.errors:
            raise InputError("the folder has no files to parse", "check its name", paths[0])
        self._identities = np.sort(np.array(identities, np.int64))
        claims = (claim for path in self._paths() for claim in {_claim(path), _claim(path, _stem(path.name))})
        ordered = np.sort(np.fromiter(claims, np.int64))
        self._contested = set(ordered[1:][ordered[1:] == ordered[:-1]].tolist())

    def __len__(self) -> int:
        return len(self._sizes)

    def __iter__(self) -> Iterator[CorpusFile]:
        """An output drops its input's extension, unless that would give two files one name."""
        facts = zip(self._sizes, self._changes, strict=True)
        for folder, names, is_named in self._runs:
            below = os.path.relpath(folder, self._root)
            for found in _NAME.finditer(names):
                path, stem = folder / found[0], _stem(found[0])
                name = found[0] if self._contested and _claim(path, stem) in self._contested else stem
                yield CorpusFile(path, f"{below}/{name}.conllu", is_named, *next(facts))

    def holds(self, status: os.stat_result) -> bool:
        """Whether this is one of the files, under any name."""
        at = self._identities.searchsorted(identity := _identity(status))
        return bool(at < len(self._identities) and self._identities[at] == identity)

    def _paths(self) -> Iterator[Path]:
        return (folder / found[0] for folder, names, _ in self._runs for found in _NAME.finditer(names))

    def _walk(self, folder: Path, ancestors: frozenset[int]) -> None:
        files: list[str] = []
        folders: list[str] = []
        try:
            if (identity := _identity(folder.stat())) in ancestors | self._excluded:  # a link may lead upward
                return
            with os.scandir(folder) as entries:
                for entry in entries:
                    if not entry.name.startswith("."):
                        is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()  # noqa: PTH112
                        (folders if is_folder else files).append(entry.name)
        except OSError as error:
            cause = f"cannot list the folder ({error.strerror})"
            self.errors.append(InputError(cause, "check its permissions", folder))
        files.sort()
        self._runs.append((folder, "\0".join(files), False))
        del files
        for name in sorted(folders):
            self._walk(folder / name, ancestors | {identity})


def _identity(status: os.stat_result) -> int:
    return hash((status.st_dev, status.st_ino))


def _stem(name: str) -> str:
    return _EXTENSIONS.sub("", name, 1)


def _claim(path: Path, name: str | None = None) -> int:
    """Stands for an output's name in the file's folder. Some file systems ignore case."""
    return hash(os.path.abspath(path.with_name(name or path.name)).casefold())  # noqa: PTH100

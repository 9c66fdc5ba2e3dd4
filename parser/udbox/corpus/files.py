"""The files of a corpus, and a name for each one's output. They are held compactly: there may be millions."""

# A Path for each small file would cost a tenth of its parse.
# ruff: noqa: PTH100, PTH112, PTH113, PTH116, PTH118, PTH123
import fnmatch
import os
import re
import stat
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from udbox.corpus.journal import JOURNAL_FILE, Journal
from udbox.pipeline.reading import GENERATOR_COMMENT
from udbox.task.report import LOG_FOLDER, REPORT_FILE, Report
from udbox.util.errors import InputError, UsageError

_COMPRESSED = ("gz", "xz")
_NAME = re.compile("[^\0]+")
_SET_ASIDE = re.compile(r"\.conllup?\.(stale[0-9]*|~[0-9]+~)$")
_DOCUMENT = re.compile("^# newdoc id = (.*)$", re.MULTILINE)
_Journals = tuple[tuple[Journal, str], ...]  # of the folders above one, each with the way down to it


class CorpusFile(NamedTuple):
    path: str
    name: str  # relative to the corpus's root
    output: str  # relative to the output folder
    is_named: bool  # by the user, rather than found in a folder
    size: int  # this and the next are 0 unless it is a regular file
    changed: int  # st_ctime_ns, which unlike mtime no copy or unpacking can set back

    def possible_outputs(self) -> list[str]:
        """The name depends on the input's neighbours, and ends in p for CoNLL-U Plus."""
        folder, slash, name = self.name.rpartition("/")
        names = dict.fromkeys([self.output, f"{self.name}.conllu", f"{folder}{slash}{_stem(name)}.conllu"])
        return [each + plus for each in names for plus in ("", "p")]


class _Run(NamedTuple):
    """Files of one folder."""

    folder: str
    output_folder: str
    names: str  # with NULs between
    is_named: bool


class Corpus:
    """The named files, and those below the named folders that are not hidden, in `excluded`, or our outputs.

    If there are `patterns`, a file in a folder must have a name that matches one.
    """

    def __init__(
        self, paths: Sequence[Path], excluded: Path | None = None, patterns: Sequence[str] = ()
    ) -> None:
        self._is_wanted = re.compile("|".join(map(fnmatch.translate, patterns))).match
        self.errors: list[InputError] = []  # of folders that cannot be listed
        self.passed_over = 0  # outputs of an earlier `udbox parse`
        self.sizes = array("q")
        self._runs: list[_Run] = []
        self._excluded = {_identity(excluded.stat())} if excluded and os.path.isdir(excluded) else set()
        given = {Path(os.path.abspath(path)): path for path in paths}  # links keep their names
        folders = set(filter(os.path.isdir, given))
        self.root = os.path.commonpath([full if full in folders else full.parent for full in given])
        for full, path in given.items():
            shown = takewhile(lambda each: each.name[:1] not in ("", "."), (full, *full.parents))
            is_wanted = full in folders or self._is_wanted(full.name)
            if is_wanted and any(each.parent in folders for each in shown):
                continue  # a named folder brings it
            if full not in folders:
                self._add(path.parent, path.name, is_named=True)
            elif _identity(full.stat()) in self._excluded:
                raise UsageError("the output folder is an input", "give another --output-dir", excluded)
            else:
                self._add_folder(path)
        self._survey()
        if not self.sizes and not self.errors:
            remedy = "check its name, and --include" if patterns else "check its name"
            raise InputError("the folder has no files to parse", remedy, paths[0])

    def __len__(self) -> int:
        return len(self.sizes)

    def __iter__(self) -> Iterator[CorpusFile]:
        """An output drops its input's extension, unless that would give two files one name."""
        for (run, name), size, changed in zip(self._names(), self.sizes, self._changes, strict=True):
            stem = _stem(name)
            kept = name if self._contested and _claim(run, stem) in self._contested else stem
            output = f"{run.output_folder}{kept}.conllu"
            yield CorpusFile(run.folder + name, run.output_folder + name, output, run.is_named, size, changed)

    def holds(self, status: os.stat_result) -> bool:
        """Whether this is one of the files, under any name."""
        at = self._identities.searchsorted(identity := _identity(status))
        return bool(at < len(self._identities) and self._identities[at] == identity)

    def _names(self) -> Iterator[tuple[_Run, str]]:
        return ((run, found[0]) for run in self._runs for found in _NAME.finditer(run.names))

    def _add(self, folder: Path, names: str, is_named: bool = False) -> None:
        prefixes = (
            "" if each == "." else os.path.join(each, "")
            for each in (str(folder), os.path.relpath(folder, self.root))
        )
        self._runs.append(_Run(next(prefixes), next(prefixes), names, is_named))

    def _add_folder(self, folder: Path) -> None:
        """One that holds nothing but outputs has been named in order to parse those."""
        first, passed_over = len(self._runs), self.passed_over
        self._walk(folder, frozenset(), ())
        if self.passed_over > passed_over and not any(run.names for run in self._runs[first:]):
            self.passed_over = passed_over
            self._walk(folder, frozenset(), None)

    def _walk(self, folder: Path, ancestors: frozenset[int], journals: _Journals | None) -> None:
        files: list[str] = []
        folders: list[str] = []
        try:
            if (identity := _identity(folder.stat())) in ancestors | self._excluded:  # a link may lead upward
                return
            with os.scandir(folder) as entries:
                for entry in entries:
                    if not entry.name.startswith(".") and entry.name != LOG_FOLDER:
                        is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
                        if is_folder or (self._is_wanted(entry.name) and not _SET_ASIDE.search(entry.name)):
                            (folders if is_folder else files).append(entry.name)
        except OSError as error:
            cause = f"cannot list the folder ({error.strerror})"
            self.errors.append(InputError(cause, "check its permissions", folder))
            return
        files.sort()
        with ExitStack() as stack:
            if journals is not None:
                with suppress(OSError):
                    if os.path.isfile(journal := folder / JOURNAL_FILE):
                        journals = (*journals, (Journal(stack.enter_context(journal.open("rb"))), ""))
                if outputs := _outputs_among(files, folder, journals):
                    files = [name for name in files if name not in outputs]
                    self.passed_over += len(outputs)
            self._add(folder, "\0".join(name for name in files if name != REPORT_FILE))
            del files
            for name in sorted(folders):
                below = journals and tuple((each, f"{way}{name}/") for each, way in journals)
                self._walk(folder / name, ancestors | {identity}, below)

    def _survey(self) -> None:
        self._changes, identities, claims = (array("q") for _ in range(3))
        for run, name in self._names():
            claims.extend({_claim(run, name), _claim(run, _stem(name))})
            size = changed = 0
            try:
                if stat.S_ISREG((status := os.stat(run.folder + name)).st_mode):
                    size, changed = status.st_size, status.st_ctime_ns
                    identities.append(_identity(status))
            except OSError:  # reading it will say why
                pass
            self.sizes.append(size)
            self._changes.append(changed)
        self._identities, ordered = (np.sort(np.frombuffer(each, np.int64)) for each in (identities, claims))
        self._contested = set(ordered[1:][ordered[1:] == ordered[:-1]].tolist())


def _outputs_among(names: list[str], folder: Path, journals: _Journals) -> set[str]:
    """Those that a journal or a run's report lists, and those of `-o` whose text is still there."""
    parsed = [name for name in names if name.endswith((".conllu", ".conllup"))]
    stems = Counter(map(_stem, names if parsed else ()))

    def is_output(name: str) -> bool:
        if any(journal.earlier(way + name) for journal, way in journals):
            return True
        with suppress(OSError):
            if os.path.isfile(path := os.path.join(folder, name)):
                with open(path, "rb", 0) as file:
                    head = file.read(1024).decode(errors="replace")
                if head.startswith(GENERATOR_COMMENT):
                    return stems[_stem(name)] > 1 or any(map(os.path.isfile, _DOCUMENT.findall(head)))
        return False

    of_a_run = (
        [each.outfile for each in Report.read(folder / REPORT_FILE).sets] if REPORT_FILE in names else []
    )
    return {*filter(is_output, parsed), *set(of_a_run).intersection(names)}


def _identity(status: os.stat_result) -> int:
    return hash((status.st_dev, status.st_ino))


def _stem(name: str) -> str:
    """The name without .gz or .xz, and then without its extension. The end of a date is none."""
    stem, _, extension = name.rpartition(".")
    if stem and extension.lower() in _COMPRESSED:
        name = stem
        stem, _, extension = name.rpartition(".")
    return stem if stem and extension and not extension.isdigit() else name


def _claim(run: _Run, name: str) -> int:
    """Stands for an output's name. Some file systems ignore case."""
    return hash((run.output_folder + name).casefold())

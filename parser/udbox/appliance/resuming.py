"""`--resume`: telling which sets of an earlier run are still good."""

import hashlib
import json
import os
import re
import secrets
import stat
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from udbox.routing.candidates import Candidate
from udbox.routing.model import Model
from udbox.routing.systems import System
from udbox.task.report import LOG_FOLDER, REPORT_FILE
from udbox.util.output import sha256_of
from udbox.util.version import __version__

_MOST_FILES = 200_000  # a system that runs in a larger folder is always run again
_OF_A_RUN = re.compile(rf"\.conllu($|\.stale|\.~)|^({REPORT_FILE}|{LOG_FOLDER})$")
_KERNEL_FOLDERS = ("/proc", "/sys", "/dev")


def fingerprint(candidate: Candidate, identity: object, checksums: Sequence[str]) -> str:
    """Changes with anything that would change the output.

    `identity` is what the task and the flags say of the set. `checksums` are the inputs', then the output's.
    """
    models = [_facts_of(model) for model in (candidate.model, candidate.preprocessor) if model]
    route = [identity, candidate.rule, candidate.sources[0], candidate.foreign_language, candidate.beam]
    return hashlib.sha256(
        json.dumps([__version__, route, models, checksums], sort_keys=True).encode()
    ).hexdigest()


def current_fingerprints(
    candidate: Candidate, identity: object, inputs: Mapping[str, Path], output: Path
) -> list[str]:
    """Of an answer from the planned file alone, and of one for which the set's other file mattered too."""
    planned = inputs.get(candidate.sources[0])
    found: list[str] = []
    with suppress(OSError):
        if planned and planned.is_file() and output.is_file():
            checksums = [sha256_of(output)]
            for path in (
                planned,
                *(each for each in inputs.values() if each is not planned and each.is_file()),
            ):
                checksums.insert(-1, sha256_of(path))
                found.append(fingerprint(candidate, identity, checksums))
    return found


def stamp_of(system: System, hidden: Collection[str]) -> str:
    """Changes with any file among the system's own.

    Outputs, our own log and what it may write to are left out. Sizes and times serve, as models are huge.
    """
    skipped = {*hidden, *map(str, system.granted_paths()), *_KERNEL_FOLDERS}
    skipped.update(map(os.path.realpath, ("/dev/stdout", "/dev/stderr")))
    files = list(islice(_files(system.own_paths(), skipped), _MOST_FILES))
    if len(files) == _MOST_FILES:
        return secrets.token_hex()
    return hashlib.sha256(json.dumps(sorted(files)).encode()).hexdigest()


def _files(paths: list[Path], skipped: set[str]) -> Iterator[tuple[str, int, int]]:
    waiting = [os.path.realpath(each) for each in paths]
    while waiting:
        if (path := waiting.pop()) in skipped:
            continue
        skipped.add(path)
        with suppress(OSError):
            if stat.S_ISREG((status := os.stat(path)).st_mode):  # noqa: PTH116 (there may be many)
                yield path, status.st_size, status.st_ctime_ns
            elif stat.S_ISDIR(status.st_mode):
                with os.scandir(path) as entries:
                    found = {each.name: each for each in entries if each.name != "__pycache__"}
                for name, each in found.items():
                    if REPORT_FILE in found and _OF_A_RUN.search(name):
                        continue
                    waiting.append(os.path.realpath(each) if each.is_symlink() else each.path)
                    if each.is_symlink():
                        yield f"{each.path} -> {waiting[-1]}", 0, 0


def _facts_of(model: Model) -> object:
    if system := model.system:
        return model.name, system.command, system.reads, system.grants
    manifest = model.manifest
    return manifest and (model.name, model.key, manifest.parser, manifest.tagger, manifest.files)

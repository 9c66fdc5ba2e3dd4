"""`--resume`: telling which sets of an earlier run are still good."""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from udbox.routing.registry import Model
from udbox.routing.rules import Candidate
from udbox.routing.systems import System
from udbox.util.output import sha256_of
from udbox.util.version import __version__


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


def files_of(system: System) -> list[Path]:
    """Its program, and the files that its arguments name: a script, say, or a model."""
    named = [system.program() or "", *(argument.rpartition("=")[2] for argument in system.command[1:])]
    return [path for name in named if os.path.isfile(path := system.folder / name)]  # noqa: PTH113


def _facts_of(model: Model) -> object:
    if system := model.system:
        # Not their checksums: while the supervisor reads a large file, it watches nobody's memory.
        stamps = [(status.st_size, status.st_mtime_ns) for status in map(os.stat, files_of(system))]
        return model.name, system.command, system.reads, stamps
    manifest = model.manifest
    return manifest and (model.name, model.key, manifest.parser, manifest.tagger, manifest.files)

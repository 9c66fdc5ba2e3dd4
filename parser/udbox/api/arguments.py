"""Checking the arguments that several functions share."""

from collections.abc import Sequence
from numbers import Integral
from os import PathLike
from pathlib import Path

from udbox.parsers import MAX_BEAM
from udbox.util.errors import UsageError, quoted

StrPath = str | PathLike[str]
Folders = StrPath | Sequence[StrPath]


def check_choice(name: str, value: object, choices: tuple[str | None, ...]) -> None:
    if value not in choices:
        raise UsageError(f"{name} is {quoted(value)}", f"give one of {', '.join(map(repr, choices))}")


def checked_beam(beam: int | None) -> int | None:
    if beam is not None and not (isinstance(beam, Integral) and 1 <= int(beam) <= MAX_BEAM):
        raise UsageError(f"beam is {quoted(beam)}", f"give a whole number from 1 to {MAX_BEAM}")
    return beam and int(beam)


def as_folders(folders: Folders, best: bool = False) -> list[Path]:
    paths = [Path(folders)] if isinstance(folders, str | PathLike) else [Path(folder) for folder in folders]
    if best:
        from udbox.routing.registry import with_best

        return with_best(paths)
    return paths


def as_path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)

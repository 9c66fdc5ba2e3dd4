"""Writing a file so that it is either whole or untouched."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from udbox.util.errors import OutputError
from udbox.util.sizes import format_size

PARTIAL_SUFFIX = ".udbox-partial"

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)  # a full disk, a quota, a limit on files' size
_AS_TEXT: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace", "newline": "\n"}


class DiskFullError(OutputError):
    """There is no room for a file, so another way of making it would fail too."""


def partial_path(path: Path) -> Path:
    """A hidden neighbour, on the same file system, that no other process writes to."""
    return Path(_partial_name(path))


def _partial_name(path: str | Path) -> str:
    folder, slash, name = os.fspath(path).rpartition("/")
    digest = hashlib.blake2s(os.fsencode(name), digest_size=6).hexdigest()  # the name itself may be too long
    return f"{folder}{slash}.{digest}.{os.getpid()}{PARTIAL_SUFFIX}"


def clear_partial_files(folder: Path) -> None:
    """Those that a killed run left. The name holds the writer's process id, and a living one's are kept."""
    import psutil  # `udbox parse` starts sooner without it

    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(".") and entry.name.endswith(PARTIAL_SUFFIX):
                writer = entry.name.removesuffix(PARTIAL_SUFFIX).rpartition(".")[2]
                if writer.isdigit() and (int(writer) == os.getpid() or not psutil.pid_exists(int(writer))):
                    discard(Path(entry))


@contextmanager
def writing_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise DiskFullError(f"the disk is full ({error.strerror})", "make room on it", path) from None
        remedy = "check that the folder exists, and that this user may write to it"
        if error.errno == errno.ELOOP:
            remedy = "its symbolic links form a loop: remove one of them"
        raise OutputError(f"cannot write here ({error.strerror})", remedy, path) from None


@contextmanager
def replacing(path: str | Path) -> Iterator[str]:
    """Yields a hidden name. What the block leaves there takes the place of `path`, unless the block fails.

    It makes no Path and no sync, which would be costly beside the parse of a small file.
    """
    partial = _partial_name(path)
    try:
        yield partial
        try:
            os.replace(partial, path)  # noqa: PTH105
        except FileNotFoundError:
            if os.path.lexists(partial):  # else the block left nothing
                raise
    except BaseException:
        discard(Path(partial))
        raise


@contextmanager
def synced_file(path: Path, binary: bool = False) -> Iterator[Any]:
    """A new file that is on the disk once it is closed."""
    with path.open("wb") if binary else path.open("w", **_AS_TEXT) as file:
        yield file
        file.flush()
        if path.is_file():
            os.fsync(file.fileno())


@contextmanager
def atomic_file(path: Path, binary: bool = False) -> Iterator[Any]:
    """A synced file that replaces `path` once it is whole. A link stays a link, and permissions stay."""
    refuse_link_loop(path)
    with writing_errors(path):
        if path.exists() and not path.is_file():  # a pipe or a device has no name to replace
            with synced_file(path, binary) as file:
                yield file
            return
        with replacing(path.resolve()) as partial, synced_file(Path(partial), binary) as file:
            yield file
            if path.exists():
                shutil.copymode(path, partial)


def check_writable(path: Path) -> None:
    """Fail now, rather than after the work."""
    import tempfile  # `udbox parse` starts sooner without it

    refuse_link_loop(path)
    with writing_errors(path):
        if path.is_dir():
            raise OutputError("this is a folder", "give a file's name", path)
        if not path.exists():
            tempfile.TemporaryFile(dir=path.parent).close()


def require_room(path: Path, size: int) -> None:
    """Fail now, if the disk that would hold `path` has fewer bytes free."""
    existing = next(folder for folder in (path.absolute(), *path.absolute().parents) if folder.exists())
    if (free := shutil.disk_usage(existing).free) < size:
        cause = f"{format_size(size)} are needed on this disk, and {format_size(free)} are free"
        raise DiskFullError(cause, "make room on it, or name another folder with --output", path)


def refuse_link_loop(path: Path) -> None:
    """pathlib takes such a path for a missing one, or raises RuntimeError."""
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            with writing_errors(path):
                raise


@contextmanager
def locked_folder(path: Path) -> Iterator[None]:
    """Make the folder, and keep other commands out. The folder itself is locked, so no file is left."""
    import portalocker

    with writing_errors(path):
        path.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDONLY)
    try:
        try:
            portalocker.lock(descriptor, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.AlreadyLocked:
            cause = "another udbox command is writing to this folder"
            raise OutputError(cause, "wait for it to end, or name another folder", path) from None
        except portalocker.LockException:  # a file system that has no locks
            pass
        yield
    finally:
        os.close(descriptor)


def set_aside(path: str | Path, is_stale: bool = False) -> str:
    """Rename a file as `NAME.~1~`, or as `NAME.stale` if it no longer fits its input. Returns that name."""
    endings = (f"stale{number if number > 1 else ''}" if is_stale else f"~{number}~" for number in count(1))
    name = next(name for ending in endings if not os.path.lexists(name := f"{path}.{ending}"))
    Path(path).rename(name)
    return name


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def remove_tree(folder: Path) -> None:
    """As far as it can be done. Another program may have left folders that are read-only."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
        for parent, names, _ in os.walk(folder):
            for path in (Path(parent, name) for name in names):
                with suppress(OSError):
                    if not path.is_symlink():
                        path.chmod(0o700)
        shutil.rmtree(folder, ignore_errors=True)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

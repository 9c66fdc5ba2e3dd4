"""What a command holds outside its processes' own memory: files in RAM, and temporary files."""

import os
import re
import stat
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from udbox.util.output import discard
from udbox.workers.isolation import SHARED_MEMORY

_MEMFD, _IN_SHARED_MEMORY = "/memfd:", f"{SHARED_MEMORY}/"
_ANONYMOUS = ("/dev/zero", "/SYSV")  # the kernel's names for shared memory that has no file
_REMOVED_MAPPING = re.compile(r"^(\w+)-(\w+) ...s \w+ (\w+):(\w+) (\d+) +(/.*) \(deleted\)$", re.MULTILINE)
_BLOCK_BYTES = 512
_INODE_BYTES = 4096  # so that empty files are limited too
_MOST_BLIND_READINGS = 5  # in a row; a process that is starting or ending is closed for a moment too


class _File(NamedTuple):
    name: str
    device: int
    size: int
    is_removed: bool


class MemoryFiles:
    """The files in /dev/shm and the memfds of one command. No process's resident memory shows them."""

    def __init__(self, is_isolated: bool) -> None:
        self._is_isolated = is_isolated
        # Without isolation /dev/shm is everyone's, and only what the command is seen to make is its own.
        self._others = set() if is_isolated else set(map(str, SHARED_MEMORY.glob("*")))
        self._made: dict[tuple[int, int], str] = {}
        self._blind_readings: Counter[int] = Counter()

    @property
    def is_evaded(self) -> bool:
        """Whether an isolated process has closed its entry in /proc, as only root can then read it."""
        return self._is_isolated and max(self._blind_readings.values(), default=0) > _MOST_BLIND_READINGS

    def unmapped_bytes(self, processes: Sequence[psutil.Process]) -> int:
        """What is mapped and resident has been counted."""
        closed = [each.pid for each in processes if _is_closed(each)]
        self._blind_readings = Counter({pid: self._blind_readings[pid] + 1 for pid in closed})
        sizes = {}
        for key, file in _held_files(processes).items():
            if file.name.startswith((_MEMFD, *_ANONYMOUS)) or self._is_new(file.name):
                sizes[key] = file.size
                self._made |= {} if file.is_removed else {key: file.name}
        for key, name in self._made.items():
            with suppress(OSError):
                sizes[key] = Path(name).lstat().st_blocks * _BLOCK_BYTES
        if not (total := sum(sizes.values()) + self._private_bytes(processes)):
            return 0
        names = _MEMFD, _IN_SHARED_MEMORY, *_ANONYMOUS
        for process in processes:
            with suppress(psutil.Error):
                mapped = (each for each in process.memory_maps() if each.path.startswith(names))
                total -= sum(max(each.pss - each.anonymous, 0) for each in mapped)
        return max(total, 0)

    def remove(self) -> None:
        for name in self._made.values():
            discard(Path(name))

    def _is_new(self, name: str) -> bool:
        top = _IN_SHARED_MEMORY + name.removeprefix(_IN_SHARED_MEMORY).partition("/")[0]
        return not self._is_isolated and name.startswith(_IN_SHARED_MEMORY) and top not in self._others

    def _private_bytes(self, processes: Sequence[psutil.Process]) -> int:
        for process in processes if self._is_isolated else ():
            with suppress(OSError):
                use = os.statvfs(f"/proc/{process.pid}/root{SHARED_MEMORY}")
                return (use.f_blocks - use.f_bfree) * use.f_frsize
        return 0


def temporary_bytes(folders: Sequence[Path], processes: Sequence[psutil.Process], but: Path) -> int:
    """Of the files below the folders, and of those that have been removed and are still held."""
    device, waiting = folders[0].stat().st_dev, list(map(str, folders))
    total = sum(
        each.size for each in _held_files(processes).values() if each.is_removed and each.device == device
    )
    while waiting:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in (each for each in entries if each.path != str(but)):
                    with suppress(FileNotFoundError):
                        status = entry.stat(follow_symlinks=False)
                        total += max(status.st_blocks * _BLOCK_BYTES, _INODE_BYTES)
                        waiting += [entry.path] * stat.S_ISDIR(status.st_mode)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:  # a folder that is closed to us, or too deep, may hold any amount
            return sys.maxsize
    return total


def _held_files(processes: Sequence[psutil.Process]) -> dict[tuple[int, int], _File]:
    """By device and inode: those that are open, and those that only a mapping keeps in being."""
    files: dict[tuple[int, int], _File] = {}
    for process in processes:
        with suppress(OSError):
            files |= dict(_mapped_files(process.pid))
    for process in processes:
        with suppress(OSError):
            for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
                with suppress(OSError):
                    if stat.S_ISREG((status := descriptor.stat()).st_mode):
                        name, size = str(descriptor.readlink()), status.st_blocks * _BLOCK_BYTES
                        files[status.st_dev, status.st_ino] = _File(
                            name, status.st_dev, size, not status.st_nlink
                        )
    return files


def _mapped_files(pid: int) -> Iterator[tuple[tuple[int, int], _File]]:
    maps = Path(f"/proc/{pid}/maps").read_text(errors="replace")
    for start, end, major, minor, inode, name in (
        _REMOVED_MAPPING.findall(maps) if "(deleted)" in maps else ()
    ):
        first, last, device = int(start, 16), int(end, 16), os.makedev(int(major, 16), int(minor, 16))
        try:
            size = Path(f"/proc/{pid}/map_files/{first:x}-{last:x}").stat().st_blocks * _BLOCK_BYTES
        except PermissionError:  # only root may ask. Anonymous memory is often reserved and never used
            if name.startswith(_ANONYMOUS):
                continue
            size = last - first
        except OSError:
            continue
        yield (device, int(inode)), _File(name, device, size, True)


def _is_closed(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return not os.access(f"/proc/{process.pid}/fd", os.R_OK) and process.memory_info().rss > 0
    return False

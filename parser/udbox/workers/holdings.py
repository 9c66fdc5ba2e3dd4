"""What a command holds outside its processes' own memory: files in RAM, and temporary files."""

import os
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from udbox.util.output import discard
from udbox.workers.isolation import SHARED_MEMORY

_MEMFD = "/memfd:"
_IN_RAM = (_MEMFD, f"{SHARED_MEMORY}/")
_BLOCK_BYTES = 512
_INODE_BYTES = 4096  # so that empty files are limited too


class MemoryFiles:
    """The files in /dev/shm and the memfds of one command. No process's resident memory shows them."""

    def __init__(self, is_isolated: bool) -> None:
        self._is_isolated = is_isolated
        # Without isolation /dev/shm is everyone's, and only what the command is seen to make is its own.
        self._others = set() if is_isolated else set(map(str, SHARED_MEMORY.glob("*")))
        self._made: set[str] = set()

    def unmapped_bytes(self, processes: Sequence[psutil.Process]) -> int:
        """What is mapped is resident, and has been counted."""
        sizes = {}
        for name, status in _open_files(processes):
            if name.startswith(_MEMFD) or (name.startswith(_IN_RAM) and self._is_new(name)):
                sizes[status.st_dev, status.st_ino] = status.st_blocks * _BLOCK_BYTES
                self._made.update([name] * status.st_nlink)
        for name in self._made:
            with suppress(OSError):
                status = Path(name).lstat()
                sizes[status.st_dev, status.st_ino] = status.st_blocks * _BLOCK_BYTES
        if not (total := sum(sizes.values()) + self._private_bytes(processes)):
            return 0
        for process in processes:
            with suppress(psutil.Error):
                total -= sum(
                    each.pss - each.anonymous
                    for each in process.memory_maps()
                    if each.path.startswith(_IN_RAM) and each.pss > each.anonymous
                )
        return max(total, 0)

    def remove(self) -> None:
        for name in self._made:
            discard(Path(name))

    def _is_new(self, name: str) -> bool:
        top = SHARED_MEMORY / Path(name).relative_to(SHARED_MEMORY).parts[0]
        return not self._is_isolated and str(top) not in self._others

    def _private_bytes(self, processes: Sequence[psutil.Process]) -> int:
        for process in processes if self._is_isolated else ():
            with suppress(OSError):
                use = os.statvfs(f"/proc/{process.pid}/root{SHARED_MEMORY}")
                return (use.f_blocks - use.f_bfree) * use.f_frsize
        return 0


def temporary_bytes(folders: Sequence[Path], processes: Sequence[psutil.Process], but: Path) -> int:
    """Of the files below the folders, and of those that have been removed and are still open."""
    device = folders[0].stat().st_dev
    removed = {
        status.st_ino: status.st_blocks * _BLOCK_BYTES
        for _, status in _open_files(processes)
        if not status.st_nlink and status.st_dev == device
    }
    total, waiting = sum(removed.values()), list(map(str, folders))
    while waiting:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        status = entry.stat(follow_symlinks=False)
                        total += (
                            0
                            if entry.path == str(but)
                            else max(status.st_blocks * _BLOCK_BYTES, _INODE_BYTES)
                        )
                        waiting += [entry.path] * stat.S_ISDIR(status.st_mode)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:  # a folder that is closed to us, or too deep, may hold any amount
            return sys.maxsize
    return total


def _open_files(processes: Sequence[psutil.Process]) -> Iterator[tuple[str, os.stat_result]]:
    for process in processes:
        with suppress(OSError):
            for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
                with suppress(OSError):
                    if stat.S_ISREG((status := descriptor.stat()).st_mode):
                        yield str(descriptor.readlink()), status

"""Finding and killing the processes that a process has started."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

_LISTS_CHILDREN = Path("/proc/thread-self/children").exists()


def descendants(process: psutil.Process) -> list[psutil.Process]:
    """Parents come before their children. psutil alone would read every process of the machine."""
    found = [process]
    if not _LISTS_CHILDREN:
        with suppress(psutil.Error):
            found += process.children(recursive=True)
        return found[1:]
    for parent in found:
        for pid in _children(parent.pid):
            with suppress(psutil.Error):
                found.append(psutil.Process(pid))
    return found[1:]


def kill_all(processes: Iterable[psutil.Process]) -> None:
    """psutil checks that an id has not passed to another process meanwhile."""
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _children(pid: int) -> list[int]:
    children: list[int] = []
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with suppress(OSError):
                children += map(int, (thread / "children").read_bytes().split())
    return children

"""A process and its descendants: finding them, measuring their resident memory, and killing them."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import psutil

_LISTS_CHILDREN = Path("/proc/thread-self/children").exists()

Sample = tuple[float, int]  # seconds, resident bytes

_MOST_SAMPLES = 600
_SCAN_SECONDS = 0.02  # between two readings of the descendants
_SCAN_SHARE = 0.1  # of the time, at most: a large process's shared pages take long to count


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


class MemoryGauge:
    """`own` and `children` say whether the process itself, and its descendants, are counted.

    The first `helpers` descendants are not. `besides` gives what the others hold outside their processes.
    """

    def __init__(
        self,
        pid: int,
        own: bool = True,
        children: bool = True,
        helpers: int = 0,
        besides: Callable[[list[psutil.Process]], int] | None = None,
    ) -> None:
        self.process = psutil.Process(pid)
        self._own, self._counts_children, self._helpers, self._besides = own, children, helpers, besides
        self.children: list[psutil.Process] = []  # as last seen
        self.rss = self.peak = 0
        self._tree = 0
        self._created = self._next_scan = time.monotonic()
        self.start_timeline()

    def start_timeline(self) -> None:
        self.timeline: list[Sample] = []
        self._began, self._step = time.monotonic(), 0.005

    def read(self) -> None:
        """The kernel's high-water mark catches what rose and fell between two readings."""
        if (now := time.monotonic()) >= self._next_scan:
            self._tree = self._scan()
            if self._tree > self.peak:  # pages are counted twice if their sharers change during a scan
                self._tree = min(self._tree, self._scan())
            pause = min(_SCAN_SECONDS, now - self._created)  # a command may last only milliseconds
            self._next_scan = now + max(pause, (time.monotonic() - now) / _SCAN_SHARE)
        own, mark = _resident(self.process) if self._own else (0, 0)
        self.rss = max(own, self._tree)
        self.peak = max(self.peak, self.rss, mark)
        self._sample(round(now - self._began, 3))

    @property
    def counted_children(self) -> list[psutil.Process]:
        return self.children[self._helpers :]

    def _scan(self) -> int:
        """The memory of the whole tree, or 0 if there are no descendants to count."""
        # A dead process has no children any more, and those that it had must still be killed.
        self.children = descendants(self.process) or [each for each in self.children if each.is_running()]
        if not self.counted_children or not self._counts_children:
            return 0
        members = [self.process, *self.counted_children] if self._own else self.counted_children
        sizes = [_resident(member) for member in members]
        self.peak = max(self.peak, *(mark for _, mark in sizes))
        resident = max(
            *(rss for rss, _ in sizes), sum(map(_proportional, members)) if len(members) > 1 else 0
        )
        return resident + (self._besides(members) if self._besides else 0)

    def _sample(self, seconds: float) -> None:
        if self.timeline and seconds // self._step == self.timeline[-1][0] // self._step:
            self.timeline[-1] = max(self.timeline[-1], (seconds, self.rss), key=lambda sample: sample[1])
        else:
            self.timeline.append((seconds, self.rss))
        if len(self.timeline) > _MOST_SAMPLES:
            self.timeline = thinned(self.timeline)
            self._step = seconds / len(self.timeline)


def thinned(timeline: list[Sample]) -> list[Sample]:
    """At most 600 samples: the highest of each stretch, so that no peak is lost."""
    size = -(-len(timeline) // _MOST_SAMPLES) or 1
    stretches = (timeline[at : at + size] for at in range(0, len(timeline), size))
    return [max(stretch, key=lambda sample: sample[1]) for stretch in stretches]


def high_water_mark(pid: int) -> int:
    """VmHWM in bytes, or 0 where there is none. ru_maxrss will not do: it starts at the parent's."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/status").read_bytes().split(b"\nVmHWM:")[1].split(None, 1)[0]) * 1024
    return 0


def _resident(process: psutil.Process) -> tuple[int, int]:
    """Now, and at its highest."""
    with suppress(psutil.Error):
        return process.memory_info().rss, high_water_mark(process.pid)
    return 0, 0


def _proportional(process: psutil.Process) -> int:
    """PSS divides each shared page among its sharers. Only Linux gives it."""
    with suppress(psutil.AccessDenied, AttributeError), suppress(psutil.NoSuchProcess):
        return process.memory_full_info().pss
    return _resident(process)[0]

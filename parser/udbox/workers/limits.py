"""The CPUs and memory that this process may use. In a container, psutil and os report the host's."""

import math
import os
import re
import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import psutil

SUPERVISOR_BYTES = 60 << 20
_INHERITED_LIMIT = re.compile(r"^hierarchical_memory_limit ([1-9][0-9]*)$", re.MULTILINE)


@dataclass(frozen=True)
class Limits:
    cpus: int
    memory: int

    @property
    def memory_for_workers(self) -> int:
        return max(self.memory - SUPERVISOR_BYTES, self.memory // 2)


@dataclass(frozen=True)
class Host:
    """Where a cluster's worker runs, and the memory that it may use at each level."""

    machine: str
    machine_memory: int
    container: str
    container_memory: int
    own_memory: int


def this_host(own_limit: int | None) -> Host:
    """A machine is told by its kernel's boot id: it has many addresses, and its containers many names."""
    name, allowed = socket.gethostname(), machine_limits().memory
    machine = _read(Path("/proc/sys/kernel/random/boot_id")) or name
    container = f"{name} {_read(Path('/proc/self/cgroup'))}"
    return Host(
        machine, psutil.virtual_memory().total, container, allowed, min(own_limit or allowed, allowed)
    )


def memory_of_cluster(hosts: Sequence[Host]) -> int:
    """For all budgets together. A container gives no more than its workers may use, nor a machine."""

    def of_container(workers: list[Host]) -> int:
        own = sum(Limits(1, worker.own_memory).memory_for_workers for worker in workers)
        return min(own, Limits(1, workers[0].container_memory).memory_for_workers)

    machines: dict[tuple[str, int], dict[str, list[Host]]] = {}
    for host in hosts:
        containers = machines.setdefault((host.machine, host.machine_memory), {})
        containers.setdefault(host.container, []).append(host)
    return sum(
        min(sum(map(of_container, containers.values())), Limits(1, memory).memory_for_workers)
        for (_, memory), containers in machines.items()
    )


def machine_limits(root: Path = Path("/")) -> Limits:
    """The tightest of the machine's own and those of its cgroups, v1 or v2, as found under `root`."""
    cpus = [len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1]
    memory = [psutil.virtual_memory().total]
    for folder in _cgroup_folders(root):
        for name in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            memory += _positive_numbers(folder / name)
        # Under v1 a container does not see its parent group, whose limit is given only here.
        memory += map(int, _INHERITED_LIMIT.findall(_read(folder / "memory.stat")))
        v1 = _positive_numbers(folder / "cpu.cfs_quota_us") + _positive_numbers(folder / "cpu.cfs_period_us")
        for quota_and_period in (v1, _positive_numbers(folder / "cpu.max")):
            if len(quota_and_period) == 2:
                cpus.append(max(math.floor(quota_and_period[0] / quota_and_period[1]), 1))
    return Limits(min(cpus), min(memory))


def _cgroup_folders(root: Path) -> Iterator[Path]:
    """This process's groups and their ancestors. A container often sees its own group as the top one."""
    mount = root / "sys/fs/cgroup"
    yield from (mount, mount / "memory", mount / "cpu")
    for line in _read(root / "proc/self/cgroup").split("\n"):
        if line.count(":") >= 2:
            _, controllers, name = line.split(":", 2)
            group = PurePosixPath(name.lstrip("/"))
            if ".." not in group.parts:
                for hierarchy in {controllers, *controllers.split(",")}:
                    yield from (mount / hierarchy / each for each in (group, *group.parents))


def _positive_numbers(path: Path) -> list[int]:
    """`max` and -1, which mean no limit, are left out."""
    return [int(word) for word in _read(path).split() if word.isascii() and word.isdigit() and int(word)]


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(errors="replace")
    return ""

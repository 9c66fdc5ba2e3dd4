"""Running a command in bubblewrap: with no network, no other process, and no way to what is hidden."""

import os
import re
import shutil
import stat
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

PROGRAM = "bwrap"
HELPERS = 2  # bubblewrap's own processes: the one outside, and process 1 inside
SCRATCH_PREFIX = "udbox-system-"
TEMPORARY, SHARED_MEMORY = Path("/tmp"), Path("/dev/shm")
_RUN = Path("/run")  # it holds the machine's sockets, and a read-only mount does not stop a connection
_PRIVATE = (TEMPORARY, SHARED_MEMORY, _RUN)
# Without --disable-userns, a command could mount a file system of its own, and fill it unseen.
_CONFINED = (
    *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--die-with-parent"),
    *("--ro-bind", "/", "/"),
)
_OWN_KERNEL_FILES = ("--proc", "/proc", "--dev", "/dev")
_BOUND_SOCKET = re.compile(rb"^(?:\S+ +){7}(/.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Sandbox:
    """The paths are absolute."""

    hidden: Sequence[Path]  # with no link in them. They stay hidden whatever else names them
    readable: Sequence[Path]  # even in a folder that is private to the command, such as /tmp
    writable: Sequence[Path]  # sockets and devices too
    has_network: bool
    given: Path  # its input
    answers: Path  # the folder for its output
    temporary: Path  # the folder that it sees as /tmp
    shared_memory_bytes: int

    def around(self, arguments: Sequence[str], folder: Path) -> list[str]:
        """The command line that runs `arguments` in `folder`. Each mount covers those before it."""
        kept = list(self._kept())
        shown = [*kept, *filter(_is_private, self.writable)]

        def in_sight(paths: Iterable[Path]) -> list[Path]:
            return _outermost(each for each in paths if not _is_private(each) or _is_in(each, shown))

        options: list[object] = [shutil.which(PROGRAM) or PROGRAM, *_CONFINED]
        options += ["--share-net"] * self.has_network
        late = [each for each in self.writable if _is_private(each) or each.is_relative_to("/dev")]
        for path in (each for each in self.writable if each not in late):
            options += "--bind", path, path
        options += *_OWN_KERNEL_FILES, "--bind", self.temporary, TEMPORARY
        options += "--size", self.shared_memory_bytes, "--tmpfs", SHARED_MEMORY
        emptied = [_RUN] * _RUN.is_dir()
        options += ["--tmpfs", _RUN] * len(emptied)
        for path in kept:
            options += (
                ("--symlink", path.readlink(), path) if path.is_symlink() else ("--ro-bind-try", path, path)
            )
        for path in late:
            options += "--dev-bind", path, path
        sockets = (each for each in _sockets() if not _is_in(each, self.writable))
        for path in in_sight([*self.hidden, *sockets]):
            options += ("--tmpfs", path) if path.is_dir() else ("--ro-bind", os.devnull, path)
            emptied += [path] * path.is_dir()
        options += "--ro-bind", self.given, self.given, "--bind", self.answers, self.answers
        for path in (*emptied, Path("/dev")):  # or each would be memory to hoard
            options += "--remount-ro", path
        return [
            *map(str, options),
            "--chdir",
            str(folder),
            "--setenv",
            "TMPDIR",
            str(TEMPORARY),
            "--",
            *arguments,
        ]

    def _kept(self) -> Iterator[Path]:
        """What a private folder would otherwise cover. Of such a folder itself, that is all that it holds."""
        wanted = [
            *self.readable,
            _RUN / "media",
            *_links_in(_RUN),
            *[Path("/etc/resolv.conf")] * self.has_network,
        ]
        paths = {each for path in wanted for each in _with_its_links(path) if _is_private(each)}
        for folder in paths.intersection(_PRIVATE):
            paths |= {each for each in folder.iterdir() if not each.name.startswith(SCRATCH_PREFIX)}
        for path in _outermost(paths.difference(_PRIVATE)):
            if not _is_in(path, self.hidden) and (path.is_symlink() or path.is_dir() or path.is_file()):
                yield path


def defect() -> str:
    """Why no command can be isolated here, or nothing."""
    if (program := shutil.which(PROGRAM)) is None:
        return "bubblewrap is not installed"
    trial = [program, *_CONFINED, *_OWN_KERNEL_FILES, "--size", "4096", "--tmpfs", str(SHARED_MEMORY)]
    try:
        done = subprocess.run(
            [*trial, program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=30
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"bubblewrap cannot be run ({error})"
    said = done.stderr.decode(errors="replace").strip().partition("\n")[0][:200]
    return f"bubblewrap does not work here ({said or done.returncode})" if done.returncode else ""


def _with_its_links(path: Path) -> Iterator[Path]:
    """Where it really is, and each link that leads there."""
    yield Path(os.path.realpath(path))
    for each in filter(os.path.islink, (path, *path.parents)):
        yield Path(os.path.realpath(each.parent), each.name)


def _links_in(folder: Path) -> list[Path]:
    """NixOS reaches its programs by such."""
    return [
        each
        for each in folder.glob("*")
        if each.is_symlink() and not _is_private(Path(os.path.realpath(each)))
    ]


def _sockets() -> Iterator[Path]:
    with suppress(OSError):
        for name in set(_BOUND_SOCKET.findall(Path("/proc/net/unix").read_bytes())):
            with suppress(OSError):
                path = Path(os.path.realpath(os.fsdecode(name)))
                if stat.S_ISSOCK(path.stat().st_mode) and not path.is_relative_to("/dev"):
                    yield path


def _is_private(path: Path) -> bool:
    return _is_in(path, _PRIVATE)


def _is_in(path: Path, folders: Iterable[Path]) -> bool:
    return any(map(path.is_relative_to, folders))


def _outermost(paths: Iterable[Path]) -> list[Path]:
    distinct = set(paths)
    return sorted(each for each in distinct if distinct.isdisjoint(each.parents))

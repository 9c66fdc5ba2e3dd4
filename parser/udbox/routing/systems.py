"""Other people's parsers: the commands under a routing table's `systems`."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from udbox.task import catalogue
from udbox.util.errors import InputError, UdboxError, UsageError, quoted
from udbox.util.sizes import format_size
from udbox.util.spelling import nearest
from udbox.util.yaml_file import Section

READS = ("raw", "psegmor", "udpipe", "task")
PLACEHOLDERS = ("input", "output", "lcode", "tcode", "code")

COMMAND = "command"  # the name of the system that --command makes
_NAME = re.compile(r"\w[\w.+-]{0,63}")
_PLACEHOLDER = re.compile(rf"\{{({'|'.join(PLACEHOLDERS)})\}}")
# Braces in a path or an option are meant as a placeholder. Those in a script, as for `python -c`, are not.
_MEANT_AS_PLACEHOLDER = re.compile(r"[\w./=:-]*\{([A-Za-z_]\w*)\}[\w./=:-]*")
_SHELL_OPERATORS = ("|", "<", ">", ">>", "2>", "&&", "||")
_EXAMPLE = '[python, parse.py, "{input}", "{output}"]'


@dataclass(frozen=True)
class System:
    name: str
    command: tuple[str, ...]
    reads: str
    treebanks: tuple[str, ...]  # canonical codes
    folder: Path  # where it runs: its routing table's, so that a relative path starts from there
    table: Path | None = None  # None for --command
    line: int | None = None
    # What it may use although it is isolated.
    readable: Sequence[str] = ()
    writable: Sequence[str] = ()
    sockets: Sequence[str] = ()
    devices: Sequence[str] = ()
    network: bool = False
    temporary: int | None = None  # bytes of temporary files; by default its budget

    @classmethod
    def of_command(cls, line: str, reads: str) -> "System":
        try:
            command = shlex.split(line)
        except ValueError as error:
            raise UsageError(f"--command cannot be split into words ({error})", "check its quotes") from None
        if operator := next((word for word in command if word in _SHELL_OPERATORS), None):
            remedy = "use {input} and {output}, or the standard streams; or put it in a script"
            raise UsageError(f"--command has {operator!r}, but no shell runs it", remedy)
        _check_command(command or [""], lambda cause, remedy: UsageError(f"--command: {cause}", remedy))
        return cls(COMMAND, tuple(command), reads, (), Path.cwd())

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "System":
        paths: dict[str, Any] = {key: values[key] and Path(values[key]) for key in ("folder", "table")}
        return cls(**{**values, **paths})

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "folder": str(self.folder), "table": self.table and str(self.table)}

    @property
    def grants(self) -> list[str]:
        """For the report."""
        kinds = {
            "readable": self.readable,
            "writable": self.writable,
            "socket": self.sockets,
            "device": self.devices,
        }
        paths = [f"{kind} {self.path_of(name)}" for kind, names in kinds.items() for name in names]
        temporary = [f"temporary {format_size(self.temporary)}"] if self.temporary else []
        return [*["network"] * self.network, *paths, *temporary]

    def granted_paths(self) -> list[Path]:
        return [self.path_of(name) for name in (*self.writable, *self.sockets, *self.devices)]

    def path_of(self, name: str) -> Path:
        return Path(os.path.realpath(self.folder / os.path.expanduser(name)))  # noqa: PTH111 (never raises)

    def named_paths(self) -> list[Path]:
        """Its program, and the files and folders that its arguments name: a script, say, or a model."""
        names = [self.program() or "", *(each.rpartition("=")[2] for each in self.command[1:])]
        return [path for name in names if name and os.path.exists(path := self.folder / name)]  # noqa: PTH110

    @property
    def defect(self) -> str:
        """Why the command cannot start, or nothing."""
        if self.program():
            return ""
        name = self.command[0]
        if " " in name:
            remedy = f"there is no shell, so give each argument as its own item, as in {_EXAMPLE}"
        elif os.path.isfile(self.folder / name):  # noqa: PTH113 (never raises)
            remedy = (
                "make it executable" if os.sep in name else f"write ./{name}, or put its interpreter first"
            )
        else:
            remedy = "install it, or give its path, whole or from the folder that it runs in"
        place = f"{self.table}:{self.line}" if self.table else "--command"
        return f"{place}: cannot find the program {quoted(name)}; {remedy}"

    def program(self) -> str | None:
        """The absolute path of the command's program, if it exists and can be run."""
        name = self.command[0]
        found = shutil.which(self.folder / name if os.sep in name else name)
        return str(Path(found).absolute()) if found else None

    def own_paths(self) -> list[Path]:
        """Its folder, what its command names, and those files' folders, where a script has its modules."""
        named = self.named_paths()
        beside = (each.parent for path in named if path.is_file() for each in (path, path.resolve()))
        shared = ("", "bin", "sbin", "tmp")  # these hold everyone's files
        folders = [folder for folder in beside if folder.name not in shared]
        return list(dict.fromkeys([self.folder, *named, *folders, *map(self.path_of, self.readable)]))

    def uses(self, placeholder: str) -> bool:
        return any(f"{{{placeholder}}}" in argument for argument in self.command)

    def arguments(self, **values: str | Path) -> list[str]:
        """The command with its placeholders filled. A value stays within its one argument."""
        arguments = [self.program() or self.command[0]]
        for template in self.command[1:]:
            argument = _PLACEHOLDER.sub(lambda match: str(values[match[1]]), template)
            if argument.startswith("-") and not template.startswith("-"):
                cause = f"system {self.name} would take {quoted(argument)} for an option"
                raise InputError(cause, "give the set a code that does not begin with '-'")
            arguments.append(argument)
        return arguments


def read_systems(systems: Section) -> dict[str, System]:
    return {name: _read_system(systems, name) for name in systems}


def _read_system(systems: Section, name: str) -> System:
    from udbox.task.report import FLAT  # a table without systems is spared the import

    if not _NAME.fullmatch(name) or name == FLAT:
        remedy = f"use up to 64 letters, digits, '_', '-' and '.', and not {FLAT!r}"
        raise systems.error(name, f"{quoted(name)} cannot be a system's name", remedy)
    entry = systems.section(name)
    entry.allow_only(
        (
            "command",
            "reads",
            "treebanks",
            "readable",
            "writable",
            "sockets",
            "devices",
            "network",
            "temporary",
        )
    )
    if entry.values.get("command") is None:
        raise systems.error(name, f"system {name} has no 'command'", f"add one, such as {_EXAMPLE}")
    command = _read_command(entry)
    if (reads := entry.choice("reads", READS, "input")) is None:
        raise systems.error(name, f"system {name} has no 'reads'", f"add one of: {', '.join(READS)}")
    codes = entry.words("treebanks")
    for code in codes:
        if not catalogue.CODE_PATTERN.fullmatch(code.lower()):
            raise entry.error(
                "treebanks", f"{quoted(code)} is not a treebank's code", "write [de, fr_sequoia]"
            )
    treebanks = tuple(dict.fromkeys(map(catalogue.canonical, codes)))
    table = entry.path.absolute()
    return System(
        name,
        command,
        reads,
        treebanks,
        table.parent,
        table,
        entry.line("command"),
        readable=tuple(entry.words("readable")),
        writable=tuple(entry.words("writable")),
        sockets=tuple(entry.words("sockets")),
        devices=tuple(entry.words("devices")),
        network=bool(entry.optional("network", bool)),
        temporary=None if entry.values.get("temporary") is None else entry.size("temporary"),
    )


def _read_command(entry: Section) -> tuple[str, ...]:
    items = entry.values["command"]
    if not isinstance(items, list) or not items:
        remedy = f"there is no shell, so list the program and each argument, as in {_EXAMPLE}"
        raise entry.error("command", f"'command' must be a list, not {quoted(items)}", remedy)
    if any(isinstance(item, dict) for item in items):
        remedy = 'put quotes around a placeholder, as in "{input}", and around an argument with ": "'
        raise entry.error("command", "YAML reads an argument of 'command' as a mapping", remedy)
    command = entry.words("command")
    _check_command(command, lambda cause, remedy: entry.error("command", cause, remedy))
    return tuple(command)


def _check_command(command: Sequence[str], error: Callable[[str, str], UdboxError]) -> None:
    if not command[0] or _PLACEHOLDER.search(command[0]):
        raise error(
            f"{quoted(command[0])} cannot be the program", "name the program first, without a placeholder"
        )
    for argument in command:
        if "\0" in argument:
            raise error(f"the argument {quoted(argument)} has a NUL", "remove it")
        if (match := _MEANT_AS_PLACEHOLDER.fullmatch(argument)) and match[1] not in PLACEHOLDERS:
            close = nearest(match[1], PLACEHOLDERS, 1, 0.6) or PLACEHOLDERS
            remedy = "use " + ", ".join(f"{{{name}}}" for name in close)
            raise error(f"there is no placeholder {{{match[1][:40]}}}", remedy)

"""Other people's parsers: the commands under a routing table's `systems`."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, structs

from udbox.task import catalogue
from udbox.util.errors import InputError, UdboxError, UsageError, nearest, quoted
from udbox.util.sizes import format_size
from udbox.util.yaml_file import Size, YamlFile

Reads = Literal["raw", "psegmor", "udpipe", "task"]
READS = get_args(Reads)
PLACEHOLDERS = ("input", "output", "lcode", "tcode", "code")

COMMAND = "command"  # the name of the system that --command makes
_PLACEHOLDER = re.compile(rf"\{{({'|'.join(PLACEHOLDERS)})\}}")
# Braces in a path or an option are meant as a placeholder. Those in a script, as for `python -c`, are not.
_MEANT_AS_PLACEHOLDER = re.compile(r"[\w./=:-]*\{([A-Za-z_]\w*)\}[\w./=:-]*")
_SHELL_OPERATORS = ("|", "<", ">", ">>", "2>", "&&", "||")
_EXAMPLE = '[python, parse.py, "{input}", "{output}"]'
_AS_LIST = f"there is no shell, so list the program and each argument, as in {_EXAMPLE}"
_IN_QUOTES = 'put quotes around a placeholder, as in "{input}", and around an argument with ": "'

Name = Annotated[
    str,
    Meta(
        pattern=r"^(?!flat\Z)\w[\w.+-]{0,63}\Z",  # a report calls the last fallback `flat`
        title="a name that a system can have",
        description="use up to 64 letters, digits, '_', '-' and '.', and not 'flat'",
    ),
]
_CODE = rf"(?ai)^{catalogue.CODE_PATTERN.pattern}\Z"
_Code = Annotated[str, Meta(pattern=_CODE, title="a treebank's code", description="write [de, fr_sequoia]")]
_Argument = Annotated[str, Meta(title="an argument", description=_IN_QUOTES)]


class Declaration(Struct):
    """An entry of `systems`, as it is written."""

    command: Annotated[list[_Argument], Meta(min_length=1, description=_AS_LIST)]
    reads: Annotated[Reads, Meta(title="input")]
    treebanks: tuple[_Code, ...] = ()
    readable: tuple[str, ...] = ()
    writable: tuple[str, ...] = ()
    sockets: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    network: bool = False
    temporary: Size | None = None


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
    def of_table(cls, name: str, declared: Declaration, file: YamlFile) -> "System":
        keys = "systems", name, "command"
        _check_command(declared.command, partial(file.error, keys))
        values = structs.asdict(declared)
        values["command"] = tuple(declared.command)
        values["treebanks"] = tuple(dict.fromkeys(map(catalogue.canonical, declared.treebanks)))
        table = file.path.absolute()
        return cls(name, **values, folder=table.parent, table=table, line=file.line(*keys))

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

"""Other people's parsers: the commands under a routing table's `systems`."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from udbox.task import catalogue
from udbox.util.errors import InputError, quoted
from udbox.util.spelling import nearest
from udbox.util.yaml_file import Section

READS = ("raw", "psegmor", "udpipe", "task")
PLACEHOLDERS = ("input", "output", "lcode", "tcode", "code")

_NAME = re.compile(r"\w[\w.+-]{0,63}")
_PLACEHOLDER = re.compile(rf"\{{({'|'.join(PLACEHOLDERS)})\}}")
# Braces in a path or an option are meant as a placeholder. Those in a script, as for `python -c`, are not.
_MEANT_AS_PLACEHOLDER = re.compile(r"[\w./=:-]*\{([A-Za-z_]\w*)\}[\w./=:-]*")
_EXAMPLE = '[python, parse.py, "{input}", "{output}"]'


@dataclass(frozen=True)
class System:
    name: str
    command: tuple[str, ...]
    reads: str
    treebanks: tuple[str, ...]  # canonical codes
    table: Path  # the routing table that names it
    line: int | None = None

    @property
    def folder(self) -> Path:
        """Where the command runs, so that a relative path in it starts from the table."""
        return self.table.parent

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
            remedy = "install it, or give its path, whole or from the table's folder"
        return f"{self.table}:{self.line}: cannot find the program {quoted(name)}; {remedy}"

    def program(self) -> str | None:
        """The absolute path of the command's program, if it exists and can be run."""
        name = self.command[0]
        found = shutil.which(self.folder / name if os.sep in name else name)
        return str(Path(found).absolute()) if found else None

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
    entry.allow_only(("command", "reads", "treebanks"))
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
    return System(name, command, reads, treebanks, entry.path.absolute(), entry.line("command"))


def _read_command(entry: Section) -> tuple[str, ...]:
    items = entry.values["command"]
    if not isinstance(items, list) or not items:
        remedy = f"there is no shell, so list the program and each argument, as in {_EXAMPLE}"
        raise entry.error("command", f"'command' must be a list, not {quoted(items)}", remedy)
    if any(isinstance(item, dict) for item in items):
        remedy = 'put quotes around a placeholder, as in "{input}", and around an argument with ": "'
        raise entry.error("command", "YAML reads an argument of 'command' as a mapping", remedy)
    command = entry.words("command")
    if not command[0] or _PLACEHOLDER.search(command[0]):
        cause = f"{quoted(command[0])} cannot be the program"
        raise entry.error("command", cause, "name the program first, without a placeholder")
    for argument in command:
        if "\0" in argument:
            raise entry.error("command", f"the argument {quoted(argument)} has a NUL", "remove it")
        if (match := _MEANT_AS_PLACEHOLDER.fullmatch(argument)) and match[1] not in PLACEHOLDERS:
            close = nearest(match[1], PLACEHOLDERS, 1, 0.6) or PLACEHOLDERS
            remedy = "use " + ", ".join(f"{{{name}}}" for name in close)
            raise entry.error("command", f"there is no placeholder {{{match[1][:40]}}}", remedy)
    return tuple(command)

"""The exceptions that udbox raises. Each reads as one message: where, what is wrong, what to do."""

from collections.abc import Iterable
from os import PathLike


class UdboxError(Exception):
    """A mistake that the user can put right."""

    def __init__(
        self, cause: str, remedy: str = "", path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, remedy, path, line)
        self.cause = cause
        self.remedy = remedy
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = "" if self.path is None else f"{self.path}:{self.line}: " if self.line else f"{self.path}: "
        return f"{place}{self.cause}; {self.remedy}" if self.remedy else f"{place}{self.cause}"


class InputError(UdboxError):
    """Text, CoNLL-U or metadata.json that cannot be used."""


class ModelError(UdboxError):
    """A bundle or UDPipe model that is missing or damaged."""


class UsageError(UdboxError):
    """A bad argument or routing table."""


class OutputError(UdboxError):
    """A result that cannot be written."""


class ClusterError(UdboxError):
    """A cluster that cannot be reached or used."""


def quoted(value: object, limit: int = 60) -> str:
    """Show a user's value in a message: escaped, and cut short if it is long."""
    shown = repr(value)
    return shown if len(shown) <= limit else shown[: limit - 4] + "..." + shown[-1]


def nearest(name: str, choices: Iterable[str], count: int = 3, likeness: float = 0.7) -> list[str]:
    """The choices that are spelt most like a name, whatever their case. `likeness` is from 0 to 1."""
    import difflib  # only a mistake pays for it

    by_lower = {choice.lower(): choice for choice in choices}
    return [
        by_lower[each] for each in difflib.get_close_matches(name.lower()[:100], by_lower, count, likeness)
    ]

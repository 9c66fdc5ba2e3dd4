"""Reading a routing table over the shipped one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from udbox.parsers import KINDS
from udbox.routing.systems import Declaration, Name, System
from udbox.task import catalogue
from udbox.util import shipped_data
from udbox.util.errors import UdboxError, UsageError, quoted
from udbox.util.yaml_file import Size, YamlFile

_REMEDY = "correct it after the example in metadata/routing.yaml"

Policy = Annotated[
    Literal["most-data", "unsuffixed", "largest"],
    Meta(description="use unsuffixed or largest, or the default, most-data"),
]
_Language = Annotated[
    str, Meta(pattern="^[^_]*$", title="a language", description="use `pins` for a treebank")
]
_Relatives = dict[_Language, tuple[str, ...]]


class _Keys(Struct):
    """A table as it is written. None stands for the shipped table's value."""

    policy: Policy | None = None
    conventions: Annotated[Literal["2017", "current"], Meta(title="set of conventions")] | None = None
    pins: dict[str, str] = {}
    relatives: _Relatives = {}
    fallback: tuple[str, ...] | None = None
    parsers: tuple[Literal[KINDS], ...] | None = None  # type: ignore[valid-type]
    memory: Size | None = None
    budgets: dict[str, Size] = {}
    systems: dict[Name, Declaration] = {}


@dataclass(frozen=True)
class RoutingTable:
    policy: Policy
    conventions: str | None
    pins: dict[str, str]  # by canonical code
    relatives: _Relatives  # the table's own
    fallback: tuple[str, ...]  # the default models
    parsers: tuple[str, ...]
    memory: int
    budgets: dict[str, int]
    systems: dict[str, System]
    has_own_fallback: bool
    written: YamlFile  # the user's own table, for messages about its lines

    @classmethod
    def read(cls, path: Path | None = None) -> "RoutingTable":
        file = YamlFile(shipped_data.METADATA / "routing.yaml", UsageError, _REMEDY)
        shipped = own = file.load(_Keys)
        if path is not None:
            file = YamlFile(path, UsageError, _REMEDY)
            own = file.load(_Keys, forbid_unknown_keys=True)
        values: dict[str, Any] = {
            key: getattr(shipped, key) if value is None else value
            for key, value in structs.asdict(own).items()
        }
        values["pins"] = {}
        for code, name in own.pins.items():
            if catalogue.canonical(code) in values["pins"]:
                raise file.error(
                    ("pins", code), f"{quoted(code)} is pinned already, under another name", "keep one"
                )
            values["pins"][catalogue.canonical(code)] = name
        values["relatives"] = {
            language.lower(): tuple(map(str.lower, codes)) for language, codes in own.relatives.items()
        }
        values["systems"] = {name: System.of_table(name, each, file) for name, each in own.systems.items()}
        return cls(**values, has_own_fallback=values["fallback"] != shipped.fallback, written=file)

    @cached_property
    def shipped_relatives(self) -> dict[str, _Relatives]:
        """`varieties` and `others`."""
        return YamlFile(shipped_data.METADATA / "relatives.yaml", UsageError, _REMEDY).load(
            dict[str, _Relatives]
        )

    def pin_error(self, code: str, remedy: str) -> UdboxError:
        """For a canonical code whose model does not exist."""
        key = next(key for key in self.written.load(_Keys).pins if catalogue.canonical(key) == code)
        cause = f"{quoted(key)} is pinned to {quoted(self.pins[code])}, which is not a model"
        return self.written.error(("pins", key), cause, remedy)

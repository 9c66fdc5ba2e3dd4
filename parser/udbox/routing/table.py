"""Reading a routing table over the shipped one."""

from dataclasses import dataclass
from pathlib import Path

from udbox.parsers import KINDS
from udbox.routing.systems import System, read_systems
from udbox.task import catalogue
from udbox.util import shipped_data
from udbox.util.errors import UsageError, quoted
from udbox.util.sizes import parse_size
from udbox.util.yaml_file import Section, read_yaml

POLICIES = ("unsuffixed", "largest")

_KEYS = ("policy", "pins", "fallback", "parsers", "memory", "budgets", "systems", "conventions", "relatives")
_REMEDY = "correct it after the example in metadata/routing.yaml"


@dataclass(frozen=True)
class RoutingTable:
    policy: str
    pins: dict[str, str]  # by canonical code
    fallback: list[str]
    parsers: list[str]
    memory: int
    budgets: dict[str, int]
    systems: dict[str, System]
    conventions: str | None
    pin_lines: Section  # for a message about a pin

    @classmethod
    def read(cls, path: Path | None = None) -> "RoutingTable":
        shipped = read_yaml(shipped_data.METADATA / "routing.yaml", UsageError, _REMEDY)
        own = shipped if path is None else read_yaml(path, UsageError, _REMEDY)
        own.allow_only(_KEYS)
        holder = {key: shipped if own.values.get(key) is None else own for key in _KEYS}

        policy = holder["policy"].required("policy", str)
        if policy not in POLICIES:
            raise own.error("policy", f"there is no policy {quoted(policy)}", f"use {' or '.join(POLICIES)}")
        parsers = _names(holder["parsers"], "parsers")
        if unknown := [name for name in parsers if name not in KINDS]:
            remedy = f"use {', '.join(KINDS)}"
            raise own.error("parsers", f"there is no parser {quoted(unknown[0])}", remedy)
        pins, budgets = holder["pins"].section("pins"), holder["budgets"].section("budgets")
        pinned: dict[str, str] = {}
        for code in pins:
            if catalogue.canonical(code) in pinned:
                raise pins.error(code, f"{quoted(code)} is pinned already, under another name", "keep one")
            pinned[catalogue.canonical(code)] = pins.required(code, str)
        return cls(
            policy=policy,
            pins=pinned,
            fallback=_names(holder["fallback"], "fallback"),
            parsers=parsers,
            memory=_size(holder["memory"], "memory"),
            budgets={name: _size(budgets, name) for name in budgets},
            systems=read_systems(own.section("systems")),
            conventions=own.choice("conventions", catalogue.CONVENTIONS),
            pin_lines=pins,
        )


def _names(section: Section, key: str) -> list[str]:
    value = section.values[key]
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise section.error(key, f"{key!r} is {quoted(value)}", "give a list of names, such as [xx, en]")
    return names


def _size(section: Section, key: str) -> int:
    text = section.required(key, str)
    try:
        return parse_size(text)
    except ValueError as error:
        raise section.error(key, f"{quoted(text)} is not a size", str(error)) from None

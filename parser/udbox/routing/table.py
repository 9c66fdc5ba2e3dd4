"""Reading a routing table over the shipped one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from udbox.parsers import KINDS
from udbox.routing.systems import System, read_systems
from udbox.task import catalogue
from udbox.util import shipped_data
from udbox.util.errors import UsageError, quoted
from udbox.util.yaml_file import Section, read_yaml

POLICIES = ("most-data", "unsuffixed", "largest")

_KEYS = ("policy", "conventions", "pins", "relatives", "fallback", "parsers", "memory", "budgets", "systems")
_REMEDY = "correct it after the example in metadata/routing.yaml"


@dataclass(frozen=True)
class RoutingTable:
    policy: str
    conventions: str | None
    pins: dict[str, str]  # by canonical code
    own_relatives: dict[str, list[str]]
    has_own_fallback: bool
    fallback: list[str]  # the default models
    parsers: list[str]
    memory: int
    budgets: dict[str, int]
    systems: dict[str, System]
    written: Section  # the user's own table, for messages about its lines

    def relatives(self, language: str) -> list[tuple[str, bool]]:
        """Each one's code, and whether it also serves a set that starts from given tags.

        Ours are left out if the table has its own default models, so that those are used.
        """
        if self.has_own_fallback or language in self.own_relatives:
            return [(code, True) for code in self.own_relatives.get(language, ())]
        return [
            (code, kind == "varieties")
            for kind in ("varieties", "others")
            for code in self.shipped_relatives[kind].get(language, ())
        ]

    @cached_property
    def shipped_relatives(self) -> dict[str, dict[str, list[str]]]:
        shipped = read_yaml(shipped_data.METADATA / "relatives.yaml", UsageError, _REMEDY)
        return {kind: _relatives(shipped.section(kind)) for kind in shipped}

    @classmethod
    def read(cls, path: Path | None = None) -> "RoutingTable":
        shipped = read_yaml(shipped_data.METADATA / "routing.yaml", UsageError, _REMEDY)
        own = shipped if path is None else read_yaml(path, UsageError, _REMEDY)
        own.allow_only(_KEYS)
        holder = {key: shipped if own.values.get(key) is None else own for key in _KEYS}

        if (policy := holder["policy"].required("policy", str)) not in POLICIES:
            remedy = "use unsuffixed or largest, or the default, most-data"
            raise own.error("policy", f"there is no policy {quoted(policy)}", remedy)
        fallback, budgets = holder["fallback"].words("fallback"), own.section("budgets")
        return cls(
            policy=policy,
            conventions=own.choice("conventions", catalogue.CONVENTIONS, "set of conventions"),
            pins=_pins(own.section("pins")),
            own_relatives=_relatives(own.section("relatives")),
            has_own_fallback=fallback != shipped.words("fallback"),
            fallback=fallback,
            parsers=holder["parsers"].words("parsers", KINDS),
            memory=holder["memory"].size("memory"),
            budgets={name: budgets.size(name) for name in budgets},
            systems=read_systems(own.section("systems")),
            written=own,
        )


def _pins(section: Section) -> dict[str, str]:
    pins: dict[str, str] = {}
    for code in section:
        if catalogue.canonical(code) in pins:
            raise section.error(code, f"{quoted(code)} is pinned already, under another name", "keep one")
        pins[catalogue.canonical(code)] = section.required(code, str)
    return pins


def _relatives(section: Section) -> dict[str, list[str]]:
    for language in section:
        if "_" in language:
            raise section.error(
                language, f"{quoted(language)} is not a language", "use `pins` for a treebank"
            )
    return {language.lower(): [code.lower() for code in section.words(language)] for language in section}

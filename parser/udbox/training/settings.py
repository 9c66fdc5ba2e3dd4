"""`--set NAME=VALUE`: changing a preset's settings."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, Protocol, TypeVar

from udbox.util.errors import UsageError, nearest, quoted


class _Checkable(Protocol):
    def check(self) -> None: ...


Settings = TypeVar("Settings", bound=_Checkable)

_FLAGS = ("epochs", "preset", "jackknife", "embeddings", "udpipe", "seed")
_TRUTH = {"true": True, "false": False}


def settings_of(config: Any) -> dict[str, Any]:
    return asdict(config)


def with_overrides(preset: Settings, assignments: Sequence[str], others: Sequence[str] = ()) -> Settings:
    """`others` are the names that belong to other settings, and are passed over."""
    current = settings_of(preset)
    changes = {}
    for assignment in assignments:
        name, _, text = assignment.partition("=")
        if name in _FLAGS:
            raise UsageError(f"{name} is not set with --set", f"use --{name}")
        if name not in current:
            if name in others:
                continue
            close = nearest(name, [*current, *others], 1, 0.6)
            remedy = f"did you mean {close[0]}?" if close else f"use one of: {', '.join([*current, *others])}"
            raise UsageError(f"there is no setting {quoted(name)}", remedy)
        kind = type(current[name])
        try:
            changes[name] = _TRUTH[text.lower()] if kind is bool else kind(text)
        except (KeyError, ValueError):
            wanted = "true or false" if kind is bool else f"a number like {current[name]}"
            remedy = f"give {wanted}, and repeat --set for each setting"
            raise UsageError(f"{quoted(text)} is no value for {name}", remedy) from None
    config: Settings = replace(preset, **changes)  # type: ignore[type-var]
    try:
        config.check()
    except ValueError as error:
        raise UsageError(str(error), "correct --set") from None
    return config

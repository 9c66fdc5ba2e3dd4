"""The ranges of training settings."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

_TINY_TREEBANK_WORDS = 5000


def check_ranges(settings: Any, ranges: Mapping[str, tuple[int, int]]) -> None:
    """Raise ValueError for a field of a dataclass that is outside `ranges`, or else its kind's range."""
    for field in (field for field in fields(settings) if field.type is not str):
        least, most = ranges.get(field.name) or (_range_of(field.name) if field.type is int else (0, 1))
        if not least <= getattr(settings, field.name) <= most:
            raise ValueError(f"{field.name} must be from {least} to {most:,}")
    if getattr(settings, "dropout", 0) == 1:
        raise ValueError("dropout must be below 1")


def epochs_for(words: int, training_words: int, least: int, most: int) -> int:
    """Enough epochs to see `training_words` words, within limits."""
    if words < _TINY_TREEBANK_WORDS:
        return most
    return min(max(round(training_words / words), least), most)


def _range_of(name: str) -> tuple[int, int]:
    if name in ("prefixes", "suffixes", "trigrams", "training_words"):
        return 0, 10**9 if name == "training_words" else 20
    if name.endswith(("_size", "_units")):
        return int(name.endswith("_units")), 1024
    return 1, 10**6

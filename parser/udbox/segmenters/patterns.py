"""Patterns that need Unicode's properties, and so `regex`. Most text needs none, and starts sooner."""

from functools import cache
from typing import Any


@cache
def pattern(source: str) -> Any:
    import regex

    return regex.compile(source, regex.V1)

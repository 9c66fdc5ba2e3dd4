"""A report is laid out from a record: the same values that --json prints. Its tables hold only text."""

from collections.abc import Iterable
from typing import Any

Record = dict[str, Any]
Table = tuple[list[str], list[list[str]]]


SEEN_NOTE = "* The model was trained on sentences of this set, so the score is too high."


def marked(text: str, sets: Iterable[Record]) -> str:
    """A score, with a star if it rests on a set that its model was trained on."""
    return text + "*" * any(each["seen_in_training"] for each in sets)


def figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def p_value(value: float) -> str:
    return f"{max(value, 0.0001):.4f}"

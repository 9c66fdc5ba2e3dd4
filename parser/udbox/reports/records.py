"""A report is laid out from a record: the same values that --json prints. Its tables hold only text."""

from typing import Any

Record = dict[str, Any]
Table = tuple[list[str], list[list[str]]]


def figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def p_value(value: float) -> str:
    return f"{max(value, 0.0001):.4f}"

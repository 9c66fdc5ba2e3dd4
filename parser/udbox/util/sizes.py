"""Amounts of memory, as people write them."""

import re

MIB = 1 << 20
GIB = 1 << 30

_SIZE = re.compile(r"([0-9]{1,15}(?:\.[0-9]{1,9})?) *(?:([kmgt])(i?b|i)?|b)?", re.IGNORECASE)


def parse_size(text: str) -> int:
    """`MB` is decimal. `MiB` is binary, and so is a bare `m`, as in Docker. A large bare number is bytes."""
    match = _SIZE.fullmatch(text.strip())
    if match:
        number, prefix, suffix = match.groups("")
        if not prefix and not suffix and text.strip()[-1].isdigit() and 0 < float(number) < 1_000_000:
            raise ValueError(f"give it a unit: did you mean {number}MiB?")
        base = 1000 if suffix.lower() == "b" else 1024
        if size := int(float(number) * base ** " kmgt".index(prefix.lower() or " ")):
            return size
    raise ValueError("write a size above zero, such as 300MiB or 2GB")


def format_size(size: float) -> str:
    if size >= 10 * GIB or (size and size % GIB == 0):
        return f"{size / GIB:.0f} GiB"
    if size >= MIB:
        return f"{size / MIB:.0f} MiB"
    return f"{size / 1024:.0f} KiB" if size >= 1024 else f"{size:.0f} bytes"

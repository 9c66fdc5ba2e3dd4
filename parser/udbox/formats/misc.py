"""The MISC column, read and written by its keys: `CorrectSpaceAfter=No` is not `SpaceAfter=No`."""

import re

CONFIDENCE = "Confidence"
SPACE_CODES = "SpaceCodes"  # names the invisible characters of the attribute before it
SPACE_KEYS = ("SpacesAfter", "SpacesBefore", "SpacesInToken", SPACE_CODES)
# UD and UDPipe define these escapes and no others. Any other character stands for itself.
_ESCAPES = {" ": "\\s", "\t": "\\t", "\r": "\\r", "\n": "\\n", "|": "\\p", "\\": "\\\\"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}
_ESCAPED = re.compile(f"[{re.escape(''.join(_ESCAPES))}]")


def escaped_spaces(text: str) -> str:
    """As the value of SpacesAfter, SpacesBefore or SpacesInToken."""
    return _ESCAPED.sub(lambda found: _ESCAPES[found[0]], text)


def unescaped_spaces(value: str) -> str:
    return re.sub(r"\\.", lambda found: _UNESCAPES.get(found[0], found[0]), value)


def misc_value(misc: str, key: str) -> str | None:
    """The value of `key`, or None if the column does not have it."""
    if key in misc:
        for attribute in misc.split("|"):
            name, _, value = attribute.partition("=")
            if name == key:
                return value
    return None


def has_space_after(misc: str) -> bool:
    return misc_value(misc, "SpaceAfter") != "No"


def with_misc(misc: str, key: str, value: str | None) -> str:
    """The column with `key` set to `value` at its end, or for None without `key`."""
    kept = [] if misc == "_" else [each for each in misc.split("|") if each.partition("=")[0] != key]
    return "|".join(kept if value is None else [*kept, f"{key}={value}"]) or "_"

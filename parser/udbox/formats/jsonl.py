"""JSON Lines: one document on each line."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from udbox.util.errors import InputError, quoted

MAX_RECORD_CHARACTERS = 1 << 26
DEFAULT_FIELD, DEFAULT_ID_FIELD = "text", "id"

_FILE_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz|\.xz)?$", re.IGNORECASE)
_FIRST_RECORD = re.compile(r'\s*\{\s*"[^"\n]*"\s*:')
_UNPRINTABLE = "[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"  # slow to compile, so left to first use
_SKIP = "or skip such records (--skip-bad-records)"


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    text: str
    line: int


def has_jsonl_name(name: str) -> bool:
    return _FILE_NAME.search(name) is not None


def begins_like_jsonl(text: str) -> bool:
    return _FIRST_RECORD.match(text) is not None


def newdoc_comment(name: str) -> str:
    """One line, whatever the name holds: a line break or other control is written as in Python."""
    return "# newdoc id = " + re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], name.strip())


def read_records(
    lines: Iterable[str],
    field: str,
    name: str,
    first_line: int = 1,
    skip: Callable[[InputError], None] | None = None,
    id_field: str = DEFAULT_ID_FIELD,
) -> Iterator[Record]:
    """A bad record's error is raised, or given to `skip` if there is one. Blank lines are no records."""
    for number, line in enumerate(lines, first_line):
        if line := line.removeprefix("\ufeff").strip(" \t"):
            try:
                values = _values(line, field)
            except ValueError as defect:
                error = InputError(defect.args[0], f"{defect.args[1]}, {_SKIP}", name, number)
                if skip is None:
                    raise error from None
                skip(error)
            else:
                if isinstance(own := values.get(id_field), float):  # 1.10 is not 1.1
                    own = json.loads(line, strict=False, parse_float=str)[id_field]
                yield Record(_id_of(own) or str(number), values[field], number)


def _values(line: str, field: str) -> dict[str, Any]:
    """Raises ValueError with a cause and a remedy."""
    try:
        values = json.loads(line, strict=False)  # a bare tab in a string can mean only a tab
    except (ValueError, RecursionError) as error:
        why = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too large"
        raise ValueError(
            f"the line is not valid JSON ({why})", "write one whole object on each line"
        ) from None
    if not isinstance(values, dict):
        raise ValueError("the record is not a JSON object", f'write it as {{"{field}": "..."}}')
    if field not in values:
        cause = f"the record has no field {quoted(field)}, only {quoted(list(values), 100)}"
        raise ValueError(cause, "name the field that holds the text (--field)")
    if not isinstance(values[field], str):
        shown = "null" if values[field] is None else quoted(values[field])
        raise ValueError(f"the field {quoted(field)} is {shown}, not a string", "correct it")
    try:
        values[field].encode()
    except UnicodeError as error:
        raise ValueError(f"the text is not valid Unicode ({error})", "save it as UTF-8") from None
    return values


def _id_of(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)

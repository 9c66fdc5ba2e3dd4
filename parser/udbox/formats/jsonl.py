"""JSON Lines: one document on each line."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

MAX_RECORD_CHARACTERS = 1 << 26
DEFAULT_FIELD, DEFAULT_ID_FIELD = "text", "id"

_FILE_NAME = re.compile(r"\.(jsonl|ndjson)(\.gz|\.xz)?$", re.IGNORECASE)
_MOST_VALUES = 250_000  # of a record that is read whole; each takes up to 200 bytes as a Python object
_UNPRINTABLE = "[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"  # slow to compile, so left to first use
_SKIP = "or skip such records (--skip-bad-records)"


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    text: str
    line: int


def has_jsonl_name(name: str) -> bool:
    return _FILE_NAME.search(name) is not None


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
                if len(line) > _MOST_VALUES < line.count(",") + line.count("["):
                    line = _pruned(line, field, id_field)
                values = _values(line, field)
            except ValueError as defect:
                refuse_or_skip(InputError(defect.args[0], defect.args[1], name, number), skip)
            else:
                if isinstance(own := values.get(id_field), float):  # 1.10 is not 1.1
                    own = json.loads(line, strict=False, parse_float=str)[id_field]
                yield Record(_id_of(own) or str(number), values[field], number)


def refuse_or_skip(error: InputError, skip: Callable[[InputError], None] | None) -> None:
    if skip is None:
        raise InputError(error.cause, f"{error.remedy}, {_SKIP}", error.path, error.line) from None
    skip(error)


def with_a_good_record(source: TextSource, read: Callable[[list[str], int], object]) -> TextSource:
    """The same text, which ends in an error if it has records and every one is bad.

    `read` takes one line and its number, and raises unless that is a good record.
    """

    def blocks() -> Iterator[str]:
        chunks, first, number = source.chunks(MAX_RECORD_CHARACTERS, pauses=True), None, 0
        for chunk in chunks:
            yield chunk
            for line in chunk.split("\n")[:-1]:
                try:
                    if read([line], number := number + 1):
                        yield from chunks
                        return
                except InputError as error:
                    first = first or error
        if first:
            remedy = first.remedy.removesuffix(f", {_SKIP}")
            raise InputError(f"every record is bad: {first.cause}", remedy, first.path, first.line)

    return TextSource(source.name, blocks())


def _pruned(line: str, *fields: str) -> str:
    """The record with only these fields. The others are checked, but never built. Raises as `_values`."""
    import msgspec

    names = {f"field{number}": name for number, name in enumerate(dict.fromkeys(fields))}
    wanted = msgspec.defstruct("Wanted", [(key, msgspec.Raw, msgspec.UNSET) for key in names], rename=names)
    try:
        record = msgspec.json.decode(line, type=wanted)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        cause = f"the line is not a valid JSON object ({quoted(str(error), 100)})"
        raise ValueError(cause, "write one whole object on each line") from None
    for key, name in names.items():
        if (raw := getattr(record, key)) and len(raw) > _MOST_VALUES and memoryview(raw)[0] in b"[{":
            raise ValueError(f"the field {quoted(name)} is a huge list or object", "name one with a string")
    return msgspec.json.encode(record).decode()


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

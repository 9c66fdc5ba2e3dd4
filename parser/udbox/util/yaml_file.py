"""YAML settings files, read within limits, with errors that name the line."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from udbox.util.errors import InputError, UdboxError, quoted
from udbox.util.files import TextSource
from udbox.util.sizes import parse_size
from udbox.util.spelling import nearest

MAX_CHARACTERS = 1 << 17
MAX_NESTING = 16
MAX_ALIASES = 100

T = TypeVar("T")

_TYPE_NAMES = {str: "text", int: "a whole number", float: "a number", list: "a list", bool: "true or false"}
_SLIPS = {
    r"^ *\t\s*[^#\s]": ("a line is indented with a tab", "indent with spaces"),
    r"^ *\xa0|^[^#:]*:\xa0": ("there is a no-break space here or in the line above", "type a plain space"),
    r"^```": ("the line is a Markdown fence", "remove it"),
    r"[“”]\{|\}[“”]": ("the quotes are curly", 'type straight ones: "'),
}


class _Lined(dict[str, Any]):
    lines: dict[str, int]


class _Listed(list[Any]):
    written: list[str | None]  # each plain item as the file has it: `1.10` and `007` are not 1.1 and 7


class _Loader(yaml.CSafeLoader):
    """The safe loader, except that keys are text and unique, and `no` is Norwegian rather than false."""

    def construct_lined(self, node: yaml.MappingNode) -> _Lined:
        mapping = _Lined()
        mapping.lines = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                problem = f"the key {quoted(key.value)} is repeated or is not plain text"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            mapping[key.value] = self.construct_object(value, deep=True)
            mapping.lines[key.value] = key.start_mark.line + 1
        return mapping

    def construct_listed(self, node: yaml.SequenceNode) -> _Listed:
        items = _Listed(self.construct_sequence(node, deep=True))
        items.written = [item.value if isinstance(item, yaml.ScalarNode) else None for item in node.value]
        return items

    def construct_word(self, node: yaml.ScalarNode) -> bool | str:
        word = str(node.value)
        return word.lower() == "true" if word.lower() in ("true", "false") else word


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.construct_lined)
_Loader.add_constructor("tag:yaml.org,2002:seq", _Loader.construct_listed)
_Loader.add_constructor("tag:yaml.org,2002:value", _Loader.construct_word)
_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.construct_word)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_word)


@dataclass(frozen=True)
class Section:
    """A mapping in a YAML file. An empty value counts as absent."""

    values: dict[str, Any]
    path: Path
    error_type: type[UdboxError]
    remedy: str
    first_line: int | None = None  # of the key that holds this mapping

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def line(self, key: str) -> int | None:
        return (
            self.values.lines.get(key, self.first_line)
            if isinstance(self.values, _Lined)
            else self.first_line
        )

    def error(self, key: str, cause: str, remedy: str = "") -> UdboxError:
        return self.error_type(cause, remedy or self.remedy, self.path, self.line(key))

    def optional(self, key: str, kind: type[T]) -> T | None:
        value = self.values.get(key)
        if type(value) is int and kind in (float, str) and abs(value) < 1e30:
            value = kind(value)  # type: ignore[call-arg]
        if value is not None and type(value) is not kind:
            raise self.error(key, f"{quoted(key)} must be {_TYPE_NAMES[kind]}, not {quoted(value)}")
        return value

    def required(self, key: str, kind: type[T]) -> T:
        if (value := self.optional(key, kind)) is None:
            raise self.error(key, f"{quoted(key)} has no value")
        return value

    def choice(self, key: str, choices: Collection[str], noun: str = "") -> str | None:
        if (value := self.optional(key, str)) is not None and value not in choices:
            raise self.error(key, f"there is no {noun or key} {quoted(value)}", f"use {_either(choices)}")
        return value

    def size(self, key: str) -> int:
        text = self.required(key, str)
        try:
            return parse_size(text)
        except ValueError as error:
            raise self.error(key, f"{quoted(text)} is not a size", str(error)) from None

    def words(self, key: str, choices: Collection[str] = ()) -> list[str]:
        """A list of plain values, each as it is written. One word alone counts as a list."""
        value = self.values.get(key)
        if value is None:
            return []
        written = value.written if isinstance(value, _Listed) else [value]
        words = [word for word in written if isinstance(word, str)]
        if words != written:
            raise self.error(
                key, f"{quoted(key)} is {quoted(value)}", "give a list of names, such as [xx, en]"
            )
        if unknown := [word for word in words if choices and word not in choices]:
            cause = f"there is no {key.removesuffix('s')} {quoted(unknown[0])}"
            raise self.error(key, cause, f"use {_either(choices)}")
        return words

    def section(self, key: str) -> "Section":
        values = self.values.get(key)
        if values is not None and not isinstance(values, dict):
            raise self.error(key, f"{quoted(key)} must hold 'name: value' lines, not {quoted(values)}")
        return Section(values or {}, self.path, self.error_type, self.remedy, self.line(key))

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                close = nearest(key, keys, 1, 0.6)
                remedy = f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(keys)}"
                raise self.error(key, f"unknown key {quoted(key)}", remedy)


def read_yaml(path: Path, error_type: type[UdboxError], remedy: str, limit: int = MAX_CHARACTERS) -> Section:
    try:
        text = TextSource.open(path, regular=True).read(limit)
        _check_limits(text)
        values = yaml.load(text, _Loader)
    except InputError as error:
        raise error_type(error.cause, error.remedy, path, error.line) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        cause, remedy = _slip(text, line) or (error.problem, remedy)
        raise error_type(f"bad YAML: {cause}", remedy, path, line) from None
    except (yaml.YAMLError, ValueError, TypeError, AttributeError, LookupError) as error:  # from odd !!tags
        cause = str(error).partition("\n")[0]
        raise error_type(f"bad YAML: {cause}", remedy, path) from None
    if values is not None and not isinstance(values, dict):
        raise error_type("the file must hold 'key: value' lines", remedy, path, 1)
    return Section(values or {}, path, error_type, remedy)


def _slip(text: str, line: int | None) -> tuple[str, str] | None:
    """The parser does not name the character that stopped it, and may stop a line later."""
    lines = text.split("\n")[max(line - 2, 0) : line] if line else []
    return next(
        (slip for pattern, slip in _SLIPS.items() if any(re.search(pattern, each) for each in lines)), None
    )


def _either(choices: Collection[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def _check_limits(text: str) -> None:
    """An alias may repeat only a plain value, so that a small file cannot expand into a huge one."""
    depth = aliases = 0
    collections = set()
    for event in yaml.parse(text, _Loader):
        problem = None
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
            collections.add(event.anchor)
            if depth > MAX_NESTING:
                problem = f"nested deeper than the limit of {MAX_NESTING} levels"
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.AliasEvent):
            aliases += 1
            if aliases > MAX_ALIASES or event.anchor in collections:
                problem = f"the limit is {MAX_ALIASES} aliases, each to a single value"
        if problem:
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]

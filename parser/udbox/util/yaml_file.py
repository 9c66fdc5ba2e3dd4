"""YAML files as typed values, read within limits, with errors that name the line.

A type is anything that msgspec checks: a dataclass, a Struct, a Literal, `Annotated[str, Meta(pattern=...)]`.
A Meta's `title` is the noun in the message, and its `description` is the remedy.
"""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NewType, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
import yaml

from udbox.util.errors import InputError, UdboxError, nearest, quoted
from udbox.util.files import TextSource
from udbox.util.sizes import parse_size

MAX_CHARACTERS = 1 << 17
MAX_NESTING = 16
MAX_ALIASES = 100

T = TypeVar("T")
Size = NewType("Size", int)  # bytes, written as 300MiB

_TYPE_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    tuple: "a list",
    Size: "a size, such as 300MiB",
}
_SLIPS = {
    r"^ *\t\s*[^#\s]": ("a line is indented with a tab", "indent with spaces"),
    r"^ *\xa0|^[^#:]*:\xa0": ("there is a no-break space here or in the line above", "type a plain space"),
    r"^```": ("the line is a Markdown fence", "remove it"),
    r"[“”]\{|\}[“”]": ("the quotes are curly", 'type straight ones: "'),
}
_TEXT_TAGS = tuple(f"tag:yaml.org,2002:{name}" for name in ("str", "bool", "timestamp", "value"))


class _Node(msgspec.Struct):
    line: int | None  # of its key, if it has one
    value: Any  # a scalar, a list of nodes, or a dict of them
    written: str | None = None  # a scalar as the file has it: `1.10` and `007` are not 1.1 and 7

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value


class YamlFile:
    """A file of 'key: value' lines. Its mistakes are raised as `error_type`, by default with `remedy`."""

    def __init__(
        self, path: Path, error_type: type[UdboxError], remedy: str, limit: int = MAX_CHARACTERS
    ) -> None:
        self.path, self._error_type, self._remedy = path, error_type, remedy
        try:
            text = TextSource.open(path, regular=True).read(limit)
            values = _Parser(text).document().value
        except InputError as error:
            raise error_type(error.cause, error.remedy, path, error.line) from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            cause, remedy = _slip(text, line) or (error.problem, remedy)
            raise error_type(f"bad YAML: {cause}", remedy, path, line) from None
        except (yaml.YAMLError, ValueError, TypeError, LookupError) as error:  # from odd !!tags
            cause = str(error).partition("\n")[0]
            raise error_type(f"bad YAML: {cause}", remedy, path) from None
        if values is not None and not isinstance(values, dict):
            raise error_type("the file must hold 'key: value' lines", remedy, path, 1)
        self._top = _Node(None, values or {})

    def load(self, kind: type[T], forbid_unknown_keys: bool = False) -> T:
        """An empty field counts as absent. Text is taken as written, and one word alone fills a tuple."""
        loaded: T = self._typed(self._top, kind, "", forbid_unknown_keys)
        return loaded

    def line(self, *keys: str) -> int | None:
        """Of the value that the keys lead to, or of the last of them that the file has."""
        node = self._top
        for key in keys:
            if not isinstance(node.value, dict) or key not in node.value:
                break
            node = node.value[key]
        return node.line

    def error(self, keys: tuple[str, ...], cause: str, remedy: str = "") -> UdboxError:
        """For what a type cannot say."""
        return self._error_type(cause, remedy or self._remedy, self.path, self.line(*keys))

    def _typed(self, node: _Node, kind: Any, key: str, is_closed: bool) -> Any:
        """From the leaves up, since msgspec's own errors name neither a line nor a dict's key."""
        shape, arguments, _ = _shape(kind)
        value, fields = node.value, _fields(shape)
        if shape is Any:
            return node.plain()
        if (shape is dict or fields) and (value is None or isinstance(value, dict)):
            value = {}
            for name, child in (node.value or {}).items():
                if shape is dict:
                    self._typed(_Node(child.line, name, name), arguments[0], name, is_closed)
                    value[name] = self._typed(child, arguments[1], name, is_closed)
                elif name in fields and child.value is not None:
                    value[name] = self._typed(child, fields[name], name, is_closed)
                elif name not in fields and is_closed:
                    close = nearest(name, fields, 1, 0.6)
                    remedy = f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(fields)}"
                    raise self._error_type(f"unknown key {quoted(name)}", remedy, self.path, child.line)
        elif shape is tuple or (shape is list and isinstance(value, list)):
            items = value if isinstance(value, list) else [] if value is None else [node]
            value = [self._typed(item, arguments[0], key, is_closed) for item in items]
        elif shape is Size and node.written is not None:
            try:
                value = parse_size(node.written)
            except ValueError as error:
                cause = f"{quoted(node.written)} is not a size"
                raise self._error_type(cause, str(error), self.path, node.line) from None
        elif shape in (str, Literal) and node.written is not None:
            value = node.written
        else:
            value = node.plain()
        if kind is type(value):
            return value
        try:
            return msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            if fields and (missing := re.fullmatch("Object missing required field `(.*)`", str(error))):
                node, key, kind = _Node(node.line, None), missing[1], fields[missing[1]]
            cause, remedy = _explained(node, kind, key, error)
            raise self._error_type(cause, remedy or self._remedy, self.path, node.line) from None


@cache
def _shape(kind: Any) -> tuple[Any, tuple[Any, ...], msgspec.Meta]:
    """`list, (str,)` and the Meta for `Annotated[list[str], Meta()] | None`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return *_shape(arguments[0])[:2], arguments[1]
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return _shape(arguments[0])
    return origin or kind, arguments, msgspec.Meta()


@cache
def _fields(shape: Any) -> dict[str, Any]:
    """A record's types by their keys; nothing for what is no record."""
    if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        return {field.encode_name: field.type for field in msgspec.structs.fields(shape)}
    return get_type_hints(shape, include_extras=True) if is_dataclass(shape) else {}


def _explained(node: _Node, kind: Any, key: str, error: Exception) -> tuple[str, str]:
    """msgspec's refusal as a cause and a remedy, in the words of the file."""
    shape, choices, meta = _shape(kind)
    remedy = meta.description or ""
    if shape is Literal and not remedy:
        remedy = "use " + " or ".join(", ".join(choices).rsplit(", ", 1))
    if node.value is None:
        return f"{quoted(key)} has no value", remedy
    shown = quoted(node.plain())
    if shape is Literal:
        return f"there is no {meta.title or key.removesuffix('s')} {shown}", remedy
    if meta.title:
        return f"{shown} is not {meta.title}", remedy
    if shape in _TYPE_NAMES:
        return f"{quoted(key)} must be {_TYPE_NAMES[shape]}, not {shown}", remedy
    if (shape is dict or _fields(shape)) and not isinstance(node.value, dict):
        return f"{quoted(key)} must hold 'name: value' lines, not {shown}", remedy
    return f"{quoted(key)}: {error}" if key else str(error), remedy


class _Parser(yaml.CSafeLoader):
    """The safe loader in one pass, except that keys are text and unique, and `no` is Norwegian.

    An alias may repeat only a scalar, so that a small file cannot expand into a huge one.
    """

    def document(self) -> _Node:
        self._anchors: dict[str, _Node] = {}
        self._aliases = 0
        self.get_event()
        if isinstance(self.get_event(), yaml.StreamEndEvent):
            return _Node(None, None)
        top = self._node(self.get_event(), 1)
        self.get_event()
        if not isinstance(event := self.get_event(), yaml.StreamEndEvent):
            raise _refusal("there is a second document", event)
        return top

    def _node(self, event: Any, depth: int) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            node = _Node(line, self._scalar(event), event.value)
            if event.anchor:
                self._anchors[event.anchor] = node
            return node
        if isinstance(event, yaml.AliasEvent):
            self._aliases += 1
            if self._aliases > MAX_ALIASES or event.anchor not in self._anchors:
                raise _refusal(f"the limit is {MAX_ALIASES} aliases, each to a single value", event)
            return msgspec.structs.replace(self._anchors[event.anchor], line=line)
        if depth > MAX_NESTING:
            raise _refusal(f"nested deeper than the limit of {MAX_NESTING} levels", event)
        if event.tag not in (None, self.DEFAULT_MAPPING_TAG, self.DEFAULT_SEQUENCE_TAG):
            raise _refusal(f"the tag {quoted(event.tag)} cannot be used", event)
        if isinstance(event, yaml.SequenceStartEvent):
            return _Node(line, [self._node(item, depth + 1) for item in self._entries()])
        mapping: dict[str, _Node] = {}
        for first in self._entries():
            key = self._node(first, depth + 1)
            if key.written is None or key.written in mapping:
                raise _refusal(f"the key {quoted(key.plain())} is repeated or is not plain text", first)
            held = self._node(self.get_event(), depth + 1)
            mapping[key.written] = _Node(key.line, held.value, None if held.value is None else held.written)
        return _Node(line, mapping)

    def _entries(self) -> Iterator[Any]:
        while not isinstance(event := self.get_event(), yaml.CollectionEndEvent):
            yield event

    def _scalar(self, event: Any) -> Any:
        text = event.value
        tag = event.tag or self.resolve(yaml.ScalarNode, text, event.implicit)  # type: ignore[no-untyped-call]
        if tag.endswith(":bool") and text.lower() in ("true", "false"):
            return text.lower() == "true"
        if tag in _TEXT_TAGS:
            return text
        return self.construct_object(yaml.ScalarNode(tag, text, event.start_mark), deep=True)


def _refusal(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _slip(text: str, line: int | None) -> tuple[str, str] | None:
    """The parser does not name the character that stopped it, and may stop a line later."""
    lines = text.split("\n")[max(line - 2, 0) : line] if line else []
    return next(
        (slip for pattern, slip in _SLIPS.items() if any(re.search(pattern, each) for each in lines)), None
    )

"""Building self-contained pages in which any plain string, and so all of a user's text, is escaped."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from udbox.util.output import atomic_text_file

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Html(str):
    """Markup that `tag` has made."""


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """A trailing underscore in an attribute's name is dropped (`class_`), and others become hyphens."""
    pairs = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_text(value)}"' for key, value in attributes.items()
    )
    return Html(f"<{name}{pairs}>{join(children)}</{name}>")


def join(children: Iterable[object]) -> Html:
    return Html("".join(child if isinstance(child, Html) else _text(child) for child in children))


def table(header: Sequence[object], rows: Iterable[Sequence[object]], text_columns: int = 1) -> Html:
    """The columns after the first `text_columns` are numbers, aligned to the right."""

    def row(cell: str, cells: Sequence[object]) -> Html:
        kinds = ["text"] * text_columns + ["number"] * len(cells)
        return tag("tr", *(tag(cell, value, class_=kind) for value, kind in zip(cells, kinds, strict=False)))

    body = tag("tbody", *(row("td", cells) for cells in rows))
    return tag("div", tag("table", tag("thead", row("th", header)), body), class_="scrolls")


def write_page(path: Path, title: str, *body: object) -> None:
    style = Html((Path(__file__).parent / "templates" / "page.css").read_text(encoding="utf-8"))
    head = Html(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    )
    page = tag(
        "html",
        tag("head", head, tag("title", title), tag("style", style)),
        tag("body", tag("h1", title), *body),
        lang="en",
    )
    with atomic_text_file(path) as file:
        file.write(f"<!DOCTYPE html>\n{page}\n")


def _text(value: object) -> str:
    shown = f"{value:.1f}" if isinstance(value, float) else str(value)
    return escape(_CONTROL.sub("\ufffd", shown))

"""A dependency tree as SVG: words in a row, with labelled arcs above them."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from udbox.reports.html import Html, tag
from udbox.scoring.analysis import DrawnWord
from udbox.scoring.document import ROOT

_LEVEL = 17  # pixels between arcs
_LONGEST_TEXT = 30


def draw_tree(words: Sequence[DrawnWord], description: str) -> Html:
    widths = [max(7.4 * _columns(word.form), 6.2 * _columns(word.label), 20) + 16 for word in words]
    centres = [end - width / 2 for end, width in zip(accumulate(widths), widths, strict=True)]
    levels = _levels(words)
    floor = (max(levels.values(), default=0) + 1) * _LEVEL + 16
    parts = []
    for place, word in enumerate(words):
        x, kind = centres[place], "right" if word.is_correct else "wrong"
        if word.head is None or word.head == ROOT:
            top, label_x = 16.0, x
            path = f"M{x:.1f},{top} V{floor}"
        else:
            # The arc leaves its head a little to one side, so that the head's own arrow stays clear.
            start = centres[word.head] + (6 if word.head < place else -6)
            top = floor - levels[place] * _LEVEL
            label_x, path = (start + x) / 2, f"M{start:.1f},{floor} V{top} H{x:.1f} V{floor}"
        label = _cut(word.label) + (" …" if word.head is None else "")
        parts.append(
            tag(
                "g",
                tag("path", d=path, class_="arc"),
                tag("path", d=f"M{x:.1f},{floor} l-3,-6 h6 z", class_="tip"),
                tag("text", label, x=label_x, y=top - 3, class_="label"),
                tag("text", _cut(word.form), x=x, y=floor + 15, class_="form"),
                class_=kind,
            )
        )
    size = {"width": round(sum(widths)), "height": floor + 24}
    return tag("svg", *parts, **size, class_="tree", role="img", aria_label=description)


def _levels(words: Sequence[DrawnWord]) -> dict[int, int]:
    """Each arc lies one level above the shorter arcs that it spans or crosses."""
    spans = {
        place: (min(place, word.head), max(place, word.head))
        for place, word in enumerate(words)
        if word.head is not None and word.head != ROOT
    }
    skyline = [0] * len(words)
    levels = {}
    for place, (left, right) in sorted(spans.items(), key=lambda item: item[1][1] - item[1][0]):
        levels[place] = max(skyline[left:right]) + 1
        skyline[left:right] = [levels[place]] * (right - left)
    return levels


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"


def _columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in _cut(text))

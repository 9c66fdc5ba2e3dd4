"""The geometry of a dependency tree: words in rows, with labelled arcs above them. tree.html draws it."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from udbox.reports.messages import plain

ROOT = -1

_LEVEL = 17  # pixels between arcs
_LINE = 16  # pixels between lines of text
_LONGEST_TEXT = 30
_ONE_ROW = 1450  # pixels; a page shrinks a row of this width a little, and a wider tree is cut into rows
_ROW = 1050
_MARGIN = 130  # at each end of a row, for the labels of arcs from other rows


@dataclass(frozen=True)
class DrawnWord:
    form: str
    label: str
    head: int | None  # its place in the sentence, ROOT, or None if it has none in the drawing
    is_marked: bool = False  # as wrong, or as doubtful
    tag: str = ""
    details: str = ""  # shown when the pointer rests on the word
    lemma: str = ""


@dataclass(frozen=True)
class PlacedWord:
    word: DrawnWord
    form: str
    lemma: str
    tag: str
    x: int
    path: str  # the arc, ending in an arrow's head; empty if the word has no arc
    label: str
    label_x: int
    label_y: int
    label_anchor: str

    @property
    def is_bracket(self) -> bool:
        """Alone, it would not turn round in a sentence that runs from the right."""
        return any(map(unicodedata.mirrored, self.form)) and not any(map(str.isalnum, self.form))


@dataclass(frozen=True)
class PlacedToken:
    """A multiword token, on a bracket over its words."""

    form: str
    left: int
    right: int


@dataclass(frozen=True)
class Row:
    words: list[PlacedWord]
    tokens: list[PlacedToken]
    width: int
    floor: int  # where the arcs end and the lines of text begin
    form_y: int
    lemma_y: int
    tag_y: int

    @property
    def height(self) -> int:
        return self.tag_y + 9


@dataclass(frozen=True)
class Drawing:
    rows: list[Row]
    direction: str  # ltr or rtl

    @property
    def width(self) -> int:
        return max(row.width for row in self.rows)

    @property
    def height(self) -> int:
        return sum(row.height for row in self.rows)

    def placed_rows(self) -> Iterator[tuple[Row, tuple[int, int]]]:
        """Each with its top left corner."""
        width, top = self.width, 0
        for row in self.rows:
            yield row, (width - row.width if self.direction == "rtl" else 0, top)
            top += row.height


def lay_out(
    words: Sequence[DrawnWord], in_one_row: bool = False, tokens: Mapping[range, str] = {}
) -> Drawing:
    """`tokens` gives the multiword tokens' forms by their words' places."""
    kinds = [unicodedata.bidirectional(letter) for word in words for letter in word.form]
    is_rtl = kinds.count("R") + kinds.count("AL") > kinds.count("L")
    widths = [
        round(
            max(
                7.6 * _columns(word.form),
                6.2 * _columns(word.label),
                7 * _columns(word.tag),
                7 * _columns(word.lemma),
                20,
            )
        )
        + 14
        for word in words
    ]
    for place, word in enumerate(words):
        if word.head is not None and word.head != ROOT and abs(word.head - place) == 1:
            # The label of an arc between neighbours must fit between their centres.
            widths[place] = max(
                widths[place], round(2 * (6.2 * _columns(word.label) + 12)) - widths[word.head]
            )
    for span, form in tokens.items():
        widths[span[0]] += max(round(7 * _columns(form)) + 8 - sum(widths[span.start : span.stop]), 0)
    parts = [range(len(words))] if in_one_row else list(_parts(words, widths, tokens))
    named = {words[place].head for part in parts for place in part if words[place].head not in part}
    rows = [_row(words, widths, tokens, part, named, is_rtl) for part in parts]
    return Drawing(rows, "rtl" if is_rtl else "ltr")


def _parts(words: Sequence[DrawnWord], widths: list[int], tokens: Mapping[range, str]) -> Iterator[range]:
    """Each row ends, within its last third, between tokens and where the fewest arcs are cut."""
    changes = [0] * (len(words) + 1)
    for left, right in _spans(words, range(len(words))).values():
        changes[left + 1] += 1
        changes[right + 1] -= 1
    arcs_cut, edges = list(accumulate(changes)), [0, *accumulate(widths)]
    inner, start = {place for span in tokens for place in span[1:]}, 0
    while edges[-1] - edges[start] > (_ROW if start else _ONE_ROW):
        last = start + 1
        while edges[last + 1] - edges[start] <= _ROW:
            last += 1
        end = min(range(last, last - 1 - (last - start) // 3, -1), key=lambda at: (at in inner, arcs_cut[at]))
        yield range(start, end)
        start = end
    yield range(start, len(words))


def _spans(words: Sequence[DrawnWord], part: range) -> dict[int, tuple[int, int]]:
    """The two ends of each word's arc. A head in another row counts as just beyond this row's end."""
    heads = {place: head for place in part if (head := words[place].head) not in (None, ROOT, place)}
    near = {place: min(max(head or 0, part.start - 1), part.stop) for place, head in heads.items()}
    return {place: (min(place, head), max(place, head)) for place, head in near.items()}


def _levels(spans: dict[int, tuple[int, int]], part: range) -> dict[int, int]:
    """Each arc lies one level above the shorter arcs that it spans or crosses."""
    skyline = dict.fromkeys(range(part.start - 1, part.stop), 0)
    levels = {}
    for place, (left, right) in sorted(spans.items(), key=lambda item: item[1][1] - item[1][0]):
        levels[place] = max(skyline[gap] for gap in range(left, right)) + 1
        skyline.update(dict.fromkeys(range(left, right), levels[place]))
    return levels


def _row(
    words: Sequence[DrawnWord],
    widths: list[int],
    tokens: Mapping[range, str],
    part: range,
    named: set[int | None],
    is_rtl: bool,
) -> Row:
    """The `named` words show their numbers, by which arcs in other rows refer to them."""
    spans = _spans(words, part)
    levels = _levels(spans, part)
    before = _MARGIN if any(left < part.start for left, _ in spans.values()) else 0
    after = _MARGIN if any(right == part.stop for _, right in spans.values()) else 0
    edges = list(accumulate((widths[place] for place in part), initial=before))
    width = edges[-1] + after
    centres = {place: edge + widths[place] // 2 for place, edge in zip(part, edges, strict=False)}
    floor = (max(levels.values(), default=0) + 1) * _LEVEL + 16

    def mirrored(x: int) -> int:
        return width - x if is_rtl else x

    placed = []
    for place in part:
        word, x = words[place], centres[place]
        label, anchor, top = _cut(word.label), "middle", floor - levels.get(place, 0) * _LEVEL
        if word.head is None or place not in spans:
            start, label_x, top = f"M{mirrored(x)},16", x, 16
            label += " …" if word.head is None and label else ""
        elif word.head in part:
            # The arc leaves its head a little to one side, so that the head's own arrow stays clear.
            origin = centres[word.head] + (6 if word.head < place else -6)
            start, label_x = f"M{mirrored(origin)},{floor}V{top}H{mirrored(x)}", (origin + x) // 2
        else:
            label_x = 0 if word.head < place else width
            start = f"M{mirrored(label_x)},{top}H{mirrored(x)}"
            label += f" of {word.head + 1} {_cut(words[word.head].form, 12)}"
            anchor = "end" if mirrored(label_x) else "start"
        path = f"{start}V{floor}m-3,-6l3,6l3,-6" if word.head is not None or word.label else ""
        texts = (
            _cut(word.form),
            _cut(word.lemma),
            (f"{place + 1} " if place in named else "") + _cut(word.tag),
        )
        placed.append(PlacedWord(word, *texts, mirrored(x), path, label, mirrored(label_x), top - 3, anchor))
    brackets = []
    for span, form in tokens.items():
        first, stop = max(span.start, part.start) - part.start, min(span.stop, part.stop) - part.start
        if first < stop:
            brackets.append(PlacedToken(_cut(form), mirrored(edges[first] + 4), mirrored(edges[stop] - 4)))
    form_y = floor + _LINE + (_LINE + 2) * bool(brackets)
    lemma_y = form_y + _LINE * any(each.lemma for each in placed)
    return Row(
        placed, brackets, width, floor, form_y, lemma_y, lemma_y + _LINE * any(each.tag for each in placed)
    )


def _cut(text: str, longest: int = _LONGEST_TEXT) -> str:
    text = plain(text[: longest + 1])
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _columns(text: str) -> float:
    """Roughly the text's width in Latin letters."""
    return sum(map(_letter_width, _cut(text)))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 2
    return 1.3 if letter.isupper() or "\u0900" <= letter < "\u1100" else 1

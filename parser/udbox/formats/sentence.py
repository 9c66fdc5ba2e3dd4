"""A sentence as its CoNLL-U columns, so that whatever udbox does not change comes out as it went in."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from udbox.formats.columns import (
    bytes_in_memory,
    has_value,
    joined_lines,
    outer_rows,
    set_arcs,
    set_tags,
    spelt,
)
from udbox.formats.misc import CONFIDENCE, has_space_after, misc_value, with_misc
from udbox.formats.plus import COLUMN_NAMES as COLUMN_NAMES
from udbox.formats.plus import Layout

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

BYTES_PER_WORD = 250  # what a group may hold for each of its words; treebanks have 50 to 250

Row = list[str]


class _Numerals(dict[int, str]):
    """Looking one up is faster than str(), and a parse needs two for each word."""

    def __missing__(self, number: int) -> str:
        return str(number)


NUMERALS = _Numerals((number, str(number)) for number in range(1000))


@dataclass(slots=True)
class Sentence:
    """`rows` holds words, multiword tokens and empty nodes; `words` shares the words' rows with it."""

    rows: list[Row]
    words: list[Row]
    comments: list[str] = field(default_factory=list)
    line: int = 0  # of the first row, in the file that the sentence came from
    layout: Layout | None = None  # of a CoNLL-U Plus file, in which it is then written
    model: int = field(default=0, compare=False)  # which of the pipeline's models reads its text's script

    @classmethod
    def from_forms(cls, forms: Iterable[str]) -> "Sentence":
        words = [[str(number), form, *"________"] for number, form in enumerate(forms, 1)]
        return cls(list(words), words)

    def copy(self) -> "Sentence":
        rows = [list(row) for row in self.rows]
        words = [row for row in rows if row[ID].isdigit()]
        return Sentence(rows, words, list(self.comments), self.line, self.layout, self.model)

    def tokens(self) -> Iterator[Row]:
        """The rows that spell the text: multiword tokens, and the words outside them."""
        return iter(self.rows if len(self.rows) == len(self.words) else outer_rows(self.rows))

    def text(self) -> str:
        return spelt(self.tokens(), FORM, MISC, _space_after)

    def is_tagged(self) -> bool:
        return has_value(self.words, UPOS, FEATS + 1)

    def drop_old_tree(self) -> None:
        """Remove what describes the arcs: DEPS, the empty nodes that only it connects, and confidences."""
        if has_value(self.rows, DEPS, DEPS + 1) or len(self.rows) != len(self.words):
            self.rows = [row for row in self.rows if "." not in row[ID]]
            for row in self.rows:
                row[DEPS] = "_"
        for word in [word for word in self.words if CONFIDENCE in word[MISC]]:
            word[MISC] = with_misc(word[MISC], CONFIDENCE, None)

    def line_of(self, row: Row) -> int:
        return self.line + next(offset for offset, other in enumerate(self.rows) if other is row)

    def set_tree(self, heads: Sequence[int], labels: Sequence[str]) -> None:
        set_arcs(self.words, HEAD, heads, labels)

    def set_analyses(self, analyses: Iterable[Sequence[str]], replace_lemmas: bool) -> None:
        """Each analysis is a word's LEMMA, UPOS, XPOS and FEATS."""
        set_tags(self.words, LEMMA, analyses, replace_lemmas)

    def to_conllu(self) -> str:
        rows = list(map(self.layout.values, self.rows)) if self.layout else self.rows
        return joined_lines(self.comments, rows) if rows else joined_lines(self.comments, rows)[:-1]


def _space_after(misc: str) -> str:
    if not has_space_after(misc):
        return ""
    spaces = (misc_value(misc, "SpacesAfter") or "").replace("\\s", " ").partition("\\")[0]
    return spaces if spaces and all(unicodedata.category(space) == "Zs" for space in spaces) else " "


def in_groups(sentences: Iterable[Sentence], words: int) -> Iterator[list[Sentence]]:
    """Cut a stream into consecutive groups that just reach `words` words, or as many times BYTES_PER_WORD."""
    group: list[Sentence] = []
    count = size = 0
    for sentence in sentences:
        group.append(sentence)
        count += len(sentence.words) or 1
        size += bytes_in_memory(sentence.comments, sentence.rows)
        if count >= words or size >= words * BYTES_PER_WORD:
            yield group
            group, count, size = [], 0, 0
    if group:
        yield group

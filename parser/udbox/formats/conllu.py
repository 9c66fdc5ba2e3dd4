"""The one CoNLL-U reader: streaming, strict about structure, and silent about what the columns hold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from udbox.formats.columns import plain_sentence
from udbox.formats.misc import CONFIDENCE, with_misc
from udbox.formats.plus import COLUMN_NAMES, HEADER, Layout
from udbox.formats.sentence import DEPREL, FORM, HEAD, ID, Row, Sentence
from udbox.formats.trees import checked_heads
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

MAX_SENTENCE_LINES = 100_000

_Defect = tuple[str, str]  # what is wrong with a line, and its remedy

_RANGE = re.compile(r"([1-9][0-9]{0,8})-([1-9][0-9]{0,8})")
_EMPTY_NODE = re.compile(r"[0-9]{1,9}\.[1-9][0-9]{0,8}")
_NUMBER = re.compile(r"[0-9]+([-.][0-9]+)?")
_INDENT = re.compile(r"^[ \t]+(?=#|[0-9][0-9.-]*\t)")


_OF_THE_TREE = ("HEAD", "DEPREL", "DEPS")


def unindented(line: str) -> str:
    """CoNLL-U that was copied from a page or a program is often indented."""
    return _INDENT.sub("", line) if line[:1] in " \t" else line


def read_conllu(source: TextSource) -> Iterator[Sentence]:
    """Sentences with the usual ten columns, from CoNLL-U Plus too."""
    return Reader(source.name).read(source.chunks())


def has_trees(source: TextSource) -> bool:
    """Whether any word has a HEAD. A file that cannot be read to its end is judged by the rest."""
    with suppress(InputError):
        return any(word[HEAD] != "_" for sentence in read_conllu(source) for word in sentence.words)
    return False


def read_treebank(path: Path) -> list[Sentence]:
    return list(read_trees(path))


def read_trees(path: Path) -> Iterator[Sentence]:
    """Read a file in which every sentence must have a labelled tree."""
    sentence = None
    for sentence in read_conllu(TextSource.open(path)):
        checked_heads(sentence, str(path))
        for word in sentence.words:
            if word[DEPREL] == "_":
                raise InputError("DEPREL is empty", "label every arc", path, sentence.line_of(word))
        yield sentence
    if sentence is None:
        raise InputError("the file has no sentences", "give a treebank in CoNLL-U", path)


class Reader:
    """Comments that no word follows before a blank line pass to the next sentence.

    With `verbatim`, the sentences can be written back as they came: they keep CoNLL-U Plus's columns, of
    which `needed` must be there, and comments at the very end come as a sentence with no rows.
    """

    def __init__(
        self, name: str, first_line: int = 1, verbatim: bool = False, needed: Sequence[str] = ()
    ) -> None:
        self._name, self._verbatim, self._needed = name, verbatim, ["ID", "FORM", *needed]
        self._line = first_line - 1  # the last that was read
        self._layout: Layout | None = None
        self._sentence = Sentence([], [])
        self._range_end = 0

    def read(self, chunks: Iterable[str]) -> Iterator[Sentence]:
        """Each chunk is whole lines, with their newlines."""
        for chunk in chunks:
            at = 0
            while at < len(chunk):
                if not (self._layout or self._sentence.rows or self._sentence.comments):
                    # The compiled loop takes the usual sentence, and leaves the rest to `_read_line`.
                    while found := plain_sentence(chunk, at):
                        rows, words, comments, end = found
                        if (lines := len(comments) + len(rows)) >= MAX_SENTENCE_LINES:
                            break
                        yield Sentence(rows, words, comments, self._line + len(comments) + 1)
                        at, self._line = end, self._line + lines + 1
                if (end := chunk.find("\n", at)) < 0:
                    break
                if sentence := self._read_line(chunk[at:end]):
                    yield sentence
                at = end + 1
        if self._sentence.rows:
            yield self._finished(self._line + 1)
        elif self._sentence.comments and self._verbatim:
            yield self._sentence

    def read_header(self, comment: str) -> bool:
        """If this is a `global.columns` comment, read the lines after it by its columns."""
        if header := HEADER.match(comment):
            self._layout = Layout.of(header[1], self._needed, self._name, self._line)
        return header is not None

    def _read_line(self, line: str) -> Sentence | None:
        """The sentence that the line ends, if any."""
        self._line += 1
        sentence = self._sentence
        if not sentence.rows:
            line = line.removeprefix("\ufeff")  # files joined by cat keep their marks
        if not line.strip(" \t"):
            return self._finished(self._line) if sentence.rows else None
        if (line := unindented(line))[0] != "#":
            sentence.rows.append(row := self._checked_row(line))
            if row[ID].isdigit():
                sentence.words.append(row)
            elif "-" in row[ID]:
                self._range_end = int(row[ID].partition("-")[2])
        elif sentence.rows:
            remedy = "move it above the sentence, or end the sentence with a blank line"
            raise InputError("a comment stands inside a sentence", remedy, self._name, self._line)
        elif not self.read_header(line) or self._verbatim:
            sentence.comments.append(line)
            sentence.line = sentence.line or self._line
        if len(sentence.rows) + len(sentence.comments) > MAX_SENTENCE_LINES:
            cause = f"the sentence is longer than the limit of {MAX_SENTENCE_LINES:,} lines"
            remedy = "split it into sentences, with a blank line after each"
            raise InputError(cause, remedy, self._name, self._line)
        return None

    def _checked_row(self, line: str) -> Row:
        row, layout = line.split("\t"), self._layout
        if defect := _column_defect(row, line, layout.names if layout else COLUMN_NAMES):
            raise InputError(*defect, self._name, self._line)
        if layout:
            row = layout.row(row)[: None if self._verbatim else len(COLUMN_NAMES)]
        if defect := _form_defect(row[FORM]) or _id_defect(
            row[ID], len(self._sentence.words), self._range_end
        ):
            raise InputError(*defect, self._name, self._line)
        return row

    def _finished(self, next_line: int) -> Sentence:
        sentence, words = self._sentence, len(self._sentence.words)
        sentence.line = next_line - len(sentence.rows)
        if self._range_end > words:
            cause = f"the sentence ends at word {words}, inside a range that runs to {self._range_end}"
            raise InputError(cause, "correct the range, or add its words", self._name, next_line - 1)
        if not words:
            raise InputError("the sentence has no words", "add them, or remove it", self._name, sentence.line)
        sentence.layout = self._layout if self._verbatim else None
        self._sentence, self._range_end = Sentence([], []), 0
        return sentence


def _column_defect(values: list[str], line: str, names: Sequence[str]) -> _Defect | None:
    wanted = len(names)
    if len(values) != wanted:
        fields = line.split()
        numbered = bool(fields) and _NUMBER.fullmatch(fields[0]) is not None
        has_all = len(fields) == wanted or (len(fields) > wanted and "_" in fields)
        if numbered and len(values) < wanted and has_all:
            return "the columns are separated by spaces", f"separate all {wanted} with tabs"
        if len(values) == 1:
            return (
                f"{quoted(line)} is plain text, not CoNLL-U",
                "remove the line, or if all the file is text read it so (--from text, in udbox parse)",
            )
        return f"the line has {len(values)} columns, not {wanted}", "separate them with one tab each"
    if "" in values:
        return f"{names[values.index('')]} is empty", "write _ in a column that has no value"
    return None


def _form_defect(form: str) -> _Defect | None:
    return None if form.strip(" ") else ("FORM holds only spaces", "remove the word")


def _id_defect(row_id: str, words: int, range_end: int) -> _Defect | None:
    """`words` have come before this line, and the last multiword token runs to `range_end`."""
    if row_id == str(words + 1):
        return None
    if match := _RANGE.fullmatch(row_id):
        if words < range_end:
            return f"range {row_id} overlaps the range before it", "correct one of the two"
        if not words + 1 == int(match[1]) <= int(match[2]):
            return f"range {row_id} does not run upward from the next word, {words + 1}", "correct the range"
        return None
    if _EMPTY_NODE.fullmatch(row_id):
        return None
    if row_id == "1":
        return f"ID 1 follows word {words}", "end each sentence with a blank line"
    return f"ID is {quoted(row_id)} where {words + 1} should be", "number each sentence's words 1, 2, 3, ..."


def without_trees(source: TextSource) -> Iterator[str]:
    """Lines with their newlines. Empty nodes and confidences go too, as they belong to the tree."""
    names = list(COLUMN_NAMES)
    for line in source.lines():
        line = unindented(line.removeprefix("\ufeff"))
        if header := HEADER.match(line):
            names = header[1].upper().split()
        if line.startswith("#") or not line.strip():
            yield line + "\n"
            continue
        row = dict(zip(names, line.split("\t"), strict=False))
        row |= {name: "_" for name in _OF_THE_TREE if name in row}
        if CONFIDENCE in row.get("MISC", ""):
            row["MISC"] = with_misc(row["MISC"], CONFIDENCE, None)
        if "." not in row.get("ID", ""):
            yield "\t".join(row.values()) + "\n"

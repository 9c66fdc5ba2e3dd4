"""The one CoNLL-U reader: streaming, strict about structure, and silent about what the columns hold."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from udbox.formats.columns import split_columns
from udbox.formats.sentence import COLUMN_NAMES, DEPREL, FORM, ID, NUMERALS, Row, Sentence
from udbox.formats.trees import checked_heads
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

MAX_SENTENCE_LINES = 100_000

_RANGE = re.compile(r"([1-9][0-9]{0,8})-([1-9][0-9]{0,8})")
_EMPTY_NODE = re.compile(r"[0-9]{1,9}\.[1-9][0-9]{0,8}")
_NUMBER = re.compile(r"[0-9]+([-.][0-9]+)?")


def read_conllu(source: TextSource) -> Iterator[Sentence]:
    return parse_lines(source.lines(), source.name)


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


def parse_lines(lines: Iterable[str], name: str, first_number: int = 1) -> Iterator[Sentence]:
    """Comments that no word follows before a blank line pass to the next sentence."""
    comments: list[str] = []
    rows: list[Row] = []
    words: list[Row] = []
    range_end = number = 0

    def finished(next_line: int) -> Sentence:
        first_line = next_line - len(rows)
        if range_end > len(words):
            cause = f"the sentence ends at word {len(words)}, inside a range that runs to {range_end}"
            raise InputError(cause, "correct the range, or add its words", name, next_line - 1)
        if not words:
            raise InputError("the sentence has no words", "add them, or remove it", name, first_line)
        return Sentence(rows, words, comments, first_line)

    for number, line in enumerate(lines, first_number):
        row = split_columns(line)
        if len(row) == 10 and row[ID] == NUMERALS[len(words) + 1] and all(row) and row[FORM][0] != " ":
            words.append(row)
            rows.append(row)
            if len(rows) <= MAX_SENTENCE_LINES:
                continue
        elif not rows and line.startswith("\ufeff"):  # files joined by cat keep their marks
            line = line[1:]
            row = split_columns(line)
        if len(rows) + len(comments) > MAX_SENTENCE_LINES:
            cause = f"the sentence is longer than the limit of {MAX_SENTENCE_LINES:,} lines"
            raise InputError(cause, "split it into sentences, with a blank line after each", name, number)
        if not line.strip(" \t"):
            if rows:
                yield finished(number)
                comments, rows, words, range_end = [], [], [], 0
        elif line[0] == "#":
            if rows:
                remedy = "move it above the sentence, or end the sentence with a blank line"
                raise InputError("a comment stands inside a sentence", remedy, name, number)
            comments.append(line)
        else:
            if defect := _column_defect(row, line) or _id_defect(row[ID], len(words), range_end):
                raise InputError(*defect, name, number)
            rows.append(row)
            if row[ID].isdigit():
                words.append(row)
            elif "-" in row[ID]:
                range_end = int(row[ID].partition("-")[2])
    if rows:
        yield finished(number + 1)


def _column_defect(row: Row, line: str) -> tuple[str, str] | None:
    if len(row) != 10:
        fields = line.split()
        numbered = bool(fields) and _NUMBER.fullmatch(fields[0]) is not None
        if numbered and len(row) < 10 and (len(fields) == 10 or (len(fields) > 10 and "_" in fields)):
            return "the columns are separated by spaces", "separate all 10 with tabs"
        if len(row) == 1:
            return (
                f"{quoted(line)} is plain text, not CoNLL-U",
                "remove the line, or if all the file is text read it so (--from text, in udbox parse)",
            )
        return f"the line has {len(row)} columns, not 10", "separate them with one tab each"
    if "" in row:
        return f"{COLUMN_NAMES[row.index('')]} is empty", "write _ in a column that has no value"
    if not row[FORM].strip(" "):
        return "FORM holds only spaces", "remove the word"
    return None


def _id_defect(row_id: str, words: int, range_end: int) -> tuple[str, str] | None:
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

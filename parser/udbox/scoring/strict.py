"""Reading CoNLL-U as an official scorer does, one sentence at a time, and going on after a defect.

This is not a mode of formats/conllu.py. A scorer accepts lines that the pipeline refuses, such as empty
columns. It also needs whole columns, which are quicker to split than a row for each word.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path

from udbox.formats.sentence import DEPS, FORM, HEAD, NUMERALS
from udbox.formats.trees import depths
from udbox.scoring.rules import Rules
from udbox.util.errors import InputError, quoted
from udbox.util.files import BLOCK_BYTES, TextSource

Report = Callable[[int | None, str], None]  # hears each defect's line and cause; it may raise

_BAD_BYTE = re.compile("[\udc80-\udcff]")
_UTF16_MARKS = ("\udcff\udcfe", "\udcfe\udcff")
_ARCHIVES = ("\x1f\udc8b", "\udcfd7zXZ")


def strict_lines(path: Path, rules: Rules, report: Report) -> Iterator[str]:
    """The file must be plain UTF-8. A defect after which nothing more can be read raises InputError."""

    def blocks() -> Iterator[str]:
        # 2017's scorer ran on Python 2, where a lone CR does not end a line.
        newline = None if rules.since_2018 else "\n"
        with path.open(encoding="utf-8", errors="surrogateescape", newline=newline) as file:
            block, line = file.read(BLOCK_BYTES), 1
            if block.startswith(_UTF16_MARKS):
                raise InputError("the file starts with a byte-order mark", "save it as UTF-8", path, 1)
            if block.startswith(_ARCHIVES):
                raise InputError("the file is compressed", "unpack it", path, 1)
            if "\r" in block and "\n" not in block:
                raise InputError("the lines end in CR alone", "save it with LF line endings", path, 1)
            if block.startswith("\ufeff"):
                report(1, "the file starts with a byte-order mark")
                block = block[1:]
            while block:
                if _BAD_BYTE.search(block):
                    for offset, text in enumerate(block.split("\n")):
                        if bad := _BAD_BYTE.search(text):
                            report(line + offset, f"byte 0x{ord(bad[0]) & 0xFF:02X} is not UTF-8")
                yield block
                line += block.count("\n")
                block = file.read(BLOCK_BYTES)

    try:
        yield from map(str.rstrip, TextSource(str(path), blocks()).lines(), repeat("\r"))
    except OSError as error:
        raise InputError(f"cannot read the file ({error.strerror})", "check its name", path) from None


@dataclass(slots=True)
class ScoredSentence:
    """Words are numbered from 0. Empty nodes are left out, as every scorer passes over them."""

    cells: list[str] = field(default_factory=list)  # ten for each word
    lines: list[int] = field(default_factory=list)
    # Each multiword token by its first word: the word after its last, its FORM and its line.
    ranges: dict[int, tuple[int, str, int]] = field(default_factory=dict)
    heads: list[int] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)  # what each word adds to the text
    is_sound: bool = True


def strict_sentences(
    numbered_lines: Iterable[tuple[int, str]], rules: Rules, report: Report, most_characters: float = math.inf
) -> Iterator[ScoredSentence]:
    """A sentence with a defect is still given, as well as it can be read, but not as sound."""
    sentence = ScoredSentence()
    word_lines: list[str] = []
    range_end = number = size = before = 0  # `before` words are in earlier sentences
    in_sentence = False

    def defect(line: int, cause: str) -> None:
        sentence.is_sound = False
        report(line, cause)

    for number, line in numbered_lines:
        due = len(word_lines) + 1
        if (size := size + len(line)) > most_characters:
            cause = f"the sentence is longer than the limit of {most_characters:,} characters"
            raise InputError(cause, "end each sentence with a blank line", line=number)
        if line.startswith(NUMERALS[due] + "\t") and line.count("\t") == 9:
            word_lines.append(line)
            sentence.lines.append(number)
            in_sentence = True
            continue
        if line.startswith("#"):
            if in_sentence:
                defect(number, "a comment stands inside a sentence")
            continue
        columns = line.split("\t")
        is_empty_node = "." in columns[0] and len(columns) == 10
        # The scorers count a multiword token's words, and read neither their IDs nor where its range begins.
        is_word = _number(columns[0]) == due or (
            due <= range_end and len(columns) == 10 and not is_empty_node
        )
        if due <= range_end and not is_word and not (is_empty_node and rules.enhanced):
            defect(number, f"word {due} of a multiword token should stand here")
        elif not line:
            if not word_lines:
                report(number, "an extra blank line reads as a sentence with no root")
        elif line.isspace():
            defect(number, "the line holds spaces or tabs, but one between sentences must be empty")
        elif len(columns) == 1:
            defect(number, f"{quoted(line)} has no tabs, so this is not CoNLL-U")
        elif len(columns) != 10:
            defect(number, f"the line has {len(columns)} tab-separated columns, not 10")
        elif not is_word and not is_empty_node:
            first, dash, last = columns[0].partition("-")
            if dash and 0 <= _number(first) <= _number(last):
                range_end = due + _number(last) - _number(first)
                sentence.ranges[due - 1] = (range_end, columns[FORM], number)
            elif sentence.is_sound:  # after a lost or added line, every later ID is off too
                defect(number, f"ID is {quoted(columns[0])} where {due} or a range from it should be")
        if is_word or _number(columns[0]) > 0:
            word_lines.append("\t".join([*columns, *"_________"][:10]))
            sentence.lines.append(number)
        if not (in_sentence := bool(line.strip())):
            if word_lines:
                yield _completed(sentence, word_lines, before, rules, defect)
                before += len(word_lines)
            sentence, word_lines, range_end, size = ScoredSentence(), [], 0, 0
    if word_lines:
        yield _completed(sentence, word_lines, before, rules, defect)
    if in_sentence:
        report(number, "the last sentence is not followed by a blank line")
    elif not before:
        report(None, "the file has no words")


def _completed(
    sentence: ScoredSentence,
    word_lines: list[str],
    before: int,
    rules: Rules,
    defect: Callable[[int, str], None],
) -> ScoredSentence:
    """Whole columns are split and checked at once, which is far faster than line by line."""
    cells = sentence.cells = "\t".join(word_lines).split("\t")
    if sentence.is_sound:
        sentence.heads = list(map(_NUMBERS.__getitem__, cells[HEAD::10]))
        for word, cause in _tree_defects(sentence.heads, cells[HEAD::10]):
            defect(sentence.lines[word], cause)
        if rules.enhanced:
            for line, deps in zip(sentence.lines, cells[DEPS::10], strict=True):
                if deps != "_" and enhanced_arcs(deps, len(word_lines), before) is None:
                    defect(line, f"DEPS {quoted(deps)} is not a list of HEAD:DEPREL within this sentence")
    pieces = sentence.pieces = rules.without_spaces("\t".join(cells[FORM::10])).split("\t")
    empty = (
        {word: sentence.lines[word] for word, piece in enumerate(pieces) if not piece} if "" in pieces else {}
    )
    for first, (after, form, line) in sentence.ranges.items():
        for word in range(first, min(after, len(pieces))):
            pieces[word] = rules.without_spaces(form) if word == first else ""
            empty.pop(word, None)
        if not rules.without_spaces(form):
            empty[first] = line
    for line in empty.values():
        defect(line, "FORM is empty")
    return sentence


def _tree_defects(heads: list[int], column: list[str]) -> Iterator[tuple[int, str]]:
    if min(heads) < 0 or max(heads) > len(heads):
        for word, head in enumerate(heads):
            if not 0 <= head <= len(heads):
                yield word, f"HEAD {quoted(column[word])} is neither 0 nor a word of this sentence"
        return
    if -1 in (depth := depths(heads)):
        yield depth.index(-1), "following the heads from this word leads into a cycle"
    if heads.count(0) > 1:
        yield heads.index(0, heads.index(0) + 1), f"the sentence has {heads.count(0)} roots"


def enhanced_arcs(deps: str, words: int, before: int) -> list[tuple[int, str]] | None:
    """The heads and labels in DEPS, less the arcs from empty nodes; None if it is malformed.

    A head is a word's number in the file, from 0, or -1 for the root. `udtools` takes it as an index into
    the words so far, so a negative one counts back from the sentence's start, or then from its end.
    """
    arcs = [arc.partition(":") for arc in deps.split("|")] if deps not in ("", "_") else []
    try:
        heads = range(before + words)
        found = [(int(head), label) for head, _, label in arcs if "." not in head]
        return (
            [(heads[before + head - 1] if head else -1, label) for head, label in found]
            if all(colon for _, colon, _ in arcs)
            else None
        )
    except (ValueError, IndexError):
        return None


def _number(text: str) -> int:
    """As Python's int reads it, which is what the official scorers use; -1 if it cannot."""
    try:
        return int(text)
    except ValueError:
        return -1


class _Numbers(dict[str, int]):
    def __missing__(self, text: str) -> int:
        return _number(text)


_NUMBERS = _Numbers((numeral, number) for number, numeral in NUMERALS.items())

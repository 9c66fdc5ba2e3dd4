"""A CoNLL-U file as the scorer sees it: columns of words, and spans in the file's text without spaces."""

import codecs
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path

from udbox.formats.sentence import DEPREL, FORM, HEAD
from udbox.formats.trees import depths
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

ROOT = -1

_AS_SCORER = "the official scorer gives such a file 0"


@dataclass
class Document:
    """Words are numbered from 0 through the whole file."""

    name: str
    columns: list[list[str]]
    lines: list[int]  # of each word
    heads: list[int]  # a word's number, or ROOT
    sentence_bounds: list[int]  # each sentence's first word, then the number of words
    text: str
    token_bounds: list[int]  # where each token starts in the text, then the text's length
    starts: list[int]  # each word's span: that of its token
    ends: list[int]
    in_range: set[int]  # the words of multiword tokens

    def __len__(self) -> int:
        return len(self.heads)

    @cached_property
    def relations(self) -> list[str]:
        """Labels without their subtypes."""
        plain = {label: label.partition(":")[0] for label in set(self.columns[DEPREL])}
        return [plain[label] for label in self.columns[DEPREL]]

    def sentence_spans(self) -> list[tuple[int, int]]:
        return [(self.starts[first], self.ends[after - 1]) for first, after in pairwise(self.sentence_bounds)]

    def local_heads(self, sentence: int) -> list[int]:
        first, after = self.sentence_bounds[sentence : sentence + 2]
        return [0 if head == ROOT else head - first + 1 for head in self.heads[first:after]]


def read_gold(path: Path) -> Document:
    """Gold files may be packed, or saved with any BOM and any number of blank lines."""
    return _read(_tidied(TextSource.open(path).lines()), str(path), "correct the gold file")


def read_system(path: Path) -> Document:
    """As strict as the official scorer."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the file ({error.strerror})", "check its name", path) from None
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise InputError("the file starts with a byte-order mark", "save it as UTF-8 without one", path, 1)
    if data.startswith((b"\x1f\x8b", b"\xfd7zXZ")):
        raise InputError("the file is compressed", "unpack it", path, 1)
    try:
        lines = data.decode().removesuffix("\n").split("\n") if data else []
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"byte 0x{data[error.start]:02X} is not UTF-8", "save as UTF-8", path, line
        ) from None
    if b"\r" in data:
        lines = [line.rstrip("\r") for line in lines]
    return _read(enumerate(lines, 1), str(path), f"correct it: {_AS_SCORER}")


def _tidied(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    in_sentence, number = False, 0
    for number, line in enumerate(lines, 1):
        if line.strip(" \t"):
            in_sentence = in_sentence or line[0] != "#"
            yield number, line
        elif in_sentence:
            in_sentence = False
            yield number, ""
    if in_sentence:
        yield number + 1, ""


def _read(numbered_lines: Iterable[tuple[int, str]], name: str, remedy: str) -> Document:
    """The loop only sorts lines; whole columns are then split and checked at once, which is far faster."""
    word_lines: list[str] = []
    numbers: list[int] = []
    bounds = [0]
    ranges: dict[int, tuple[int, str, int]] = {}  # first word: the word after the last, FORM, line
    count = range_end = number = 0  # words so far in this sentence
    in_sentence = False

    def defect(cause: str, line: int) -> InputError:
        return InputError(cause, remedy, name, line)

    for number, line in numbered_lines:
        if line.startswith(f"{count + 1}\t") and line.count("\t") == 9:
            word_lines.append(line)
            numbers.append(number)
            count += 1
            in_sentence = True
        elif line.startswith("#"):
            if in_sentence:
                raise defect("a comment stands inside a sentence", number)
        elif count < range_end and not _is_word(line, count + 1):
            raise defect(f"word {count + 1} of a multiword token should stand here", number)
        elif not line:
            if not count:
                raise defect("an extra blank line reads as a sentence with no root", number)
            bounds.append(len(word_lines))
            count, range_end, in_sentence = 0, 0, False
        elif len(columns := line.split("\t")) != 10:
            if len(columns) == 1:
                raise defect(f"{quoted(line)} has no tabs, so this is not CoNLL-U", number)
            raise defect(f"the line has {len(columns)} tab-separated columns, not 10", number)
        else:
            in_sentence = True
            first, dash, last = columns[0].partition("-")
            if _is_word(line, count + 1):  # written oddly, as in 01
                word_lines.append(line)
                numbers.append(number)
                count += 1
            elif dash and _number(first) == count + 1 <= (range_end := _number(last)):
                ranges[len(word_lines)] = (len(word_lines) + range_end - count, columns[FORM], number)
            elif "." not in columns[0]:
                raise defect(
                    f"ID is {quoted(columns[0])} where {count + 1} or a range from it should be", number
                )
    if in_sentence:
        raise defect("the last sentence is not followed by a blank line", number)
    if not word_lines:
        raise InputError("the file has no words", remedy, name)

    cells = "\t".join(word_lines).split("\t")
    table = [cells[column::10] for column in range(10)]
    heads = _heads(table[HEAD], bounds, numbers, name, remedy)

    pieces = [form.replace(" ", "") for form in table[FORM]]  # what each word adds to the text
    in_range = {word for first, (after, _, _) in ranges.items() for word in range(first, after)}
    if "" in pieces and (empty := [w for w, piece in enumerate(pieces) if not piece and w not in in_range]):
        raise defect("FORM is empty", numbers[empty[0]])
    for word, (after, form, number) in ranges.items():
        pieces[word:after] = [form.replace(" ", "")] + [""] * (after - word - 1)
        if not pieces[word]:
            raise defect("FORM is empty", number)
    offsets = [0, *accumulate(map(len, pieces))]
    starts, ends = offsets[:-1], offsets[1:]
    for word, (after, _, _) in ranges.items():
        starts[word:after] = [starts[word]] * (after - word)
    token_bounds = list(dict.fromkeys(offsets)) if ranges else offsets
    return Document(
        name, table, numbers, heads, bounds, "".join(pieces), token_bounds, starts, ends, in_range
    )


def _number(text: str) -> int:
    """As Python's int reads it, which is what the official scorer uses; -1 if it cannot."""
    try:
        return int(text)
    except ValueError:
        return -1


def _is_word(line: str, expected: int) -> bool:
    return line.count("\t") == 9 and _number(line.partition("\t")[0]) == expected


def _heads(column: list[str], bounds: list[int], numbers: list[int], name: str, remedy: str) -> list[int]:
    values = {head: _number(head) for head in set(column)}
    heads = [values[head] for head in column]
    for first, after in pairwise(bounds):
        local = heads[first:after]
        word, cause = 0, ""
        if min(local) < 0 or max(local) > len(local):
            word = next(word for word, head in enumerate(local) if not 0 <= head <= len(local))
            cause = f"HEAD {quoted(column[first + word])} is neither 0 nor a word of this sentence"
        elif -1 in (depth := depths(local)):
            word, cause = depth.index(-1), "following the heads from this word leads into a cycle"
        elif local.count(0) > 1:
            word, cause = local.index(0, local.index(0) + 1), f"the sentence has {local.count(0)} roots"
        if cause:
            raise InputError(cause, remedy, name, numbers[first + word])
        heads[first:after] = [head + first - 1 if head else ROOT for head in local]
    return heads

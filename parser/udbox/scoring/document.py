"""A CoNLL-U file as the scorer sees it: columns of words, and spans in the file's text without spaces."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, pairwise
from pathlib import Path

from udbox.formats.conllu import read_conllu, unindented
from udbox.formats.sentence import DEPREL, FEATS, Sentence
from udbox.scoring.rules import DEFAULT_RULES, Rules, universal_features
from udbox.scoring.strict import Report, strict_lines, strict_sentences
from udbox.util.errors import InputError
from udbox.util.files import TextSource

ROOT = -1


@dataclass
class Document:
    """Words are numbered from 0 through the whole file."""

    name: str
    rules: Rules
    columns: list[list[str]]
    lines: list[int]  # of each word
    heads: list[int]  # a word's number, or ROOT
    sentence_bounds: list[int]  # each sentence's first word, then the number of words
    text: str
    starts: list[int]  # each word's span: that of its token
    ends: list[int]
    in_range: set[int]  # the words of multiword tokens

    def __len__(self) -> int:
        return len(self.heads)

    @cached_property
    def relations(self) -> list[str]:
        """Labels without their subtypes."""
        plain = {label: label.partition(":")[0] for label in set(self.columns[DEPREL])}
        return list(map(plain.__getitem__, self.columns[DEPREL]))

    @cached_property
    def universal_features(self) -> list[str]:
        return list(map(universal_features, self.columns[FEATS]))

    @cached_property
    def token_spans(self) -> dict[int, int]:
        """Each token's end in the text, by its start."""
        return dict(zip(self.starts, self.ends, strict=True))

    @cached_property
    def sentence_spans(self) -> dict[int, int]:
        return {self.starts[first]: self.ends[after - 1] for first, after in pairwise(self.sentence_bounds)}

    def local_heads(self, sentence: int) -> list[int]:
        first, after = self.sentence_bounds[sentence : sentence + 2]
        return [0 if head == ROOT else head - first + 1 for head in self.heads[first:after]]


def read_gold(path: Path, rules: Rules = DEFAULT_RULES) -> Document:
    """Gold files may be packed, CoNLL-U Plus, or saved with any BOM and any number of blank lines."""
    source = TextSource.open(path)
    head = next(source.blocks, "")
    source = TextSource(source.name, chain([head], source.blocks))
    is_plus = head.startswith("# global.columns")
    lines = _numbered(read_conllu(source)) if is_plus else _tidied(source.lines())
    return _read(lines, str(path), rules, _raising(str(path), "correct the gold file"))


def read_system(path: Path, rules: Rules = DEFAULT_RULES, most_text: float = math.inf) -> Document:
    """As strict as the official scorer. The reading stops after `most_text` characters of text."""
    report = _raising(str(path), "correct it: the official scorer gives such a file 0")
    return _read(enumerate(strict_lines(path, rules, report), 1), str(path), rules, report, most_text)


def of_sentences(sentences: Iterable[Sentence], name: str, rules: Rules) -> Document:
    """A defect's line is counted as in the sentences' CoNLL-U."""
    lines = (line for sentence in sentences for line in sentence.to_conllu()[:-1].split("\n"))
    return _read(enumerate(lines, 1), name, rules, _raising(name, "give every sentence a tree"))


def _raising(name: str, remedy: str) -> Report:
    def report(line: int | None, cause: str) -> None:
        raise InputError(cause, remedy, name, line)

    return report


def _numbered(sentences: Iterable[Sentence]) -> Iterator[tuple[int, str]]:
    for sentence in sentences:
        yield from enumerate([*("\t".join(row[:10]) for row in sentence.rows), ""], sentence.line)


def _tidied(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Exactly one blank line after each sentence, and no mark where cat has joined two files."""
    in_sentence, number = False, 0
    for number, line in enumerate(lines, 1):
        if not in_sentence:
            line = line.removeprefix("\ufeff")
        if (line := unindented(line)).strip(" \t"):
            in_sentence = in_sentence or line[0] != "#"
            yield number, line
        elif in_sentence:
            in_sentence = False
            yield number, ""
    if in_sentence:
        yield number + 1, ""


def _read(
    numbered_lines: Iterable[tuple[int, str]],
    name: str,
    rules: Rules,
    report: Report,
    most_text: float = math.inf,
) -> Document:
    cells: list[str] = []
    lines: list[int] = []
    heads: list[int] = []
    pieces: list[str] = []
    ranges: list[range] = []
    bounds = [0]
    for sentence in strict_sentences(numbered_lines, rules, report):
        first = len(heads)
        cells += sentence.cells
        lines += sentence.lines
        pieces += sentence.pieces
        heads += [head + first - 1 if head else ROOT for head in sentence.heads]
        ranges += [range(first + word, first + after) for word, (after, _, _) in sentence.ranges.items()]
        bounds.append(len(heads))
        if (most_text := most_text - len("".join(sentence.pieces))) < 0:
            break
    offsets = [0, *accumulate(map(len, pieces))]
    starts, ends = offsets[:-1], offsets[1:]
    for words in ranges:
        starts[words.start : words.stop] = [starts[words.start]] * len(words)
    columns = [cells[column::10] for column in range(10)]
    in_range = set(chain.from_iterable(ranges))
    return Document(name, rules, columns, lines, heads, bounds, "".join(pieces), starts, ends, in_range)

"""The raw text that the teachers label: a mix of a language's sources, as far as a licence allows."""

import csv
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from udbox.bundle.licences import may_learn_from
from udbox.formats.sentence import FORM, MISC, UPOS, Sentence
from udbox.util.files import TextSource

_INSIDE_WORDS = "-'’"


@dataclass(frozen=True)
class Text:
    path: Path
    row: dict[str, str]  # of the INDEX.tsv

    @property
    def licence(self) -> str:
        """A remark in brackets may name a stricter one, as for questions on Wikipedia's passages."""
        stated, _, remark = self.row["licence"].partition(" (")
        return "CC BY-SA" if "BY-SA" in remark and "BY-SA" not in stated else stated

    @property
    def words(self) -> int:
        return int(self.row["words"])

    @property
    def sentence_words(self) -> float:
        return self.words / int(self.row["lines"])

    def lines(self, words: int) -> list[str]:
        """About so many words. A smaller sample is the start of a larger, so its labels serve for both."""
        lines = [line for line in map(str.strip, TextSource.open(self.path).lines()) if line]
        random.Random(self.row["file"]).shuffle(lines)
        return lines[: round(len(lines) * words / self.words)]


Lines = list[tuple[Text, list[str]]]  # each source, with the lines that are taken from it


def mixed_texts(folder: Path, language: str, words: int, licence: str) -> list[tuple[Text, int]]:
    """Each source and its words. They give equally many sentences, so that no genre swamps the others.

    `language` is a folder of `folder`, or the start of a file's name there, such as no/ntrex-nynorsk.
    """
    with (folder / "INDEX.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    named = (row for row in rows if language in (row["language"], row["file"].partition(".")[0]))
    texts = [Text(folder / row["file"], row) for row in named]
    texts = [each for each in texts if may_learn_from(licence, each.licence)]
    texts.sort(key=lambda each: int(each.row["lines"]))
    shares = []
    for done, text in enumerate(texts):
        share = text.sentence_words / sum(each.sentence_words for each in texts[done:])
        shares.append((text, min(text.words, round(words * share))))
        words -= shares[-1][1]
    return shares


def plainly_tokenized(lines: Iterable[str]) -> Iterator[Sentence]:
    """For a language with no treebank: spaces and punctuation part its words."""
    for line in lines:
        chunks = [list(_tokens(chunk)) for chunk in line.split()]
        sentence = Sentence.from_forms(token for chunk in chunks for token in chunk)
        attached = (at < len(chunk) - 1 for chunk in chunks for at in range(len(chunk)))
        for word, is_attached in zip(sentence.words, attached, strict=True):
            word[UPOS] = "PUNCT" if unicodedata.category(word[FORM][0])[0] == "P" else "X"
            word[MISC] = "SpaceAfter=No" if is_attached else "_"
        yield sentence


def _tokens(chunk: str) -> Iterator[str]:
    def is_mark(at: int) -> bool:
        return unicodedata.category(chunk[at])[0] in "PS"

    def stands_apart(at: int) -> bool:
        is_inner = 0 < at < len(chunk) - 1 and not is_mark(at - 1) and not is_mark(at + 1)
        joins = chunk[at] in _INSIDE_WORDS or re.fullmatch(r"\d[.,:]\d", chunk[at - 1 : at + 2])
        return is_mark(at) and not (is_inner and joins)

    for _, places in groupby(range(len(chunk)), lambda at: stands_apart(at) and chunk[at]):
        yield "".join(chunk[at] for at in places)

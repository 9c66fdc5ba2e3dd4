"""A file of forms and lemmas, and the part of it that a bundle keeps."""

import csv
import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from udbox.formats.sentence import FORM, LEMMA, UPOS, Row
from udbox.segmenters.folding import Spelling
from udbox.taggers.dictionary import Dictionary
from udbox.taggers.lemmatiser import LemmaTables, plain
from udbox.task.catalogue import language_of
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource, unquoted
from udbox.util.output import sha256_of

_MAX_LEMMAS, _MAX_FORMS = 40_000, 30_000  # a bundle then grows by about 200 kB, when packed
_RARE = 2  # uses; such words are the most like those that the treebank lacks
_SWAPPED, _FEW = 1.5, 20  # a language has fewer lemmas than forms
_STATED = re.compile(r'\s*"?#\s*(licen[cs]e|credit)\s*[=:](.*)', re.I)
_REMEDY = "give a form, a tab and its lemma on each line, with the commonest forms first"


@dataclass(frozen=True)
class DictionarySource:
    lemmas: dict[str, list[str]]  # by form, the commonest first
    licence: str
    record: dict[str, Any]  # for the manifest

    @classmethod
    def read(cls, path: Path, code: str) -> "DictionarySource":
        """The file may state `# licence = ...` and `# credit = ...`. `code` is the treebank's."""
        spelling = Spelling(language_of(code))
        lemmas: dict[str, list[str]] = {}
        stated = dict.fromkeys(("licence", "credit"), "not stated")
        for number, line in enumerate(TextSource.open(path).lines(), 1):
            if said := _STATED.match(line):
                stated["credit" if said[1].lower() == "credit" else "licence"] = (
                    said[2].strip('\t ,;"') or "not stated"
                )
            elif len(fields := _fields(line)) > 1 and fields[0] and fields[1]:
                form, lemma = plain(spelling.folded(fields[0])), spelling.folded(fields[1], is_lemma=True)
                if form and lemma and lemma not in (own := lemmas.setdefault(form, [])):
                    own.append(lemma)
            elif any(fields) and not fields[0].startswith("#"):
                raise InputError(f"{quoted(line)} is not a form and a lemma", _REMEDY, path, number)
        if not lemmas:
            raise InputError("the dictionary has no forms", _REMEDY, path)
        if len({each for own in lemmas.values() for each in own}) > max(_SWAPPED * len(lemmas), _FEW):
            raise InputError("it looks as if the lemmas come first", _REMEDY, path)
        licence = stated["licence"]
        record = {"name": path.name, "licence": licence, "credit": stated["credit"], "forms": len(lemmas)}
        return cls(lemmas, licence, {**record, "sha256": sha256_of(path)})

    def beside(self, tables: LemmaTables, words: Iterable[Row]) -> Dictionary:
        """What it adds to a treebank of these words, whose own lemmas and their spelling come first."""
        seen = Counter((word[UPOS], plain(word[FORM]), word[LEMMA]) for word in words if word[LEMMA] != "_")
        tags = self._trust(tables, [word for word, count in seen.items() if count <= _RARE])
        # Some treebanks mark the parts of a compound, as in op_bellen.
        marked = {_unmarked(lemma): lemma for _, _, lemma in sorted(seen) if {"_", "#"} & {*lemma[1:-1]}}
        known = {form.lower() for _, form, _ in seen}
        lemmas = dict.fromkeys(lemma for own in self.lemmas.values() for lemma in own)
        kept = {marked.get(lemma, lemma) for lemma in islice(lemmas, _MAX_LEMMAS)}
        forms: dict[str, list[str]] = {}
        rules = tables.merged(tags, "any")
        for form, listed in self.lemmas.items():
            own = [marked.get(lemma, lemma) for lemma in listed]
            if form.lower() not in known and (
                missed := [each for each in own if each != form and not rules.gives(form, each, "any")]
            ):
                forms[form] = missed
            if len(forms) == _MAX_FORMS:
                break
        return Dictionary.of(tags, kept, forms)

    def _trust(self, tables: LemmaTables, words: Iterable[tuple[str, str, str]]) -> dict[str, float]:
        """As `Dictionary.tags`. A participle's verb, say, is seldom the lemma of an adjective."""
        every: Counter[tuple[str, bool]] = Counter()
        irregular: Counter[tuple[str, bool]] = Counter()
        for upos, form, lemma in words:
            if own := self.lemmas.get(form) or self.lemmas.get(form.lower()):
                key = upos, _unmarked(lemma).lower() in map(str.lower, own)
                every[key] += 1
                irregular[key] += not any(each == form or tables.gives(form, each, upos) for each in own)
        return {
            upos: round(math.log((irregular[upos, True] + 1) / (irregular[upos, False] + 1)), 2)
            for upos, agrees in every
            if agrees and every[upos, True] >= every[upos, False]
        }


def _fields(line: str) -> list[str]:
    """A spreadsheet may have parted them by commas or semicolons. A comment is one field."""
    if "\t" in line or line.startswith("#"):
        return [unquoted(each.strip()) for each in line.strip(" ").split("\t")]
    return [
        each.strip()
        for each in next(csv.reader([line[:1000].strip()], delimiter=";" if ";" in line else ","))
    ]


def _unmarked(lemma: str) -> str:
    return lemma.replace("_", "").replace("#", "")

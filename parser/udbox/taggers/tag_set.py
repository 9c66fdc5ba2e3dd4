"""The classes that our own tagger chooses among, and the way from its choices to CoNLL-U columns."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, XPOS, Row
from udbox.taggers.lemmas import UNCHANGED, Rule, apply_rule, rule_for

OUTPUTS = ("lemma", "upos", "xpos", "feats")  # in the order of their columns

Analysis = tuple[str, str, str, str]

_MAX_CLASSES = 1500
_MAX_RULES = 500
_MAX_DICTIONARY = 60_000


class TagSet:
    """A word that was seen with its UPOS takes its lemma from `dictionary`; any other, from its rule."""

    def __init__(self, classes: dict[str, list[Any]], dictionary: dict[str, dict[str, str]]) -> None:
        self.classes = {**classes, "lemma": [Rule(*rule) for rule in classes["lemma"]]}
        self.dictionary = dictionary  # by UPOS, then form; "" stands for the form itself

    @classmethod
    def collect(cls, words: Sequence[Row]) -> "TagSet":
        def commonest(column: int) -> list[str]:
            return [tag for tag, _ in Counter(word[column] for word in words).most_common(_MAX_CLASSES)]

        seen = Counter((word[UPOS], word[FORM], word[LEMMA]) for word in words)
        dictionary: dict[str, dict[str, str]] = {}
        for (upos, form, lemma), _ in seen.most_common(_MAX_DICTIONARY):
            dictionary.setdefault(upos, {}).setdefault(form, "" if lemma == form else lemma)
        # A rule that only one word follows would never be right for a new one.
        shared = Counter(rule_for(form, lemma) for _, form, lemma in seen).most_common(_MAX_RULES)
        rules = [rule for rule, count in shared if count > 1] or [UNCHANGED]
        classes = {
            "lemma": rules,
            "upos": commonest(UPOS),
            "xpos": commonest(XPOS),
            "feats": commonest(FEATS),
        }
        return cls(classes, dictionary)  # type: ignore[arg-type]

    @classmethod
    def from_json(cls, data: bytes) -> "TagSet":
        return cls(**json.loads(data))

    def to_json(self) -> bytes:
        fields = {"classes": self.classes, "dictionary": self.dictionary}
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()

    def commonest_forms(self) -> dict[str, str]:
        """By UPOS. The dictionary is in order of frequency."""
        return {upos: next(iter(forms)) for upos, forms in self.dictionary.items()}

    def targets(self, words: Iterable[Row]) -> list[list[int]]:
        """For each word, its class in each of OUTPUTS, or -1 if it is too rare to have one."""
        numbers = [{each: number for number, each in enumerate(self.classes[output])} for output in OUTPUTS]
        rule = cache(rule_for)
        values = ((rule(word[FORM], word[LEMMA]), *word[UPOS : FEATS + 1]) for word in words)
        return [[known.get(value, -1) for known, value in zip(numbers, row, strict=True)] for row in values]

    def analyses(self, forms: Iterable[str], choices: Iterable[Sequence[int]]) -> list[Analysis]:
        rules, upos_tags, xpos_tags, feats_tags = (self.classes[output] for output in OUTPUTS)
        lemmas = [self.dictionary.get(upos, {}) for upos in upos_tags]
        analyses = []
        for form, (rule, upos, xpos, feats) in zip(forms, choices, strict=True):
            known = lemmas[upos].get(form)
            lemma = apply_rule(rules[rule], form) if known is None else known or form
            analyses.append((lemma, upos_tags[upos], xpos_tags[xpos], feats_tags[feats]))
        return analyses

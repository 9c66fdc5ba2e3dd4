"""The classes that our own tagger chooses among, and the way from its choices to CoNLL-U columns."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from udbox.features.lexicon_file import Column, Columns
from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, XPOS, Row
from udbox.nn.weights import Floats
from udbox.taggers.combinations import Combination
from udbox.taggers.dictionary import Dictionary
from udbox.taggers.lemmas import UNCHANGED, Rule, is_valid, rule_for
from udbox.taggers.lemmatiser import LemmaTables, Lemmatiser

OUTPUTS = ("lemma", "upos", "xpos", "feats")  # in the order of their columns

Analysis = tuple[str, str, str, str]

_MAX_CLASSES = 1500
_MAX_RULES = 500


class _Classes(msgspec.Struct):
    lemma: list[Rule]
    upos: Columns
    xpos: Columns
    feats: Columns


class _StoredTagSet(msgspec.Struct, forbid_unknown_fields=True):
    """Lemmatiser and LemmaTables describe the tables of lemmas."""

    classes: _Classes
    commonest: Annotated[dict[str, Column], Meta(min_length=1)]
    dictionary: dict[str, Annotated[dict[str, str], Meta(min_length=1)]]
    lemmas: dict[str, frozenset[str]]
    edits: dict[str, dict[str, Annotated[list[int], Meta(min_length=1)]]]
    combinations: list[Combination] = []
    alternations: msgspec.Raw = msgspec.Raw()  # some bundles have this table, which nothing reads


class TagSet:
    """`combinations` are the classes of UPOS, XPOS and FEATS that a word may have together, if known."""

    def __init__(
        self,
        classes: dict[str, list[Any]],
        lemmatiser: Lemmatiser,
        commonest_forms: dict[str, str],
        combinations: Sequence[Combination] = (),
    ) -> None:
        self.classes, self.lemmatiser, self._commonest_forms = classes, lemmatiser, commonest_forms
        self.combinations = combinations

    @classmethod
    def collect(cls, words: Iterable[Row]) -> "TagSet":
        def commonest(column: int) -> list[str]:
            return [tag for tag, _ in Counter(word[column] for word in words).most_common(_MAX_CLASSES)]

        seen = Counter((word[UPOS], word[FORM], word[LEMMA]) for word in words)
        # A rule that only one word follows would never be right for a new one.
        shared = Counter(rule_for(form, lemma) for _, form, lemma in seen).most_common(_MAX_RULES)
        rules = [rule for rule, count in shared if count > 1] or [UNCHANGED]
        tags = {"upos": commonest(UPOS), "xpos": commonest(XPOS), "feats": commonest(FEATS)}
        forms = {upos: form for (upos, form, _), _ in reversed(seen.most_common())}
        return cls({"lemma": rules, **tags}, Lemmatiser.collect(rules, words), forms)

    @classmethod
    def from_json(cls, data: bytes, dictionary: Dictionary | None = None) -> "TagSet":
        """Raises ValueError if a value could not be written to its column."""
        stored = msgspec.json.decode(data, type=_StoredTagSet)
        rules = stored.classes.lemma
        if not all(map(is_valid, rules)):
            raise ValueError("a lemma's rule is malformed")
        lemmas = "".join("".join(by_form.values()) for by_form in stored.dictionary.values())
        if any(map(lemmas.__contains__, "\t\n\r")):  # a pattern for each would slow the start-up
            raise ValueError("the dictionary of lemmas is malformed")
        classes = msgspec.structs.asdict(stored.classes)
        for output, numbers in zip(OUTPUTS[1:], zip(*stored.combinations, strict=True), strict=False):
            if not 0 <= min(numbers) <= max(numbers) < len(classes[output]):
                raise ValueError("a combination names a class that is not there")
        tables = LemmaTables(rules, stored.lemmas, stored.edits)
        lemmatiser = Lemmatiser(rules, stored.dictionary, tables, dictionary)
        return cls(classes, lemmatiser, stored.commonest, stored.combinations)

    def with_lemmas_of(self, words: Iterable[Row]) -> "TagSet":
        """The same classes, with what these words show of lemmas and of combinations."""
        tag_set = TagSet(
            self.classes, Lemmatiser.collect(self.classes["lemma"], words), self._commonest_forms
        )
        tag_set.combine(words)
        return tag_set

    def combine(self, words: Iterable[Row]) -> None:
        """Allow the combinations that these words have."""
        upos, xpos, feats = ({each: at for at, each in enumerate(self.classes[name])} for name in OUTPUTS[1:])
        seen = {(word[UPOS], word[XPOS], word[FEATS]) for word in words}
        found = {(upos[u], xpos[x], feats[f]) for u, x, f in seen if u in upos and x in xpos and f in feats}
        borrowed = {*upos.values()} - {each[0] for each in found}  # a small treebank has some of the others'
        self.combinations = sorted(found | {(tag, xpos.get("_", 0), feats.get("_", 0)) for tag in borrowed})

    def to_json(self) -> bytes:
        fields = {"classes": self.classes, "commonest": self._commonest_forms, **self.lemmatiser.fields()}
        fields["combinations"] = self.combinations
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()

    def commonest_forms(self) -> dict[str, str]:
        """By UPOS."""
        return self._commonest_forms

    def analyses(
        self, forms: Iterable[str], choices: Sequence[Sequence[int]], rule_scores: Floats
    ) -> list[Analysis]:
        """`choices` has each word's class in each of OUTPUTS. rule_scores: [words, lemma rules]."""
        rules, *numbers = map(list, zip(*choices, strict=True)) if choices else ([], [], [], [])
        upos, xpos, feats = (
            list(map(self.classes[output].__getitem__, each))
            for output, each in zip(OUTPUTS[1:], numbers, strict=True)
        )
        lemmas = self.lemmatiser.lemmas(list(forms), upos, rules, rule_scores)
        return list(zip(lemmas, upos, xpos, feats, strict=True))

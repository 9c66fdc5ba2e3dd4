"""What a treebank never does with its labels, or almost never, so that a parser can avoid it too."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from udbox.formats.sentence import DEPREL, HEAD, UPOS, Sentence
from udbox.formats.trees import crossing_arcs

LABELS_FILE = "labels.json"

_ALMOST_NEVER = {"tag": 0.0005, "side": 0.005, "child": 0.0005}  # of a relation's uses
_SELDOM_CROSSED = 0.03
_SELDOM_TWICE = 0.02
_SELDOM_A_HEAD = 0.1
_ENOUGH_USES = 50  # of a relation, to tell what it never does
_CORE = ("subject", "obj")  # UD allows one of each; limits on other relations cost accuracy


@dataclass(frozen=True)
class LabelRules:
    """But for `labels`, the rules name relations: labels without their subtypes."""

    labels: list[str]  # all that the treebank has
    tags: dict[str, list[str]]  # for a relation, the UPOS that its dependent may have
    before_head: list[str]  # the relations whose dependent always comes first
    after_head: list[str]
    projective: list[str]  # those whose arc crosses no other
    single: list[str]  # what a head has at most once; see `slot_of`
    children: dict[str, list[str]]  # for the relation of a function word, those of its own dependents

    @classmethod
    def collect(cls, sentences: Sequence[Sentence]) -> "LabelRules":
        labels: Counter[str] = Counter()
        seen: Counter[tuple[str, str, str]] = Counter()  # a relation, a question about it, and the answer
        for sentence in sentences:
            arcs = [(int(word[HEAD]), word[DEPREL], word[UPOS]) for word in sentence.words]
            relations = ["", *(relation_of(label) for _, label, _ in arcs)]
            crossed = _crossed([head for head, _, _ in arcs])
            seen.update((relations[word], "is", "crossed") for word in crossed)
            for word, (head, label, upos) in enumerate(arcs, 1):
                if head:
                    labels[label] += 1
                    seen[relations[word], "tag", upos] += 1
                    seen[relations[word], "side", "before" if word < head else "after"] += 1
                    seen[relations[head], "child", relations[word]] += 1
            seen.update((relations[head], "is", "head") for head in {head for head, _, _ in arcs})
            slots = Counter((head, slot_of(label)) for head, label, _ in arcs if head)
            seen.update(
                (slot, "slot", "once" if count == 1 else "twice") for (_, slot), count in slots.items()
            )
        uses = Counter(map(relation_of, labels.elements()))
        common = sorted(relation for relation in uses if uses[relation] >= _ENOUGH_USES)

        def usual(relation: str, question: str) -> list[str]:
            least = _ALMOST_NEVER[question] * uses[relation]
            return sorted(key[2] for key, n in seen.items() if key[:2] == (relation, question) and n > least)

        def is_single(slot: str) -> bool:
            once, twice = seen[slot, "slot", "once"], seen[slot, "slot", "twice"]
            return twice <= _SELDOM_TWICE * once

        return cls(
            sorted(labels),
            {relation: usual(relation, "tag") for relation in common},
            [relation for relation in common if usual(relation, "side") == ["before"]],
            [relation for relation in common if usual(relation, "side") == ["after"]],
            [each for each in common if seen[each, "is", "crossed"] <= _SELDOM_CROSSED * uses[each]],
            list(filter(is_single, _CORE)),
            {
                relation: usual(relation, "child")
                for relation in common
                if seen[relation, "is", "head"] < _SELDOM_A_HEAD * uses[relation]
            },
        )

    @classmethod
    def from_json(cls, data: bytes) -> "LabelRules":
        rules = cls(**json.loads(data))
        plain = [rules.labels, rules.before_head, rules.after_head, rules.projective, rules.single]
        for names in [*plain, *rules.tags.values(), *rules.children.values()]:
            if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
                raise ValueError("a rule is not a list of names")
        return rules

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":")).encode()


def relation_of(label: str) -> str:
    return label.partition(":")[0]


def slot_of(label: str) -> str:
    """A nominal and a clausal subject compete. UD marks a clause's second subject as outer."""
    if label.endswith(":outer"):
        return label
    return "subject" if relation_of(label) in ("nsubj", "csubj") else relation_of(label)


def _crossed(heads: list[int]) -> list[int]:
    """The words, from 1, whose arc crosses another."""
    if not any(crossing_arcs(heads)):
        return []
    spans = [(min(head, word), max(head, word)) for word, head in enumerate(heads, 1)]
    return [
        word
        for word, (low, high) in enumerate(spans, 1)
        if any(start < low < end < high or low < start < high < end for start, end in spans)
    ]

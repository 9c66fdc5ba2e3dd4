"""What a language's dictionary adds to a treebank: its lemmas, and the forms that no rule takes to them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from os.path import commonprefix

import msgspec

DICTIONARY_FILE = "dictionary.json"

_KEY = 3  # letters


class Dictionary(msgspec.Struct, forbid_unknown_fields=True):
    """Words that begin alike are lines of one string, which loads far faster than a set, in less memory.

    A lemma's line is the rest of it. A form's line goes on with a field for each of its lemmas:
    a tab, the number of letters to cut as one character from "0" up, and the letters to add.
    """

    tags: dict[str, float]  # each UPOS that it suits, with the log odds that a listed form's lemma is right
    lines: dict[str, str]

    def __post_init__(self) -> None:
        if "\r" in "".join(self.lines.values()):
            raise ValueError("a lemma is malformed")

    @classmethod
    def of(
        cls, tags: dict[str, float], lemmas: Iterable[str], forms: Mapping[str, Collection[str]]
    ) -> "Dictionary":
        entries = [(lemma, "") for lemma in lemmas]
        entries += [(form, "".join(_field(form, each) for each in own)) for form, own in forms.items()]
        lines: dict[str, list[str]] = defaultdict(list)
        for word, fields in sorted(entries):
            lines[word[:_KEY]].append(word[_KEY:] + fields)
        return cls(tags, {key: "\n".join(["", *own, ""]) for key, own in lines.items()})

    @classmethod
    def from_json(cls, data: bytes) -> "Dictionary":
        return msgspec.json.decode(data, type=cls)

    def to_json(self) -> bytes:
        return msgspec.json.encode(self, order="deterministic")

    def has_lemma(self, lemma: str) -> bool:
        return f"\n{lemma[_KEY:]}\n" in self.lines.get(lemma[:_KEY], "")

    def lemmas_of(self, form: str) -> list[str]:
        """Those of the first of its spellings that is listed."""
        for word in dict.fromkeys((form, form.lower(), form.capitalize())):
            if rest := self.lines.get(word[:_KEY], "").partition(f"\n{word[_KEY:]}\t")[2]:
                fields = filter(None, rest.partition("\n")[0].split("\t"))
                return [word[: len(word) - ord(each[0]) + ord("0")] + each[1:] or form for each in fields]
        return []


def _field(form: str, lemma: str) -> str:
    kept = len(commonprefix([form, lemma]))  # noqa: RUF071 (not paths)
    return f"\t{chr(ord('0') + len(form) - kept)}{lemma[kept:]}"

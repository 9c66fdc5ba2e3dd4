"""Splitting words off the front of a token that training did not see, as Hebrew and Arabic need.

UDPipe expands only the tokens that it has seen, and those that end alike.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from udbox.bundle.reading import Bundle
from udbox.nn.weights import blaming
from udbox.segmenters.tokens import Token

PREFIXES_FILE = "prefixes.json"

_SHORTEST_STEM = 2


@dataclass(frozen=True)
class PrefixSplitter:
    """A linear model scores each prefix that a token begins with, the empty one included."""

    prefixes: list[tuple[str, list[str]]]  # each one's letters and its words
    weights: dict[str, float]  # by feature
    stems: list[str]  # the treebank's words
    tokens: list[str]  # those that it has seen whole, which stay as they are

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":")).encode()

    def split(self, tokens: Sequence[Token], text: str) -> None:
        before = ""
        for token in tokens:
            form = text[token.start : token.end]
            if not token.words and (words := self.words_of(form, before)):
                token.words = words
            before = form

    def words_of(self, form: str, before: str) -> list[str]:
        """Empty if the token is one word."""
        if form in self._tokens or " " in form:
            return []
        options = dict(candidates(self.prefixes, form, before, self._stems))
        best = max(options, key=lambda number: sum(self.weights.get(each, 0) for each in options[number]))
        letters, words = self.prefixes[best]
        return [*words, form[len(letters) :]] if words else []

    @cached_property
    def _tokens(self) -> frozenset[str]:
        return frozenset(self.tokens)

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset(self.stems)


def candidates(
    prefixes: Sequence[tuple[str, list[str]]], form: str, before: str, stems: Collection[str]
) -> Iterator[tuple[int, list[str]]]:
    """The number and the features of each prefix that fits."""
    for number, (letters, words) in enumerate(prefixes):
        if letters and not (form.startswith(letters) and len(form) >= len(letters) + _SHORTEST_STEM):
            continue
        stem, last = form[len(letters) :], "".join(words[-1:])
        near = any(each in stems for each in (stem[:-1], stem[:-2]) if len(each) > _SHORTEST_STEM)
        of_stem = [f"k{stem in stems}{near}", f"n{min(len(stem), 8)}", f"a{stem[:1]}", f"a{stem[:2]}"]
        of_stem += [
            f"a{stem[:3]}",
            f"z{stem[-2:]}",
            f"s{stem[:1]}{len(stem)}{stem[-2:]}",
            f"v{stem[:1]}{stem[2:3]}{len(stem)}",
        ]
        of_place = [f"b{before}", f"p{before[:1]}", f"e{before[-2:]}", f"f{form[:2]}", f"z{form[-1:]}"]
        yield number, [f"#{number}", *of_stem, *(f"{last} {each}" for each in (*of_stem, *of_place))]


def load_prefixes(bundle: Bundle) -> PrefixSplitter | None:
    if (data := bundle.read(PREFIXES_FILE)) is None:
        return None
    with blaming(bundle.file_path(PREFIXES_FILE)):
        fields = json.loads(data)
        prefixes = [(str(letters), list(map(str, words))) for letters, words in fields["prefixes"]]
        if prefixes[0] != ("", []) or any(word.split() != [word] for _, words in prefixes for word in words):
            raise ValueError("the list of prefixes is malformed")
        weights = {feature: float(weight) for feature, weight in fields["weights"].items()}
        return PrefixSplitter(
            prefixes, weights, *(list(map(str, fields[each])) for each in ("stems", "tokens"))
        )

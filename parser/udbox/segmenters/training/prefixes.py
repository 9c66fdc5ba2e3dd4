"""Learning which prefixes of an unseen token are words of their own."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from udbox.formats.sentence import FORM, ID, Sentence
from udbox.segmenters.prefixes import PrefixSplitter, candidates

_LEAST_SHARE = 0.1  # of the distinct tokens; where fewer have a prefix, UDPipe's list of them is enough
_LEAST_TOKENS = 3  # distinct ones, of a prefix
_FOLDS, _EPOCHS, _RATE, _DECAY = 10, 8, 0.1, 0.01

Prefix = tuple[str, tuple[str, ...]]  # its letters and its words
_NONE: Prefix = ("", ())


class _Token(NamedTuple):
    form: str
    before: str
    words: list[str]

    @property
    def prefix(self) -> Prefix | None:
        """None for a contraction of another kind."""
        *first, stem = self.words
        if not first:
            return _NONE
        is_prefixed = self.form.endswith(stem) and len(self.form) > len(stem) >= len(first[0])
        return (self.form.removesuffix(stem), tuple(first)) if is_prefixed else None


def learn_prefixes(train: Sequence[Sentence]) -> PrefixSplitter | None:
    """None, unless the treebank has many prefixed tokens."""
    if sum(len(each.rows) - len(each.words) for each in train) < _LEAST_TOKENS:
        return None
    tokens = list(_tokens(train))
    distinct = {token.form: token.prefix for token in tokens}
    counts = Counter(prefix for prefix in distinct.values() if prefix and prefix != _NONE)
    common = [prefix for prefix, count in counts.most_common() if count >= _LEAST_TOKENS]
    if sum(map(counts.__getitem__, common)) < _LEAST_SHARE * len(distinct):
        return None
    return _fitted(tokens, [_NONE, *common])


def _fitted(tokens: list[_Token], prefixes: list[Prefix]) -> PrefixSplitter:
    """Softmax regression. Each fold is learnt as if it were new text, and the others all the treebank."""
    listed, examples = [(letters, list(words)) for letters, words in prefixes], []
    size = len(tokens) // _FOLDS + 1
    for start in range(0, len(tokens), size):
        others = [*tokens[:start], *tokens[start + size :]]
        forms, stems = {each.form for each in others}, {word for each in others for word in each.words}
        for token in tokens[start : start + size]:
            if token.form not in forms and (prefix := token.prefix) in prefixes:
                options = dict(candidates(listed, token.form, token.before, stems))
                if len(options) > 1 and (number := prefixes.index(prefix)) in options:
                    examples.append(([*options.values()], [*options].index(number)))
    weights: dict[str, float] = defaultdict(float)
    shuffler = random.Random(1)
    for epoch in range(1, _EPOCHS + 1):
        for choices, right in shuffler.sample(examples, len(examples)):
            scores = np.array([sum(weights[each] for each in features) for features in choices])
            errors = (raised := np.exp(scores - scores.max())) / raised.sum() - np.eye(len(choices))[right]
            for features, error in zip(choices, errors.tolist(), strict=True):
                for each in features:
                    weights[each] -= _RATE / epoch**0.5 * (error + _DECAY * weights[each])
    return PrefixSplitter(
        listed,
        {feature: round(weight, 2) for feature, weight in sorted(weights.items()) if abs(weight) >= 0.04},
        frozenset(word for token in tokens for word in token.words),
        frozenset(token.form for token in tokens if len(token.words) == 1),
    )


def _tokens(sentences: Sequence[Sentence]) -> Iterator[_Token]:
    before = ""
    for sentence in sentences:
        for row in sentence.tokens():
            first, _, last = row[ID].partition("-")
            words = sentence.words[int(first) - 1 : int(last or first)]
            yield _Token(row[FORM], before, [word[FORM] for word in words])
            before = row[FORM]

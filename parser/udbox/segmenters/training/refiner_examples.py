"""The second stage's training data: gold units in running text, as typed and respelt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from udbox.features.respelling import RUN, respelt
from udbox.formats.sentence import DEPREL, ID, UPOS, Sentence
from udbox.nn.weights import UNKNOWN, Ids
from udbox.segmenters.refiner import TreebankRefiner
from udbox.segmenters.refiner_features import (
    FORM_FEATURES,
    WORD_FEATURES,
    Units,
    form_features,
    list_features,
    units_of,
    word_features,
)
from udbox.segmenters.refiner_network import FeatureIds
from udbox.segmenters.word_list import WordList

_HARD_SHARE = 0.03  # of units inside a word, above which a treebank's words are hard to find
_FOLDS = 8
_SEQUENCE = 100  # units
_FEATURE_DROPOUT, _SPELLING_NOISE = 0.15, 0.2


def starts_paragraph(sentence: Sentence) -> bool:
    return any(comment.startswith(("# newdoc", "# newpar")) for comment in sentence.comments)


class TreebankText:
    """One treebank's sentences, and then the same respelt."""

    def __init__(
        self, sentences: Sequence[Sentence], number: int, seed: int, listed: WordList | None
    ) -> None:
        self.count = len(sentences)
        self.sentences = [*sentences, *respelt(sentences, seed)]
        sample = units_of(sentences[:: self.count // 300 + 1], True).ends_token
        is_hard = sample.count(False) > _HARD_SHARE * len(sample)
        self.listed = listed if is_hard else None
        self.units = [units_of([each], is_hard) for each in self.sentences]
        self.ends_paragraph = np.tile([*map(starts_paragraph, sentences[1:]), False], 2)
        typed = self.units[: self.count]
        plain = {form.lower() for each in typed for at, form in enumerate(each.forms) if at not in each.words}
        expanded = Counter(
            (each.forms[at].lower(), *map(str.lower, words))
            for each in typed
            for at, words in each.words.items()
        )
        expansions = {form: words for (form, *words), _ in expanded.most_common()[::-1] if form in plain}
        self._words = [set(_words_of(each)) if is_hard else set() for each in typed]
        has_spaces = any(
            spaced and not end
            for each in typed
            for spaced, end in zip(each.spaced, each.ends_token, strict=True)
        )
        parts = ["sentences", *["words"] * is_hard, *["contractions"] * bool(expanded)]
        self.refiner = TreebankRefiner(
            number,
            dict.fromkeys(parts, (-1.0, 1.0)),
            sorted(set().union(*self._words)),
            has_spaces,
            expansions,
            bool(self.listed),
        )

    def feature_counts(self) -> Counter[str]:
        """A respelt copy adds its shapes and punctuation, but does not make a rare word look common."""
        typed, copies = self.units[: self.count], self.units[self.count :]
        counts: Counter[str] = Counter()
        for side in (typed, copies):
            for form, count in Counter(chain.from_iterable(each.forms for each in side)).items():
                features = form_features(form)
                is_plain = side is copies and form[-1].isalnum()
                counts.update(dict.fromkeys(features[:2] if is_plain else features, count))
        if self.refiner.dictionary:
            forms = [form for each in typed for form in each.forms]
            counts.update(chain.from_iterable(word_features(forms, set(self.refiner.dictionary))))
            counts.update(list_features(forms, self.listed) if self.listed else ())
        return counts

    def ids(self, numbering: FeatureIds) -> Iterator[Ids]:
        """Each fold is read with the dictionary of the others, since new text has unknown words too."""
        cuts = sorted({self.count * fold // _FOLDS for fold in range(_FOLDS + 1)})
        for offset in (0, self.count):
            for start, end in pairwise(cuts):
                known = set().union(*self._words[:start], *self._words[end:], self.refiner.dictionary[:1])
                fold = self.units[offset + start : offset + end]
                forms, spaced = (
                    [x for each in fold for x in getattr(each, name)] for name in ("forms", "spaced")
                )
                yield numbering.of(
                    Units(forms, spaced, [], [], {}), self.refiner.number, known, (), self.listed
                )

    def targets(self) -> Iterator[tuple[bool, bool, bool, bool, str, str]]:
        """For each unit: the three decisions, whether it has `expansions`, and its token's UPOS and label."""
        for sentence, units in zip(self.sentences, self.units, strict=True):
            words = (sentence.words[int(row[ID].partition("-")[0]) - 1] for row in sentence.tokens())
            word = next(words)
            for at, (form, end) in enumerate(zip(units.forms, units.ends_token, strict=True)):
                is_open = form.lower() in self.refiner.expansions
                label = word[DEPREL].partition(":")[0]
                yield units.ends_sentence[at], end, at in units.words, is_open, word[UPOS], label
                word = next(words, word) if end else word


@dataclass(frozen=True)
class Epoch:
    ids: Ids
    places: NDArray[np.int64]  # of each unit, among all
    lengths: Ids  # of the sequences


class RefinerExamples:
    def __init__(self, texts: Sequence[TreebankText], max_features: int) -> None:
        self._texts = texts
        counts = sum((text.feature_counts() for text in texts), Counter[str]())
        self.features = [each for each, count in counts.most_common(max_features) if count > 1]
        self.reads_lists = any(text.listed for text in texts)
        numbering = FeatureIds(self.features, len(texts), self.reads_lists)
        self._ids = np.concatenate([ids for text in texts for ids in text.ids(numbering)])
        *decisions, upos, labels = zip(*chain.from_iterable(text.targets() for text in texts), strict=True)
        self.decisions = np.array(decisions[:3], np.int32).T
        self.is_open = np.array(decisions[3])
        self.upos, self.labels = (
            np.unique(each, return_inverse=True)[1].astype(np.int32) for each in (upos, labels)
        )
        self.is_hard = np.repeat(
            [bool(text.refiner.dictionary) for text in texts],
            [sum(len(each.forms) for each in text.units) for text in texts],
        )
        self._sizes = np.array([len(each.forms) for text in texts for each in text.units])
        self._ends_paragraph = np.concatenate([text.ends_paragraph for text in texts])
        # Each feature stands twice among the units: as typed, and respelt.
        self._hidden = np.float32(_FEATURE_DROPOUT) + (1 / (1 + np.bincount(self._ids.ravel()) / 2)).astype(
            np.float32
        )

    def epoch(self, random: np.random.Generator, passes: Sequence[float]) -> Epoch:
        """So many passes over each treebank. Sentences often change places, to give new boundaries."""
        order, is_last, first = [], [], 0
        for text, share in zip(self._texts, passes, strict=True):
            runs = -(-text.count // RUN)
            drawn = np.concatenate([random.permutation(runs) for _ in range(int(share) + 1)])
            own = []
            for run in drawn[: max(round(runs * share), 1)].tolist():
                numbers = np.arange(run * RUN, min((run + 1) * RUN, text.count))
                numbers += first + text.count * (random.random() < _SPELLING_NOISE)
                own += (random.permutation(numbers) if random.random() < 0.5 else numbers).tolist()
            order += own
            is_last += [*self._ends_paragraph[own[:-1]], True]
            first += 2 * text.count
        sizes = self._sizes[order]
        ends = np.cumsum(sizes)
        places = np.arange(ends[-1]) + np.repeat(np.cumsum(self._sizes)[order] - ends, sizes)
        paragraphs = pairwise([0, *ends[np.array(is_last)].tolist()])
        lengths = [
            min(_SEQUENCE, end - at) for start, end in paragraphs for at in range(start, end, _SEQUENCE)
        ]
        ids = self._ids[places]
        hidden = random.random(ids.shape, np.float32) < self._hidden[ids]
        hidden[:, :2] &= random.random((len(ids), 1)) < 0.1  # categories and shape are seldom unknown
        hidden[:, FORM_FEATURES:] = False
        hidden[:, -WORD_FEATURES] = self.is_hard[places] & (
            random.random(len(ids)) < 2 * self._hidden[ids[:, -WORD_FEATURES]]
        )
        ids[hidden] = UNKNOWN
        return Epoch(ids, places, np.array(lengths, np.int32))


def _words_of(units: Units) -> Iterator[str]:
    word = ""
    for form, end in zip(units.forms, units.ends_token, strict=True):
        word += form.lower()
        if end:
            yield word
            word = ""

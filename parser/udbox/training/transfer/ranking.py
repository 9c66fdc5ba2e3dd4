"""Each method's ranking of the sources, best first, with a weight for those that it takes."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.features.stored import Stored
from udbox.features.training_data import Source, TrainingData
from udbox.formats.sentence import Sentence
from udbox.pipeline import Pipeline
from udbox.routing.registry import find_models
from udbox.task import catalogue
from udbox.training.held_out import scores_of
from udbox.training.progress import Progress
from udbox.training.transfer import proxies
from udbox.training.transfer.similarity import similarity, vocabulary
from udbox.training.transfer.sources import Donor, adapted, borrowed, first_words

TARGET_COPIES = 3  # as in the DINN paper

_FULL_WEIGHT_WORDS = 10_000  # a smaller source would be repeated too often
_FIRST_ROUND_WORDS = 3000
_AUTO_SOURCES = 5
_AUTO_SPREAD = 6.0  # points of score for each factor of e in weight
_SIMILARITY_SHARE = 0.2


@dataclass(frozen=True)
class Rank:
    source: Donor
    score: float
    weight: float = 0.0


@dataclass(frozen=True)
class Ranking:
    measure: str
    ranks: list[Rank]

    @property
    def taken(self) -> list[Rank]:
        return [rank for rank in self.ranks if rank.weight]


@dataclass(frozen=True)
class Ranker:
    target: Sequence[Sentence]
    sources: Sequence[Donor]
    model_folders: Sequence[Path]
    seed: int
    progress: Progress

    def rank(self, method: str) -> Ranking:
        methods = {
            "auto": self._auto,
            "top3": self._top3,
            "similarity": self._similar,
            "exhaustive": self._tried,
        }
        return methods[method]() if self.target else self._balanced()

    def _top3(self) -> Ranking:
        """A whole model would beat a proxy whatever its language, so the two are never mixed."""
        models = {each.treebank: each for each in reversed(find_models(self.model_folders)) if each.manifest}
        if missing := [source.code for source in self.sources if source.code not in models]:
            if self.model_folders:
                self.progress.note(
                    f"note: proxies stand in for all models, as none is given for {', '.join(missing)}"
                )
            return Ranking("LAS of the source's proxy on the target", _best(self._scored(self._proxy_las), 3))

        def las(source: Donor) -> float:
            parser = Pipeline(models[source.code].open()).parser
            return scores_of(parser, first_words(self.target, proxies.SCORED_WORDS))["LAS"]

        return Ranking("LAS of the source's model on the target", _best(self._scored(las), 3))

    def _similar(self) -> Ranking:
        words = vocabulary(self.target)
        ranks = self._scored(lambda source: similarity(words, vocabulary(source.all_sentences())))
        return Ranking("% of the target's words that are like one of the source's", _best(ranks, 2))

    def _tried(self) -> Ranking:
        """Successive halving: each round keeps the best third of the sources, and doubles their data."""
        held_out = first_words(self.target[::4], proxies.SCORED_WORDS)
        rest = [sentence for number, sentence in enumerate(self.target) if number % 4]
        own = first_words(rest, proxies.SCORED_WORDS // 2)
        field, words = list(self.sources), _FIRST_ROUND_WORDS
        dropped: list[Rank] = []

        def las(source: Donor) -> float:
            other = borrowed(adapted(source.first(words), own, None))
            data = TrainingData({"": [Source(Stored.of(own * TARGET_COPIES)), other]})
            return proxies.proxy_las(proxies.trained_proxy(data, self.seed), held_out)

        while (kept := math.ceil(len(ranks := self._scored(las, field)) / 3)) > 1:
            field, dropped, words = [rank.source for rank in ranks[:kept]], ranks[kept:] + dropped, 2 * words
        measure = "LAS on a held-out quarter of the target, in the last round that the source reached"
        return Ranking(measure, _best(ranks + dropped, 1))

    def _auto(self) -> Ranking:
        words = vocabulary(self.target)

        def score(source: Donor) -> float:
            similar = similarity(words, vocabulary(source.first(proxies.SOURCE_WORDS)))
            return self._proxy_las(source) + _SIMILARITY_SHARE * similar

        ranks = self._scored(score)
        for place, rank in enumerate(ranks[:_AUTO_SOURCES]):
            closeness = math.exp((rank.score - ranks[0].score) / _AUTO_SPREAD)
            ranks[place] = replace(rank, weight=closeness * _size_weight(rank.source))
        return Ranking(
            "LAS of the source's proxy on the target, plus a fifth of the % of similar words", ranks
        )

    def _balanced(self) -> Ranking:
        """With nothing to rank by, each language weighs the same."""
        languages = [catalogue.language_of(source.code) for source in self.sources]
        weights = [
            _size_weight(source) / languages.count(language)
            for source, language in zip(self.sources, languages, strict=True)
        ]
        return Ranking(
            "", [Rank(source, 0.0, weight) for source, weight in zip(self.sources, weights, strict=True)]
        )

    def _proxy_las(self, source: Donor) -> float:
        return proxies.proxy_las(proxies.source_proxy(source), first_words(self.target, proxies.SCORED_WORDS))

    def _scored(self, score: Callable[[Donor], float], sources: Sequence[Donor] = ()) -> list[Rank]:
        def ranks(field: Sequence[Donor]) -> Iterator[Rank]:
            self.progress.start("ranking", len(field))
            for number, source in enumerate(field, 1):
                yield (rank := Rank(source, score(source)))
                self.progress.step(f"source {number}/{len(field)}, {source.code}: {rank.score:.1f}")

        return sorted(ranks(sources or self.sources), key=lambda rank: -rank.score)


def _best(ranks: list[Rank], count: int) -> list[Rank]:
    return [replace(rank, weight=float(place < count)) for place, rank in enumerate(ranks)]


def _size_weight(source: Donor) -> float:
    return min(sum(len(each.words) for each in source.first(_FULL_WEIGHT_WORDS)) / _FULL_WEIGHT_WORDS, 1)

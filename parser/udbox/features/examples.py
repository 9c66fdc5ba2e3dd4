"""The dataset: training data numbered once into shards on disk, and each epoch's noised batches."""

import mmap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import Lexicon
from udbox.features.noise import Noise, NoiseRates, confusion_table
from udbox.features.respelling import origins, respelt
from udbox.features.stored import append, temporary_file
from udbox.features.training_data import Source, TrainingData
from udbox.features.vocabulary import LexiconSettings
from udbox.formats.sentence import FORM, UPOS, Sentence, in_groups
from udbox.nn.batching import Batch, in_batches
from udbox.nn.weights import UNKNOWN, Ids

_SHARD_WORDS = 150_000  # a word takes wrong tags from others of its shard
_WORDS_AT_ONCE = 5000
_RESIDENT_BYTES = 16 << 20  # a larger dataset gives its pages back as it goes
_LOOK_UPS = 100  # between two such times
_MANY_SENTENCES = 50_000  # these make varied batches even of one length, which spares the padding

Targets = Callable[[str, Source, list[Sentence]], Ids]  # [words, columns]: what a learner is to predict


@dataclass(frozen=True)
class ExampleSettings(LexiconSettings, NoiseRates):
    batches_per_epoch: int = 50  # unless they would be larger than max_batch_words
    max_batch_words: int = 1000


@dataclass(frozen=True)
class Minibatch:
    batch: Batch
    ids: Ids  # [words, columns of the lexicon], with noise
    targets: Ids  # [words, columns]
    treebanks: Ids  # [sentences], as places in TrainingData.treebanks
    is_older: NDArray[np.bool_]  # [sentences], as Source has it
    respelt: dict[int, Sentence]  # by place in the batch, those that are read in another spelling
    share_done: float  # of the epoch

    def sentences(self, data: TrainingData) -> list[Sentence]:
        numbers = enumerate(self.batch.sentences)
        return [self.respelt.get(place) or data.sentences[number] for place, number in numbers]


class Examples:
    """A word's row on disk has its ids, whether it is punctuation, its targets, and its confusion table."""

    def __init__(
        self, data: TrainingData, settings: ExampleSettings, lexicon: Lexicon, targets: Targets
    ) -> None:
        self._data, self._settings, self._lexicon, self._targets = data, settings, lexicon, targets
        self._spans, self._lengths = list(data.spans()), data.sentences.lengths
        self._starts = np.cumsum(self._lengths) - self._lengths
        sizes = [len(span) for _, _, span in self._spans]
        self._sources = np.repeat(np.arange(len(sizes)), sizes)  # of each sentence
        self._treebanks = np.array([list(data.treebanks).index(key) for key, _, _ in self._spans], np.int32)
        self._is_older = np.array([each.is_older for each in data.sources])
        self._can_respell = np.array([not (each.retagged or each.delexicalised) for each in data.sources])
        self._noise = Noise(lexicon, settings, imitate_tagger=not any(each.retagged for each in data.sources))
        with temporary_file() as file:
            words = 0
            for key, source, _ in self._spans:
                for shard in self._shards(key, source):
                    self._noise.count(shard, source.copies)
                    shard[:, [-3, -1]] += words
                    append(file, shard.data)
                    words += len(shard)
            self._map = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self._rows = np.frombuffer(self._map, np.int32).reshape(words, -1)

    def epoch(self, random: np.random.Generator, selection: Sequence[int] | None) -> Iterator[Minibatch]:
        """Batches of the selected sentences, of roughly like length, in random order."""
        chosen = np.arange(len(self._lengths)) if selection is None else np.array(selection)
        lengths, settings = self._lengths[chosen], self._settings
        spread = (0.85, 1.15) if len(chosen) < _MANY_SENTENCES else (0.98, 1.02)
        order = chosen[np.argsort(lengths * random.uniform(*spread, len(chosen)), kind="stable")]
        batch_words = min(settings.max_batch_words, int(lengths.sum()) // settings.batches_per_epoch)
        in_order = list(in_batches(self._lengths.tolist(), order.tolist(), batch_words, 1))
        for step, number in enumerate(random.permutation(len(in_order))):
            yield self._minibatch(in_order[number], random, (step + 0.5) / len(in_order))
            self._release()

    def _release(self) -> None:
        if len(self._map) > _RESIDENT_BYTES:
            self._map.madvise(mmap.MADV_DONTNEED)

    def _donors(self, rows: Ids, random: np.random.Generator, mistaken: NDArray[np.bool_]) -> Ids:
        """For each mistaken word, the ids of one of its group. Each look-up brings in many pages."""
        places, found = rows[mistaken, -3] + random.integers(rows[mistaken, -2]), []
        for some in np.array_split(places, len(places) // _LOOK_UPS + 1):
            found.append(self._rows[self._rows[some, -1], : self._lexicon.width])
            self._release()
        return np.concatenate(found)

    def _minibatch(self, numbers: list[int], random: np.random.Generator, share_done: float) -> Minibatch:
        starts, sources = self._starts[numbers], self._sources[numbers]
        parts = [
            self._rows[start:end] for start, end in zip(starts, starts + self._lengths[numbers], strict=True)
        ]
        is_respelt = (random.random(len(numbers)) < self._settings.spelling_noise) & self._can_respell[
            sources
        ]
        copies: dict[int, Sentence] = {}
        for source in np.unique(sources[is_respelt]):
            places = np.flatnonzero(is_respelt & (sources == source)).tolist()
            own = respelt([self._data.sentences[numbers[at]] for at in places], int(random.integers(2**31)))
            ends = np.cumsum([len(copy.words) for copy in own[:-1]], dtype=int)
            numbered = np.split(self._numbered(*self._spans[source][:2], own, own), ends)
            for place, copy, rows in zip(places, own, numbered, strict=True):
                copies[place], parts[place] = copy, np.hstack([rows, parts[place][origins(copy), -3:]])
        rows, lengths, width = (
            np.concatenate(parts),
            np.array([*map(len, parts)], np.int32),
            self._lexicon.width,
        )
        donors = partial(self._donors, rows, random)
        ids = self._noise.added(rows[:, :width], donors, rows[:, width] > 0, lengths, random)
        batch = Batch(numbers, lengths, np.arange(len(rows)))
        origin = self._treebanks[sources], self._is_older[sources]
        return Minibatch(batch, ids, rows[:, width + 1 : -3], *origin, copies, share_done)

    def _shards(self, key: str, source: Source) -> Iterator[Ids]:
        """Of about equal size, so that the last is not too small to show which words are alike."""
        count, read = -(-source.sentences.words // _SHARD_WORDS), source.retagged or source.sentences
        for numbers in np.array_split(np.arange(len(read)), count) if count else ():
            parts, forms, done = [], list[str](), int(numbers[0])
            for group in in_groups(source.sentences.where(numbers), _WORDS_AT_ONCE):
                tagged = read[done : (done := done + len(group))] if source.retagged else group
                parts.append(self._numbered(key, source, group, list(tagged)))
                forms += [word[FORM] for sentence in group for word in sentence.words]
            yield np.hstack([np.concatenate(parts), confusion_table(forms)])

    def _numbered(self, key: str, source: Source, gold: list[Sentence], read: list[Sentence]) -> Ids:
        ids, channels = self._lexicon.encode(read).ids, self._lexicon.channels
        is_punctuation = np.array([word[UPOS] == "PUNCT" for sentence in gold for word in sentence.words])
        if source.delexicalised:
            ids[~is_punctuation, : channels["upos"].start] = UNKNOWN
            if self._data.is_mixed:  # or the pieces of any short word would mean punctuation
                ids[:, channels["affix"]] = UNKNOWN
        return np.column_stack([ids, is_punctuation, self._targets(key, source, gold)]).astype(np.int32)

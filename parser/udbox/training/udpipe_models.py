"""The UDPipe models of a training: the bundle's, with its tokenizer tuned, and those that predict tags."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from udbox.features.stored import Stored
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.training.rule_files import punctuation_files
from udbox.segmenters.training.scores import segmentation_scores
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.taggers.udpipe import UDPipeTagger
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.udpipe import UDPipeSettings, train_udpipe

_WEAK_TOKENS, _WEAK_SENTENCES = 95, 60  # F1
_SENTENCE_WEIGHT = 0.15  # in LAS, roughly what a point of sentences is worth beside a point of tokens


class Segmentation(NamedTuple):
    tokens: float
    sentences: float

    @property
    def worth(self) -> float:
        return self.tokens + _SENTENCE_WEIGHT * self.sentences

    def __str__(self) -> str:
        return f"dev F1 {self.tokens:.2f} on tokens, {self.sentences:.2f} on sentences"


@dataclass(frozen=True)
class UDPipeTraining:
    settings: UDPipeSettings
    checkpoints: Checkpoints
    progress: Progress
    prefix: str = ""  # of its checkpoints

    def model(
        self,
        train: Sequence[Sentence],
        dev: Sequence[Sentence],
        name: str = "udpipe",
        tagger_from: bytes = b"",
    ) -> bytes:
        if model := self.checkpoints.load_bytes(self.prefix + name):
            self.progress.note(f"resuming: {name} is already trained")
            return model
        model = train_udpipe(train, dev, self.settings, self.progress, tagger_from)
        self.checkpoints.save_bytes(self.prefix + name, model)
        return model

    def tuned(
        self, train: Sequence[Sentence], dev: Sequence[Sentence], language: str = ""
    ) -> tuple[bytes, UDPipeSettings]:
        """The model, with the best of a few tokenizers if tuning is on, and its settings."""
        chosen, model = self.settings, self.model(train, dev)
        if not (self.settings.tokenizer_tuning and dev):
            return model, chosen
        files = punctuation_files(train)
        best = segmentation_of(loaded(model), dev, files, language)
        self.progress.note(f"the usual tokenizer: {best}")
        letters = sum(len(sentence.text()) for sentence in train)
        for number, settings in enumerate(candidates(self.settings, best)):
            if letters <= settings.tokenizer_segment:
                continue
            other = replace(self, settings=settings).model(train, dev, f"tokenizer{number + 2}", model)
            found = segmentation_of(loaded(other), dev, files, language)
            sizes = f"dimension {settings.tokenizer_dimension} and segments of {settings.tokenizer_segment}"
            self.progress.note(
                f"with {sizes}: {found}; {'taken' if found.worth > best.worth else 'no better'}"
            )
            if found.worth > best.worth:
                chosen, model, best = settings, other, found
        return model, chosen

    def jackknifed(self, train: Stored, folds: int) -> Stored:
        """Each stretch of the treebank, tagged by a tagger that has seen only the others.

        Stretches rather than a shuffle: a text's own names and terms would make the tags too good.
        """
        tagger_only = replace(self, settings=replace(self.settings, tokenizer_epochs=0, udpipe_tagger=True))
        tagged = []
        for fold in range(folds):
            start, end = len(train) * fold // folds, len(train) * (fold + 1) // folds
            self.progress.note(f"jackknifing, fold {fold + 1}/{folds}")
            model = tagger_only.model(Stored.joined([train[:start], train[end:]]), [], f"fold{fold + 1}")
            tagged.append(Stored.of(retagged(train[start:end], model)))
        return Stored.joined(tagged)


def candidates(usual: UDPipeSettings, found: Segmentation) -> list[UDPipeSettings]:
    """Words that spaces do not mark need a larger memory, and unmarked sentences a longer view."""
    wider = replace(usual, tokenizer_dimension=64)
    longer = replace(usual, tokenizer_segment=200, tokenizer_epochs=max(usual.tokenizer_epochs // 2, 1))
    tries = [wider] * (found.tokens < _WEAK_TOKENS) + [longer] * (found.sentences < _WEAK_SENTENCES)
    return [each for each in tries if each != usual]


def segmentation_of(
    model: UDPipe, gold: Sequence[Sentence], files: Mapping[str, bytes] = {}, language: str = ""
) -> Segmentation:
    scores = segmentation_scores(
        build_segmenter(files, UDPipeTokenizer(model).tokenize, language=language), gold
    )
    return Segmentation(scores["tokens"], scores["sentences"])


def loaded(model: bytes) -> UDPipe:
    with tempfile.NamedTemporaryFile() as file:
        file.write(model)
        file.flush()
        return UDPipe(Path(file.name))


def retagged(sentences: Sequence[Sentence], model: bytes) -> list[Sentence]:
    tagger = UDPipeTagger(loaded(model))
    copies = [sentence.copy() for sentence in sentences]
    for sentence in copies:
        tagger.tag(sentence, replace_lemmas=True)
    return copies

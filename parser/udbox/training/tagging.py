"""The UDPipe side of training: the bundle's model, and predicted tags for the dev and training sets."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.segmenters.training.rule_files import punctuation_files
from udbox.taggers.udpipe import UDPipeTagger
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.segmentation import candidates, segmentation_of
from udbox.training.udpipe import UDPipeSettings, train_udpipe


@dataclass(frozen=True)
class UDPipeTraining:
    settings: UDPipeSettings
    checkpoints: Checkpoints
    progress: Progress

    def model(
        self,
        train: Sequence[Sentence],
        dev: Sequence[Sentence],
        name: str = "udpipe",
        tagger_from: bytes = b"",
    ) -> bytes:
        if model := self.checkpoints.load_bytes(name):
            self.progress.note(f"resuming: {name} is already trained")
            return model
        model = train_udpipe(train, dev, self.settings, self.progress, tagger_from)
        self.checkpoints.save_bytes(name, model)
        return model

    def tuned(self, train: Sequence[Sentence], dev: Sequence[Sentence]) -> tuple[bytes, UDPipeSettings]:
        """The model, with the best of a few tokenizers if tuning is on, and its settings."""
        chosen, model = self.settings, self.model(train, dev)
        if not (self.settings.tokenizer_tuning and dev):
            return model, chosen
        files = punctuation_files(train)
        best = segmentation_of(loaded(model), dev, files)
        self.progress.note(f"the usual tokenizer: {best}")
        letters = sum(len(sentence.text()) for sentence in train)
        for number, settings in enumerate(candidates(self.settings, best)):
            if letters <= settings.tokenizer_segment:
                continue
            other = replace(self, settings=settings).model(train, dev, f"tokenizer{number + 2}", model)
            found = segmentation_of(loaded(other), dev, files)
            sizes = f"dimension {settings.tokenizer_dimension} and segments of {settings.tokenizer_segment}"
            self.progress.note(
                f"with {sizes}: {found}; {'taken' if found.worth > best.worth else 'no better'}"
            )
            if found.worth > best.worth:
                chosen, model, best = settings, other, found
        return model, chosen

    def jackknifed(self, train: Sequence[Sentence], folds: int) -> list[Sentence]:
        """Each stretch of the treebank, tagged by a tagger that has seen only the others.

        Stretches rather than a shuffle: a text's own names and terms would make the tags too good.
        """
        tagger_only = replace(self, settings=replace(self.settings, tokenizer_epochs=0, udpipe_tagger=True))
        tagged = []
        for fold in range(folds):
            start, end = len(train) * fold // folds, len(train) * (fold + 1) // folds
            self.progress.note(f"jackknifing, fold {fold + 1}/{folds}")
            model = tagger_only.model([*train[:start], *train[end:]], [], f"fold{fold + 1}")
            tagged += retagged(train[start:end], model)
        return tagged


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

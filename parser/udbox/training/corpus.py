"""The files that a training request names, read and checked."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from udbox.features.spelling import normalised
from udbox.features.vectors import Vectors, read_vectors
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.nfc import in_nfc
from udbox.training.progress import Progress
from udbox.training.request import TrainingRequest
from udbox.training.sentences import (
    MAX_TRAINING_SENTENCE_WORDS,
    checksum,
    count_words,
    learnable,
    sentence_checksum,
)
from udbox.util.errors import InputError, UsageError


def read_gold(path: Path) -> list[Sentence]:
    """In NFC, as models see all text."""
    return list(map(in_nfc, read_treebank(path)))


@dataclass(frozen=True)
class Corpus:
    treebanks: list[list[Sentence]]
    dev: list[Sentence]
    vectors: Vectors | None
    given_udpipe: bytes | None

    @classmethod
    def read(cls, request: TrainingRequest, progress: Progress) -> "Corpus":
        treebanks = [read_gold(path) for path in request.train]
        given_udpipe = request.udpipe.read_bytes() if isinstance(request.udpipe, Path) else None
        corpus = cls(treebanks, read_gold(request.dev) if request.dev else [], None, given_udpipe)
        train, limit = corpus.train, MAX_TRAINING_SENTENCE_WORDS
        if (left_out := len(train) - len(learnable(train))) == len(train) > 0:
            raise InputError(f"every sentence has more than {limit} words", "split them", request.train[0])
        if (request.jackknife or 0) > len(train):
            raise UsageError(
                f"{len(train)} sentence(s) cannot make {request.jackknife} folds", "lower --jackknife"
            )
        if train:
            progress.note(f"{len(train):,} training sentence{'s' * (len(train) > 1)}, {corpus.words:,} words")
        if left_out:
            progress.note(f"the parser leaves out {left_out} sentence(s) of over {limit} words")
        if request.embeddings is None:
            return corpus
        forms = {normalised(word[FORM]) for sentence in train for word in sentence.words}
        vectors = read_vectors(request.embeddings, forms)
        if not (covered := len(forms.intersection(vectors.words))):
            raise InputError("no word of the treebank has a vector", "check the language", request.embeddings)
        progress.note(
            f"{len(vectors.words):,} vectors kept, for {covered / len(forms):.0%} of the vocabulary"
        )
        return replace(corpus, vectors=vectors)

    @property
    def train(self) -> list[Sentence]:
        return [sentence for treebank in self.treebanks for sentence in treebank]

    @property
    def words(self) -> int:
        return count_words(self.train)

    def checksums(self) -> dict[str, Any]:
        vectors = (
            [" ".join(self.vectors.words).encode(), self.vectors.values.tobytes()] if self.vectors else []
        )
        others = checksum([self.given_udpipe or b"", *vectors])
        return {
            "train": sentence_checksum(self.train),
            "dev": sentence_checksum(self.dev),
            "others": others,
        }

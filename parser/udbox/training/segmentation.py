"""Tuning UDPipe's tokenizer on the dev set, where the usual one is weak."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.training.scores import segmentation_scores
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.training.udpipe import UDPipeSettings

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


def candidates(usual: UDPipeSettings, found: Segmentation) -> list[UDPipeSettings]:
    """Words that spaces do not mark need a larger memory, and unmarked sentences a longer view."""
    wider = replace(usual, tokenizer_dimension=64)
    longer = replace(usual, tokenizer_segment=200, tokenizer_epochs=max(usual.tokenizer_epochs // 2, 1))
    tries = [wider] * (found.tokens < _WEAK_TOKENS) + [longer] * (found.sentences < _WEAK_SENTENCES)
    return [each for each in tries if each != usual]


def segmentation_of(model: UDPipe, gold: Sequence[Sentence], files: Mapping[str, bytes] = {}) -> Segmentation:
    scores = segmentation_scores(build_segmenter(files, UDPipeTokenizer(model).tokenize), gold)
    return Segmentation(scores["tokens"], scores["sentences"])

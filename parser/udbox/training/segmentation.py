"""Tuning UDPipe's tokenizer on the dev set, where the usual one is weak."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from udbox.formats.sentence import FORM, MISC, Sentence
from udbox.formats.text import PARAGRAPH_END
from udbox.nn.runtime.udpipe import UDPipe
from udbox.segmenters.segmenting import segment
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


def segmentation_of(model: UDPipe, gold: Sequence[Sentence]) -> Segmentation:
    found = list(segment(map(_running_text, gold), model.tokenize, spaces_in_forms=False))
    sizes = [
        [[len("".join(token[FORM].split())) for token in each.tokens()] for each in side]
        for side in (gold, found)
    ]
    tokens = [_spans(size for sentence in side for size in sentence) for side in sizes]
    return Segmentation(_f1(*tokens), _f1(*(_spans(map(sum, side)) for side in sizes)))


def _running_text(sentence: Sentence) -> str:
    starts_paragraph = any(comment.startswith(("# newdoc", "# newpar")) for comment in sentence.comments)
    is_spaced = "SpaceAfter=No" not in list(sentence.tokens())[-1][MISC]
    return PARAGRAPH_END * starts_paragraph + sentence.text() + " " * is_spaced


def _spans(sizes: Iterable[int]) -> set[tuple[int, int]]:
    return set(pairwise(accumulate(sizes, initial=0)))


def _f1(gold: set[tuple[int, int]], found: set[tuple[int, int]]) -> float:
    return 200 * len(gold & found) / (len(gold) + len(found))

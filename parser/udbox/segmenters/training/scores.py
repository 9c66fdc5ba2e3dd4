"""Scoring a segmenter against gold sentences, and choosing how much the second stage has to say."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

from udbox.formats.misc import has_space_after
from udbox.formats.sentence import MISC, Sentence
from udbox.formats.text import PARAGRAPH_END
from udbox.segmenters.refiner import Refiner, TreebankRefiner
from udbox.segmenters.refiner_features import units_of
from udbox.segmenters.refiner_network import RefinerNetwork
from udbox.segmenters.segmenter import Segmenter, Tokenize
from udbox.segmenters.training.refiner_examples import starts_paragraph

# Few, as a dev set may be small; the first of equals wins.
_VOTES = ([-1.0, 1.0], [0.0, 0.0], [-2.5, 2.5], [0.0, 1.5], [0.8, 0.8])


def running_text(sentence: Sentence) -> str:
    is_spaced = has_space_after(list(sentence.tokens())[-1][MISC])
    return PARAGRAPH_END * starts_paragraph(sentence) + sentence.text() + " " * is_spaced


def segmentation_scores(segmenter: Segmenter, gold: Sequence[Sentence]) -> dict[str, float]:
    """F1 in percent: of tokens, of whole sentences, of sentence ends, and of contractions."""
    sides = _items(gold), _items(list(segmenter.segment(map(running_text, gold))))
    return {
        name: 200 * len(wanted & sides[1][name]) / max(len(wanted) + len(sides[1][name]), 1)
        for name, wanted in sides[0].items()
    }


def tuned(
    network: RefinerNetwork, treebank: TreebankRefiner, tokenize: Tokenize, dev: Sequence[Sentence]
) -> tuple[TreebankRefiner, dict[str, list[float]]]:
    """Keep each part only if, with its best votes, it beats UDPipe. Also gives F1 without and with it."""
    first_stage, figures = cache(tokenize), {}
    kept: dict[str, list[float]] = {}

    def score(metric: str, votes: dict[str, list[float]]) -> float:
        refiner = Refiner(network, replace(treebank, votes=votes))
        segmenter = Segmenter(lambda text: [each.copy() for each in first_stage(text)], refiner.refine)
        return round(segmentation_scores(segmenter, dev)[metric], 2)

    for part, metric in (("words", "tokens"), ("sentences", "ends"), ("contractions", "contractions")):
        if part in treebank.votes:
            alone, scores = score(metric, kept), [score(metric, {**kept, part: each}) for each in _VOTES]
            if max(scores) > alone:
                kept[part] = _VOTES[scores.index(max(scores))]
            figures[part] = [alone, max(alone, *scores)]
    return replace(treebank, votes=kept), figures


def _items(sentences: Sequence[Sentence]) -> dict[str, set[Any]]:
    units = units_of(sentences, False)
    ends = list(accumulate(len("".join(form.split())) for form in units.forms))
    sentence_ends = [end for end, is_last in zip(ends, units.ends_sentence, strict=True) if is_last]
    return {
        "tokens": set(pairwise([0, *ends])),
        "sentences": set(pairwise([0, *sentence_ends])),
        "ends": set(sentence_ends),
        "contractions": {(ends[at], *map(str.lower, words)) for at, words in units.words.items()},
    }

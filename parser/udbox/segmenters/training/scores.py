"""Scoring a segmenter against gold sentences."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from udbox.formats.misc import has_space_after
from udbox.formats.sentence import MISC, Sentence
from udbox.formats.text import PARAGRAPH_END
from udbox.segmenters.refiner_features import units_of
from udbox.segmenters.segmenting import Segmenter
from udbox.segmenters.training.refiner_examples import starts_paragraph


def running_text(sentence: Sentence) -> str:
    is_spaced = has_space_after(list(sentence.tokens())[-1][MISC])
    return PARAGRAPH_END * starts_paragraph(sentence) + sentence.text() + " " * is_spaced


def segmentation_scores(segmenter: Segmenter, gold: Sequence[Sentence]) -> dict[str, float]:
    """F1 in percent: of tokens, of words, of whole sentences, of sentence ends, and of contractions."""
    sides = _items(gold), _items(list(segmenter.segment(map(running_text, gold))))
    return {
        name: 200 * len(wanted & sides[1][name]) / max(len(wanted) + len(sides[1][name]), 1)
        for name, wanted in sides[0].items()
    }


def _items(sentences: Sequence[Sentence]) -> dict[str, set[Any]]:
    units = units_of(sentences, False)
    ends = list(accumulate(len("".join(form.split())) for form in units.forms))
    sentence_ends = [end for end, is_last in zip(ends, units.ends_sentence, strict=True) if is_last]
    tokens = list(pairwise([0, *ends]))
    return {
        "tokens": set(tokens),
        "words": {
            (span, place, word.lower())
            for at, span in enumerate(tokens)
            for place, word in enumerate(units.words.get(at, [""]))
        },
        "sentences": set(pairwise([0, *sentence_ends])),
        "ends": set(sentence_ends),
        "contractions": {(ends[at], *map(str.lower, words)) for at, words in units.words.items()},
    }

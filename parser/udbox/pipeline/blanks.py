"""Completing a sentence that its user has tagged in part."""

from collections.abc import Sequence

from udbox.formats.columns import has_value
from udbox.formats.sentence import FEATS, LEMMA, UPOS, XPOS, Sentence


def has_blanks(sentence: Sentence, lemmas: bool) -> bool:
    """Treebanks have `_` as a value in XPOS and FEATS, and as the lemma of a word here and there."""
    words = sentence.words
    if "_" in [word[UPOS] for word in words]:
        return True
    lemmas = lemmas and (sentence.layout is None or LEMMA in sentence.layout.places)
    return lemmas and not has_value(words, LEMMA, LEMMA + 1)


def fill_blanks(sentence: Sentence, analyses: Sequence[Sequence[str]]) -> None:
    """Each analysis is a word's LEMMA, UPOS, XPOS and FEATS. The user's own values stay."""
    unused = [column for column in (XPOS, FEATS) if all(word[column] == "_" for word in sentence.words)]
    for word, analysis in zip(sentence.words, analyses, strict=True):
        predicted = dict(zip((LEMMA, UPOS, XPOS, FEATS), analysis, strict=True))
        finer = (XPOS, FEATS) if word[UPOS] == "_" else unused if word[UPOS] == predicted[UPOS] else ()
        for column in (LEMMA, UPOS, *finer):
            if word[column] == "_":
                word[column] = predicted[column]

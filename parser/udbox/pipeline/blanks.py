"""Completing a sentence that its user has tagged in part."""

from collections.abc import Sequence

from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, XPOS, Sentence


def has_blanks(sentence: Sentence, lemmas: bool) -> bool:
    """A `_` in XPOS or FEATS is a value. So is the lemma of `_`, or of a word's second half (UPOS X)."""
    lemmas = lemmas and (sentence.layout is None or LEMMA in sentence.layout.places)
    for word in sentence.words:
        if word[UPOS] == "_" or (lemmas and word[LEMMA] == "_" != word[FORM] and word[UPOS][0] != "X"):
            return True
    return False


def fill_blanks(sentence: Sentence, analyses: Sequence[Sequence[str]]) -> None:
    """Each analysis is a word's LEMMA, UPOS, XPOS and FEATS. The user's own values stay."""
    unused = [column for column in (XPOS, FEATS) if all(word[column] == "_" for word in sentence.words)]
    for word, analysis in zip(sentence.words, analyses, strict=True):
        predicted = dict(zip((LEMMA, UPOS, XPOS, FEATS), analysis, strict=True))
        finer = (XPOS, FEATS) if word[UPOS] == "_" else unused if word[UPOS] == predicted[UPOS] else ()
        for column in (LEMMA, UPOS, *finer):
            if word[column] == "_":
                word[column] = predicted[column]

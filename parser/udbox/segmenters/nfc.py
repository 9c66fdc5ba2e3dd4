"""Models see Unicode's composed form, NFC, whatever was typed."""

import re
import unicodedata
from functools import partial

from udbox.formats.sentence import FORM, LEMMA, Sentence
from udbox.formats.text import OTHER_SPACES
from udbox.segmenters.clusters import CLUSTER, pattern
from udbox.segmenters.passes import Edited, Stretch
from udbox.segmenters.tokens import Edit, EditedText, Token

nfc = partial(unicodedata.normalize, "NFC")

_WORD = re.compile(f"[^ {OTHER_SPACES}]+")


def in_nfc(sentence: Sentence) -> Sentence:
    """The sentence itself if its forms are NFC; otherwise a copy with NFC forms and lemmas."""
    if unicodedata.is_normalized("NFC", " ".join([row[FORM] for row in sentence.rows])):
        return sentence
    sentence = sentence.copy()
    for row in sentence.rows:
        row[FORM], row[LEMMA] = nfc(row[FORM]), nfc(row[LEMMA])
    return sentence


def composed(stretch: Stretch) -> Edited | None:
    """The text in NFC, made so one grapheme cluster at a time."""
    if unicodedata.is_normalized("NFC", typed := stretch.text):
        return None
    edits = [
        Edit(word.start() + cluster.start(), word.start() + cluster.end(), replacement)
        for word in _WORD.finditer(typed)
        if not unicodedata.is_normalized("NFC", word[0])
        for cluster in pattern(CLUSTER).finditer(word[0])
        if (replacement := nfc(cluster[0])) != cluster[0]
    ]
    if not edits:
        return None
    edited = EditedText(typed, edits)
    return Edited(edited.text, lambda tokens: _with_typed_words(edited.undo(tokens), typed))


def _with_typed_words(tokens: list[Token], typed: str) -> list[Token]:
    """The words of a multiword token have decomposed accents if the token was typed with them."""
    for token in tokens:
        if token.words and not unicodedata.is_normalized("NFC", typed[token.start : token.end]):
            token.words = [unicodedata.normalize("NFD", word) for word in token.words]
    return tokens

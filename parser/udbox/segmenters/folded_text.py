"""Showing the segmenter folded text, and giving its tokens the characters that were typed."""

import re
import unicodedata
from functools import partial
from itertools import accumulate, pairwise

from udbox.formats.text import OTHER_SPACES
from udbox.segmenters.clusters import CLUSTER, pattern
from udbox.segmenters.folding import Fold, Spelling, nfc
from udbox.segmenters.passes import Edited, Stretch, TextEdit
from udbox.segmenters.tokens import Edit, EditedText, Token

_WORD = re.compile(f"[^ {OTHER_SPACES}]+")


class FoldedText:
    """Two passes, between which the others see the text as `Spelling.folded` gives it."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._edits: list[TextEdit] = []

    def do(self, stretches: list[Stretch]) -> None:
        if unusual := [each for each in stretches if self._spelling.may_change(each.text)]:
            self._edits = self._edits or self._all_edits()
            for edit in self._edits:
                edit.do(unusual)

    def undo(self, stretches: list[Stretch]) -> None:
        edited = [each for each in stretches if each.before]
        for edit in reversed(self._edits):
            edit.undo(edited)

    def _all_edits(self) -> list[TextEdit]:
        edits = [TextEdit(_composed)]
        for fold in self._spelling.folds:
            edits.append(replacing := TextEdit(partial(_folded, fold)))
            edits.append(TextEdit(partial(_composed_after, replacing)))
        return edits


def _composed_after(edit: TextEdit, stretch: Stretch) -> Edited | None:
    return _composed(stretch) if edit in stretch.before else None


def _composed(stretch: Stretch) -> Edited | None:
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
    return Edited(edited.text, lambda tokens: _with_typed_accents(_undone(edited, typed, tokens), typed))


def _with_typed_accents(tokens: list[Token], typed: str) -> list[Token]:
    """The words of a multiword token have decomposed accents if the token was typed with them."""
    for token in tokens:
        form = typed[token.start : token.end]
        if token.words and form != "".join(token.words) and not unicodedata.is_normalized("NFC", form):
            token.words = [unicodedata.normalize("NFD", word) for word in token.words]
    return tokens


def _folded(fold: Fold, stretch: Stretch) -> Edited | None:
    typed, edits = stretch.text, []
    for found in fold.pattern.finditer(typed):
        if (replacement := fold.replacement(found)) != found[0]:
            start, end = found.span()
            is_alone = not replacement and typed[start - 1 : start] in " " and typed.startswith(" ", end)
            edits.append(Edit(start, end + is_alone, replacement))
    if not edits or not _WORD.search((edited := EditedText(typed, edits)).text):
        return None
    return Edited(edited.text, partial(_undone, edited, typed))


def _undone(edited: EditedText, typed: str, tokens: list[Token]) -> list[Token]:
    cuts = {}  # in the multiword tokens that their words spell, by where the token begins
    for token in tokens:
        if token.words and "".join(token.words) == edited.text[token.start : token.end]:
            starts = accumulate(map(len, token.words[:-1]), initial=token.start)
            first, *others = (edited.undo([Token(at, at + 1)])[0].start for at in starts)
            if len({first, *others}) == len(token.words):
                cuts[first] = others
    tokens = edited.undo(tokens)
    split = [(token, cuts[token.start]) for token in tokens if token.words and token.start in cuts]
    tokens = _with_dropped_characters(tokens, typed)
    for token, inner in split:
        token.words = [typed[start:end] for start, end in pairwise([token.start, *inner, token.end])]
    return tokens


def _with_dropped_characters(tokens: list[Token], typed: str) -> list[Token]:
    """They go to the token that they touch, or else make one of their own."""
    whole: list[Token] = []
    for token in [*tokens, None]:
        start, end = whole[-1].end if whole else 0, token.start if token else len(typed)
        for dropped in _WORD.finditer(typed, start, end):
            if whole and dropped.start() == start:
                whole[-1].end = dropped.end()
            elif token and dropped.end() == end:
                token.start = dropped.start()
            else:
                whole.append(Token(*dropped.span()))
                if len(whole) > 1:
                    whole[-1].ends_sentence, whole[-2].ends_sentence = whole[-2].ends_sentence, False
        whole += [token] if token else []
    return whole

"""A dash is no part of the word that it touches, as in `—No —dijo Juan—.`

Many treebanks have no dialogue, so the models are shown spaces around it. They then also find a
contraction after one.
"""

import re
from functools import partial

from udbox.segmenters.passes import Edited, Stretch
from udbox.segmenters.tokens import Edit, EditedText, Token

# Before a digit it may be a minus or mark a range. An en dash between two words may be their hyphen.
_DASH = re.compile(r"[—―]++(?!\d)|–(?:(?<!\S–)(?=[^\W\d]|[¿¡])|(?<=[^\W\d]–)(?!\w))")
_HYPHEN_LED = ("et", "fi")  # a compound's last part may stand apart, its hyphen typed as an en dash


def with_dashes_apart(language: str, stretch: Stretch) -> Edited | None:
    text = stretch.text
    dashes = [] if text.isascii() else list(_DASH.finditer(text))
    if language in _HYPHEN_LED:
        dashes = [
            each for each in dashes if each[0] != "–" or not text[each.end() : each.end() + 1].islower()
        ]
    edges = {at for dash in dashes for at in dash.span()}
    if not (cuts := {at for at in edges if 0 < at < len(text) and " " not in text[at - 1 : at + 1]}):
        return None
    spaced = EditedText(text, [Edit(at, at, " ") for at in sorted(cuts)])
    return Edited(spaced.text, partial(_without_spaces, spaced, cuts))


def _without_spaces(spaced: EditedText, cuts: set[int], tokens: list[Token]) -> list[Token]:
    """No sentence ends where no space was typed."""
    tokens = spaced.undo(tokens)
    for token in tokens:
        token.ends_sentence &= token.end not in cuts
    return tokens

"""Telling which punctuation touches a treebank's words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.quotes import OPTIONAL_MARKS, cuts_in, marks_pattern
from udbox.segmenters.refiner_features import units_of
from udbox.segmenters.spacing import APOSTROPHES, STOPS, Spacing, folded_word

_MOST_ATTACHED = 0.1  # of the times that a mark stands alone
_FEW = 0.1  # of the sentences


def learn_marks(train: Sequence[Sentence]) -> list[str]:
    """The straight quotation marks and brackets that the treebank parts from its words."""
    forms, apart = Counter(row[FORM] for each in train for row in each.tokens()), []
    for mark in OPTIONAL_MARKS:
        marks = marks_pattern([mark])
        attached = sum(count for form, count in forms.items() if mark in form and cuts_in(form, marks))
        if attached <= _MOST_ATTACHED * forms[mark]:
            apart.append(mark)
    return apart


def learn_spacing(train: Sequence[Sentence]) -> Spacing | None:
    """None for a treebank with ordinary text, or with no spaces between its words."""
    units = units_of(train, False)
    last_marks = sum(
        is_last and not follows_space and unicodedata.category(form[0]).startswith("P")
        for form, is_last, follows_space in zip(
            units.forms, units.ends_sentence, [True, *units.spaced], strict=False
        )
    )
    if last_marks >= _FEW * len(train) or 2 * sum(units.spaced) <= len(units.spaced):
        return None
    counts = Counter(map(folded_word, units.forms))
    words = [
        form
        for form, count in counts.items()
        if form[0].isalpha() and (form[-1] in APOSTROPHES or (form[-1] == "." and count > counts[form[:-1]]))
    ]
    has_stops = sum(counts[stop] for stop in STOPS) >= _FEW * len(train)
    return Spacing(frozenset(words), has_stops)

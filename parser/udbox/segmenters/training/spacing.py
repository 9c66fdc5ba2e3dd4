"""Telling whether a treebank's punctuation ever touches its words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from udbox.formats.sentence import Sentence
from udbox.segmenters.refiner_features import units_of
from udbox.segmenters.spacing import APOSTROPHES, SPACING_FILE, STOPS, Spacing, folded_word

_FEW = 0.1  # of the sentences


def spacing_files(train: Sequence[Sentence]) -> dict[str, bytes]:
    """Nothing for a treebank with ordinary text, or with no spaces between its words."""
    units = units_of(train, False)
    last_marks = sum(
        is_last and not follows_space and unicodedata.category(form[0]).startswith("P")
        for form, is_last, follows_space in zip(
            units.forms, units.ends_sentence, [True, *units.spaced], strict=False
        )
    )
    if last_marks >= _FEW * len(train) or 2 * sum(units.spaced) <= len(units.spaced):
        return {}
    counts = Counter(map(folded_word, units.forms))
    words = [
        form
        for form, count in counts.items()
        if form[0].isalpha() and (form[-1] in APOSTROPHES or (form[-1] == "." and count > counts[form[:-1]]))
    ]
    has_stops = sum(counts[stop] for stop in STOPS) >= _FEW * len(train)
    return {SPACING_FILE: Spacing(words, has_stops).to_json()}

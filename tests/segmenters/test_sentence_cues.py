"""Learning what follows a dot, from text that has a sentence on each line."""

import runpy

from support import ROOT

Counts = runpy.run_path(str(ROOT / "tools" / "sentence_cues.py"))["Counts"]


def test_abbreviations_and_ordinals_are_told_from_words_that_end_sentences():
    lines = [
        "Dol kir. Vale merit balus.",
        "Dol merit 3. Kalus dol balus.",
        "Dol balus merit 12.",
        "Vale merit dol zub. dol balus.",
        "Dol merit kalus zub.",
        "Vale dol merit 1999.",
    ] * 20
    counts = Counts([*lines, "Dol merit balus. Vale merit."])  # some lines have two sentences
    found = counts.abbreviations()
    assert counts.openers == ["Dol"]
    assert found == {"kir": "ldno", "0": "ldn", "zub": "ld"}
    assert counts.short_words([]) - set(found) == {"balus", "merit"}

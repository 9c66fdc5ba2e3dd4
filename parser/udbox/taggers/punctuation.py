"""Which forms are punctuation, whatever a treebank has."""

import unicodedata

# Unicode counts these as punctuation too, but UD's treebanks often tag them as symbols or words.
_SYMBOLS = frozenset("#%&*/@\\_§¶†‡‰‱※′″‴٪・･＃％＆＊／＠＿")
_APOSTROPHES = frozenset("'‘’＇")


def is_punctuation(form: str) -> bool:
    return not form.isalnum() and all(
        unicodedata.category(each)[0] == "P" and each not in _SYMBOLS for each in form
    )


def is_only_punctuation(form: str) -> bool:
    """Not a dash, an apostrophe or an emoticon, which may be something else in its context."""
    if not is_punctuation(form) or not _APOSTROPHES.isdisjoint(form):
        return False
    kinds = set(map(unicodedata.category, form))
    return "Pd" not in kinds and (len(form) == 1 or kinds.isdisjoint(("Ps", "Pe")))

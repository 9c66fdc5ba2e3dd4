"""Lemmas as edit rules, so that a classifier can lemmatise words that it has never seen."""

from itertools import zip_longest
from typing import NamedTuple


class Rule(NamedTuple):
    """Lower-case the form, replace its two ends, and set the case. A cut of -1 replaces all of it."""

    case: str  # lower, title, upper, or form: the form is the lemma
    cut_start: int
    add_start: str
    cut_end: int
    add_end: str


UNCHANGED = Rule("form", 0, "", 0, "")

_CASES = {"lower": str, "title": lambda word: word[:1].upper() + word[1:], "upper": str.upper}


def is_valid(rule: Rule) -> bool:
    """For a rule that was read from a file."""
    return (rule == UNCHANGED or rule.case in _CASES) and not {*rule.add_start, *rule.add_end} & {*"\t\n\r"}


def lowered(text: str) -> str:
    """`str.lower` would make two characters of İ."""
    return text.replace("İ", "i").lower()


def rule_for(form: str, lemma: str) -> Rule:
    from difflib import SequenceMatcher  # only training pays for it

    source, target = lowered(form), lowered(lemma)
    if form == lemma != target:
        return UNCHANGED
    start, target_start, size = SequenceMatcher(None, source, target, autojunk=False).find_longest_match()
    edit = start, target[:target_start], len(source) - start - size, target[target_start + size :]
    rules = (Rule(case, *edit) for case in _CASES if size)
    return next((each for each in rules if apply_rule(each, form) == lemma), Rule("lower", -1, lemma, 0, ""))


def apply_rule(rule: Rule, form: str) -> str:
    """A rule that would leave nothing of the form leaves it as it is."""
    case, cut_start, add_start, cut_end, add_end = rule
    if cut_start < 0:
        return add_start
    if (cut_start, add_start, form[:1]) == (2, "i", "İ"):  # older bundles count its dot as a letter
        cut_start = 1
    source = lowered(form)
    if case == "form" or cut_start + cut_end >= len(source):
        return form
    stem = add_start + source[cut_start : len(source) - cut_end] + add_end
    lemma = _CASES[case](stem)
    if "İ" in form:  # then it is the capital of i
        lemma = "".join(
            "İ" if pair == ("i", "I") else pair[1] for pair in zip_longest(stem, lemma, fillvalue="")
        )
    return lemma.strip(" ") or form

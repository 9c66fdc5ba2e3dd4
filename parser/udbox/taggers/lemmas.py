"""Lemmas as edit rules, so that a classifier can lemmatise words that it has never seen."""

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


def rule_for(form: str, lemma: str) -> Rule:
    from difflib import SequenceMatcher  # only training pays for it

    source, target = form.lower(), lemma.lower()
    case = next((name for name, apply in _CASES.items() if apply(target) == lemma), None)
    if form == lemma and case != "lower":
        return UNCHANGED
    start, target_start, size = SequenceMatcher(None, source, target, autojunk=False).find_longest_match()
    if case is None or size == 0:
        return Rule("lower", -1, lemma, 0, "")
    return Rule(case, start, target[:target_start], len(source) - start - size, target[target_start + size :])


def apply_rule(rule: Rule, form: str) -> str:
    """A rule that would leave nothing of the form leaves it as it is."""
    source = form.lower()
    if rule.cut_start < 0:
        return rule.add_start
    if rule == UNCHANGED or rule.cut_start + rule.cut_end >= len(source):
        return form
    lemma = _CASES[rule.case](
        rule.add_start + source[rule.cut_start : len(source) - rule.cut_end] + rule.add_end
    )
    return lemma.strip(" ") or form

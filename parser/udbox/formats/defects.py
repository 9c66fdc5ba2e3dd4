"""What is wrong with a line of CoNLL-U, as a cause and a remedy."""

import re
from collections.abc import Sequence

from udbox.util.errors import quoted

Defect = tuple[str, str]

_RANGE = re.compile(r"([1-9][0-9]{0,8})-([1-9][0-9]{0,8})")
_EMPTY_NODE = re.compile(r"[0-9]{1,9}\.[1-9][0-9]{0,8}")
_NUMBER = re.compile(r"[0-9]+([-.][0-9]+)?")


def column_defect(values: list[str], line: str, names: Sequence[str]) -> Defect | None:
    wanted = len(names)
    if len(values) != wanted:
        fields = line.split()
        numbered = bool(fields) and _NUMBER.fullmatch(fields[0]) is not None
        has_all = len(fields) == wanted or (len(fields) > wanted and "_" in fields)
        if numbered and len(values) < wanted and has_all:
            return "the columns are separated by spaces", f"separate all {wanted} with tabs"
        if len(values) == 1:
            return (
                f"{quoted(line)} is plain text, not CoNLL-U",
                "remove the line, or if all the file is text read it so (--from text, in udbox parse)",
            )
        return f"the line has {len(values)} columns, not {wanted}", "separate them with one tab each"
    if "" in values:
        return f"{names[values.index('')]} is empty", "write _ in a column that has no value"
    return None


def form_defect(form: str) -> Defect | None:
    return None if form.strip(" ") else ("FORM holds only spaces", "remove the word")


def id_defect(row_id: str, words: int, range_end: int) -> Defect | None:
    """`words` have come before this line, and the last multiword token runs to `range_end`."""
    if row_id == str(words + 1):
        return None
    if match := _RANGE.fullmatch(row_id):
        if words < range_end:
            return f"range {row_id} overlaps the range before it", "correct one of the two"
        if not words + 1 == int(match[1]) <= int(match[2]):
            return f"range {row_id} does not run upward from the next word, {words + 1}", "correct the range"
        return None
    if _EMPTY_NODE.fullmatch(row_id):
        return None
    if row_id == "1":
        return f"ID 1 follows word {words}", "end each sentence with a blank line"
    return f"ID is {quoted(row_id)} where {words + 1} should be", "number each sentence's words 1, 2, 3, ..."

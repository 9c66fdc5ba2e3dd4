"""Putting back the no-break and other unusual spaces that UDPipe's tokenizer drops."""

import re
from itertools import pairwise

from udbox.formats.misc import SPACE_CODES, escaped_spaces, with_misc
from udbox.formats.sentence import FORM, ID, MISC, Row, Sentence
from udbox.formats.text import OTHER_SPACES
from udbox.segmenters.atoms import is_atom
from udbox.segmenters.folding import NO_BREAK

_FIRST_GROUP, _LATER_GROUP = re.compile(r"(?<!\w)\d{1,3}\Z"), re.compile(r"\d{3}(?!\d)")
_GAP = re.compile(f"[ {OTHER_SPACES}]*")
_RUN = re.compile(f"([{OTHER_SPACES}])[{OTHER_SPACES}]+")


def restore_spaces(sentences: list[Sentence], text: str, in_forms: bool) -> None:
    """Give the sentences of `text` its unusual spaces again.

    A no-break space between groups of digits joins them, as in "10 000". The rest go into MISC, or, with
    `in_forms`, into the neighbouring FORM, where the 2017 scorer looks for them.
    """
    position = 0

    def take_gap() -> str:
        nonlocal position
        gap = _GAP.match(text, position)
        assert gap  # the pattern matches the empty string
        position = gap.end()
        return gap[0]

    before = take_gap().replace(" ", "")
    for sentence in sentences:
        tokens = list(sentence.tokens())
        gaps = []
        for token in tokens:
            start = position
            for _ in _GAP.sub("", token[FORM]):
                take_gap()
                position += 1
            token[FORM] = text[start:position]
            gaps.append(take_gap())
        for token, gap, following in reversed([*zip(tokens, gaps, _joined_to(tokens, gaps), strict=True)]):
            if following:
                token[FORM] += gap + following[FORM]
                token[MISC] = following[MISC]
                following[ID] = ""
            elif in_forms:
                token[FORM] += gap.replace(" ", "")
            elif gap.strip(" "):
                _add_to_misc(token, "SpacesAfter", gap)
        renumber(sentence)
    first = sentences[0].rows[0]
    if before and in_forms:
        first[FORM] = before + first[FORM]
    elif before:
        _add_to_misc(first, "SpacesBefore", before)


def _joined_to(tokens: list[Row], gaps: list[str]) -> list[Row | None]:
    """For each token, the next one if a no-break space makes the two one number."""
    pairs = zip(pairwise(tokens), gaps, strict=False)
    return [*(second if _is_in_number(first, gap, second) else None for (first, second), gap in pairs), None]


def _is_in_number(first: Row, gap: str, second: Row) -> bool:
    if len(gap) != 1 or gap not in NO_BREAK or "-" in first[ID] + second[ID]:
        return False
    has_groups = _FIRST_GROUP.search(first[FORM][-5:]) and _LATER_GROUP.match(second[FORM])
    return bool(has_groups) and not is_atom(first[FORM]) and not is_atom(second[FORM])


def _add_to_misc(token: Row, key: str, spaces: str) -> None:
    """UD's validator rejects a column that has two spaces in a row or ends with one, as editors strip it."""
    spaces = _RUN.sub(r"\1", spaces)
    misc = with_misc(token[MISC], key, escaped_spaces(spaces))
    codes = ",".join(f"U+{ord(each):04X}" for each in spaces)
    token[MISC] = with_misc(misc, SPACE_CODES, codes if misc[-1].isspace() else None)


def renumber(sentence: Sentence) -> None:
    """Number the rows from 1 again, and drop those whose ID is empty."""
    sentence.rows = [row for row in sentence.rows if row[ID]]
    sentence.words = []
    for row in sentence.rows:
        number = len(sentence.words) + 1
        if "-" in row[ID]:
            first, last = map(int, row[ID].split("-"))
            row[ID] = f"{number}-{number + last - first}"
        else:
            row[ID] = str(number)
            sentence.words.append(row)

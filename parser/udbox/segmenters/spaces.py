"""Putting back the no-break and other unusual spaces that UDPipe's tokenizer drops."""

import re
from itertools import groupby

from udbox.formats.misc import SPACE_CODES, escaped_spaces, with_misc
from udbox.formats.sentence import FORM, ID, MISC, Row, Sentence
from udbox.formats.text import OTHER_SPACES
from udbox.segmenters.atoms import is_atom

_NO_BREAK = "\u00a0\u2007\u202f"
_SPACED_BEFORE, _SPACED_AFTER = "!?:;»›–—", "«‹–—"
_GAP = re.compile(f"[ {OTHER_SPACES}]*")
_RUN = re.compile(f"([{OTHER_SPACES}])[{OTHER_SPACES}]+")


def restore_spaces(sentences: list[Sentence], text: str, in_forms: bool) -> None:
    """Give the sentences of `text` its unusual spaces again.

    A no-break space between two tokens joins them, as in "10 000", unless it only sets off punctuation
    as in French. The rest go into MISC, or, with `in_forms`, into the neighbouring FORM, where the 2017
    scorer looks for them.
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
    """For each token, the next one if a no-break space makes the two one word."""
    joined: list[Row | None] = []
    for is_no_break, places in groupby(range(len(tokens) - 1), lambda at: _is_no_break(gaps[at])):
        pairs = [(tokens[at], tokens[at + 1]) for at in places]
        # A long run is text from a web page that has no ordinary spaces, unless it is one number.
        joins = is_no_break and (len(pairs) <= 2 or all(first[FORM].isdigit() for first, _ in pairs))
        joined += [second if joins and _can_join(first, second) else None for first, second in pairs]
    return [*joined, None]


def _is_no_break(gap: str) -> bool:
    return bool(gap) and not gap.strip(_NO_BREAK)


def _can_join(first: Row, second: Row) -> bool:
    sets_off_punctuation = first[FORM][-1] in _SPACED_AFTER or second[FORM][0] in _SPACED_BEFORE
    stands_alone = "-" in first[ID] + second[ID] or is_atom(first[FORM]) or is_atom(second[FORM])
    return not (sets_off_punctuation or stands_alone)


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

"""Abbreviations and list markers end no sentence. Few treebanks have enough for a model to learn that."""

import re

from udbox.formats.text import LIST_MARKER
from udbox.segmenters.passes import Pass, Stretch
from udbox.segmenters.tokens import Token

_TITLE = re.compile("Capt|[Dd]ott|[Dd]r|Dra|Gov|Ing|Lt|Mlle|Mme|Mrs?|Ms|[Pp]rof|Rev|Sgt|Sra?|Srta")
# "For example", "that is", "compare" and the like, which something always follows.
_INTRODUCING = re.compile(
    r"e\.g|i\.e|cf|vs|z\.B|d\.h|bzw|vgl|bijv|t\.ex|f\.eks|bl\.a|např|tzv|npr|tj|esim|p\.ex|напр|т\.е"
)
_BEFORE_NUMBER = re.compile("approx|ca|[Nn]r")

_LONGEST = 8
_DOT = re.compile(r"\.(?=\s\S)")
_BEFORE_DOT = re.compile(r"(?<![\w.])(?:[^\W\d_]{1,2}\.(\s?))?([^\W\d_]+)$")
_SECOND_PART = re.compile(r"\.\s(?:[^\W\d_]|ex)\.")  # as in `J. R.` and `p. ex.`


def find_abbreviations(text: str) -> dict[int, int]:
    """The start of each, by its end."""
    found = {}
    for dot in (each.start() for each in _DOT.finditer(text)):
        if match := _BEFORE_DOT.search(text, max(dot - _LONGEST, 0), dot):
            whole, last, following = "".join(match[0].split()), match[2], text[dot + 2]
            if (
                (_TITLE.fullmatch(last) and following.isupper())
                or (_BEFORE_NUMBER.fullmatch(last) and following.isdigit())
                or any(_INTRODUCING.fullmatch(each[0].lower() + each[1:]) for each in (whole, last))
                or (len(last) == 1 and _SECOND_PART.match(text, dot))
            ):
                found[dot + 1] = match.start(2 if match[1] else 0)
    return found


def keep_abbreviations_whole(stretches: list[Stretch]) -> None:
    """A dot that was taken for a full stop goes back to its word. Any other stays as the treebank has it."""
    for stretch in stretches:
        if abbreviations := find_abbreviations(stretch.text):
            stretch.tokens = _with_dots(stretch.tokens, abbreviations)


def keep_list_markers_in_sentence(stretches: list[Stretch]) -> None:
    for stretch in stretches:
        if marker := LIST_MARKER.match(stretch.text):
            for token in stretch.tokens[: marker.end()]:
                token.ends_sentence &= token.end > marker.end()


def _with_dots(tokens: list[Token], abbreviations: dict[int, int]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        if token.ends_sentence and token.end in abbreviations:
            start = token.start
            while kept and kept[-1].start >= abbreviations[token.end]:
                start = kept.pop().start
            token = Token(start, token.end)
        kept.append(token)
    return kept


def early_rules(language: str) -> list[Pass]:
    return [keep_abbreviations_whole]


def late_rules(language: str) -> list[Pass]:
    return [keep_list_markers_in_sentence]

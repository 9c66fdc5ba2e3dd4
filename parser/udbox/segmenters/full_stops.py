"""Dots whose meaning is plain. Few treebanks have enough of them for a model to learn it."""

import re

from udbox.segmenters.tokens import Token

_TITLE = re.compile("Capt|Dott|Dra?|Gov|Ing|Lt|Mlle|Mme|Mrs?|Ms|Prof|Rev|Sgt|Sra?|Srta")
# "For example", "that is", "compare" and the like, which something always follows.
_INTRODUCING = re.compile(
    r"e\.g|i\.e|cf|vs|z\.B|d\.h|bzw|vgl|nr|bijv|t\.ex|f\.eks|bl\.a|např|tzv|npr|tj|np|esim|p\.ex|напр|т\.е"
)

_LONGEST = 8
_DOT = re.compile(r"\.(?= \S)")
_BEFORE_DOT = re.compile(r"(?<![\w.])(?:[^\W\d_]{1,2}\. ?)?([^\W\d_]+)$")
_NEXT_INITIAL = re.compile(r"\. [^\W\d_]\.")
_UNSPACED_DOT = re.compile(r"\.(?!(?:Com|Net|Org)\b)(?=([^\W\d_]{2,})[ ,'’])")


def find_abbreviations(text: str) -> dict[int, int]:
    """Those that end no sentence: the start of each, by its end."""
    found = {}
    for dot in (each.start() for each in _DOT.finditer(text)):
        if match := _BEFORE_DOT.search(text, max(dot - _LONGEST, 0), dot):
            whole, last = match[0].replace(" ", ""), match[1]
            if (
                (_TITLE.fullmatch(last) and text[dot + 2].isupper())
                or any(_INTRODUCING.fullmatch(each[0].lower() + each[1:]) for each in (whole, last))
                or (len(last) == 1 and _NEXT_INITIAL.match(text, dot))
            ):
                found[dot + 1] = match.start(1 if " " in match[0] else 0)
    return found


def with_whole_abbreviations(tokens: list[Token], abbreviations: dict[int, int]) -> list[Token]:
    """A dot that was taken for a full stop goes back to its word. Any other stays as the treebank has it."""
    kept: list[Token] = []
    for token in tokens:
        if token.ends_sentence and token.end in abbreviations:
            start = token.start
            while kept and kept[-1].start >= abbreviations[token.end]:
                start = kept.pop().start
            token = Token(start, token.end)
        kept.append(token)
    return kept


def find_unspaced_stops(text: str) -> dict[tuple[int, int], int]:
    """Full stops that lack their space, as in `turned.Then`: the dot, by the span with both words."""
    found = {}
    for match in _UNSPACED_DOT.finditer(text):
        dot = match.start()
        before = text[text.rfind(" ", 0, dot) + 1 : dot]
        if len(before) > 3 and before.isalpha() and before.islower() and match[1].istitle():
            found[dot - len(before), match.end(1)] = dot
    return found


def with_stops_apart(tokens: list[Token], stops: dict[tuple[int, int], int]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        if (dot := stops.get((token.start, token.end))) is not None and not token.words:
            kept += [Token(token.start, dot), Token(dot, dot + 1, True)]
            token = Token(dot + 1, token.end, token.ends_sentence)
        kept.append(token)
    return kept

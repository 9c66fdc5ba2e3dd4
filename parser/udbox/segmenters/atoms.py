"""URLs, email addresses and emoji sequences. Each is one token, and its own lemma."""

import re

from udbox.formats.sentence import FORM
from udbox.segmenters.clusters import pattern
from udbox.segmenters.passes import Edited, Span, Stretch
from udbox.segmenters.tokens import Edit, EditedText, Token, skip_spaces, skip_spaces_back

_PLACEHOLDER = "link"  # an address as the tokenizer sees it: its dots would end sentences
_DOMAINS = "com|org|net|edu|gov|info"  # those that mark a URL without "http://" or "www."

# In these scripts no space parts an address from the next word.
_UNSPACED = r"[\p{Line_Break=ID}\p{Line_Break=CJ}\p{Line_Break=SA}\p{Hangul}]"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{Nd}}]--{_UNSPACED}--[\ufe0f\u20e3]]"
_NAME = rf"[{_LETTER}_\-]"
_INNER = rf"(?:[{_NAME}/#=&%+~@$]|(?<=[/=#_])[{_UNSPACED}&&\p{{L}}]++)"
_PATH = rf"(?:[.,:;!?'*|]{{0,3}}+(?:{_INNER}|\((?:{_INNER}|[.,:'])*+\)|\[[\w:.]*+\]))"
_URL = (
    rf"(?<![A-Za-z])(?i:[a-z]{{2,12}}://{_UNSPACED}*+|www\.(?={_LETTER})|mailto:){_PATH}++"
    rf"|(?<![{_NAME}@]|{_NAME}\.)(?:{_NAME}{{1,63}}+\.){{1,8}}(?:{_DOMAINS})(?:\.[a-z]{{2}})?"
    rf"(?![{_NAME}@]|\.{_LETTER})(?:(?=/|:\d){_PATH}++)?"
)
_EMAIL = (
    rf"(?<!{_LETTER}){_LETTER}(?:[{_NAME}.+%]|(?<={_LETTER})'){{0,63}}+"
    rf"@(?:{_NAME}{{1,63}}+\.){{1,8}}{_LETTER}{{2,63}}+"
)
_ADDRESS = f"{_EMAIL}|{_URL}"
_ADDRESS_HINT = re.compile(rf"[@:.](?:(?<=@)|(?<=:)//|(?<=[wW]{{3}}\.)|(?<=\.)(?:{_DOMAINS}))")

# ©, ® and the like are ordinary characters unless U+FE0F asks for the picture.
_PICTURE = r"[\p{Extended_Pictographic}\p{Emoji_Presentation}--[©®™\p{P}\p{L}]]"
_EMOJI = rf"(?={_PICTURE}|\p{{Emoji}}[\ufe0f\u20e3])\X"
_EMOJI_HINT = re.compile("[\u20e3\u2190-\u2bff\u3297\u3299\ufe0f\U0001f000-\U0001ffff]")


def find_atoms(text: str) -> list[Span]:
    """In order. The hints are many times faster than the patterns, and most text has neither."""
    spans = _near_hints(text, _ADDRESS_HINT, _ADDRESS)
    if not text.isascii():
        spans = sorted(spans + _near_hints(text, _EMOJI_HINT, _EMOJI))
    apart: list[Span] = []
    for span in spans:
        if not apart or span[0] >= apart[-1][1]:
            apart.append(span)
    return apart


def _near_hints(text: str, hint: re.Pattern[str], source: str) -> list[Span]:
    """The pattern's matches in each run between spaces that has the hint."""
    spans: list[Span] = []
    end = 0
    while found := hint.search(text, end):
        start, end = text.rfind(" ", 0, found.start()) + 1, text.find(" ", found.end())
        end = len(text) if end < 0 else end
        spans += [each.span() for each in pattern(source).finditer(text, start, end)]
    return spans


def is_atom(form: str) -> bool:
    return not form.isalpha() and find_atoms(form) == [(0, len(form))]


def atoms_of(stretch: Stretch) -> list[Span]:
    if stretch.atoms is None:
        stretch.atoms = find_atoms(stretch.text)
    return stretch.atoms


def with_atoms_masked(stretch: Stretch) -> Edited | None:
    """Put something simple in each atom's place, and part it from the words that it touches."""
    if not (atoms := atoms_of(stretch)):
        return None
    text, edits = stretch.text, []
    for start, end in atoms:
        placeholder = text[start] if _EMOJI_HINT.search(text, start, end) else _PLACEHOLDER
        before, after = (" " * each.isalnum() for each in (text[start - 1 : start], text[end : end + 1]))
        edits.append(Edit(start, end, before + placeholder + after))
    masked = EditedText(text, edits)
    return Edited(masked.text, lambda tokens: _with_whole_atoms(masked.undo(tokens), text, atoms))


def keep_atoms_whole(stretches: list[Stretch]) -> None:
    for stretch in stretches:
        if (atoms := atoms_of(stretch)) and not _are_whole(atoms, stretch):
            stretch.tokens = _with_whole_atoms(stretch.tokens, stretch.text, atoms)


def _are_whole(atoms: list[Span], stretch: Stretch) -> bool:
    wanted = [stretch.text[start:end] for start, end in atoms]
    forms = set(wanted)
    return wanted == [row[FORM] for each in stretch.sentences for row in each.words if row[FORM] in forms]


def _with_whole_atoms(tokens: list[Token], text: str, atoms: list[Span]) -> list[Token]:
    """Make each atom a token. What is left of the tokens that it overlaps stays beside it."""
    kept: list[Token] = []
    waiting = tokens[::-1]
    for start, end in atoms:
        while waiting[-1].end <= start:
            kept.append(waiting.pop())
        if (first := waiting[-1].start) < start:
            kept.append(Token(first, skip_spaces_back(text, start)))
        while waiting[-1].end < end:
            waiting.pop()
        last = waiting.pop()
        kept.append(Token(start, end, last.ends_sentence and last.end == end))
        if last.end > end:
            waiting.append(Token(skip_spaces(text, end), last.end, last.ends_sentence))
    return kept + waiting[::-1]

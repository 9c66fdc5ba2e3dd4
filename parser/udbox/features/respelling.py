"""Spelling noise: a treebank's sentences as other people might have typed them."""

import random
import re
from collections.abc import Sequence
from itertools import accumulate
from unicodedata import name as unicode_name

from udbox.formats.cues import COMMON, cues_of
from udbox.formats.misc import has_space_after, misc_value, with_misc
from udbox.formats.sentence import DEPREL, FORM, HEAD, ID, MISC, UPOS, Row, Sentence

_QUOTES = ('""', '""', "“”", "“”", "«»", "„“", "»«", "‘’", "''")
_IS_QUOTE = re.compile("[\"“”«»„]|``|''")
_DASHES = ("-", "--", "–", "—")
_ELLIPSES = ("...", "…")
_CASES = (str.upper, str.upper, str.lower, str.lower, str, str, str)
_NAME_LABELS = ("nsubj", "obj", "iobj", "obl", "nmod", "conj")
RUN = 5  # sentences in one style, as a writer keeps to one
_TITLE_RATE, _NO_STOP_RATE = 0.25, 0.12


def respelt(sentences: Sequence[Sentence], seed: int) -> list[Sentence]:
    """A copy of each with other quotation marks, apostrophes, dashes, ellipses or case; now and then
    without its final stop, or with a title before a name. The title has no label to learn."""
    chance, copies = random.Random(seed), []
    for start in range(0, len(sentences), RUN):
        quotes, apostrophe = chance.choice(_QUOTES), chance.choice("'’")
        dash, ellipsis, case = chance.choice(_DASHES), chance.choice(_ELLIPSES), chance.choice(_CASES)
        for sentence in sentences[start : start + RUN]:
            copy = sentence.copy()
            _repunctuate(copy, quotes, dash, ellipsis)
            if chance.random() < _TITLE_RATE:
                _add_title(copy, chance)
            if chance.random() < _NO_STOP_RATE:
                _drop_stop(copy)
            other = "’" if apostrophe == "'" else "'"
            for row in copy.rows:
                row[FORM] = case(row[FORM].replace(other, apostrophe))
            copies.append(copy)
    return copies


def origins(copy: Sentence) -> list[int]:
    """For each word of a respelt sentence, its place in the original; for a title, that of its name."""
    titles = accumulate((word[DEPREL] == "_" for word in copy.words[:-1]), initial=0)
    return [place - before for place, before in enumerate(titles)]


def with_respelt(sentences: Sequence[Sentence], share: float) -> list[Sentence]:
    """The sentences, and then respelt copies of an evenly spread share of them."""
    chosen = [each for at, each in enumerate(sentences) if int((at + 1) * share) > int(at * share)]
    return [*sentences, *respelt(chosen, seed=1)]


def _repunctuate(sentence: Sentence, quotes: str, dash: str, ellipsis: str) -> None:
    is_open, follows_space = False, True
    for token in sentence.tokens():
        form, precedes_space = token[FORM], has_space_after(token[MISC])
        if token[UPOS] == "PUNCT":
            if _IS_QUOTE.fullmatch(form):
                is_open = follows_space if follows_space != precedes_space else not is_open
                token[FORM] = quotes[not is_open]
            elif form in _DASHES and (form != "-" or (follows_space and precedes_space)):
                token[FORM] = dash if dash != "-" or follows_space else form
            elif form in _ELLIPSES:
                token[FORM] = ellipsis
        follows_space = precedes_space


def _drop_stop(sentence: Sentence) -> None:
    last = sentence.words[-1]
    is_leaf = last[HEAD] != "0" and all(word[HEAD] != last[ID] for word in sentence.words)
    tokens = list(sentence.tokens())
    if last[FORM] == "." and is_leaf and tokens[-1] is last and sentence.rows[-1] is last:
        tokens[-2][MISC] = with_misc(tokens[-2][MISC], "SpaceAfter", misc_value(last[MISC], "SpaceAfter"))
        del sentence.rows[-1], sentence.words[-1]


def _script(word: str) -> str:
    return unicode_name(word[0], "").partition(" ")[0]


def _add_title(sentence: Sentence, chance: random.Random) -> None:
    tokens = list(sentence.tokens())
    names = [
        word
        for before, word in zip([None, *tokens], tokens, strict=False)
        if word[UPOS] == "PROPN"
        and word[DEPREL] in _NAME_LABELS
        and word[FORM][:2].istitle()
        and word[FORM][1:2].islower()
        and (
            before is None or (before[UPOS] not in ("PROPN", "NOUN", "ADJ") and has_space_after(before[MISC]))
        )
    ]
    if not names:
        return
    name = chance.choice(names)
    place = int(name[ID])
    if not (
        titles := [each for each in cues_of(COMMON).titles.split() if _script(each) == _script(name[FORM])]
    ):
        return

    def moved(number: str) -> str:
        return str(int(number) + (int(number) >= place))

    rows = [row for row in sentence.rows if "." not in row[ID]]
    for row in rows:
        row[ID] = "-".join(map(moved, row[ID].split("-")))
        row[HEAD] = moved(row[HEAD]) if row[HEAD].isdigit() else row[HEAD]
    title = chance.choice(titles) + "."
    added: Row = [str(place), title, title, *name[UPOS:HEAD], name[ID], "_", "_", "_"]
    rows.insert(rows.index(name), added)
    sentence.rows = rows
    sentence.words.insert(place - 1, added)

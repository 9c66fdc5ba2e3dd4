"""Rules for dots, stops, commas and numbers. Few treebanks have enough of each for a model to learn them."""

import re
from collections.abc import Iterator

from udbox.formats.cues import (
    COMMON,
    DIGIT,
    DOTTED,
    INITIAL,
    LOWER,
    NAME,
    OPENER,
    WORD_LETTER,
    cues_of,
    is_dotted,
    key_of,
)
from udbox.formats.text import LATIN, LIST_MARKER, UNSPACED_LANGUAGES
from udbox.segmenters.cuts import Cuts
from udbox.segmenters.passes import Span, Stretch

_LONGEST_WORD, _LONGEST_QUOTATION = 24, 150  # characters that are read
_LONGEST_ABBREVIATION = 5  # of those that may not have been seen
_SURE = 0.9  # the share of a treebank's cases that makes a convention
WITHOUT_SPACES = (*UNSPACED_LANGUAGES, "th")

# Each pattern begins with its rare character and looks behind from there, which is many times faster.
_DOT = re.compile(r"\.(?=\s\S)")
_WORD = re.compile(f"{WORD_LETTER}*")
_COMPOUND = re.compile(r"\w[-–:,/]")  # what comes before the last part of `3-0.` or `m/s.`
_AFTER_NUMBER = re.compile(r"\d ")  # a unit follows, not a title
_CURRENCY = re.compile(r"\s(?:\w\w|[A-Z]{3}|Eur\w{0,3})\b")  # after a multiple, as in `20 mld. Kč`
_FIRST_HALF, _SECOND_HALF = re.compile(r"\b([^\W\d]\.)\s"), re.compile(r"\s[^\W\d]{1,2}\.")
_HYPHENED = re.compile(r"\b[^\W\d]\.-(?:[^\W\d]\.?-)?$")  # before the last letter of `c.-à-d.` or `J.-C.`
_RUN_OF_STOPS = re.compile(r"[.?!…][.?!…]+")
_NUMBER = re.compile(
    r"\d(?<!\d\d)(?<!\d[.,]\d)(?:\d{0,2}(?:[.,]\d{3})+(?:[.,]\d+)?|\d?\.\d\d?\.\d{2,4}|\d*[.,]\d+|\d+)(?![.,]?\d)"
)
_CODE = re.compile(
    r"\d(?:(?<=\b[A-Z]\d)|(?<=\b[A-Z]{2}\d))([A-Z\d]{0,3})\b(?: (\d[A-Z]{2})\b)?"
)  # `SW1A 2AA`
_QUOTE = re.compile(r'["”»]')
_DASH = re.compile(r"[—–] ?(?=\w)")
_AFTER_ASIDE = re.compile(r"\.(?<=[—–―]\.)(?= \S)")  # `—dijo Juan—.`
_REPORT = re.compile(r'(?: \w++){2,3}+(?![,:] ["“])')
_COMMA = re.compile(r"[,،](?=\w)(?:(?<=[^\s\d,].)|(?<=\d.)(?!\d))")
_LAST_MARK = re.compile(r"[?;](?<=[^\W\d].)(?!\S)")
_INVERTED = re.compile(r"[¿¡]+(?=\S)")
_LATIN_WORD = re.compile(f"[{LATIN}]{{2,}}")
_OPENING, _CLOSING = "([（「『《〈【“«", ")]）」』》〉】”»"
_BRACKET = re.compile(f"[{re.escape(_OPENING + _CLOSING)}]")
_REVERSED = {"“": "„", "«": "»"}  # in German or Czech these close, each after its partner
_CLOSES = re.compile(f"[{re.escape(_CLOSING)}{''.join(_REVERSED)}]")
_PARTICLE = re.compile("[のをっ]|(?<!。)と")  # the Japanese stop before it ends a name or a quotation


class PunctuationRules:
    """`treebank` is a key such as `de_gsd.current`. Without it, dots go as in most of the language's."""

    def __init__(self, language: str, treebank: str) -> None:
        self._cues, self._common = cues_of(language), cues_of(COMMON)
        self._lacks_spaces = language in WITHOUT_SPACES
        stops = f"[!?{self._common.stops}{self._cues.stops}]"
        self._stop = re.compile(f"{stops}{stops}*")
        self._own, every = self._cues.joined.get(treebank, {}), self._cues.joined.values()
        shares = {kind: [each[kind] for each in every if kind in each] for own in every for kind in own}
        self._joined = {kind: sum(each) / len(each) for kind, each in shares.items()} | self._own

    def apply(self, stretches: list[Stretch]) -> None:
        for stretch in stretches:
            if stretch.sentences:
                cuts = Cuts(stretch)
                self._numbers_and_latin_words(cuts)
                _marks_on_words(cuts)
                self._runs_of_stops(cuts)
                self._stops(cuts)
                for start, end in _dotted_words(cuts.text):
                    self._dot(cuts, start, end)
                self._closing_marks(cuts)
                self._quotations(cuts)

    def _closing_marks(self, cuts: Cuts) -> None:
        """One that closes a quotation or a bracket begins no sentence."""
        text = cuts.text
        for mark in _CLOSES.finditer(text):
            start = mark.start() - (text[mark.start() - 1] == " ")
            if start in cuts.sentence_ends and _closes(text, mark.start()):
                cuts.set_end(start, False)
                if self._cues.kind_of_next(text, mark.end()) != LOWER and not _PARTICLE.match(
                    text, mark.end()
                ):
                    cuts.set_end(mark.end(), True)

    def _quotations(self, cuts: Cuts) -> None:
        """A quotation mark goes with the word that it touches, and the speaker with what was said."""
        text, ends = cuts.text, cuts.sentence_ends
        for quote in _QUOTE.finditer(text, 1):
            start, end = quote.span()
            before, after = text[start - 1], text[end : end + 1]
            if before == " " and after.isalnum() and end in ends:
                cuts.set_end(end, False)
                cuts.set_end(start - 1, start > 1 and text[start - 2] in ".?!:")
            elif before != " " and after and after in " ,":
                if after == "," or self._goes_on(text, end):
                    cuts.set_end(start, False)
                    cuts.set_end(end, False)
                elif start in ends or (before == "." and self._ends_quotation(text, start)):
                    cuts.set_end(start, False)
                    cuts.cut(start - 1, start)
                    cuts.set_end(end, True)
        for dash in _DASH.finditer(text, 2):
            if text[dash.start() - 2 : dash.start()] in ("? ", "! ") and text[dash.end()].islower():
                cuts.set_end(dash.start() - 1, False)
        for stop in _AFTER_ASIDE.finditer(text):
            cuts.set_end(stop.end(), not text[stop.end() + 1].islower())

    def _goes_on(self, text: str, end: int) -> bool:
        report = text[end - 2] in "?!" and _REPORT.match(text, end)
        is_lower = text[end + 1 : end + 2].isalpha() and self._cues.kind_of_next(text, end) == LOWER
        return is_lower or bool(report and {*report[0].split()[1:]} & {*self._cues.reporting.split()})

    def _ends_quotation(self, text: str, at: int) -> bool:
        word = text[_word_start(text, at - 1) : at - 1]
        return (
            len(word) > 1
            and "." not in word
            and text[at + 2 : at + 3].isupper()
            and not self._followers(word)
        )

    def _numbers_and_latin_words(self, cuts: Cuts) -> None:
        for code in _CODE.finditer(cuts.text):
            cuts.join(code.start() - 1 - cuts.text[code.start() - 2 : code.start()].isalpha(), code.end(1))
            if code[2]:
                cuts.join(*code.span(2))
        if self._lacks_spaces or self._own.get("number", 1) > 0.75:
            for number in _NUMBER.finditer(cuts.text):
                cuts.join(*number.span())
                if self._lacks_spaces and not number[0].isdigit():
                    self._part(cuts, number)
        for word in _LATIN_WORD.finditer(cuts.text) if self._lacks_spaces else ():
            cuts.join(*word.span())
            self._part(cuts, word)
            if cuts.text[word.end() : word.end() + 1].isalpha():  # a sentence needs a stop or a space
                cuts.set_end(word.end(), False)

    def _part(self, cuts: Cuts, word: re.Match[str]) -> None:
        cuts.cut(*(at for kind, at in _edges(cuts.text, *word.span()) if self._joined.get(kind, 0) < 0.5))

    def _runs_of_stops(self, cuts: Cuts) -> None:
        """A sentence ends after `...` or `?!`, or not at all."""
        for run in _RUN_OF_STOPS.finditer(cuts.text):
            if inner := cuts.sentence_ends.intersection(range(run.start() + 1, run.end())):
                for at in inner:
                    cuts.set_end(at, False)
                if cuts.text.startswith(" ", run.end()):
                    cuts.set_end(run.end(), self._cues.kind_of_next(cuts.text, run.end()) != LOWER)

    def _stops(self, cuts: Cuts) -> None:
        """Those that no abbreviation has. In a quotation, the models decide."""
        text = cuts.text
        for stop in self._stop.finditer(text, 1):
            start, end = stop.span()
            following = text[end : end + 2].lstrip()[:1]
            # Full-width marks may have been folded into ASCII.
            if not stop[0].isascii() or (self._lacks_spaces and text[start - 1] > "\u3000"):
                cuts.cut(start, end)
                is_end = (following.isalnum() or following in _OPENING) and not _PARTICLE.match(text, end)
            else:
                is_end = end not in cuts.sentence_ends and self._is_western_stop(text, start, end)
            if is_end and following and end not in cuts.sentence_ends and not _is_quoted(text, start):
                cuts.cut(start)
                cuts.set_end(end, True)

    def _is_western_stop(self, text: str, start: int, end: int) -> bool:
        if not text.startswith(" ", end) or not (
            (first := text[end + 1 : end + 2]).isalpha() or first in "¿¡"
        ):
            return False
        kind = self._cues.kind_of_next(text, end)
        may_be_name = text[start] == "!" and text[_word_start(text, start)].isupper()  # as `Yahoo! News` is
        return kind == OPENER or (kind == NAME and not may_be_name)

    def _dot(self, cuts: Cuts, start: int, end: int) -> None:
        text, was_end = cuts.text, end in cuts.sentence_ends
        word = text[start : end - 1]
        followers = self._followers(word) + self._as_part(text, start, end)
        if text[start - 1] == "-" and (first := _HYPHENED.search(text, max(start - 5, 0), start)):
            start, followers = first.start(), LOWER + DIGIT + NAME
        elif len(word) == 1 and self._may_be_sentence(cuts, start):
            return
        if not followers:
            if not was_end and self._is_full_stop(word, text, end):
                cuts.cut(end - 1)
                cuts.set_end(end, True)
            return
        following = self._cues.kind_of_next(text, end)
        is_compound = following != LOWER and _COMPOUND.match(text, max(start - 2, 0), start)
        is_name = following == NAME and not _CURRENCY.match(text, end)
        is_unit = is_name and word.islower() and _AFTER_NUMBER.match(text, max(start - 2, 0), start)
        if following and following in followers and not (is_compound or is_unit):
            cuts.set_end(end, False)
            share = self._joined.get(kind := _kind_of(word), self._joined.get("word", 1))
            # Where the models knew that it goes on, only a clear convention or a title overrules them.
            is_title = word.istitle() and following == NAME
            if was_end or (kind in self._own and (is_title or not 1 - _SURE < share < _SURE)):
                if share >= 0.5:
                    cuts.join(start, end)
                else:
                    cuts.cut(end - 1)

    def _may_be_sentence(self, cuts: Cuts, at: int) -> bool:
        """Whether a letter is a word that ends sentences, as `Я` is, and no other initial is beside it."""
        text, is_first = cuts.text, not at or at - 1 in cuts.sentence_ends
        # A unit or an elided word, as French `m`, is short too, but leads no sentence.
        is_word = is_first and text[at].lower() in self._cues.short_set and text[at] in self._cues.leader_set
        return is_word and not _SECOND_HALF.match(text, at + 2)

    def _is_full_stop(self, word: str, text: str, end: int) -> bool:
        if len(word) < 2 or not text[end + 1].isalpha() or not self._cues.short_words:
            return False
        is_ordinary = word in self._cues.short_set or (len(word) > _LONGEST_ABBREVIATION and word.isalpha())
        is_year = len(word) == 4 and word.isdigit()
        return self._cues.kind_of_next(text, end) in ((OPENER, NAME) if is_ordinary or is_year else (OPENER,))

    def _followers(self, word: str) -> str:
        """The kinds of word before which its dot ends no sentence."""
        if word in self._cues.short_set:
            return ""
        key, own, common = key_of(word), self._cues.followers, self._common.followers
        lower = key if key.isupper() else key[0].lower() + key[1:]
        found = own.get(key) or own.get(lower) or common.get(key, "")
        if not found and len(word) > _LONGEST_ABBREVIATION and word[-3:] in self._cues.endings.split():
            return LOWER + DIGIT
        return found or (own.get(DOTTED) or common[DOTTED] if is_dotted(word) else "")

    def _as_part(self, text: str, start: int, end: int) -> str:
        """The same for a word that is one half of an abbreviation, as in `t. ex.` and `p. ej.`"""
        if end - start > 4:
            return ""
        if end - start == 2 and _SECOND_HALF.match(text, end):
            return LOWER + NAME
        first = _FIRST_HALF.match(text, max(start - 3, 0), start)
        return self._followers(first[1] + text[start : end - 1]) if first else ""


def _marks_on_words(cuts: Cuts) -> None:
    for last in _LAST_MARK.finditer(cuts.text):
        if "&" not in cuts.text[_word_start(cuts.text, last.start()) : last.start()]:  # `&amp;` is one
            cuts.cut(last.start())
    for comma in _COMMA.finditer(cuts.text):
        cuts.cut(*comma.span())
    for mark in _INVERTED.finditer(cuts.text) if "¿" in cuts.text or "¡" in cuts.text else ():
        cuts.cut(*mark.span())
        cuts.set_end(mark.end(), False)


def _word_start(text: str, end: int) -> int:
    backwards = _WORD.match(text[max(end - _LONGEST_WORD, 0) : end][::-1])
    return end - backwards.end() if backwards else end


def _dotted_words(text: str) -> Iterator[Span]:
    """Each with its dot, which has a space and more text after it."""
    for dot in _DOT.finditer(text):
        at = dot.start()
        if (start := _word_start(text, at)) < at and text[at - 1] != ".":
            yield start, at + 1


def _kind_of(word: str) -> str:
    return "ordinal" if word[-1].isdigit() else "initial" if key_of(word) == INITIAL else "word"


def _edges(text: str, start: int, end: int) -> Iterator[tuple[str, int]]:
    """Where a Latin word touches a letter of Thai, Japanese or Chinese. `万` may belong to a number."""
    for at, other in ((start, text[start - 1 : start]), (end, text[end : end + 1])):
        is_numeral = other.isnumeric() and text[end - 1].isdigit()
        if ("\u0e01" <= other <= "\u0e4e" or "\u3041" <= other <= "\u9fff") and not is_numeral:
            yield "hiragana" if "\u3041" <= other <= "\u3096" else "latin", at


def _is_quoted(text: str, at: int) -> bool:
    """Whether the nearest bracket or quotation mark opens before `at`, and another closes after it."""
    before = _BRACKET.search(text[max(at - _LONGEST_QUOTATION, 0) : at][::-1])
    after = _BRACKET.search(text, at, at + _LONGEST_QUOTATION)
    return bool(before and after and before[0] in _OPENING and after[0] in _CLOSING)


def _closes(text: str, at: int) -> bool:
    """`»` opens in German and `”` in Swedish, so its own partner must be open, and it must touch no word."""
    mark, before = text[at], text[max(at - 4 * _LONGEST_QUOTATION, 0) : at]
    is_spaced, precedes_word = text[at - 1] == " ", text[at + 1 : at + 2].isalnum()
    may_open = is_spaced or precedes_word if mark in _REVERSED else is_spaced and precedes_word
    opening = _REVERSED.get(mark) or _OPENING[_CLOSING.index(mark)]
    return before.rfind(opening) > before.rfind(mark) and not may_open


def conventions_in(text: str) -> Iterator[tuple[str, int]]:
    """The places in one sentence that some treebanks cut and others do not, each after its kind."""
    for start, end in _dotted_words(text):
        if end - start <= 4 or is_dotted(text[start : end - 1]):
            yield _kind_of(text[start : end - 1]), end - 1
    for number in _NUMBER.finditer(text):
        if not number[0].isdigit():
            yield "number", number.end() - len(re.split("[.,]", number[0])[-1])
    for word in _LATIN_WORD.finditer(text) if max(text, default="") >= "\u0e01" else ():
        yield from _edges(text, *word.span())


def keep_list_markers_in_sentence(stretches: list[Stretch]) -> None:
    for stretch in stretches:
        if marker := LIST_MARKER.match(stretch.text):
            for token in stretch.tokens[: marker.end()]:
                token.ends_sentence &= token.end > marker.end()

"""Words as taggers and parsers are to see them, and lemmas in the letters that were typed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from unicodedata import category

from udbox.formats.sentence import FORM, LEMMA, UPOS, Sentence
from udbox.parsers.protocol import Tree
from udbox.segmenters.atoms import is_atom
from udbox.segmenters.folding import Spelling, nfc
from udbox.taggers.tag_set import Analysis

_ANY_I = str.maketrans("Iİı", "iii")


def shown_values(spelling: Spelling, column: int, values: list[str]) -> list[str]:
    """FORMs or LEMMAs as `Shown` has them. The FORM of an invisible word is empty."""
    if (folded := spelling.folded(typed := "\t".join(values), column == LEMMA)) != typed:
        pairs = zip(folded.split("\t"), values, strict=True)
        values = [each.strip(" ") or (value if column == LEMMA else "") for each, value in pairs]
    if spelling.has_dotless_i and column == FORM and _has_capital_i(folded):
        respelt = _out_of_capitals if spelling.has_encoder else _for_lowering
        return [respelt(each) if _has_capital_i(each) else each for each in values]
    return values


class Shown:
    """`sentence` is folded, and lacks the words that have no visible character."""

    __slots__ = ("_spelling", "_typed", "_words", "sentence")

    def __init__(self, spelling: Spelling, typed: Sentence) -> None:
        self._spelling, self._typed, self.sentence = spelling, typed, typed
        for column in (FORM, LEMMA):
            values = [word[column] for word in typed.words]
            if (shown := shown_values(spelling, column, values)) is not values:
                self.sentence = self.sentence.copy()
                for word, value in zip(self.sentence.words, shown, strict=True):
                    word[column] = value
        self._words = self.sentence.words
        if self.sentence is not typed and not all(word[FORM] for word in self._words):
            if not any(word[FORM] for word in self._words):
                self._words[0][FORM] = "."  # a tree needs a root
            visible = [word for word in self._words if word[FORM]]
            self.sentence = Sentence(visible, visible)

    def analyses(self, found: Sequence[Analysis]) -> Sequence[Analysis]:
        """Of the typed words, from those of `sentence`."""
        has_dotless_i = self._spelling.has_dotless_i
        if not found or (self.sentence is self._typed and not has_dotless_i):
            return found
        left, analyses = iter(found), []
        for typed, shown in zip(self._typed.words, self._words, strict=True):
            analysis = next(left) if shown[FORM] else (shown[FORM], "PUNCT", "_", "_")
            if typed[FORM] != shown[FORM] or (has_dotless_i and _has_capital_i(shown[FORM] + analysis[0])):
                analysis = (self._lemma(analysis[0], nfc(typed[FORM]), shown[FORM]), *analysis[1:])
            analyses.append(analysis)
        return analyses

    def tree(self, found: Tree) -> Tree:
        """An invisible word depends on the word before it, so that its arc crosses none."""
        if (analyses := self.analyses(found.analyses)) is not found.analyses:
            found = replace(found, analyses=analyses)
        if len(found.heads) == len(self._words):
            return found
        numbers = [0, *(number for number, word in enumerate(self._words, 1) if word[FORM])]
        heads, labels, confidences = [], [], []
        for word, seen in zip(self._words, accumulate(bool(each[FORM]) for each in self._words), strict=True):
            heads.append(numbers[found.heads[seen - 1] if word[FORM] else seen or 1])
            is_punctuation = found.analyses or word[UPOS] == "PUNCT"
            labels.append(found.labels[seen - 1] if word[FORM] else "punct" if is_punctuation else "dep")
            if found.confidences:
                confidences.append(found.confidences[seen - 1] if word[FORM] else 0.0)
        return replace(found, heads=heads, labels=labels, confidences=confidences, hints=None)

    def _lemma(self, lemma: str, typed: str, shown: str) -> str:
        if lemma == shown and (is_atom(shown) or not any(map(str.isalnum, shown))):
            return shown if shown and typed.strip(_invisible_in(typed)) == shown else typed
        if self._spelling.has_dotless_i:
            is_numeral = len(typed) > 1 and not typed.strip("IVX.")  # Roman, whose I has no dotless form
            return typed if is_numeral else _with_typed_i(lemma, self._spelling.folded(typed))
        letters = self._spelling.letters
        if (
            letters
            and not letters.keys().isdisjoint(typed.lower())
            and letters.keys().isdisjoint(shown.lower())
        ):
            return _in_letters(letters, lemma, typed)
        return lemma


def _invisible_in(text: str) -> str:
    return "".join(each for each in text if category(each) == "Cf")


def _has_capital_i(text: str) -> bool:
    return "I" in text or "İ" in text


def _for_lowering(form: str) -> str:
    """A Turkish word in which `lowered` finds the right i. A first I stays, as it may mark a name."""
    return form[:1] + form[1:].replace("I", "ı")


def _out_of_capitals(form: str) -> str:
    return (
        form.replace("I", "ı").replace("İ", "i").lower()
        if form.isupper() and _has_capital_i(form[1:])
        else form
    )


def _with_typed_i(lemma: str, form: str) -> str:
    """As far as the lemma spells the form, each i has the form's dot or lack of it."""
    lemma = nfc(lemma).replace("i\u0307", "i")  # what `str.lower` makes of İ
    letters = list(lemma)
    for at, (own, typed) in enumerate(zip(lemma, form, strict=False)):
        if own.translate(_ANY_I).lower() != typed.translate(_ANY_I).lower():
            break
        if typed in "Iİıi" and (typed.isupper() or own.isupper()):
            letters[at] = ("ıI" if typed in "ıI" else "iİ")[own.isupper()]
    return "".join(letters)


def _in_letters(letters: dict[str, str], lemma: str, typed: str) -> str:
    """The form's own letters as far as they fit: `nj` is one letter in `konj`, but two in `injekcija`."""
    spelt = ""
    for letter in typed.lower():
        if lemma.lower().startswith(usual := letters.get(letter, letter)):
            spelt, lemma = spelt + (letter.upper() if lemma[0].isupper() else letter), lemma[len(usual) :]
        elif letter.isalpha():
            break
    for letter, usual in sorted(letters.items(), key=lambda each: -len(each[1])):
        for case in (str.lower, str.capitalize, str.upper):
            lemma = lemma.replace(case(usual), case(letter))
    return spelt + lemma

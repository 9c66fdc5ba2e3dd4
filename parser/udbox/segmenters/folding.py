"""The one spelling that models read: NFC, less what does not change a word in the text's language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import msgspec
import yaml

from udbox.bundle.manifest import UDPIPE_FILE
from udbox.bundle.reading import Bundle
from udbox.formats.sentence import FORM, LEMMA, Sentence
from udbox.nn.weights import blaming
from udbox.task.catalogue import MULTILINGUAL
from udbox.util import shipped_data

nfc = partial(unicodedata.normalize, "NFC")

NO_BREAK = "\u00a0\u2007\u202f"

# Soft hyphens, zero-width and direction marks, and the selectors of glyphs.
_INVISIBLE = "\u00ad\u034f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0d\ufeff"
_INVISIBLE += "\U000e0100-\U000e01ef"
_JOINERS = "\u200c\u200d"  # they matter from Arabic on: in Persian, the scripts of India, and emoji
# Ligatures, Arabic's positional forms, and full-width and half-width forms. NFKC has their plain spellings.
_SHAPED = f"{NO_BREAK}\u0132\u0133\u01c4-\u01cc\u01f1-\u01f3\u2011\ufb00-\ufdfb\ufe70-\ufefc\uff01-\uffee"
_UNUSUAL = _INVISIBLE + _JOINERS + _SHAPED
_NO_NEEDED_JOINER = f"(?<![^\0-\u05ff][{_JOINERS}])"
_ONE_OR_AN_INVISIBLE_RUN = f"{_NO_NEEDED_JOINER}(?:(?<=[{_SHAPED}])|[{_INVISIBLE}]*)"
_IN_WORDS = 0.03  # of a model's letters: with so many, marks are not optional in its treebank
_SAMPLED_WORDS = 5000


class _Facts(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of metadata/spelling.yaml, which describes them."""

    languages: list[str]
    variants: list[list[str]] = []
    where: str = ""
    optional: str = ""
    letters: dict[str, str] = {}
    wide: str = ""
    dotless_i: bool = False


@dataclass(frozen=True)
class Fold:
    characters: str  # as in a class of a regular expression
    where: str  # what must match after one
    replacement: Callable[[re.Match[str]], str]
    in_lemmas: bool = True  # a treebank may have marks in its lemmas alone, as Arabic's has

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(f"[{self.characters}](?:{self.where})")


class Spelling:
    """`known` gives a sample of a model's words. One that was trained on another spelling is given that."""

    def __init__(self, language: str, known: Callable[[], str] = str, has_encoder: bool = False) -> None:
        self.has_encoder = has_encoder  # a pretrained one, which knows only real spellings
        self._facts, self._known = _facts_of(language or MULTILINGUAL), cache(known)
        self._plain = cache(self._plain_form)
        self.has_dotless_i = any(each.dotless_i for each in self._facts)
        self.letters = {own: usual for each in self._facts for own, usual in each.letters.items()}

    @cached_property
    def folds(self) -> list[Fold]:
        """In their order. Each takes text in NFC."""
        folds = [Fold(_UNUSUAL, _ONE_OR_AN_INVISIBLE_RUN, lambda found: self._plain(found[0]))]
        for facts in self._facts:
            marks = "".join(each for each in facts.optional if not unicodedata.decomposition(each))
            bare = {each: nfc(unicodedata.normalize("NFD", each).strip(marks)) for each in facts.optional}
            if bare and not self._is_usual(bare):
                folds.append(replace(_fold(bare), in_lemmas=False))
            if facts.letters and not self._is_usual(facts.letters):
                folds.append(_fold(facts.letters))
            if variants := self._towards_known(facts):
                folds.append(_fold(variants, facts.where))
        return folds

    def may_change(self, text: str) -> bool:
        """A quick test, which most text fails."""
        if text.isascii():
            return bool(self._facts) and self._folds_ascii
        return bool(self._any_folded.search(text)) or not unicodedata.is_normalized("NFC", text)

    @cached_property
    def _any_folded(self) -> re.Pattern[str]:
        return re.compile(f"[{''.join(each.characters for each in self.folds)}]{_NO_NEEDED_JOINER}")

    @cached_property
    def _folds_ascii(self) -> bool:
        return any(letter.isascii() for each in self.folds[1:] for letter in each.characters)

    def folded(self, text: str, is_lemma: bool = False) -> str:
        """Tabs may part several words."""
        if not self.may_change(text):
            return text
        text = nfc(text)
        for fold in self.folds:
            if (fold.in_lemmas or not is_lemma) and fold.pattern.search(text):
                text = nfc(fold.pattern.sub(fold.replacement, text))
        return text

    def sentence(self, sentence: Sentence) -> Sentence:
        """A copy with folded forms and lemmas, if that changes any. No value becomes empty."""
        for column in (FORM, LEMMA):
            typed = "\t".join([row[column] for row in sentence.rows])
            if (folded := self.folded(typed, column == LEMMA)) != typed:
                sentence = sentence.copy()
                for row, value in zip(sentence.rows, folded.split("\t"), strict=True):
                    row[column] = value.strip(" ") or row[column]
        return sentence

    def _plain_form(self, typed: str) -> str:
        if not re.match(f"[{_SHAPED}]", typed):
            return ""
        plain = unicodedata.normalize("NFKC", typed).replace("\u2010", "-")
        is_phrase = " " in plain and typed not in NO_BREAK
        is_usual = any(typed in each.wide for each in self._facts)
        if is_phrase or is_usual or self._known().count(typed) > self._known().count(plain):
            return typed
        return plain

    def _is_usual(self, characters: Iterable[str]) -> bool:
        return sum(map(self._known().count, characters)) > _IN_WORDS * len(self._known())

    def _towards_known(self, facts: _Facts) -> dict[str, str]:
        def count(variant: str) -> int:
            return len(re.findall(f"{re.escape(variant)}(?:{facts.where})", self._known()))

        table: dict[str, str] = {}
        for variants in facts.variants:
            is_in_doubt = any(each in self._known() for each in variants[1:])
            usual = max(variants, key=count) if is_in_doubt else variants[0]
            table |= {each: usual for each in variants if each != usual and len(each) == 1}
        return table


def _fold(table: Mapping[str, str], where: str = "") -> Fold:
    capitals = {own.upper(): usual.capitalize() for own, usual in table.items() if len(own.upper()) == 1}
    both = {**capitals, **table}

    def replacement(found: re.Match[str]) -> str:
        usual, start = both[found[0]], found.start()
        if len(usual) > 1 and found[0].isupper():  # `LJUDI` and `KRALJ`, but `Ljudi`
            after = found.string[start + 1 : start + 2]
            if (after if after.isalpha() else found.string[start - 1 : start]).isupper():
                return usual.upper()
        return usual

    return Fold(re.escape("".join(both)), where, replacement)


@cache
def _facts_of(language: str) -> list[_Facts]:
    entries = yaml.load((shipped_data.METADATA / "spelling.yaml").read_bytes(), yaml.CSafeLoader)
    return msgspec.convert([each for each in entries if language in each["languages"]], list[_Facts])


def spelling_for(bundle: Bundle, language: str) -> Spelling:
    manifest = bundle.manifest
    is_own = manifest.language == language and manifest.train_sentences and not manifest.is_multilingual
    return Spelling(language, partial(_known_words, bundle) if is_own else str, bool(manifest.encoder))


class _Vocabulary(msgspec.Struct):
    word: list[str] = []


class _Words(msgspec.Struct):
    """Where a lexicon and a tag set have forms."""

    entries: _Vocabulary = msgspec.field(default_factory=_Vocabulary)
    dictionary: dict[str, dict[str, msgspec.Raw]] = {}


def _known_words(bundle: Bundle) -> str:
    """The members of a bundle share its lexicon, and UDPipe's own models have none."""
    for name in ("tags.json",) if bundle.key else ("lexicon.json",):
        if data := bundle.read(name):
            with blaming(bundle.file_path(name)):
                found = msgspec.json.decode(data, type=_Words)
            forms = (form for each in found.dictionary.values() for form in each)
            return "\t".join([*found.entries.word[:_SAMPLED_WORDS], *forms])
    if UDPIPE_FILE not in bundle.manifest.files:
        return ""
    from udbox.nn.runtime.udpipe_file import read_tokenizer

    tokenizer = read_tokenizer(bundle.udpipe_path())
    return "".join(tokenizer.rows) if tokenizer else ""

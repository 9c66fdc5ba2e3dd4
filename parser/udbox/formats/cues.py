"""What tells where a language's sentences end. tools/sentence_cues.py learns it, into metadata/sentences/."""

import re
from functools import cache, cached_property

import msgspec

from udbox.util import shipped_data

FOLDER = shipped_data.METADATA / "sentences"
COMMON = "mul"  # the file of what holds in many languages

# What follows a dot. An opener is a common word with a capital, and a name is any other word.
LOWER, DIGIT, NAME, OPENER = "ldno"
# These stand for all of their kind.
INITIAL, ROMAN, DOTTED = "A", "II", "a.a"

WORD_LETTER = r"""[^\s()\[\]«»“”„"'‘’/,;:!?¿¡…–—-]"""  # \w would leave out the vowel signs of India

_DIGITS = re.compile(r"\d{1,3}")
_SHORT_PARTS = re.compile(r"(?:[^\W\d]{1,3}\.)+[^\W\d]{1,3}")
_ROMAN = re.compile("[IVX]{2,}")
_FIRST_WORD = re.compile(rf"\W{{0,5}}(\w(?:(?!\.){WORD_LETTER})*)(\.?)")


class Cues(msgspec.Struct, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each list of words is one string, with spaces between them."""

    credit: str = ""
    abbreviations: dict[str, str] = {}  # by what may follow their dot within a sentence
    endings: str = ""  # of three letters: they abbreviate a compound's last part, as in Hauptstr.
    short_words: str = ""  # that are no abbreviations
    openers: str = ""
    leaders: str = ""  # words that end no sentence, such as articles
    reporting: str = ""  # verbs that follow their subject after a quotation
    stops: str = ""  # marks that always end one
    titles: str = ""
    joined: dict[str, dict[str, float]] = {}  # by treebank and kind: the share that is one token

    @cached_property
    def followers(self) -> dict[str, str]:
        return {word: kinds for kinds, words in self.abbreviations.items() for word in words.split()}

    @cached_property
    def short_set(self) -> frozenset[str]:
        return frozenset(self.short_words.split())

    @cached_property
    def leader_set(self) -> frozenset[str]:
        return frozenset(self.leaders.split())

    @cached_property
    def opener_set(self) -> frozenset[str]:
        return frozenset(self.openers.split())

    def kind_of_next(self, text: str, start: int = 0) -> str:
        """Of the word that begins at `start`, after any opening marks. Empty if there is none."""
        if not (word := _FIRST_WORD.match(text, start)):
            return ""
        if (first := word[1][0]).islower() and first.title() != first:  # Georgian has no capitals in use
            return LOWER
        is_initial = word[2] and len(word[1]) == 1
        return DIGIT if first.isdigit() else OPENER if word[1] in self.opener_set and not is_initial else NAME


@cache
def cues_of(language: str) -> Cues:
    """Empty for a language that has no file."""
    path = FOLDER / f"{language}.json"
    return (
        msgspec.json.decode(path.read_bytes(), type=Cues) if language.isalpha() and path.is_file() else Cues()
    )


def is_dotted(word: str) -> bool:
    """Whether it is made like `U.S` or `z.B`."""
    return "." in word and bool(_SHORT_PARTS.fullmatch(word))


def key_of(word: str) -> str:
    """The name under which a word before a dot is counted: `0` for up to three digits, `00` for a year."""
    if word.isupper() and (len(word) == 1 or _ROMAN.fullmatch(word)):
        return INITIAL if len(word) == 1 else ROMAN
    return word if word.isalpha() else _DIGITS.sub("0", word)

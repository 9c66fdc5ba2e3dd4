"""Splitting clitics off a token that training did not see: `וספרו`, `dámelo`, `voulez-vous`.

UDPipe expands only the tokens that it has seen, and those that end alike.
"""

import re
import sys
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, pairwise, product
from typing import Annotated, NamedTuple
from unicodedata import normalize

import msgspec
import yaml

from udbox.nn.weights import reading
from udbox.segmenters.exceptions import Word
from udbox.segmenters.passes import Stretch
from udbox.segmenters.refiner import cased_like
from udbox.segmenters.tokenizer import Contractions
from udbox.segmenters.tokens import Token
from udbox.segmenters.word_list import WordList, load_word_list
from udbox.util import shipped_data

CLITICS_FILE = "prefixes.json"

_SHORTEST_STEM = 2
_CACHED_FORMS = 4096
_OF_ADDRESS = re.compile("[./@#]")  # a URL or a file's name may end like a verb


class Affix(msgspec.Struct, array_like=True, frozen=True, order=True):
    letters: str = ""
    words: tuple[Word, ...] = ()  # one that begins with a hyphen is written as a token of its own
    restored: Annotated[str, msgspec.Meta(pattern=r"^\S*\Z")] = (
        ""  # the stem's letters that it hides or respells
    )


class Clitics(msgspec.Struct, forbid_unknown_fields=True):
    """A linear model, which scores each way to cut a token into a prefix, a stem and a suffix."""

    prefixes: list[Affix]  # the empty one, and then the commonest first
    suffixes: list[Affix]
    stems: dict[str, str]  # the treebank's words, each with its UPOS
    tokens: frozenset[str] = frozenset()  # those that stay as the earlier passes left them
    weights: dict[str, float] = {}  # by feature
    overrules: bool = True  # whether it decides again on any other token that they have split
    drops_accents: bool = False  # as `dámelo` is `da me lo`
    has_word_list: bool = False

    def __post_init__(self) -> None:
        if not self.prefixes[:1] == self.suffixes[:1] == [Affix()]:
            raise ValueError("the lists of prefixes and of suffixes must begin with the empty one")
        self.stems.update(zip(self.stems, map(sys.intern, self.stems.values()), strict=True))  # for memory


class Enclitics(msgspec.Struct, forbid_unknown_fields=True):
    """A language's entry in metadata/enclitics.yaml, which describes the fields."""

    tokens: list[str] = []
    endings: dict[str, list[str]] = {}
    lemmas: dict[str, str] = {}


class Cut(NamedTuple):
    prefix: int
    stem: str
    suffix: int


class CliticSplitter:
    def __init__(
        self, model: Clitics, listed: WordList | None = None, irregular: Contractions | None = None
    ) -> None:
        self._model, self._listed, self._irregular = model, listed, irregular
        self._prefixes, self._suffixes = (_by_letters(each) for each in (model.prefixes, model.suffixes))
        self._starts, self._ends = tuple(filter(None, self._prefixes)), _shortest(self._suffixes)
        self._longest = max(map(len, self._prefixes | self._suffixes))
        self._any = re.compile("|".join(map(re.escape, (*self._starts, *self._ends))))
        self._scored = lru_cache(_CACHED_FORMS)(self._score)

    def split(self, stretches: list[Stretch]) -> None:
        for stretch in stretches:
            if self._any.search(stretch.text.lower()):
                stretch.tokens = list(self._split(stretch.tokens, stretch.text))
            if self._irregular:
                tokens = stretch.tokens
                forms = [stretch.text[each.start : each.end] for each in tokens]
                for at, words in self._irregular.find(forms).items():
                    if forms[at].isalpha():
                        tokens[at].words = tokens[at].words or words

    def _split(self, tokens: list[Token], text: str) -> Iterator[Token]:
        before, overrules = "", self._model.overrules
        for token in tokens:
            form = text[token.start : token.end]
            if (overrules or not token.words) and (words := self.words_of(form, before)):
                if words[-1][0] == "-" and "".join(words) == form:
                    ends = list(accumulate(map(len, words), initial=token.start))
                    yield from (Token(*span) for span in pairwise(ends[:-1]))
                    token.start, token.words = ends[-2], ()
                else:
                    token.words = words if len(words) > 1 else ()
            yield token
            before = form

    def words_of(self, form: str, before: str) -> list[str]:
        """Empty if the token is not for this model to decide."""
        model, lower = self._model, form.lower()
        if lower in model.tokens or not (lower.startswith(self._starts) or lower.endswith(self._ends)):
            return []
        if lower[0] == "-" and any(
            model.suffixes[each].words == (lower,) for each in self._suffixes.get(lower, ())
        ):
            return []  # it is one clitic already, as `-t-il` is
        if " " in form or len(lower) != len(form) or len(scored := self._scored(lower)) < 2:
            return []
        _, cut = max(scored, key=lambda each: each[0] + self._weight(self.of_context(each[1], form, before)))
        if not (cut.prefix or cut.suffix):
            return [form]
        prefix, suffix = model.prefixes[cut.prefix], model.suffixes[cut.suffix]
        typed = form[len(prefix.letters) : len(form) - len(suffix.letters)]
        words = [*prefix.words, cut.stem, *suffix.words]
        if "".join(words) == lower:
            return [form[start:end] for start, end in pairwise(accumulate(map(len, words), initial=0))]
        words = cased_like(form, words)
        if typed.lower() == cut.stem:
            words[len(prefix.words)] = typed
        return words

    def cuts(self, lower: str) -> list[Cut]:
        """The first leaves it whole."""
        model, cuts = self._model, []
        sizes = range(min(self._longest + 1, len(lower)))
        starts = sorted(each for size in sizes for each in self._prefixes.get(lower[:size], ()))
        ends = [each for size in sizes for each in self._suffixes.get(lower[len(lower) - size :], ())]
        for first, last in product(starts, [0] if _OF_ADDRESS.search(lower) else ends):
            prefix, suffix = model.prefixes[first], model.suffixes[last]
            middle = lower[len(prefix.letters) : len(lower) - len(suffix.letters)]
            if len(middle) >= _SHORTEST_STEM or (middle and first and last):
                stem = prefix.restored + middle + suffix.restored
                if last and model.drops_accents and stem not in model.stems:
                    stem = unaccented(stem)
                cuts.append(Cut(first, stem, last))
        return cuts

    def of_letters(self, cut: Cut, lower: str) -> list[str]:
        model, stem = self._model, cut.stem
        stems, last = model.stems, "".join(model.prefixes[cut.prefix].words[-1:])
        near = any(each in stems for each in (stem[:-1], stem[:-2]) if len(each) > _SHORTEST_STEM)
        shared = [f"k{stem in stems}{near}", f"n{min(len(stem), 8)}", f"a{stem[:1]}", f"a{stem[:2]}"]
        shared += [f"a{stem[:3]}", f"z{stem[-2:]}", f"s{stem[:1]}{len(stem)}{stem[-2:]}"]
        shared += [f"v{stem[:1]}{stem[2:3]}{len(stem)}"]
        evidence = [f"t{tag}"] if (tag := stems.get(stem)) else []
        evidence += self._of_list(self._listed, cut, lower) if self._listed else []
        features = [f"#{cut.prefix}", *evidence]
        if model.prefixes[1:]:
            features += shared
            features += [f"{last} {each}" for each in (*shared, *evidence, f"f{lower[:2]}", f"z{lower[-1:]}")]
        if cut.suffix:
            suffix = model.suffixes[cut.suffix]
            edge = [f"z{stem[-1:]}", f"z{stem[-2:]}"]
            kind = [f"z{stem[-3:]}", shared[0], f"p{last}", f"h{'-' in stem}"]
            kind += shared[1:4] if model.prefixes[1:] else []
            kind += [f"w{len(suffix.words)}{stem in lower}", f"r{stem in lower}"]
            features += [f"+{cut.suffix} {each}" for each in ("", *edge)]
            features += [f"+{'-' in suffix.letters} {each}" for each in ("", *edge, *kind, *evidence)]
        return features

    def _of_list(self, listed: WordList, cut: Cut, lower: str) -> list[str]:
        """A true stem is commoner than the token, and takes other clitics too."""
        model, level = self._model, listed.level(cut.stem)
        features = [f"l{level}", f"d{level - listed.level(lower)}{not level}"]
        for number, prefix in enumerate(model.prefixes[1:5]):
            found = listed.level(prefix.letters + cut.stem)
            features.append(f"x{number} {found and max(-3, min(found - level, 3))}{not found}")
        if cut.suffix:
            own = model.suffixes[cut.suffix].words[-1]
            rest = lower[len(model.prefixes[cut.prefix].letters) :].removesuffix(own)
            others = [each.letters for each in model.suffixes[1:10] if each.letters != own]
            taken = sum(any(listed.level(host + each) for host in {rest, cut.stem}) for each in others)
            features += [f"y{least}{taken > least}" for least in range(5)]
            features.append(f"y{min(taken, 3)}{cut.stem in lower}{level > 0}")
        return features

    def of_context(self, cut: Cut, form: str, before: str) -> list[str]:
        last = "".join(self._model.prefixes[cut.prefix].words[-1:])
        features = [f"{last} b{before}", f"{last} p{before[:1]}", f"{last} e{before[-2:]}"]
        if cut.suffix and before.isalnum():
            features += [f"+b{before.lower()}", f"+c{form.istitle()}"]
        return features

    def _score(self, lower: str) -> list[tuple[float, Cut]]:
        return [(self._weight(self.of_letters(cut, lower)), cut) for cut in self.cuts(lower)]

    def _weight(self, features: list[str]) -> float:
        return sum(filter(None, map(self._model.weights.get, features)))


def _by_letters(affixes: list[Affix]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for number, affix in enumerate(affixes):
        numbers.setdefault(affix.letters, []).append(number)
    return numbers


def _shortest(endings: Collection[str]) -> tuple[str, ...]:
    """Enough to tell whether a string has any of them."""
    return tuple(
        each for each in endings if each and not any(each[at:] in endings for at in range(1, len(each)))
    )


def unaccented(word: str) -> str:
    return normalize("NFC", normalize("NFD", word).replace("\u0301", "")) or word


def listed_enclitics(language: str) -> Enclitics:
    by_language = yaml.load((shipped_data.METADATA / "enclitics.yaml").read_bytes(), yaml.CSafeLoader)
    return msgspec.convert(by_language.get(language, {}), Enclitics)


def load_clitics(files: Mapping[str, bytes], language: str = "") -> CliticSplitter | None:
    if CLITICS_FILE not in files:
        return None
    with reading(files, CLITICS_FILE) as data:
        model = msgspec.json.decode(data, type=Clitics)
    own = listed_enclitics(language) if model.suffixes[1:] else Enclitics()
    tokens = {each.replace(" ", ""): each.split() for each in own.tokens}
    irregular = Contractions(tokens, own.endings) if tokens else None
    return CliticSplitter(model, load_word_list(files) if model.has_word_list else None, irregular)

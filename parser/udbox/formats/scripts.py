"""The scripts that a text is written in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache

SIMPLIFIED, TRADITIONAL = HAN_VARIANTS = "Hans", "Hant"  # ISO 15924's names; Unicode has only Han
_FIRST_HAN = "\u3400"
_NAMES = {"Cjk": "Han", "Ideographic": "Han", "Fullwidth": "Latin"}


def letters_of(text: str) -> Counter[str]:
    return Counter({each: count for each, count in Counter(text).items() if each.isalpha()})


def script_name(letter: str) -> str:
    name = unicodedata.name(letter, "another").split()[0].title()
    return _NAMES.get(name, name)


def main_scripts(letters: Counter[str]) -> tuple[str, ...]:
    """Those that write at least 2% of the letters, the commonest first; and for Chinese, which kind."""
    counts: Counter[str] = Counter()
    for letter, count in letters.items():
        counts[script_name(letter)] += count
    names = [
        name for name, count in counts.most_common() if count >= counts.total() / 50 and _is_script(name)
    ]
    variant = han_variant(letters) if names[:1] == ["Han"] and "Hiragana" not in names else None
    return (*names, variant) if variant else tuple(names)


def han_variant(letters: Mapping[str, int]) -> str | None:
    """The kind of Chinese whose national character set holds more of the letters."""
    han = "".join(letter * count for letter, count in letters.items() if letter >= _FIRST_HAN)
    simplified, traditional = (len(han.encode(charset, "ignore")) for charset in ("gb2312", "big5"))
    return None if simplified == traditional else SIMPLIFIED if simplified > traditional else TRADITIONAL


def foreign_letters(letters: Counter[str], scripts: Iterable[str]) -> Counter[str]:
    """By script, the letters that none of `scripts` has. None is foreign if no script is named."""
    is_known = _letter_test(tuple(scripts))
    foreign: Counter[str] = Counter()
    for letter, count in letters.items():
        if not is_known(letter):
            foreign[script_name(letter)] += count
    return foreign


@cache
def _letter_test(scripts: tuple[str, ...]) -> Callable[[str], object]:
    def is_known(letter: str) -> bool:
        if (letter < "\u0250" and "Latin" in scripts) or not names:
            return True
        import regex  # most text in Latin letters starts sooner without it

        if not all(map(_is_script, names)):  # one that is newer than the library
            return True
        return bool(regex.match("|".join(rf"\p{{scx={each}}}" for each in (*names, "Common")), letter))

    names = [each for each in scripts if each not in HAN_VARIANTS]
    return cache(is_known)


@cache
def _is_script(name: str) -> bool:
    import regex

    try:
        return bool(re.fullmatch(r"\w+", name) and regex.compile(rf"\p{{Script={name}}}"))
    except regex.error:
        return False

"""Noticing text in a script that the model has never seen."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from udbox.bundle.reading import Bundle
from udbox.formats.sentence import FORM, Sentence
from udbox.task import catalogue

_SAMPLED = 20  # sentences of a group, words of a sentence, and characters of a word


def sampled_characters(sentences: Sequence[Sentence]) -> Iterator[str]:
    for sentence in sentences[:: len(sentences) // _SAMPLED + 1]:
        for word in sentence.words[:_SAMPLED]:
            yield from word[FORM][:_SAMPLED]


def script_warning(bundle: Bundle, characters: Counter[str]) -> str | None:
    """A warning if most letters are of other scripts than the manifest's, or else its language's."""
    language = None if bundle.manifest.is_multilingual else catalogue.language(bundle.manifest.language)
    scripts = bundle.manifest.scripts or (language.scripts if language else ())
    letters = Counter({each: count for each, count in characters.items() if each.isalpha()})
    if not scripts or ("Latin" in scripts and "".join(letters).isascii()):
        return None
    import regex

    try:
        known = regex.compile("|".join(rf"\p{{Script_Extensions={regex.escape(each)}}}" for each in scripts))
    except regex.error:  # a script that is newer than the library
        return None
    foreign: Counter[str] = Counter()
    for letter, count in letters.items():
        if not known.match(letter):
            foreign[unicodedata.name(letter, "another").split()[0]] += count
    if foreign.total() * 2 <= letters.total():
        return None
    name = foreign.most_common(1)[0][0]
    return (
        f"the text is mostly in {'Han' if name == 'CJK' else name.title()} script, which model {bundle.name} "
        "does not know; give --model the text's language (`udbox models` lists them)"
    )

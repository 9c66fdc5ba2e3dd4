"""Dictionaries of lemmas for the shipped bundles, from simplemma 2.0.0, which only this module imports.

The package merges its sources, and does not say which language took what from which. So a language is
taken to be bound by every source that has a list for it: see the package's README and licenses/ folder.
"""

import lzma
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from importlib import import_module
from os.path import commonprefix
from pathlib import Path

from udbox.bundle.licences import is_open
from udbox.training.dictionary import DictionarySource
from udbox.util.files import TextSource

_CREDIT = (
    "simplemma 2.0.0, by Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph, "
    "the Wikinflection corpus by Eleni Metheniti, and UD treebanks"
)
_LICENCE = "CC BY-SA 4.0"  # the strictest of those
_OTHER_SOURCES = {  # by licence: whose lists, and for which languages
    "ODbL 1.0": (
        "Michal Měchura's lemmatization lists",
        "ast bg ca cs cy de en es et fa fr ga gd gl gv hu it pl pt ro ru sk sl sv uk",
    ),
    "AGPL or GPL": ("FreeLing", "ast ca cy en hbs nb pt ru"),
    "LGPL-LR": ("FreeLing", "es fr"),
    "CC BY-NC-SA": ("FreeLing's Sloleks, or UD's classical treebanks", "grc la sl"),
    "not stated": ("spaCy's lookups data, or Zargan", "da el hbs id lb lt mk nl tl tr"),
}
_CODES = {"hr": "hbs", "sr": "hbs", "bs": "hbs", "no": "nb", "no_nynorsk": "nn", "sme": "se"}
_MAX_FORMS = 200_000


def terms_of(code: str) -> tuple[str, str]:
    """The licence and the credit of a treebank's dictionary."""
    others = {
        name: whose for name, (whose, each) in _OTHER_SOURCES.items() if _language(code) in each.split()
    }
    return "; ".join([_LICENCE, *others]), "; ".join([_CREDIT, *others.values()])


def dictionary_for(
    code: str, text: Path, work: Path, also_allowed: Iterable[str] = ()
) -> DictionarySource | None:
    """For an open bundle; None if there is none, or a licence is neither open nor `also_allowed`.

    `text` has a folder of raw text for each language. The file is kept in `work`.
    """
    licence, credit = terms_of(code)
    if not all(is_open(each) or each in also_allowed for each in licence.split("; ")):
        return None
    name = code if code in _CODES else code.partition("_")[0]
    if not (path := work / f"{name}-lemmas.tsv.xz").exists():
        package = import_module("simplemma.strategies.dictionaries.dictionary_factory")
        if _language(code) not in package.SUPPORTED_LANGUAGES:
            return None
        lemmas = package.DefaultDictionaryFactory(0).get_dictionary(_language(code))
        texts = sorted((text / code.partition("_")[0]).glob("*.txt*"))
        lines = [f"# licence = {licence}", f"# credit = {credit}"]
        lines += [f"{form}\t{lemmas[form]}" for form in commonest_forms(lemmas, texts)]
        path.write_bytes(lzma.compress("\n".join([*lines, ""]).encode(), preset=1))
    return DictionarySource.read(path, code)


def commonest_forms(lemmas: Mapping[str, str], texts: Iterable[Path]) -> list[str]:
    """Those of the texts, and then the others, by how common their lemma and their ending are there."""
    words: Counter[str] = Counter()
    for chunk in (chunk for path in texts for chunk in TextSource.open(path).chunks()):
        words.update(re.findall(r"[^\s\d!-&(-,./:-@«»“”„…،؟।¿¡]+", chunk.lower()))
    seen = {form: words[word] for word in words for form in (word, word.capitalize()) if form in lemmas}
    by_lemma: Counter[str] = Counter()
    for form, count in seen.items():
        by_lemma[lemmas[form]] += count
    by_ending = Counter(_endings(form, lemmas[form]) for form in seen)
    others = {
        form: by_lemma[lemma] ** 0.5 * by_ending[_endings(form, lemma)]
        for form, lemma in lemmas.items()
        if form not in seen and (lemma in by_lemma or lemma == form)
    }
    ranked = [
        form for each in (seen, others) for form in sorted(each, key=lambda form: (-each[form], len(form)))
    ]
    return ranked[:_MAX_FORMS]


def _endings(form: str, lemma: str) -> tuple[str, str]:
    kept = len(commonprefix([form, lemma]))  # noqa: RUF071 (not paths)
    return form[kept:], lemma[kept:]


def _language(code: str) -> str:
    return _CODES.get(code) or _CODES.get(language := code.partition("_")[0], language)

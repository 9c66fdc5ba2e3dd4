"""The shipped bundles' dictionaries of lemmas, from packages that only the build needs:

pip install --no-deps -r tools/shipped/requirements.txt
"""

import csv
import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from shipped.paradigms import likely_lemmas
from shipped.word_lists import UNIDIC, WORDFREQ, package_file, unidic_entries, wordfreq
from udbox.bundle.licences import SHARE_ALIKE, binding, combined_licence, may_learn_from
from udbox.formats.sentence import Row
from udbox.segmenters.clitics import listed_enclitics
from udbox.segmenters.folding import Spelling
from udbox.taggers.dictionary import Dictionary
from udbox.taggers.lemmas import lowered
from udbox.taggers.lemmatiser import LemmaTables, plain
from udbox.training.dictionary import DictionarySource
from udbox.training.sentences import checksum
from udbox.util.files import TextSource

Pairs = Iterable[tuple[str, str]]  # forms with their lemmas

_ATTESTED_WORDS = 150_000
_MOST_FORMS = {"ja": 22_000, "ru": 90_000}  # more would add over 5% to the start-up
_VERB_FORMS = 4  # a word is taken for an infinitive if so many of its forms are attested
_MOST_INFINITIVES = 12_000
_INFINITIVES = {
    "cs": "[a-zá-ž]+t",
    "de": "[a-zäöüß]+(en|ln|rn)",
    "es": "[a-zá-ü]*[aeií]r",
    "fr": "[a-zà-ü]+(er|ir|re)",
    "pt": "[a-zà-ü]*[aeioô]r",
    "ro": "[a-zâîășț]+[aeiî]",
    "sl": "[a-zčšž]+[tč]i",
}
_CODES = {"no_nynorsk": "nn", "no": "nb", "sme": "se"}
_WORDFREQ_CODES = {"hr": "sh", "sr": "sh", "tl": "fil"}
_UNSPACED = ("ja", "ko", "th", "vi", "zh")  # or with lemmas that are no words


class Lexicon(NamedTuple):
    languages: str
    pairs: Callable[[str, Sequence[str]], Pairs]  # from the language and its attested words
    licence: str
    credit: str


def _simplemma(language: str, words: Sequence[str]) -> Pairs:
    package = import_module("simplemma.strategies.dictionaries.dictionary_factory")
    yield from package.DefaultDictionaryFactory(0).get_dictionary(language).items()


def _spacy(tables: str, language: str, words: Sequence[str]) -> Pairs:
    for table in tables.split():
        path = package_file("spacy_lookups_data", f"data/{language}_lemma_{table}.json.gz")
        found = msgspec.json.decode(gzip.decompress(path.read_bytes()))
        for by_form in found.values() if table == "exc" else [found]:
            for form, own in by_form.items():
                yield from ((form, each) for each in ([own] if isinstance(own, str) else own))


def _opencorpora(language: str, words: Sequence[str]) -> Pairs:
    """UD's Russian lemmas mostly have no ё."""
    analyser = import_module("pymorphy3").MorphAnalyzer(probability_estimator_cls=None)
    for word in words:
        for parse in analyser.parse(word) if analyser.word_is_known(word) else ():
            case = str.capitalize if parse.tag.grammemes & {"Name", "Surn", "Patr", "Geox"} else str
            yield case(word), case(parse.normal_form.replace("ё", "е"))


def _german_nouns(language: str, words: Sequence[str]) -> Pairs:
    with package_file("german_nouns", "nouns.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.reader(file):
            yield from ((form, row[0]) for form in {row[0], *row[7:]} if form[:1].isupper())


def _verbs(language: str, words: Sequence[str]) -> Pairs:
    """ablaut conjugates any word that looks like an infinitive, so its forms must bear it out."""
    conjugate, attested = import_module("ablaut").conjugate, set(words)
    for word in islice(filter(re.compile(_INFINITIVES[language]).fullmatch, words), _MOST_INFINITIVES):
        with suppress(ValueError):
            table = conjugate(word, lang=language)
            cells = [getattr(table, name) for name in dir(table) if not name.startswith(("_", "aux"))]
            forms = {form for cell in cells for form in (cell if isinstance(cell, list) else [cell])}
            if table.infinitive == word and len(forms := forms & attested) >= _VERB_FORMS:
                yield from ((form, word) for form in sorted(forms))


def _unidic(language: str, words: Sequence[str]) -> Pairs:
    """The commonest first. A name's lemma would be its reading."""
    entries = ((cost, each[8], each[7]) for cost, each in unidic_entries() if each[1] != "固有名詞")
    return ((form, lemma.partition("-")[0]) for _, form, lemma in sorted(entries))


# simplemma merges its sources. For its languages here, none of the restricted or unlicensed ones has a list:
# Měchura's (ODbL), FreeLing, spaCy's lookups, Zargan, and the non-commercial treebanks of Greek and Latin.
LEXICONS = {
    "simplemma": Lexicon(
        "ar fi he hi hy is ka lv ms nn se sq sw",
        _simplemma,
        f"MIT; {SHARE_ALIKE}",
        "Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph, the Wikinflection corpus by "
        "Eleni Metheniti, and UD treebanks",
    ),
    "OpenCorpora": Lexicon("ru", _opencorpora, "CC BY-SA 3.0", "its contributors, through pymorphy3"),
    "german-nouns": Lexicon(
        "de", _german_nouns, SHARE_ALIKE, "Gregor Weichbrodt, from the German Wiktionary"
    ),
    "UniDic": Lexicon("ja", _unidic, "BSD-3-Clause", UNIDIC),
    "ReLDI's lexicons": Lexicon(
        "hr sr",
        partial(_spacy, "lookup"),
        "Apache-2.0",
        "Nikola Ljubešić, Filip Klubička, Željko Agić and Ivo-Pavao Jazbec, through spacy-lookups-data",
    ),
    "Norsk ordbank": Lexicon(
        "nb",
        partial(_spacy, "exc"),
        "CC BY 4.0",
        "Språkbanken, Nasjonalbiblioteket, through spacy-lookups-data",
    ),
    "Morfeusz's dictionaries": Lexicon(
        "pl",
        partial(_spacy, "lookup_noun lookup_verb lookup_adj lookup_adv"),
        "BSD-2-Clause",
        "Zygmunt Saloni, Marcin Woliński and others, through spacy-lookups-data",
    ),
    "BSC's Catalan tables": Lexicon(
        "ca", partial(_spacy, "lookup"), "CC0", "Barcelona Supercomputing Center, through spacy-lookups-data"
    ),
    "Morph-it!": Lexicon(
        "it",
        partial(_spacy, "lookup_noun lookup_verb lookup_adj"),
        "CC BY-SA 2.0",
        "Marco Baroni and Eros Zanchetta, through spacy-lookups-data",
    ),
    "WordNet 3.0": Lexicon(
        "en",
        partial(_spacy, "exc"),
        "WordNet",
        "copyright 2006 by Princeton University, through spacy-lookups-data",
    ),
    "ablaut": Lexicon(" ".join(_INFINITIVES), _verbs, "MIT", "copyright 2026 v4nn4"),
}


@dataclass(frozen=True)
class _Stored(DictionarySource):
    """Read only when its bundle is assembled, so that it takes no memory during the training."""

    path: Path
    most_forms: int | None

    def beside(self, tables: LemmaTables, words: Iterable[Row]) -> Dictionary:
        lemmas, attested = msgspec.msgpack.decode(self.path.read_bytes())
        for form, lemma in likely_lemmas(attested, words).items():
            lemmas[form] = list(dict.fromkeys([*lemmas[form], lemma]))
        listed = dict(islice(((form, own) for form, own in lemmas.items() if own), self.most_forms))
        return DictionarySource(listed, self.licence, self.record).beside(tables, words)


def dictionary_for(code: str, licence_of_bundle: str, text: Path, work: Path) -> DictionarySource | None:
    """From the lexicons that such a bundle may have, and else from the paradigms of attested words.

    `text` has a folder of raw text for each language, and an INDEX.tsv. The result is kept in `work`.
    """

    def is_allowed(licence: str) -> bool:
        return all(
            may_learn_from(binding(licence_of_bundle) or SHARE_ALIKE, each) for each in licence.split("; ")
        )

    language = code.partition("_")[0]
    own = _CODES.get(code) or _CODES.get(language, language)
    lexicons = {
        name: each
        for name, each in LEXICONS.items()
        if own in each.languages.split() and is_allowed(each.licence)
    }
    terms = {name: (each.licence, each.credit) for name, each in lexicons.items()}
    is_whole = bool(lexicons.keys() - {"ablaut", "german-nouns", "WordNet 3.0"})
    texts = _texts(text, language)
    if guesses := bool(texts) and not is_whole and language not in _UNSPACED and is_allowed(SHARE_ALIKE):
        terms["attested words"] = SHARE_ALIKE, "; ".join(dict.fromkeys([WORDFREQ, *texts.values()]))
    if not terms:
        return None
    if not (path := work / f"{own}-{checksum([repr(terms).encode()])[:8]}.lemmas").exists():
        words = attested_words(own, texts)
        hosts = listed_enclitics(language).lemmas
        pairs = chain(hosts.items(), *(each.pairs(own, words) for each in lexicons.values()))
        spelling = Spelling(language)
        folded = list(dict.fromkeys(map(spelling.folded, [*hosts, *words])))
        data = msgspec.msgpack.encode([ranked(pairs, folded, spelling), folded * guesses])
        (part := path.with_suffix(".part")).write_bytes(data)
        part.replace(path)
    licence = combined_licence(licence for licence, _ in terms.values())
    credit = ". ".join(f"{name} ({licence}): {credit}" for name, (licence, credit) in terms.items())
    record = {"name": " and ".join(terms), "licence": licence, "credit": credit}
    return _Stored({}, licence, record, path, _MOST_FORMS.get(language))


def _texts(folder: Path, language: str) -> dict[Path, str]:
    """The language's files, with their credits."""
    rows = csv.DictReader((folder / "INDEX.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return {folder / row["file"]: row["credit"] for row in rows if row["language"] == language}


def attested_words(language: str, texts: Iterable[Path]) -> list[str]:
    """In lower case, and the commonest first."""
    counts: Counter[str] = Counter()
    for chunk in (chunk for path in texts for chunk in TextSource.open(path).chunks()):
        counts.update(re.findall(r"[^\s\d!-@«»“”„…،؟।¿¡—–]+", lowered(chunk)))
    total = counts.total()
    shares = defaultdict(float, {word: count / total for word, count in counts.items()})
    with suppress(FileNotFoundError):  # it lacks the language
        for word, count in wordfreq(_WORDFREQ_CODES.get(language, language)).items():
            shares[word[:-1] + word[-1:].replace("σ", "ς")] += count / 1e9  # it folds the final sigma
    return sorted(shares, key=shares.__getitem__, reverse=True)[:_ATTESTED_WORDS]


def ranked(pairs: Pairs, words: Sequence[str], spelling: Spelling) -> dict[str, list[str]]:
    """The lemmas of the attested words, in their order, and then the lexicon's other lemmas."""
    lemmas: dict[str, list[str]] = {form: [] for word in words for form in (word, word.capitalize())}
    for form, lemma in _folded(pairs, spelling):
        if (form in lemmas or form == lemma) and lemma not in (own := lemmas.setdefault(form, [])):
            own.append(lemma)
    return {form: own for form, own in lemmas.items() if own or form == lowered(form)}


def _folded(pairs: Pairs, spelling: Spelling) -> Iterator[tuple[str, str]]:
    for form, lemma in pairs:
        if form and lemma and lemma.isprintable():
            yield plain(spelling.folded(form)), spelling.folded(lemma, is_lemma=True)

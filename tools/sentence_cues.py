"""Learn metadata/sentences/ from text that has a sentence on each line.

python tools/sentence_cues.py TEXT UD_2017 UD_CURRENT

TEXT has LANGUAGE/SOURCE.txt.xz and an INDEX.tsv with their credits. Every tenth line is left out, for
benchmarks/sentences.py. The text is too small to have every common abbreviation, so two lists add to it where
it does not contradict them: spaCy's, and metadata/sentences/listed.tsv, which is model-labelled. The
treebanks' training and dev sets tell only how each cuts its tokens.
"""

import argparse
import csv
import lzma
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from importlib import import_module
from itertools import accumulate, chain, islice
from pathlib import Path

import msgspec
import regex

from udbox.formats import cues
from udbox.formats.conllu import read_conllu
from udbox.formats.cues import (
    DIGIT,
    DOTTED,
    INITIAL,
    LOWER,
    NAME,
    OPENER,
    WORD_LETTER,
    Cues,
    is_dotted,
    key_of,
)
from udbox.formats.sentence import FORM
from udbox.segmenters.folding import Spelling
from udbox.segmenters.punctuation import conventions_in
from udbox.util.files import TextSource

HELD_OUT = 10  # every tenth line

_OPENERS, _LEADERS, _ENDERS, _TITLES = 400, 100, 300, 12  # the most that are kept
_SENTENCES = 3000  # of a treebank's file
# The text has much talk, whose short sentences have more ends and fewer abbreviations than other prose.
_INSIDE_WEIGHT = 3
_LEAST_START = 0.03  # the share of sentences that begin in a given way, in text less tidy than this

_WORD = re.compile(rf"{WORD_LETTER}+")
_DOT = re.compile(rf"(?<!{WORD_LETTER})({WORD_LETTER}+?)(?<!\.)\.(?:(?P<last>\W*$)|(?P<pause>[,;:])| )")
_KEY = regex.compile(r"[\p{L}\p{M}.]{1,12}|00?|0\.0")
_SHORT_WORD = regex.compile(r"[\p{L}\p{M}]{2,9}")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")


def lines_of(files: Iterable[Path], spelling: Spelling) -> list[str]:
    """As the segmenter sees them."""
    texts = (spelling.folded(lzma.decompress(path.read_bytes()).decode()).splitlines() for path in files)
    return [line for lines in texts for at, line in enumerate(lines, 1) if at % HELD_OUT]


class Counts:
    """A language's words, and what follows each one's dot."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.words = Counter(_WORD.findall("\n".join(lines)))  # with their dots
        self.openers = self._openers()
        self.inside: dict[str, Counter[str]] = defaultdict(Counter)
        self.last: Counter[str] = Counter()
        known = Cues(openers=" ".join(self.openers))
        starts = Counter(map(known.kind_of_next, lines))
        self.starts = {kind: max(starts[kind] / len(lines), _LEAST_START) for kind in (LOWER, DIGIT, NAME)}
        for line in lines:
            for dot in _DOT.finditer(line):
                keys = [key_of(dot[1]), *[DOTTED] * is_dotted(dot[1])]
                if dot["last"] is not None:
                    self.last.update(keys)
                elif dot.start() or not dot[1].isdigit():  # not a list's number
                    for key in keys:
                        self.inside[key][LOWER if dot["pause"] else known.kind_of_next(line, dot.end())] += 1

    def _openers(self) -> list[str]:
        first = Counter(word[0] for line in self.lines if (word := _WORD.search(line)))
        return [
            word
            for word, count in first.most_common()
            if word[0].isupper() and count > 1 and self.words[word] < 1.5 * count
            if word.isalpha() and self.words[word.lower()] > self.words[word] - count
        ][:_OPENERS]

    def followers(self, key: str) -> str:
        """The kinds of word before which its dot is likelier inside a sentence than at the end of one."""
        inside, bare = self.inside[key], self.words[key] * (key not in (INITIAL, cues.ROMAN, "0", "00"))
        evidence = inside[LOWER] + inside[DIGIT] + inside[NAME]
        ends = self.last[key] + inside[OPENER]  # some lines have two sentences
        if not _KEY.fullmatch(key) or _UNSPACED.search(key) or (len(key) > 4 and evidence <= bare + ends):
            return ""
        is_sure = inside[LOWER] + inside[DIGIT] > 0 or len(key) <= 4
        if evidence < (1 if is_sure and not bare + ends else 3 if bare else 2) or evidence < 0.1 * ends:
            return ""
        kinds = [
            kind
            for kind, share in self.starts.items()
            if _INSIDE_WEIGHT * (inside[kind] + min(0.08 * evidence, 0.5)) > (ends + 0.5) * share
        ]
        return "".join(kinds) + OPENER * (NAME in kinds and evidence >= 5 + 30 * ends)

    def abbreviations(self) -> dict[str, str]:
        return {key: kinds for key in list(self.inside) if (kinds := self.followers(key))}

    def with_listed(self, learnt: dict[str, str], listed: set[str]) -> dict[str, str]:
        """A list does not say what follows. A name is taken to follow a capital, if it never ends a line."""
        added = {
            key: DIGIT
            if self.is_ordinary(key)
            else LOWER + DIGIT + NAME * (key.istitle() and not self.last[key])
            for key in listed
        }
        return added | learnt

    def is_title(self, key: str) -> bool:
        return self.inside[key][NAME] > 0.8 * (self.inside[key].total() + self.last[key] + self.words[key])

    def is_ordinary(self, word: str) -> bool:
        return self.words[word] + self.last[word] > 1 + 2 * self.inside[word].total()

    def short_words(self, common: Iterable[str]) -> set[str]:
        """Those that are abbreviations in other languages, and those that most often end a sentence."""
        words = {word.rstrip(".") for word in self.words}
        enders = [word for word, _ in self.last.most_common() if len(word) < 6 and word.islower()]
        return set(filter(self.is_ordinary, chain(enders[:_ENDERS], words.intersection(common))))

    def leaders(self) -> list[str]:
        last = Counter(words[-1].rstrip(".") for line in self.lines if (words := _WORD.findall(line[-30:])))
        common = [(word, count) for word, count in self.words.most_common(3 * _LEADERS) if count > 100]
        return [
            word
            for word, count in common
            if last[word] < 0.02 * count and "." not in word and not word[0].isdigit()
        ][:_LEADERS]

    def stops(self) -> str:
        """Other languages' pauses that are stops here, as `;` is in Greek."""
        last, text = Counter(line[-1:] for line in self.lines), "".join(self.lines)
        return "".join(mark for mark in ";:" if last[mark] > 0.7 * text.count(mark) > 100)


def joined_shares(folders: dict[str, Path]) -> dict[str, dict[str, dict[str, float]]]:
    """By language, treebank and kind. `folders` are by the ending of their treebanks' keys."""
    counts: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
    for ending, folder in folders.items():
        for path in sorted([*folder.glob("*/*-ud-train.conllu*"), *folder.glob("*/*-ud-dev.conllu*")]):
            own = counts[path.name.partition("-ud-")[0] + ending]
            for sentence in islice(read_conllu(TextSource.open(path)), _SENTENCES):
                text = sentence.text()
                if places := list(conventions_in(text)):
                    cuts = set(accumulate(len("".join(row[FORM].split())) for row in sentence.tokens()))
                    own.update((kind, len("".join(text[:at].split())) not in cuts) for kind, at in places)
    shares: dict[str, dict[str, dict[str, float]]] = defaultdict(dict)
    for key, own in sorted(counts.items()):
        totals = {kind: own[kind, True] + own[kind, False] for kind, _ in sorted(own)}
        if found := {kind: round(own[kind, True] / total, 2) for kind, total in totals.items() if total >= 3}:
            shares[re.split("[_.]", key)[0]][key] = found
    return shares


def listed_by_spacy(language: str) -> set[str]:
    try:
        module = import_module(f"spacy.lang.{'nb' if language == 'no' else language}.tokenizer_exceptions")
    except ModuleNotFoundError as error:
        if error.name == "spacy":
            raise
        return set()
    whole = (form for form, tokens in module.TOKENIZER_EXCEPTIONS.items() if len(tokens) == 1)
    keys = {form[:-1] for form in whole if form.endswith(".") and _SHORT_WORD.fullmatch(form[:-1])}
    return {key for key in keys if key == key_of(key) and not (key.istitle() and key.lower() in keys)}


def common_cues(learnt: dict[str, dict[str, str]], listed: dict[str, str], titles: Counter[str]) -> Cues:
    """The abbreviations of three languages or more, with the followers that half of those agree on."""
    seen: dict[str, list[str]] = defaultdict(list)
    for abbreviations in learnt.values():
        for key, kinds in abbreviations.items():
            seen[key].append(kinds)
    shared = {
        key: "".join(
            kind for kind in (LOWER, DIGIT, NAME) if 2 * "".join(all_kinds).count(kind) >= len(all_kinds)
        )
        for key, all_kinds in seen.items()
        if len(all_kinds) > 2 and "0" not in key and key != cues.ROMAN
    } | listed
    by_script = defaultdict(list)
    for title, _ in titles.most_common():
        if NAME in shared.get(title, ""):
            by_script[unicodedata.name(title[0]).split()[0]].append(title)
    terminals = regex.findall(
        r"[\p{Sentence_Break=STerm}--[!?]]", "".join(map(chr, range(1 << 16))), regex.V1
    )
    return Cues(
        credit="Learnt from the text that the files beside this one credit. The stops are Unicode's STerm.",
        abbreviations=_by_followers(shared),
        stops="".join(terminals),
        titles=" ".join(title for each in by_script.values() for title in each[:_TITLES]),
    )


def _by_followers(abbreviations: dict[str, str]) -> dict[str, str]:
    return {
        kinds: " ".join(sorted(key for key, own in abbreviations.items() if own == kinds))
        for kinds in sorted(set(abbreviations.values()) - {""})
    }


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def learn(text: Path) -> dict[str, Cues]:
    sources = defaultdict(list)
    for row in _rows(text / "INDEX.tsv"):
        sources[row["language"].partition("-")[0]].append(row)
    counts = {
        code: Counts(lines_of((text / row["file"] for row in rows), Spelling(code)))
        for code, rows in sources.items()
    }
    learnt = {code: each.abbreviations() for code, each in counts.items()}
    titles = Counter(
        key
        for code, own in learnt.items()
        for key in own
        if key.isalpha() and not key.isupper() and len(key) > 1 and counts[code].is_title(key)
    )
    listed = {code: listed_by_spacy(code) for code in counts}
    learnt = {code: counts[code].with_listed(own, listed[code]) for code, own in learnt.items()}
    lists = {row["language"]: row for row in _rows(cues.FOLDER / "listed.tsv")}
    before_names = {
        code: dict.fromkeys(
            row["before_names"].split(), LOWER + DIGIT + NAME + OPENER * (code == cues.COMMON)
        )
        for code, row in lists.items()
    }
    found = {cues.COMMON: (common := common_cues(learnt, before_names[cues.COMMON], titles))}
    for code, own in counts.items():
        agreed = {key: kinds for key, kinds in before_names[cues.COMMON].items() if key in learnt[code]}
        for key, kinds in (agreed | before_names.get(code, {})).items():
            if min(own.last[key], own.words[key]) < 5:  # some of the text was itself cut at such dots
                learnt[code][key] = max(learnt[code].get(key, ""), kinds, key=len)
        row = lists.get(code, {})
        for key in f"{lists[cues.COMMON]['before_numbers']} {row.get('before_numbers', '')}".split():
            if DIGIT not in (kinds := learnt[code].get(key, "")):
                learnt[code][key] = "".join(
                    each for each in (LOWER, DIGIT, NAME, OPENER) if each in kinds + DIGIT
                )
        credits = dict.fromkeys(
            f"{each['credit']}: {each['licence'].partition(' (')[0]}" for each in sources[code]
        )
        found[code] = Cues(
            credit=". ".join(
                [
                    *credits,
                    *["spaCy's tokenizer exceptions, by ExplosionAI and contributors: MIT"]
                    * bool(listed[code]),
                ]
            ),
            abbreviations=_by_followers(learnt[code]),
            short_words=" ".join(sorted(own.short_words(common.followers) - set(learnt[code]))),
            openers=" ".join(sorted(own.openers)),
            leaders=" ".join(sorted(own.leaders())),
            endings=row.get("endings", ""),
            reporting=row.get("reporting", ""),
            stops=own.stops(),
        )
    return found


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("text", "ud_2017", "ud_current"):
        cli.add_argument(name, type=Path)
    arguments = cli.parse_args()
    found = learn(arguments.text)
    for code, shares in joined_shares({"": arguments.ud_2017, ".current": arguments.ud_current}).items():
        found.setdefault(code, Cues(credit="Counted in Universal Dependencies' treebanks.")).joined = shares
    write(found)


def write(found: dict[str, Cues]) -> None:
    cues.FOLDER.mkdir(exist_ok=True)
    for code, each in found.items():
        fields = (
            b'"%s":%s' % (name.encode(), msgspec.json.encode(value))
            for name, value in msgspec.to_builtins(each).items()
        )
        (cues.FOLDER / f"{code}.json").write_bytes(b"{%s}\n" % b",\n".join(fields))


if __name__ == "__main__":
    main()

"""Learning which letters at the edges of an unseen token are words of their own."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, product
from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from udbox.formats.misc import has_space_after
from udbox.formats.sentence import FEATS, FORM, ID, MISC, UPOS, Sentence
from udbox.segmenters.clitics import Affix, Clitics, CliticSplitter, unaccented
from udbox.segmenters.word_list import WordList

_FUNCTION_WORDS = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ")
_FEWEST_STEMS = 3  # of an affix that is not a pronoun as it is written
_RAREST_PREFIX = 0.01  # of the tokens that begin like it; a rarer one is not worth its time
_MOST_PAIRED = 50  # hyphenated words; with more, hyphens join all sorts, and the pairs would fill the memory
_FEWEST_TOKENS = 10  # distinct ones, that have an affix
_LEAST_SHARE = 0.05  # of the tokens that could be cut; with fewer, as in English, UDPipe's list is enough
_STEPS, _RATE, _PENALTY, _LEAST_WEIGHT = 120, 0.5, 0.3, 0.04


class _Token(NamedTuple):
    form: str
    before: str
    words: tuple[str, ...]  # in lower case
    tags: tuple[str, ...]

    @property
    def lower(self) -> str:
        return self.form.lower()

    @property
    def host(self) -> int:
        def rank(at: int) -> tuple[bool, bool, int, int]:
            return self.tags[at] not in _FUNCTION_WORDS, self.tags[at] != "PRON", len(self.words[at]), at

        return 0 if self.is_hyphenated else max(range(len(self.words)), key=rank)

    @property
    def is_hyphenated(self) -> bool:
        return len(self.words) > 1 and _is_hyphenated(self.words[-1])

    def affixes(self) -> tuple[Affix, Affix] | None:
        """What is around the longest part of the stem that is written; None if there is no such part."""
        host, form = self.host, self.lower
        first, stem, last = self.words[:host], self.words[host], self.words[host + 1 :]
        form = form if stem in form else unaccented(form)
        for head, tail in sorted(product(range(3 if first else 1), range(3 if last else 1)), key=sum):
            middle = stem[head : len(stem) - tail]
            start = form.find(middle, len(first)) if last else len(form) - len(middle)
            end = start + len(middle)
            sides = start > 0, end < len(form)
            if len(middle) > 1 and form[start:end] == middle and sides == (bool(first), bool(last)):
                prefix = Affix(form[:start], first, stem[:head])
                return prefix, Affix(form[end:], last, stem[len(stem) - tail :])
        return None


_Tokens = dict[tuple[str, tuple[str, ...]], _Token]  # by the token in lower case, and its words


def learn_clitics(
    train: Sequence[Sentence], relatives: Sequence[Sentence] = (), listed: WordList | None = None
) -> Clitics | None:
    """None for a treebank that has too few. `relatives` are from the language's other treebanks."""
    own = _distinct(train)
    if not any(len(token.words) > 1 for token in own.values()):
        return None
    tokens = list((_spelt_alike(_distinct(relatives), own) | own).values())
    split = [token for token in tokens if len(token.words) > 1 == len("".join(token.words).split())]
    prefixes, suffixes = _inventory(
        split, _pronouns(chain(train, relatives)), [each.lower for each in tokens]
    )
    if prefixes == suffixes:
        return None
    accented = [each.words[each.host] for each in split if unaccented(each.form) != each.form]
    drops_accents = 2 * sum(stem == unaccented(stem) for stem in accented) > len(accented)
    stems = {
        word: tag for token in reversed(tokens) for word, tag in zip(token.words, token.tags, strict=True)
    }
    model = Clitics(prefixes, suffixes, stems, drops_accents=drops_accents, has_word_list=bool(listed))
    splitter = CliticSplitter(model, listed)
    uses = Counter(word for token in tokens for word in set(token.words))
    examples = list(_examples(model, splitter, tokens, uses))
    if sum(right > 0 for _, right in examples) < max(_FEWEST_TOKENS, _LEAST_SHARE * len(examples)):
        return None
    if listed and drops_accents:
        examples += _examples(model, splitter, _accented_verbs(model, listed), uses)
    model.weights = _fitted(examples)
    # UDPipe knows the treebank's own multiword tokens, but not its relatives', nor its hyphenated clitics.
    own_forms = {lower for lower, _ in own}
    foreign = (each for each in split if each.is_hyphenated or each.lower not in own_forms)
    unknown = {each.lower for each in foreign if (each.lower, (each.lower,)) not in own}
    model.tokens = frozenset(each.lower for each in tokens if len(splitter.cuts(each.lower)) > 1) - unknown
    return model


def _spelt_alike(others: _Tokens, own: _Tokens) -> _Tokens:
    """Without those that restore letters to a stem, as `dire mi` for `dirmi`, where the treebank does not."""

    def affixes(token: _Token) -> tuple[Affix, ...]:
        return (len(token.words) > 1 and token.affixes()) or ()

    usual = {each for token in own.values() for each in affixes(token)}
    return {
        key: token
        for key, token in others.items()
        if all(each in usual or not each.restored for each in affixes(token))
    }


def _is_hyphenated(word: str) -> bool:
    return word[0] == "-" and word[1:2].isalpha()


def _distinct(sentences: Iterable[Sentence]) -> _Tokens:
    """The first of each. A token such as `-vous` is taken as a word of the one before it."""
    distinct: _Tokens = {}
    before = ""
    for sentence in sentences:
        tokens, is_spaced = list[_Token](), True
        for row in sentence.tokens():
            first, _, last = row[ID].partition("-")
            rows, form = sentence.words[int(first) - 1 : int(last or first)], row[FORM]
            words, tags = tuple(each[FORM].lower() for each in rows), tuple(each[UPOS] for each in rows)
            if not is_spaced and _is_hyphenated(form) and before[-1].isalpha():
                host = tokens.pop()
                tokens.append(_Token(host.form + form, host.before, host.words + words, host.tags + tags))
            else:
                tokens.append(_Token(form, before, words, tags))
            before, is_spaced = form, has_space_after(row[MISC])
        for token in tokens:
            distinct.setdefault((token.lower, token.words), token)
    return distinct


def _pronouns(sentences: Iterable[Sentence]) -> set[str]:
    words = (word for sentence in sentences for word in sentence.words if word[UPOS] == "PRON")
    personal = (word[FORM] for word in words if "PronType=Prs" in word[FEATS] and "Poss" not in word[FEATS])
    return set(filter(str.isalpha, map(str.lower, personal)))


def _inventory(split: list[_Token], pronouns: set[str], forms: list[str]) -> tuple[list[Affix], list[Affix]]:
    """A small treebank has only some of the pronouns that can follow a verb, and few of their pairs."""
    open_class = (each for each in split if each.tags[each.host] not in _FUNCTION_WORDS or each.is_hyphenated)
    pairs = list(filter(None, map(_Token.affixes, open_class)))
    starts, ends = (Counter(pair[side] for pair in pairs if pair[side].words) for side in (0, 1))
    prefixes, suffixes = (
        [
            each
            for each, stems in counts.most_common()
            if stems >= _FEWEST_STEMS and each.letters.strip("-").isalpha()
        ]
        for counts in (starts, ends)
    )
    prefixes = [
        each
        for each in prefixes
        if starts[each] >= _RAREST_PREFIX * sum(form.startswith(each.letters) for form in forms)
    ]
    plain = [each.words for each in ends if "".join(each.words) == each.letters and not each.restored]
    singles = {word for words in plain for word in words if word in pronouns or _is_hyphenated(word)}
    if links := {word[: word.rfind("-") + 1] for word in singles if word[0] == "-"}:  # `-` and `-t-`
        bare = pronouns | {word.rpartition("-")[2] for word in singles}
        singles = {link + word for link, word in product(links, bare)}
        paired = {f"-{word}" for word in bare} if len(bare) <= _MOST_PAIRED else set()
        stacked = list(product(paired, paired))
    else:
        stacked = list(product(pronouns | singles, singles)) * (
            not prefixes and any(each[1:] for each in plain)
        )
    added = sorted(Affix("".join(words), words) for words in (*zip(singles), *stacked))
    return [Affix(), *prefixes], list(dict.fromkeys([Affix(), *suffixes, *added]))


def _accented_verbs(model: Clitics, listed: WordList) -> Iterator[_Token]:
    """Edited text has hardly an imperative. A verb listed with an accent and several clitics is one."""
    singles = {each.letters for each in model.suffixes if len(each.words) == 1}
    suffixes = [each for each in model.suffixes[1:] if singles.issuperset(each.words)]
    for verb in [word for word, tag in model.stems.items() if tag == "VERB"]:
        for end in (at + 1 for at, letter in enumerate(verb) if letter in "aeiou"):
            host = normalize("NFC", f"{verb[:end]}\u0301{verb[end:]}")
            forms = [host + each.letters for each in suffixes]
            if len(found := np.flatnonzero(listed.levels(forms, 1))) >= _FEWEST_STEMS:
                yield from (_Token(forms[each], "", (verb, *suffixes[each].words), ()) for each in found)


def _examples(
    model: Clitics, splitter: CliticSplitter, tokens: Iterable[_Token], uses: Counter[str]
) -> Iterator[tuple[list[list[str]], int]]:
    """The features of each cut, and the right one. A token is read as if the treebank had only the others."""
    for token in tokens:
        hidden = {word: model.stems.pop(word) for word in set(token.words) if uses[word] == 1}
        cuts = splitter.cuts(token.lower)
        words = [
            (*model.prefixes[first].words, stem, *model.suffixes[last].words) for first, stem, last in cuts
        ]
        if len(cuts) > 1 and token.words in words:
            features = [
                splitter.of_letters(cut, token.lower) + splitter.of_context(cut, token.form, token.before)
                for cut in cuts
            ]
            yield features, words.index(token.words)
        model.stems |= hidden


def _fitted(examples: list[tuple[list[list[str]], int]]) -> dict[str, float]:
    """Softmax regression, by AdaGrad on all the examples at once."""
    numbers = defaultdict[str, int](count().__next__)
    cuts = [features for choices, _ in examples for features in choices]
    columns = np.fromiter(map(numbers.__getitem__, chain.from_iterable(cuts)), np.intp)
    lengths, sizes = np.array(list(map(len, cuts))), np.array([len(choices) for choices, _ in examples])
    rows, firsts = np.cumsum(lengths) - lengths, np.cumsum(sizes) - sizes
    rights = firsts + [right for _, right in examples]
    weights, squares, step = np.zeros((3, len(numbers)))
    for _ in range(_STEPS):
        scores = np.add.reduceat(weights[columns], rows)
        raised = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes))
        errors = raised / np.add.reduceat(raised, firsts).repeat(sizes)
        errors[rights] -= 1
        gradient = np.bincount(columns, errors.repeat(lengths)) + _PENALTY * weights
        squares += gradient**2
        step = 0.8 * step + 0.2 * _RATE * gradient / np.sqrt(squares + 1)
        weights -= step
    pairs = zip(numbers, weights.round(2).tolist(), strict=True)
    return {feature: weight for feature, weight in pairs if abs(weight) >= _LEAST_WEIGHT}

"""Learning tokenizer exceptions from what the tokenizer does with its own training text."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from udbox.formats.sentence import Sentence
from udbox.segmenters.atoms import find_atoms
from udbox.segmenters.exceptions import EXCEPTIONS_FILE, Exceptions, runs
from udbox.segmenters.refiner_features import Units, units_of
from udbox.segmenters.segmenter import Segmenter
from udbox.segmenters.segmenting import Tokenize
from udbox.segmenters.training.scores import running_text, segmentation_scores

_LONGEST = 16  # characters; a longer string is a file's name or the like, and will not come again

Tokens = tuple[str, ...]


def exception_files(
    tokenize: Tokenize, train: Sequence[Sentence], dev: Sequence[Sentence]
) -> dict[str, bytes]:
    """Nothing, if there are none or they do harm on `dev`."""
    if not (listed := _learnt(tokenize, train)):
        return {}
    exceptions, cached = Exceptions(listed), cache(tokenize)

    def copied(text: str) -> list[Sentence]:
        return [each.copy() for each in cached(text)]

    before, after = (
        segmentation_scores(Segmenter(copied, exceptions=each), dev)["tokens"] for each in (None, exceptions)
    )
    return {EXCEPTIONS_FILE: exceptions.to_json()} if after >= before else {}


def _learnt(tokenize: Tokenize, train: Sequence[Sentence]) -> list[list[str]]:
    """Those that mend more than they break, and abbreviations that break nothing."""
    found = units_of(list(Segmenter(tokenize).segment(map(running_text, train))), False)
    gold = units_of(train, False)
    offsets, places = _offsets(found), {offset: at for at, offset in enumerate(_offsets(gold))}
    if offsets[-1] != max(places):  # the text is not that of the forms
        return []
    cuts: dict[str, Counter[tuple[Tokens, Tokens]]] = defaultdict(Counter)
    for start, end, text in runs(found, lambda text: len(text) <= _LONGEST and text.split() == [text]):
        first, last = places.get(offsets[start]), places.get(offsets[end])
        if first is None or last is None or not gold.words.keys().isdisjoint(range(first, last)):
            continue
        if "".join(right := tuple(gold.forms[first:last])) == text:
            cuts[text][tuple(found.forms[start:end]), right] += 1
    whole = Counter[str]()  # how much more often a word is whole than cut, whatever its case
    for text in filter(str.isalpha, cuts):
        whole[text.lower()] += sum(n if len(right) == 1 else -n for (_, right), n in cuts[text].items())
    # `Its` is mostly a mistyped `It's` in English web text, but to cut it would spoil well-written text.
    listed = (_exception(text, counts) for text, counts in cuts.items() if not find_atoms(text))
    return [list(each) for each in listed if each and (len(each) == 1 or whole["".join(each).lower()] <= 0)]


def _exception(text: str, counts: Counter[tuple[Tokens, Tokens]]) -> Tokens | None:
    """`counts` are of pairs: how the tokenizer cut the text, and how the treebank does."""
    mended, kept = Counter[Tokens](), Counter[Tokens]()
    for (ours, right), count in counts.items():
        if ours == right:
            kept[right] += count
        elif set(accumulate(ours[:-1])).isdisjoint(accumulate(right)):  # else the mistake is in a part of it
            mended[right] += count
    if mended:
        ((tokens, count),) = mended.most_common(1)
        return tokens if count > kept.total() - kept[tokens] else None
    is_abbreviation = any(map(str.isalpha, text)) and any(mark in text for mark in "./")
    return (text,) if is_abbreviation and list(kept) == [(text,)] else None


def _offsets(units: Units) -> list[int]:
    return [0, *accumulate(len("".join(form.split())) for form in units.forms)]

"""Learning tokenizer exceptions from what the tokenizer does with its own training text."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate

from udbox.formats.sentence import FORM, UPOS, Sentence
from udbox.segmenters.atoms import find_atoms
from udbox.segmenters.exceptions import Exceptions, runs
from udbox.segmenters.refiner_features import Units, units_of
from udbox.segmenters.segmenting import Segmenter
from udbox.segmenters.training.scores import running_text

_LONGEST = 16  # characters; a longer string is a file's name or the like, and will not come again
_FEWEST = 3  # fewer may be a typing error, or a slip in the annotation
_CUT_RATIO = 4  # to cut a word of letters alone, the treebank must do so this much more often than not
_FUNCTION_WORDS = ("ADP", "ADV", "AUX", "CCONJ", "DET", "PRON", "SCONJ")

Tokens = tuple[str, ...]


def learn_exceptions(segmenter: Segmenter, train: Sequence[Sentence]) -> Exceptions:
    by_text = {"".join(tokens): tokens for tokens in _learnt(segmenter, train)}
    return Exceptions(sorted(by_text.values()), frozenset(_openers(train)))


def _openers(train: Sequence[Sentence]) -> list[str]:
    """Only function words, since `torch.Tensor` is a name."""
    firsts = (each.words[0] for each in train)
    counts = Counter(word[FORM] for word in firsts if word[UPOS] in _FUNCTION_WORDS and word[FORM].istitle())
    return [form for form, count in counts.items() if count >= _FEWEST and form.isalpha() and len(form) > 1]


def _learnt(segmenter: Segmenter, train: Sequence[Sentence]) -> list[list[str]]:
    """Those that mend more than they break, and abbreviations that break nothing."""
    found = units_of(list(segmenter.segment(map(running_text, train))), False)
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
    # `Its` is mostly a mistyped `It's` in English web text, but to cut it would spoil well-written text.
    whole, cut = Counter[str](), Counter[str]()
    for text in filter(str.isalpha, cuts):
        for (_, right), count in cuts[text].items():
            (whole if len(right) == 1 else cut)[text.lower()] += count
    listed = []
    for text, counts in cuts.items():
        if (tokens := _exception(text, counts)) and not find_atoms(text):
            if not text.isalpha() or len(tokens) == 1:
                listed.append(list(tokens))
            elif cut[text.lower()] >= _CUT_RATIO * whole[text.lower()]:
                listed += [list(tokens), [tokens[0].capitalize(), *tokens[1:]]]
    return listed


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
        is_glued = any(each[:-1].isalpha() and each[-1] in ",;:!?" for each in tokens)
        is_usual = count + kept[tokens] >= _FEWEST and count > kept.total() - kept[tokens]
        return tokens if is_usual and not is_glued else None
    is_abbreviation = text[0].isalpha() and text[-1] == "."
    return (text,) if is_abbreviation and list(kept) == [(text,)] else None


def _offsets(units: Units) -> list[int]:
    return [0, *accumulate(len("".join(form.split())) for form in units.forms)]

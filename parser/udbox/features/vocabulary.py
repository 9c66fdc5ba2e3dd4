"""Collecting a lexicon from training words."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter

from udbox.features.lexicon import MAX_FEATURES, Lexicon, features, word_key
from udbox.features.respelling import respelt
from udbox.features.spelling import folded, pieces_of
from udbox.features.stored import Stored
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import DEPREL, FEATS, FORM, LEMMA, UPOS, XPOS, in_groups

_WORDS_AT_ONCE = 5000
_RESPELT_WORDS = 200_000
_COUNTED_FORMS = 150_000


@dataclass(frozen=True)
class LexiconSettings:
    min_count: int = 2  # of a word; an affix needs one more
    max_vocabulary: int = 30_000
    max_words: int = 30_000  # a lower limit for whole words, whose rare entries add least
    # How a word's letters are seen: its shape, and so many of each of these.
    prefixes: int = 4
    suffixes: int = 5
    trigrams: int = 8
    categories: bool = False  # and its Unicode categories, with all apostrophes read alike
    whole_feats: bool = False  # one embedding for all of FEATS, instead of one for each feature


def collect_lexicon(
    data: TrainingData,
    settings: LexiconSettings,
    lemmas: bool = False,
    keep_case: bool = False,
    respelt: bool = False,
) -> Lexicon:
    """`respelt`: whether sentences will also be read in other spellings. These add their shapes and their
    punctuation, but must not make a rare word look common."""
    counts = settings.prefixes, settings.suffixes, settings.trigrams
    seen = _counted(data, lemmas, max(5 * settings.max_vocabulary, _COUNTED_FORMS))

    def plain(forms: Counter[str]) -> Counter[str]:
        return _merged(forms, folded) if settings.categories else forms

    def commonest(items: Counter[str], least: int = 1) -> list[str]:
        return [item for item, count in items.most_common(settings.max_vocabulary) if count >= least]

    forms = plain(seen.pop(FORM))
    keys: Counter[str] = Counter()
    pieces: Counter[str] = Counter()
    for form, count in plain(_respelt_forms(data) if respelt else Counter()).items():
        if any(map(str.isalnum, form)) and not (form[0].isalpha() and form[-1] == "."):
            pieces[pieces_of(form, (0, 0, 0), False)[0]] += count
        else:
            forms[form] += count
    for form, count in forms.items():
        keys[word_key(form, keep_case)] += count
        for piece in pieces_of(form, counts, settings.categories):
            pieces[piece] += count

    pairs: Counter[str] = Counter()
    feats_width = 1
    for feats, count in seen[FEATS].items():
        own = features(feats, settings.whole_feats)
        pairs.update(dict.fromkeys(own, count))
        feats_width = min(max(feats_width, len(own)), MAX_FEATURES)
    entries = {
        "word": commonest(keys, settings.min_count)[: settings.max_words],
        "affix": commonest(pieces, settings.min_count + 1),
        "upos": commonest(seen[UPOS]),
        "xpos": commonest(seen[XPOS]),
        "feats": commonest(pairs),
        **({"external": data.vectors.words} if data.vectors else {}),
    }
    if lemmas:
        del seen[LEMMA]["_"]
        entries["lemma"] = commonest(
            _merged(seen[LEMMA], lambda each: word_key(each, keep_case)), settings.min_count
        )
    labels = sorted({*seen[DEPREL], "dep"} - {"root"})
    return Lexicon(entries, labels, feats_width, counts, settings.whole_feats, keep_case, settings.categories)


def _counted(data: TrainingData, lemmas: bool, most: int) -> dict[int, Counter[str]]:
    """Each column's values. Beyond `most` the rarest are forgotten, so that memory stays bounded."""
    seen = {column: Counter[str]() for column in (FORM, *[LEMMA] * lemmas, UPOS, XPOS, FEATS, DEPREL)}
    for source in data.sources:
        for group in in_groups(source.sentences, _WORDS_AT_ONCE):
            words = [word for sentence in group for word in sentence.words] * source.copies
            spelt = [word for word in words if word[UPOS] == "PUNCT"] if source.delexicalised else words
            for column, values in seen.items():
                values.update(map(itemgetter(column), spelt if column in (FORM, LEMMA) else words))
                if len(values) > most:
                    seen[column] = Counter(dict(values.most_common(most * 2 // 3)))
    return seen


def _respelt_forms(data: TrainingData) -> Counter[str]:
    sentences = Stored.joined(each.sentences for each in data.sources if not each.delexicalised)
    groups = enumerate(in_groups(sentences.sample(_RESPELT_WORDS), _WORDS_AT_ONCE))
    return Counter(
        word[FORM] for seed, group in groups for each in respelt(group, seed) for word in each.words
    )


def _merged(counts: Counter[str], key: Callable[[str], str]) -> Counter[str]:
    merged: Counter[str] = Counter()
    for item, count in counts.items():
        merged[key(item)] += count
    return merged


def extended(base: Lexicon, own: Lexicon) -> Lexicon:
    """`base`, with what `own` adds at the end of each list, so that every entry keeps its number."""
    fields = json.loads(base.to_json())
    fields["entries"] = {
        channel: list(dict.fromkeys([*entries, *own.entries(channel)]))
        for channel, entries in fields["entries"].items()
    }
    fields["labels"] = list(dict.fromkeys([*base.labels, *own.labels]))
    return Lexicon(**fields)

"""Collecting a lexicon from training words."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from udbox.features.lexicon import MAX_FEATURES, Lexicon, features, word_key
from udbox.features.spelling import folded, pieces_of
from udbox.formats.sentence import DEPREL, FEATS, FORM, LEMMA, UPOS, XPOS, Row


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
    words: Sequence[Row],
    settings: LexiconSettings,
    external: list[str],
    lemmas: bool = False,
    keep_case: bool = False,
    spelt: Sequence[Row] | None = None,
    respelt: Iterable[Row] = (),
) -> Lexicon:
    """`spelt`: the words whose letters count, if not all do.

    `respelt`: copies of them in other spellings. These add their shapes and their punctuation, but must not
    make a rare word look common.
    """
    spelt = words if spelt is None else spelt
    counts = settings.prefixes, settings.suffixes, settings.trigrams

    def forms_of(rows: Iterable[Row]) -> Counter[str]:
        forms = (word[FORM] for word in rows)
        return Counter(map(folded, forms) if settings.categories else forms)

    def commonest(items: Counter[str], least: int = 1) -> list[str]:
        return [item for item, count in items.most_common(settings.max_vocabulary) if count >= least]

    forms = forms_of(spelt)
    keys: Counter[str] = Counter()
    pieces: Counter[str] = Counter()
    for form, count in forms_of(respelt).items():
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
    for feats, count in Counter(word[FEATS] for word in words).items():
        own = features(feats, settings.whole_feats)
        pairs.update(dict.fromkeys(own, count))
        feats_width = min(max(feats_width, len(own)), MAX_FEATURES)
    entries = {
        "word": commonest(keys, settings.min_count)[: settings.max_words],
        "affix": commonest(pieces, settings.min_count + 1),
        "upos": commonest(Counter(word[UPOS] for word in words)),
        "xpos": commonest(Counter(word[XPOS] for word in words)),
        "feats": commonest(pairs),
        **({"external": external} if external else {}),
    }
    if lemmas:
        given = (word_key(word[LEMMA], keep_case) for word in spelt if word[LEMMA] != "_")
        entries["lemma"] = commonest(Counter(given), settings.min_count)
    labels = sorted(({word[DEPREL] for word in words} | {"dep"}) - {"root"})
    return Lexicon(entries, labels, feats_width, counts, settings.whole_feats, keep_case, settings.categories)


def extended(base: Lexicon, own: Lexicon) -> Lexicon:
    """`base`, with what `own` adds at the end of each list, so that every entry keeps its number."""
    fields = json.loads(base.to_json())
    fields["entries"] = {
        channel: list(dict.fromkeys([*entries, *own.entries(channel)]))
        for channel, entries in fields["entries"].items()
    }
    fields["labels"] = list(dict.fromkeys([*base.labels, *own.labels]))
    return Lexicon(**fields)

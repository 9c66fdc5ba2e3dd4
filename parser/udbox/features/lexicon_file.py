"""Reading a bundle's lexicon, with the checks that it passes before any weights are matched to it."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from udbox.features.lexicon import MAX_FEATURES, Lexicon
from udbox.nn.weights import reading

LEXICON_FILE = "lexicon.json"

# What could stand in a CoNLL-U column.
Column = Annotated[str, Meta(pattern=r"\A[^\t\n\r]+\Z")]
Columns = Annotated[list[Column], Meta(min_length=1)]

_NEEDED_CHANNELS = ("word", "affix", "upos", "xpos", "feats")
_AffixCount = Annotated[int, Meta(ge=0, le=1000)]


class _StoredLexicon(msgspec.Struct, forbid_unknown_fields=True):
    entries: dict[str, list[str]]
    labels: Columns
    feats_width: Annotated[int, Meta(ge=1, le=MAX_FEATURES)]
    affix_counts: tuple[_AffixCount, _AffixCount, _AffixCount]
    whole_feats: bool
    keep_case: bool = False
    categories: bool = False


class Vocabularies(NamedTuple):
    """How many rows each embedding table must have, and the file that says so."""

    file: str
    sizes: Mapping[str, int]


def read_lexicon(files: Mapping[str, bytes], name: str = LEXICON_FILE) -> tuple[Lexicon, Vocabularies]:
    with reading(files, name) as data:
        stored = msgspec.json.decode(data, type=_StoredLexicon)
        if missing := [channel for channel in _NEEDED_CHANNELS if channel not in stored.entries]:
            raise ValueError(f"there is no vocabulary {missing[0]!r}")
        lexicon = Lexicon(**msgspec.structs.asdict(stored))
        return lexicon, Vocabularies(name, {channel: lexicon.size(channel) for channel in lexicon.channels})

"""Reading a bundle's lexicon, with the checks that it passes before any weights are matched to it."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from udbox.features.lexicon import MAX_FEATURES, Lexicon
from udbox.nn.weights import reading

LEXICON_FILE = "lexicon.json"

_NEEDED_CHANNELS = ("word", "affix", "upos", "xpos", "feats")
_MAX_AFFIXES = 1000  # of each kind
_COLUMN = re.compile(r"[^\t\n\r]+")


class Vocabularies(NamedTuple):
    """How many rows each embedding table must have, and the file that says so."""

    file: str
    sizes: Mapping[str, int]


def read_lexicon(files: Mapping[str, bytes], name: str = LEXICON_FILE) -> tuple[Lexicon, Vocabularies]:
    with reading(files, name) as data:
        fields = json.loads(data)
        entries, counts = fields["entries"], fields.get("affix_counts", [0, 0, 0])
        if missing := [channel for channel in _NEEDED_CHANNELS if channel not in entries]:
            raise ValueError(f"there is no vocabulary {missing[0]!r}")
        check_columns(fields["labels"], "'labels'")
        if not is_count(fields["feats_width"], 1, MAX_FEATURES):
            raise ValueError(f"'feats_width' is not from 1 to {MAX_FEATURES}")
        if len(counts) != 3 or not all(is_count(each, 0, _MAX_AFFIXES) for each in counts):
            raise ValueError("'affix_counts' is not three counts")
        lexicon = Lexicon(**fields)
        return lexicon, Vocabularies(name, {channel: lexicon.size(channel) for channel in lexicon.channels})


def check_columns(values: object, what: str) -> None:
    """Raise ValueError unless there are some values, and each could stand in a CoNLL-U column."""
    if not (isinstance(values, list) and values and all(map(_is_column, values))):
        raise ValueError(f"{what} is not a list of CoNLL-U values")


def is_count(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _is_column(value: object) -> bool:
    return isinstance(value, str) and bool(_COLUMN.fullmatch(value))

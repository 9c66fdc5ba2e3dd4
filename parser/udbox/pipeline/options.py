"""How an input is to be read and annotated: the flags of `udbox parse`."""

from dataclasses import dataclass

from udbox.formats.jsonl import DEFAULT_FIELD, DEFAULT_ID_FIELD


@dataclass(frozen=True, kw_only=True)
class Options:
    input_format: str | None = None  # None: by the file's extension or content
    field: str = DEFAULT_FIELD
    id_field: str = DEFAULT_ID_FIELD
    skip_bad_records: bool = False
    line_breaks: bool = False  # whether each one ends a sentence of running text
    offsets: bool = False
    tagger: str | None = None
    confidence: bool = False
    keep_deps: bool = False  # and all else that describes the input's trees
    fill_lemmas: bool = True  # of words that are given with tags

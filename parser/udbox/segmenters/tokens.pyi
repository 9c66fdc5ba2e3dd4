from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from udbox.formats.sentence import Sentence

@dataclass
class Token:
    start: int
    end: int
    ends_sentence: bool = ...
    words: Sequence[str] = ...

class Edit(NamedTuple):
    start: int
    end: int
    replacement: str

class EditedText:
    text: str
    def __init__(self, original: str, edits: Sequence[Edit]) -> None: ...
    def undo(self, tokens: list[Token]) -> list[Token]: ...

def to_tokens(sentences: Iterable[Sentence], text: str) -> list[Token]: ...
def token_lists(
    sentences: Iterable[Sentence],
) -> tuple[list[str], list[bool], list[bool], dict[int, list[str]]]: ...
def to_sentences(tokens: Iterable[Token], text: str) -> list[Sentence]: ...
def sentences_of(
    forms: list[str],
    spaced: list[bool],
    ends_token: list[bool] | None,
    ends_sentence: list[bool],
    words: dict[int, list[str]],
) -> list[Sentence]: ...
def skip_spaces(text: str, position: int) -> int: ...
def skip_spaces_back(text: str, position: int) -> int: ...

"""A title before a name ends no sentence. Few treebanks have enough of them for a model to learn that."""

import re

from udbox.segmenters.tokens import Token

TITLES = ("Dr", "Dra", "Ing", "Mme", "Mr", "Mrs", "Ms", "Prof", "Sr", "Sra")

_TITLE = re.compile(rf"(?<![\w.])(?:{'|'.join(TITLES)})\.(?= [^\W\d_])")


def find_titles(text: str) -> dict[int, int]:
    """The start of each, by its end."""
    return {each.end(): each.start() for each in _TITLE.finditer(text) if text[each.end() + 1].isupper()}


def with_whole_titles(tokens: list[Token], titles: dict[int, int]) -> list[Token]:
    """A dot that was taken for a full stop goes back to its title. Any other stays as the treebank has it."""
    kept: list[Token] = []
    for token in tokens:
        if token.ends_sentence and token.end in titles:
            start = token.start
            while kept and kept[-1].start >= titles[token.end]:
                start = kept.pop().start
            token = Token(start, token.end)
        kept.append(token)
    return kept

"""Sentences to and from the `conllu` library's token lists, and from lists of words.

The library's own reader is not used: it splits a FORM at two spaces, and cuts `A=b=c` short.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from conllu import Metadata, Token, TokenList
from conllu.exceptions import ParseException
from conllu.parser import parse_id_value, parse_paired_list_value

from udbox.formats.conllu import read_conllu
from udbox.formats.misc import CONFIDENCE
from udbox.formats.sentence import COLUMN_NAMES, DEPS, FEATS, HEAD, ID, MISC, XPOS, Row, Sentence
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

_FIELDS = [name.lower() for name in COLUMN_NAMES]


class ParsedToken(Token):
    """What MISC holds is also there as attributes, which are None unless it was asked for.

    They are not keys, since the library writes every key as a column.
    """

    @property
    def start(self) -> int | None:
        """With `end`, where the token stood. A word inside a multiword token has neither."""
        return self._offset(0)

    @property
    def end(self) -> int | None:
        return self._offset(1)

    @property
    def confidence(self) -> float | None:
        value = self._misc(CONFIDENCE)
        return float(value) if value else None

    def __missing__(self, key: str) -> Any:
        return getattr(self, key) if key in ("start", "end", "confidence") else super().__missing__(key)

    def _offset(self, side: int) -> int | None:
        value = self._misc("TokenRange")
        return int(value.split(":")[side]) if value else None

    def _misc(self, key: str) -> str | None:
        return (self.get("misc") or {}).get(key)


def token_list_parts(sentence: Sentence) -> tuple[list[Token], Metadata, list[str]]:
    """The arguments of a TokenList. Those from CoNLL-U Plus have its columns, as the library gives them."""
    metadata = Metadata()
    for comment in sentence.comments:
        key, equals, value = comment[1:].partition("=")
        metadata[key.strip(" ")] = value.strip(" ") if equals else None
    tokens = [_token(row) for row in sentence.rows]
    if not sentence.layout:
        return tokens, metadata, _FIELDS
    fields, values = [name.lower() for name in sentence.layout.names], sentence.layout.values
    pairs = zip(tokens, sentence.rows, strict=True)
    ordered = (values([*token.values(), *row[len(_FIELDS) :]]) for token, row in pairs)
    return [ParsedToken(zip(fields, each, strict=True)) for each in ordered], metadata, fields


def from_token_list(tokens: TokenList, name: str) -> Sentence:
    """Tokens may lack any field but `form`."""
    complete = [
        Token({field: token.get(field, number if field == "id" else None) for field in _FIELDS})
        for number, token in enumerate(tokens, 1)
    ]
    metadata = Metadata({key: value for key, value in tokens.metadata.items() if key != "global.columns"})
    try:
        text = TokenList(complete, metadata).serialize()
    except (ParseException, TypeError, ValueError) as error:
        raise InputError(f"the token list cannot be written ({error})", "correct its fields", name) from None
    sentences = list(read_conllu(TextSource.of(text, name)))
    if len(sentences) != 1:
        raise InputError("the token list is not one sentence", "give it at least one word", name)
    return sentences[0]


def from_words(words: Iterable[str], name: str) -> Sentence:
    if isinstance(words, str | bytes | dict) or not isinstance(words, Iterable):
        remedy = (
            'give one text as a string, many to parse_many, or sentences as lists of words: [["It", "works"]]'
        )
        raise InputError(f"{quoted(words)} is not a list of words", remedy, name)
    forms = list(words)
    for form in forms:
        if not isinstance(form, str) or not form.strip(" ") or any(map(_is_barred, form)):
            raise InputError(
                f"{quoted(form)} cannot be a word",
                "give a string that is not blank, with no tab or line break",
                name,
            )
    if not forms:
        raise InputError("the sentence has no words", "leave it out", name)
    return Sentence.from_forms(forms)


def _is_barred(letter: str) -> bool:
    return letter in "\t\n\r" or "\ud800" <= letter <= "\udfff"


def _token(row: Row) -> Token:
    """The library's patterns are slow, so they are kept for the values that need them."""
    token = ParsedToken(zip(_FIELDS, row, strict=False))
    token["id"] = int(row[ID]) if row[ID].isdigit() else parse_id_value(row[ID])
    token["xpos"] = None if row[XPOS] == "_" else row[XPOS]
    token["feats"], token["misc"] = _attributes(row[FEATS]), _attributes(row[MISC])
    token["head"] = int(row[HEAD]) if row[HEAD].isdecimal() else None
    if row[DEPS] == "_":
        token["deps"] = None
    else:
        with suppress(ParseException):
            token["deps"] = parse_paired_list_value(row[DEPS])
    return token


def _attributes(column: str) -> dict[str, str] | None:
    return None if column == "_" else dict(pair.partition("=")[::2] for pair in column.split("|"))

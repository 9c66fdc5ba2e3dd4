"""Sentences as the API takes and gives them: the `conllu` library's token lists."""

from collections.abc import Iterable, Iterator, Sequence

from conllu import TokenList

from udbox.formats.sentence import Sentence
from udbox.formats.text import add_headers
from udbox.formats.token_lists import from_token_list, from_words, token_list_parts


class ParsedSentence(TokenList):
    """A token list whose tokens have `start`, `end` and `confidence`, and which draws its tree in Jupyter."""

    def _repr_html_(self) -> str:
        from udbox.reports.sentences import sentence_html

        # A slice or a filtered list is a plain TokenList, so this is a whole sentence.
        return sentence_html(from_token_list(self, "<sentence>"))


def parsed_sentence(sentence: Sentence) -> ParsedSentence:
    return ParsedSentence(*token_list_parts(sentence))


def given_sentences(given: TokenList | Iterable[Sequence[str] | TokenList]) -> Iterator[Sentence]:
    for number, each in enumerate([given] if isinstance(given, TokenList) else given, 1):
        name = f"<sentence {number}>"
        if isinstance(each, TokenList):
            yield from_token_list(each, name)
        else:
            yield add_headers(from_words(each, name), number)

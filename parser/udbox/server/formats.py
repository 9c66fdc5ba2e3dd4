"""UDPipe's formats beside CoNLL-U: `horizontal`, `vertical` and `plaintext`."""

import re
from collections.abc import Collection, Iterable, Iterator

from udbox.formats.misc import has_space_after, misc_value, unescaped_spaces
from udbox.formats.sentence import FORM, MISC, Row, Sentence
from udbox.formats.text import horizontal_sentences

_INNER_SPACE = "\xa0"  # how `horizontal` writes a space within a word
_BLANK_LINES = re.compile(r"\n[ \t]*+\n")
_BEGINS_PARAGRAPH = re.compile(r"#\s*new(?:par|doc)\b")


def read_words(text: str, input_format: str) -> Iterator[Sentence]:
    """`horizontal` has a sentence on each line. `vertical` has a word on each, before any tab."""
    if input_format == "vertical":
        forms = (line.partition("\t")[0].strip(" ") for line in text.split("\n"))
        text = "".join(form.replace(" ", _INNER_SPACE) + " " if form else "\n" for form in forms)
    for paragraph in _BLANK_LINES.split(text):
        for number, sentence in enumerate(horizontal_sentences(paragraph.split("\n"))):
            sentence.comments = [] if number else ["# newpar"]
            for word in sentence.words:
                word[FORM] = word[FORM].replace(_INNER_SPACE, " ").strip(" ") or word[FORM]
            yield sentence


def written(sentences: Iterable[Sentence], output_format: str, options: Collection[str]) -> Iterator[str]:
    is_normalised = "normalized_spaces" in options
    for number, sentence in enumerate(sentences):
        if output_format == "conllu":
            yield sentence.to_conllu()
        elif sentence.words:
            marks_paragraphs = is_normalised if output_format == "plaintext" else "paragraphs" in options
            if number and marks_paragraphs and any(map(_BEGINS_PARAGRAPH.match, sentence.comments)):
                yield "\n"
            yield _plain(sentence, output_format, is_normalised)


def _plain(sentence: Sentence, output_format: str, is_normalised: bool) -> str:
    if output_format == "horizontal":
        return " ".join(word[FORM].replace(" ", _INNER_SPACE) for word in sentence.words) + "\n"
    if output_format == "vertical":
        return "".join(word[FORM] + "\n" for word in sentence.words) + "\n"
    if is_normalised:
        return (
            "".join(each[FORM] + " " * has_space_after(each[MISC]) for each in sentence.tokens()).rstrip(" ")
            + "\n"
        )
    return "".join(map(_as_typed, sentence.tokens()))


def _as_typed(token: Row) -> str:
    usual = {
        "SpacesBefore": "",
        "SpacesInToken": token[FORM],
        "SpacesAfter": " " * has_space_after(token[MISC]),
    }
    return "".join(unescaped_spaces(misc_value(token[MISC], key) or "") or usual[key] for key in usual)

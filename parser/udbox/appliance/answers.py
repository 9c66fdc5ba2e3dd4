"""Writing a set's output file, and checking it against the task's contract before it counts."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from udbox.appliance.inputs import Digest, SetInput, digest, digests
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import DEPS, FORM, ID, Sentence
from udbox.formats.text import with_headers
from udbox.formats.trees import MAX_DEPTH, checked_heads, depths
from udbox.scoring.input_text import token_text
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError, OutputError
from udbox.util.files import TextSource
from udbox.util.output import synced_file, writing_errors


def scorable(source: TextSource, rules: str) -> Iterator[Sentence]:
    """A psegmorfile's sentences, without the enhanced graph: it is not parsed, and a scorer may read it."""
    chosen = RULES[rules]
    for sentence in with_headers(read_conllu(source)):
        if len(sentence.rows) != len(sentence.words):
            sentence.rows = [row for row in sentence.rows if "." not in row[ID]]
        for word in sentence.words:
            word[DEPS] = "_"
        if chosen.since_2018:
            for row in sentence.rows:
                if row[FORM].isspace() and not chosen.without_spaces(row[FORM]):
                    cause = f"FORM holds only spaces, which the rules '{rules}' reject"
                    raise InputError(cause, "remove the word", source.name, sentence.line_of(row))
        yield sentence


def write_checked(sentences: Iterable[Sentence], partial: Path, rules: str) -> Digest:
    """Write `partial`, read it back, and raise unless every tree is valid. Returns its text's digest."""
    with writing_errors(partial.parent), synced_file(partial) as file:
        file.writelines(sentence.to_conllu() for sentence in sentences)
    try:
        return digest(
            (_checked_text(each, str(partial)) for each in read_conllu(TextSource.open(partial))), rules
        )
    except InputError as error:
        raise OutputError(f"the output broke the task's contract ({error.cause})") from None


def check_text(written: Sequence[Digest], given: SetInput, rules: str) -> list[str]:
    """Raise unless the output's parts together have the input's text. Returns warnings."""
    written = [part for part in written if part.length]
    if not written:
        raise given.no_words()
    if digests(given.text(), rules, [part.length for part in written[:-1]]) != written:
        raise OutputError("the output's text is not the input's", path=given.path)
    return given.disagreement(written, rules)


def _checked_text(sentence: Sentence, name: str) -> str:
    heads = checked_heads(sentence, name)
    if len(heads) > MAX_DEPTH and max(depths(heads)) > MAX_DEPTH:
        raise InputError("a chain of heads is too deep for the scorer")
    return token_text(sentence)

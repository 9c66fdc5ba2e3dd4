"""Writing a set's output file, and checking it against the task's contract before it counts."""

import hashlib
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import DEPS, FORM, ID, Sentence
from udbox.formats.text import unwrapped, with_headers
from udbox.formats.trees import MAX_DEPTH, checked_heads, depths
from udbox.util.errors import InputError, OutputError
from udbox.util.files import TextSource
from udbox.util.output import synced_text_file, writing_errors

_SEPARATORS = re.compile(r"[ \n]+")


def scorable(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Without the enhanced graph, which was not parsed and which today's scorer would read."""
    for sentence in with_headers(sentences):
        if len(sentence.rows) != len(sentence.words):
            sentence.rows = [row for row in sentence.rows if "." not in row[ID]]
        for word in sentence.words:
            word[DEPS] = "_"
        yield sentence


def check_input(path: Path) -> None:
    """An input is read twice, and must never block the run, so it cannot be a pipe."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError("this is not a regular file", "put the set's file here", path)
        path.open("rb").close()
    except OSError as error:
        cause = f"cannot read the file ({error.strerror})"
        raise InputError(cause, "check its name in metadata.json, and its permissions", path) from None


def input_text(path: Path, source: str, language: str) -> Iterator[str]:
    """The input's text in pieces, read apart from the pipeline so that a loss there shows."""
    if source == "raw":
        return unwrapped(TextSource.open(path), language)
    return map(_token_text, read_conllu(TextSource.open(path)))


def write_answer(
    sentences: Iterable[Sentence],
    text: Iterable[str],
    input_path: Path,
    partial: Path,
    check_interrupt: Callable[[], None] = lambda: None,
) -> bytes:
    """Write `partial`, read it back, and raise unless the scorer will accept it for `text`.

    `check_interrupt` is called all the while, and may raise to end the work. Returns the text's digest.
    """

    def interruptible(pieces: Iterable[str]) -> Iterator[str]:
        for piece in pieces:
            check_interrupt()
            yield piece

    with writing_errors(partial.parent), synced_text_file(partial) as file:
        file.writelines(interruptible(sentence.to_conllu() for sentence in sentences))
    if not partial.stat().st_size:
        raise InputError("the file has no words", "give the set's text", input_path)
    try:
        written = _digest(
            interruptible(_checked_text(each, str(partial)) for each in read_conllu(TextSource.open(partial)))
        )
    except InputError as error:
        raise OutputError(f"the output broke the task's contract ({error.cause})", path=input_path) from None
    if written != _digest(interruptible(text)):
        raise OutputError("the output's text is not the input's", path=input_path)
    return written


def disagrees(path: Path, source: str, language: str, digest: bytes) -> bool:
    """Whether a set's other file can be read and has another text: then one of the two is cut or wrong."""
    try:
        check_input(path)
        return _digest(input_text(path, source, language)) not in (digest, _digest([]))
    except InputError:
        return False


def _checked_text(sentence: Sentence, name: str) -> str:
    heads = checked_heads(sentence, name)
    if len(heads) > MAX_DEPTH and max(depths(heads)) > MAX_DEPTH:
        raise InputError("a chain of heads is too deep for the scorer")
    return _token_text(sentence)


def _token_text(sentence: Sentence) -> str:
    tokens = sentence.words if len(sentence.rows) == len(sentence.words) else sentence.tokens()
    return "".join([token[FORM] for token in tokens])


def _digest(pieces: Iterable[str]) -> bytes:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(_SEPARATORS.sub("", piece).encode())
    return digest.digest()

"""Where each token stood in its text, written in MISC as by UDPipe, so that the text can be rebuilt."""

from collections.abc import Callable, Iterable, Iterator

from udbox.formats.misc import SPACE_KEYS, escaped_spaces, has_space_after, with_misc
from udbox.formats.sentence import FORM, MISC, Row, Sentence

_AFTER = {" ": "", "": "SpaceAfter=No|"}


def with_offsets(
    read: Callable[[Iterator[str]], Iterable[Sentence]], original: Iterable[str], start: int = 0
) -> Iterator[Sentence]:
    """The sentences that `read` finds in the `original` text, which begins `start` characters into its file.

    The FORMs are aligned with the text, so that no reader or tokenizer has to keep count.
    """
    unread: list[str] = []

    def recorded() -> Iterator[str]:
        for block in original:
            unread.append(block)
            yield block

    return located(read(recorded()), unread, start)


def located(sentences: Iterable[Sentence], unread: list[str], start: int) -> Iterator[Sentence]:
    """By the time that a sentence comes, its text must be in `unread`, from which it is then taken."""
    text, end = "", 0  # `start` is the offset of text[0], and `end` that of the last token's end in it
    # A token is written when the next is found, which ends the spaces after it.
    waiting: Sentence | None = None
    last: Row | None = None
    place = before = ""
    for sentence in sentences:
        if unread:
            text, start, end = "".join([text[end:], *unread]), start + end, 0
            unread.clear()
        is_respaced = False
        for token in sentence.tokens():
            form = token[FORM]
            begin = text.index(form[0], end)
            gap = text[end:begin]
            if last is None:
                before = f"SpacesBefore={escaped_spaces(gap)}|" if gap else ""
            else:
                is_respaced |= _write(last, gap, before + place) and waiting is None
                before = ""
            if waiting:
                yield waiting
                waiting = None
            end, last = begin + len(form), token
            if text.startswith(form, begin):
                place = f"TokenRange={start + begin}:{start + end}"
            else:  # a line break or a run of spaces inside it is not in its FORM
                end = begin
                for letter in "".join(form.split(" ")):
                    end = text.index(letter, end) + 1
                typed = escaped_spaces(text[begin:end])
                place = f"SpacesInToken={typed}|TokenRange={start + begin}:{start + end}"
        if is_respaced:
            _respell(sentence)
        waiting = sentence
    if waiting and last:
        _write(last, "".join([text[end:], *unread]), before + place)
        yield waiting


def _write(token: Row, gap: str, place: str) -> bool:
    """Returns whether the token had been taken to touch the next, as across a line break in Chinese."""
    misc, after = token[MISC], _AFTER.get(gap)
    token[MISC] = (f"SpacesAfter={escaped_spaces(gap)}|" if after is None else after) + place
    if misc == "_":
        return False
    touched = not has_space_after(misc)
    if misc != "SpaceAfter=No":
        for key in ("SpaceAfter", *SPACE_KEYS):
            misc = with_misc(misc, key, None)
        if misc != "_":
            token[MISC] = f"{misc}|{token[MISC]}"
    return touched and bool(gap)


def _respell(sentence: Sentence) -> None:
    """UD requires `text` to agree with SpaceAfter."""
    sentence.comments = [
        f"# text = {sentence.text()}" if each.startswith("# text = ") else each for each in sentence.comments
    ]

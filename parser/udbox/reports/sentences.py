"""Sentences drawn as trees: a page of them for `udbox view`, and one alone for a notebook."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from udbox.formats.misc import CONFIDENCE, misc_value
from udbox.formats.sentence import (
    COLUMN_NAMES,
    DEPREL,
    FEATS,
    FORM,
    HEAD,
    ID,
    LEMMA,
    MISC,
    UPOS,
    XPOS,
    Row,
    Sentence,
)
from udbox.reports.pages import render, write_page
from udbox.reports.trees import ROOT, Drawing, DrawnWord, lay_out


@dataclass(frozen=True)
class _Shown:
    name: str
    text: str
    drawing: Drawing
    header: list[str]
    rows: list[list[str]]


def sentence_html(sentence: Sentence) -> str:
    """A fragment that brings its own style, and has no script."""
    return render("sentence.html", drawing=_drawing(sentence), text=sentence.text())


def write_sentences_page(path: Path, sentences: Iterable[Sentence], title: str, first_number: int) -> None:
    shown = (_shown(sentence, number) for number, sentence in enumerate(sentences, first_number))
    write_page(path, "sentences.html", title=title, sentences=shown, skipped=first_number - 1)


def _shown(sentence: Sentence, number: int) -> _Shown:
    pairs = (comment[1:].partition("=") for comment in sentence.comments)
    comments = {key.strip(): value.strip() for key, _, value in pairs}
    used = [
        column for column in range(10) if column == FORM or any(row[column] != "_" for row in sentence.rows)
    ]
    return _Shown(
        comments.get("sent_id") or str(number),
        comments.get("text") or sentence.text(),
        _drawing(sentence),
        [COLUMN_NAMES[column] for column in used],
        [[row[column] for column in used] for row in sentence.rows],
    )


def _drawing(sentence: Sentence) -> Drawing:
    """A word whose HEAD is missing or wrong is still drawn."""
    places = {"0": ROOT} | {word[ID]: place for place, word in enumerate(sentence.words)}

    def drawn(word: Row) -> DrawnWord:
        label, tag = ("" if word[column] == "_" else word[column] for column in (DEPREL, UPOS))
        shown = (FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, MISC)
        details = " · ".join(
            f"{COLUMN_NAMES[column]} {word[column]}" for column in shown if word[column] != "_"
        )
        head = None if word[HEAD] == word[ID] else places.get(word[HEAD])
        return DrawnWord(word[FORM], label, head, _is_doubtful(word), tag, f"{word[ID]}: {details}")

    return lay_out([drawn(word) for word in sentence.words])


def _is_doubtful(word: Row) -> bool:
    try:
        return float(misc_value(word[MISC], CONFIDENCE) or 1) < 0.5
    except ValueError:  # another tool's attribute
        return False

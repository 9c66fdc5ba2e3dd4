"""Sentences drawn as trees: a page of them for `udbox view` or `serve`, and one alone for a notebook."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from udbox.formats.conllu import read_conllu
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
from udbox.reports.records import Record
from udbox.reports.spreadsheet import as_csv
from udbox.reports.trees import ROOT, Drawing, DrawnWord, lay_out
from udbox.util.files import TextSource

_MOST_TREES = 200  # on the service's page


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
    write_page(
        path, "sentences.html", title=title, sentences=shown, skipped=first_number - 1, shows_columns=False
    )


def service_page(
    labels: Mapping[str, str], chosen: str, text: str, answer: Mapping[str, Any] | None, error: str
) -> str:
    """`labels` are the models' by their names, and `answer` is that of /process."""
    sentences = list(read_conllu(TextSource.of(answer["result"]))) if answer else []
    records = [_record(row, number) for number, each in enumerate(sentences, 1) for row in each.rows]
    return render(
        "service.html",
        title="udbox",
        labels=labels,
        chosen=chosen,
        text=text,
        answer=answer,
        error=error,
        sentences=[_shown(each, number) for number, each in enumerate(sentences[:_MOST_TREES], 1)],
        undrawn=len(sentences[_MOST_TREES:]),
        csv=as_csv(records) if records else "",
        skipped=0,
        shows_columns=True,
    )


def _record(row: Row, sentence: int) -> Record:
    cells = [
        int(cell)
        if column in (ID, HEAD) and cell.isdigit()
        else ""
        if cell == "_" and column != FORM
        else cell
        for column, cell in enumerate(row)
    ]
    return {"sentence": sentence, **dict(zip(COLUMN_NAMES, cells, strict=True))}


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
        label, tag, lemma = ("" if word[column] == "_" else word[column] for column in (DEPREL, UPOS, LEMMA))
        shown = (FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, MISC)
        details = " · ".join(
            f"{COLUMN_NAMES[column]} {word[column]}" for column in shown if word[column] != "_"
        )
        head = None if word[HEAD] == word[ID] else places.get(word[HEAD])
        return DrawnWord(word[FORM], label, head, _is_doubtful(word), tag, f"{word[ID]}: {details}", lemma)

    ranges = ((row[FORM], *row[ID].split("-")) for row in sentence.rows if "-" in row[ID])
    tokens = {range(int(first) - 1, int(last)): form for form, first, last in ranges}
    return lay_out([drawn(word) for word in sentence.words], tokens=tokens)


def _is_doubtful(word: Row) -> bool:
    try:
        return float(misc_value(word[MISC], CONFIDENCE) or 1) < 0.5
    except ValueError:  # another tool's attribute
        return False

"""Why a run's scores might be too high, not compare with those of 2017, or not be the planned model's."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from udbox.bundle.seen import SEEN_FILE, count_seen, notable_share
from udbox.corpus.signature import signed_by
from udbox.formats.sentence import Sentence
from udbox.scoring.document import Document
from udbox.scoring.results import SetScores
from udbox.task.report import REPORT_FILE, SetReport
from udbox.util.errors import UdboxError


def seen_share(gold: Document, output: Path, reported: Sequence[SetReport], outfile: str) -> float | None:
    """How much of a set its model was trained on: by the run's report, or by the model that `parse` named."""
    if entry := next((each for each in reported if each.outfile == outfile), None):
        return entry.seen_in_training
    with suppress(UdboxError):
        if bundle := signed_by(output):
            sentences = (
                Sentence.from_forms([gold.text[start:end]]) for start, end in gold.sentence_spans.items()
            )
            return notable_share(*count_seen(bundle.read(SEEN_FILE), sentences))
    return None


def unread_report(folder: Path, reported: Sequence[SetReport]) -> list[str]:
    if reported or not os.path.lexists(folder / REPORT_FILE):
        return []
    return [f"{folder / REPORT_FILE} is damaged, so it cannot show whether a fallback made some of the trees"]


def caveats(sets: Mapping[str, SetScores], reported: Sequence[SetReport]) -> list[str]:
    """`sets` goes by the name of each set's output file."""
    by_outfile = {entry.outfile: entry for entry in reported}
    entries = [(each, by_outfile[name]) for name, each in sets.items() if name in by_outfile]
    sizes = [
        (each, each.published.test_words) for each in sets.values() if each.published and each.gold_words
    ]
    has_system = any(entry.system for _, entry in entries)
    found = {
        "the model was trained on sentences of the set, so its score is too high": [
            each for each in sets.values() if each.seen_in_training
        ],
        "the run gave only some sets to a system, and udbox's own models answered": [
            each for each, entry in entries if has_system and entry.model and not entry.system
        ],
        "the run did not start from raw text but from gold tags, so LAS does not compare with 2017's": [
            each for each, entry in entries if each.published and _started_from_gold_tags(each, entry)
        ],
        "the gold file is not the size of the 2017 test set, so LAS does not compare with 2017's": [
            each for each, size in sizes if size not in (None, each.gold_words)
        ],
        "the 2017 figures hold only if the gold file is that year's test set, which udbox cannot check": [
            each for each, size in sizes if size is None
        ],
        "the run's planned route did not answer": [
            each for each, entry in entries if entry.status != "ok" and not (entry.system and each.error)
        ],
    }
    return [f"{caveat}: {', '.join(each.code for each in of)}" for caveat, of in found.items() if of]


def _started_from_gold_tags(scored: SetScores, entry: SetReport) -> bool:
    """A run keeps the psegmorfile's words and tags, and no tagger gets every word of a test set right."""
    return entry.source == "psegmor" and scored.f1("UPOS") == 100

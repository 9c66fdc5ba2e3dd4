"""What a worker does for a run. The supervisor names this module and never imports it."""

import time
from functools import cache
from pathlib import Path
from typing import Any

import psutil

from udbox.appliance.answers import check_input, disagrees, input_text, scorable, write_answer
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_conllu
from udbox.pipeline import BATCH_WORDS, SMALL_BATCH_WORDS, Pipeline, Stats
from udbox.util.files import TextSource
from udbox.util.output import sha256_of
from udbox.workers.child import announce


@cache
def _load(model: str, preprocessor: str | None) -> Pipeline:
    return Pipeline(Bundle.open(Path(model)), Bundle.open(Path(preprocessor)) if preprocessor else None)


def answer_set(
    model: str,
    preprocessor: str | None,
    source: str,
    language: str,
    path: str,
    other_path: str,
    partial: str,
    small_batches: bool,
    is_fallback: bool,
    beam: int | None = None,
) -> dict[str, Any]:
    pipeline = _load(model, preprocessor)
    pipeline.stats = stats = Stats()
    pipeline.beam = beam
    pipeline.batch_words = SMALL_BATCH_WORDS if small_batches else BATCH_WORDS
    manifest = pipeline.bundle.manifest
    pipeline.foreign_language = is_fallback and manifest.language != language and not manifest.is_multilingual
    if source == "raw":
        pipeline.tokenizer  # noqa: B018 (loads it)
        sentences = pipeline.segment(TextSource.open(Path(path)), language, spaces_in_forms=True)
    else:
        sentences = scorable(read_conllu(TextSource.open(Path(path))))
    loaded = {
        "loaded_at_seconds": time.process_time(),
        "loaded_rss_bytes": psutil.Process().memory_info().rss,
    }
    announce("loaded")
    check_input(Path(path))
    input_checksum = sha256_of(Path(path))
    digest = write_answer(
        pipeline.annotate(sentences), input_text(Path(path), source, language), Path(path), Path(partial)
    )
    warnings = pipeline.warnings()
    if disagrees(Path(other_path), "psegmor" if source == "raw" else "raw", language, digest):
        warnings.append(
            f"{path} and {other_path} have different text; if the first is cut short, the set scores 0"
        )
    return {
        "words": stats.words,
        "sentences": stats.sentences,
        "ignored_columns": stats.ignored_columns(),
        "warnings": warnings,
        "beam": pipeline.parser.beam,
        "checksums": [input_checksum, sha256_of(Path(partial))],
        "stage_words": stats.stage_words,
        **loaded,
        "stage_seconds": stats.stage_seconds,
    }

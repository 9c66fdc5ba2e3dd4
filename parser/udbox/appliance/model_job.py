"""A worker's jobs with one of our models. The supervisor names this module and never imports it."""

import gc
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psutil

from udbox.appliance.answers import check_text, scorable, write_checked
from udbox.appliance.inputs import Digest, SetInput, SetModel
from udbox.appliance.parts import join_files, sentences_of_part
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import DEPREL, HEAD, Sentence
from udbox.pipeline import BATCH_WORDS, SMALL_BATCH_WORDS, Options, Pipeline, Stats
from udbox.scoring.rules import RULES
from udbox.util.files import TextSource
from udbox.util.output import sha256_of, synced_file, writing_errors
from udbox.workers.child import announce

Json = dict[str, Any]

_OPTIONS = Options(fill_lemmas=False)  # where the organisers give none, the treebank has none
_TIMED_CALLS = 200

_opened = cache(Bundle.open)
_pipelines: dict[object, Pipeline] = {}  # one at most


def answer_set(model: SetModel, given: SetInput, partial: Path) -> Json:
    part = answer_part(model, given, partial, 0, 1)
    return {**part, **join_parts(model, given, partial, [part])}


def answer_part(model: SetModel, given: SetInput, partial: Path, number: int, count: int) -> Json:
    """Parse part `number` of `count` into its own file."""
    pipeline = _loaded(model, given.source)
    loaded = {
        "loaded_at_seconds": time.process_time(),
        "loaded_rss_bytes": psutil.Process().memory_info().rss,
    }
    announce("loaded")
    rules, rests_on_both = given.rules()
    checksums = given.checksums(rests_on_both)
    sentences = _sentences(pipeline, given, rules)
    if count > 1:
        sentences = sentences_of_part(pipeline, given, rules, number, count)
    written = write_checked(pipeline.annotate(sentences, _OPTIONS), partial, rules)
    found = {"rules": rules, "input_checksums": checksums, "stats": vars(pipeline.stats), "digest": written}
    return {"file": str(partial), **found, **loaded}


def join_parts(model: SetModel, given: SetInput, partial: Path, parts: list[Json]) -> Json:
    """Make one file of the parts, and check that it has the input's whole text."""
    pipeline, rules = _loaded(model, given.source), parts[0]["rules"]
    announce("loaded")
    for part in parts:
        pipeline.stats.add(Stats(**part["stats"]))
    warnings = check_text([Digest(*part["digest"]) for part in parts], given, rules)
    if len(parts) > 1:
        join_files([Path(part["file"]) for part in parts], partial, renumber=given.source == "raw")
    return {
        "words": pipeline.stats.words,
        "sentences": pipeline.stats.sentences,
        "ignored_columns": pipeline.stats.ignored_columns(),
        "warnings": pipeline.warnings() + warnings,
        "seen_in_training": pipeline.stats.seen_share,
        "beam": pipeline.parser.beam,
        "rules": rules,
        "input_checksums": parts[0]["input_checksums"],
        "output_checksum": sha256_of(partial),
    }


def preprocess(model: SetModel, given: SetInput, partial: Path) -> None:
    """Segment and tag the raw text, for a system that reads `udpipe`."""
    pipeline = _loaded(model, "raw")
    with writing_errors(partial.parent), synced_file(partial) as file:
        for sentence in pipeline.annotate(_sentences(pipeline, given, given.rules()[0])):
            for word in sentence.words:
                word[HEAD] = word[DEPREL] = "_"
            file.write(sentence.to_conllu())


def time_sentences(model: SetModel, given: SetInput, partial: Path) -> dict[str, float]:
    """Wall time from a sentence's text or CoNLL-U to its tree's, on the set's first sentences."""
    pipeline = _loaded(model, given.source)

    def read(source: TextSource) -> Iterator[Sentence]:
        return pipeline.segment(source, given.language) if given.source == "raw" else read_conllu(source)

    sentences = islice(read(given.open()), _TIMED_CALLS)
    texts = [each.text() if given.source == "raw" else each.to_conllu() for each in sentences]
    seconds = []
    for text in islice(cycle(texts), _TIMED_CALLS + 1):
        start = time.perf_counter()
        for sentence in pipeline.annotate(read(TextSource.of(text))):
            sentence.to_conllu()
        seconds.append(time.perf_counter() - start)
    ordered = sorted(seconds[1:])  # the first call belongs to the cold start
    shares = {"median": 50, "p95": 95, "p99": 99}
    return {name: round(ordered[_TIMED_CALLS * percent // 100 - 1], 6) for name, percent in shares.items()}


def _loaded(model: SetModel, source: str) -> Pipeline:
    """With all that `source` needs, and with its counts at zero."""
    bundles = model.bundle, model.preprocessor
    if bundles not in _pipelines:
        if _pipelines:  # so that two are never in memory together
            _pipelines.clear()
            gc.collect()
        preprocessor = _member(*model.preprocessor) if model.preprocessor else None
        _pipelines[bundles] = Pipeline(_member(*model.bundle), preprocessor)
    pipeline = _pipelines[bundles]
    pipeline.stats, pipeline.beam = Stats(), model.beam
    pipeline.choice = replace(pipeline.choice, foreign_language=model.foreign_language)
    pipeline.batch_words = SMALL_BATCH_WORDS if model.small_batches else BATCH_WORDS
    if source == "raw":
        pipeline.tokenizer  # noqa: B018 (loads it)
    return pipeline


def _member(folder: Path, key: str | None) -> Bundle:
    return _opened(folder).for_treebank(key)


def _sentences(pipeline: Pipeline, given: SetInput, rules: str) -> Iterator[Sentence]:
    if given.source == "raw":
        return pipeline.segment(given.open(), given.language, not RULES[rules].since_2018, given.letters)
    return scorable(given.open(), rules)

"""A worker's jobs with one of our models. The supervisor names this module and never imports it."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil

from udbox.appliance.answers import check_text, input_checksums, scorable, write_checked
from udbox.appliance.digests import Digest
from udbox.appliance.inputs import SetInput
from udbox.appliance.loaded import ModelOptions
from udbox.appliance.parts import join_files, sentences_of_part
from udbox.formats.sentence import DEPREL, HEAD, Sentence
from udbox.pipeline import Options, Pipeline, Stats
from udbox.scoring.rules import RULES
from udbox.util.output import sha256_of, synced_text_file, writing_errors
from udbox.workers.child import announce

Json = dict[str, Any]

_OPTIONS = Options(fill_lemmas=False)  # where the organisers give none, the treebank has none


def answer_set(model: Json, files: Json, partial: str) -> Json:
    part = answer_part(model, files, partial, 0, 1)
    return {**part, **join_parts(model, files, partial, [part])}


def answer_part(model: Json, files: Json, partial: str, number: int, count: int) -> Json:
    """Parse part `number` of `count` into its own file."""
    given = SetInput(**files)
    pipeline = ModelOptions(**model).pipeline(given.source)
    loaded = {
        "loaded_at_seconds": time.process_time(),
        "loaded_rss_bytes": psutil.Process().memory_info().rss,
    }
    announce("loaded")
    rules, rests_on_both = given.rules()
    checksums = input_checksums(given, rests_on_both)
    sentences = _sentences(pipeline, given, rules)
    if count > 1:
        sentences = sentences_of_part(pipeline, given, rules, number, count)
    written = write_checked(pipeline.annotate(sentences, _OPTIONS), Path(partial), rules)
    found = {"rules": rules, "input_checksums": checksums, "stats": vars(pipeline.stats), "digest": written}
    return {"file": partial, **found, **loaded}


def join_parts(model: Json, files: Json, partial: str, parts: list[Json]) -> Json:
    """Make one file of the parts, and check that it has the input's whole text."""
    given, rules = SetInput(**files), parts[0]["rules"]
    pipeline = ModelOptions(**model).pipeline(given.source)
    announce("loaded")
    for part in parts:
        pipeline.stats.add(Stats(**part["stats"]))
    warnings = check_text([Digest(*part["digest"]) for part in parts], given, rules)
    if len(parts) > 1:
        join_files([Path(part["file"]) for part in parts], Path(partial), renumber=given.source == "raw")
    return {
        "words": pipeline.stats.words,
        "sentences": pipeline.stats.sentences,
        "ignored_columns": pipeline.stats.ignored_columns(),
        "warnings": pipeline.warnings() + warnings,
        "seen_in_training": pipeline.stats.seen_share,
        "beam": pipeline.parser.beam,
        "rules": rules,
        "input_checksums": parts[0]["input_checksums"],
        "output_checksum": sha256_of(Path(partial)),
    }


def preprocess(model: Json, files: Json, partial: str) -> None:
    """Segment and tag the raw text, for a system that reads `udpipe`."""
    given = SetInput(**files)
    pipeline = ModelOptions(**model).pipeline("raw")
    with writing_errors(Path(partial).parent), synced_text_file(Path(partial)) as file:
        for sentence in pipeline.annotate(_sentences(pipeline, given, given.rules()[0])):
            for word in sentence.words:
                word[HEAD] = word[DEPREL] = "_"
            file.write(sentence.to_conllu())


def _sentences(pipeline: Pipeline, given: SetInput, rules: str) -> Iterator[Sentence]:
    if given.source == "raw":
        return pipeline.segment(given.open(), given.language, not RULES[rules].since_2018, given.letters)
    return scorable(given.open(), rules)

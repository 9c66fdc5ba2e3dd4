"""A worker's job: timing a loaded model on one sentence at a time."""

import time
from itertools import cycle, islice
from typing import Any

from udbox.appliance.inputs import SetInput
from udbox.appliance.loaded import ModelOptions
from udbox.formats.conllu import read_conllu
from udbox.util.files import TextSource

_CALLS = 200


def time_sentences(model: dict[str, Any], files: dict[str, Any], partial: str) -> dict[str, float]:
    """Wall time from a sentence's text or CoNLL-U to its tree's, on the set's first sentences."""
    given = SetInput(**files)
    pipeline = ModelOptions(**model).pipeline(given.source)

    def read(source: TextSource) -> Any:
        return pipeline.segment(source, given.language) if given.source == "raw" else read_conllu(source)

    sentences = islice(read(given.open()), _CALLS)
    texts = [each.text() if given.source == "raw" else each.to_conllu() for each in sentences]
    seconds = []
    for text in islice(cycle(texts), _CALLS + 1):
        start = time.perf_counter()
        for sentence in pipeline.annotate(read(TextSource.of(text))):
            sentence.to_conllu()
        seconds.append(time.perf_counter() - start)
    ordered = sorted(seconds[1:])  # the first call belongs to the cold start
    shares = {"median": 50, "p95": 95, "p99": 99}
    return {name: round(ordered[_CALLS * percent // 100 - 1], 6) for name, percent in shares.items()}

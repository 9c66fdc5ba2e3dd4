"""Measuring how much memory a bundle needs, for its manifest."""

import math
import tempfile
from collections import deque
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.formats.sentence import Sentence, in_groups
from udbox.pipeline import Pipeline
from udbox.util.errors import ModelError
from udbox.util.files import TextSource
from udbox.util.sizes import MIB
from udbox.workers.worker import Worker

_SAMPLE_WORDS = 20_000  # enough to fill every buffer


def measure_footprint(bundle: Bundle, sentences: Sequence[Sentence]) -> dict[str, int]:
    """A worker's peak RSS, in bytes rounded up to a MiB, by the source that it starts from."""
    sample = next(in_groups(cycle(sentences), _SAMPLE_WORDS))
    inputs = {"psegmor": ("conllu", "".join(sentence.to_conllu() for sentence in sample))}
    if bundle.manifest.has_udpipe:
        inputs["raw"] = ("text", " ".join(sentence.text() for sentence in sample))
    footprint = {}
    for source, (input_format, text) in inputs.items():
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file, Worker() as worker:
            file.write(text)
            file.flush()
            arguments = {"model": str(bundle.path), "path": file.name, "input_format": input_format}
            result = worker.call(f"{__name__}:parse_job", arguments)
        if result.outcome != "ok":
            raise ModelError(f"its memory could not be measured: {result.reason}")
        footprint[source] = math.ceil(result.peak_rss_bytes / MIB) * MIB
    return footprint


def parse_job(model: str, path: str, input_format: str) -> None:
    pipeline = Pipeline(Bundle.open(Path(model)))
    deque(pipeline.annotate(pipeline.read(TextSource.open(Path(path)), input_format)), maxlen=0)

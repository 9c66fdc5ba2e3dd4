"""The model that a worker holds."""

import gc
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.pipeline import BATCH_WORDS, SMALL_BATCH_WORDS, Pipeline, Stats

_pipelines: dict[object, Pipeline] = {}  # one at most


@dataclass(frozen=True)
class ModelOptions:
    """Its fields are JSON values, as they are sent to a worker."""

    path: str
    key: str | None = None  # of a treebank, in a bundle that has several
    preprocessor_path: str | None = None
    preprocessor_key: str | None = None
    foreign_language: bool = False
    small_batches: bool = False
    beam: int | None = None

    def pipeline(self, source: str) -> Pipeline:
        """Loaded with all that `source` needs, and with its counts at zero."""
        identity = self.path, self.key, self.preprocessor_path, self.preprocessor_key
        if identity not in _pipelines:
            if _pipelines:  # so that two are never in memory together
                _pipelines.clear()
                gc.collect()
            preprocessor = None
            if self.preprocessor_path:
                preprocessor = _folder(self.preprocessor_path).for_treebank(self.preprocessor_key)
            _pipelines[identity] = Pipeline(_folder(self.path).for_treebank(self.key), preprocessor)
        pipeline = _pipelines[identity]
        pipeline.stats, pipeline.beam = Stats(), self.beam
        pipeline.choice = replace(pipeline.choice, foreign_language=self.foreign_language)
        pipeline.batch_words = SMALL_BATCH_WORDS if self.small_batches else BATCH_WORDS
        if source == "raw":
            pipeline.tokenizer  # noqa: B018 (loads it)
        return pipeline


@cache
def _folder(path: str) -> Bundle:
    return Bundle.open(Path(path))

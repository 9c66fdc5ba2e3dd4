"""Text or words in, trees out: the one path that `run`, `parse` and the API share."""

from udbox.pipeline.annotation import BATCH_WORDS, SMALL_BATCH_WORDS, Pipeline
from udbox.pipeline.choice import Choice
from udbox.pipeline.long_sentences import MAX_SENTENCE_WORDS
from udbox.pipeline.reading import Options
from udbox.pipeline.stats import Stats

__all__ = ["BATCH_WORDS", "MAX_SENTENCE_WORDS", "SMALL_BATCH_WORDS", "Choice", "Options", "Pipeline", "Stats"]

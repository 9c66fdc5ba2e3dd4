"""Counts and CPU times of a pipeline's work."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from udbox.formats.sentence import Sentence
from udbox.pipeline.long_sentences import MAX_SENTENCE_WORDS

_NOTABLE_SHARE = 0.1  # of the words; a few odd sentences do not make a tag set foreign


@dataclass
class Stats:
    """What a pipeline has done so far."""

    words: int = 0
    sentences: int = 0
    overlong_sentences: int = 0
    used_udpipe: bool = False
    foreign_words: Counter[str] = field(default_factory=Counter)  # by tag column
    stage_seconds: dict[str, float] = field(default_factory=dict)  # CPU time
    stage_words: Counter[str] = field(default_factory=Counter)

    def ignored_columns(self) -> list[str]:
        return sorted(
            name for name, words in self.foreign_words.items() if words > self.words * _NOTABLE_SHARE
        )

    def warnings(self) -> list[str]:
        warnings = [
            f"the {column} tags are not the model's tag set, so "
            f"{self.foreign_words[column] / self.words:.0%} of the words were parsed without {column}"
            for column in self.ignored_columns()
        ]
        if self.overlong_sentences:
            warnings.append(
                f"{self.overlong_sentences} sentence(s) over the length limit of {MAX_SENTENCE_WORDS:,} "
                "words were parsed in pieces"
            )
        return warnings

    def add(self, other: "Stats") -> None:
        self.words += other.words
        self.sentences += other.sentences
        self.overlong_sentences += other.overlong_sentences
        self.foreign_words += other.foreign_words
        self.used_udpipe |= other.used_udpipe

    @contextmanager
    def timing(self, stage: str, sentences: list[Sentence]) -> Iterator[None]:
        start = time.process_time()
        yield
        self.stage_words[stage] += sum(len(sentence.words) for sentence in sentences)
        self.stage_seconds[stage] = self.stage_seconds.get(stage, 0) + time.process_time() - start

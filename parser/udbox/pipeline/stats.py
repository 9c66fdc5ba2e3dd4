"""Counts and CPU times of a pipeline's work, and the warnings that follow from them."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from udbox.bundle.seen import notable_share
from udbox.formats.sentence import Sentence
from udbox.pipeline.long_sentences import MAX_SENTENCE_WORDS
from udbox.util.errors import InputError

_NOTABLE_SHARE = 0.1  # of the words; a few odd sentences do not make a tag set foreign
_SKIPPED = "skipped"


@dataclass
class Stats:
    """What a pipeline has done so far."""

    words: int = 0
    sentences: int = 0
    overlong_sentences: int = 0
    used_udpipe: bool = False
    models: Counter[str] = field(default_factory=Counter)  # how often each has been used, by name
    sampled_sentences: int = 0
    seen_sentences: int = 0  # those of the sample that the model was trained on
    foreign_words: Counter[str] = field(default_factory=Counter)  # by tag column
    notes: dict[str, str] = field(default_factory=dict)  # the first of each kind
    note_counts: Counter[str] = field(default_factory=Counter)
    stage_seconds: dict[str, float] = field(default_factory=dict)  # CPU time
    stage_words: Counter[str] = field(default_factory=Counter)

    def note(self, kind: str, warning: str) -> None:
        """A corpus may give one kind of warning a million times, so only the first is kept."""
        self.notes.setdefault(kind, warning)
        self.note_counts[kind] += 1

    def skip_record(self, error: InputError) -> None:
        self.note(_SKIPPED, str(InputError(error.cause, "", error.path, error.line)))

    def ignored_columns(self) -> list[str]:
        return sorted(
            name for name, words in self.foreign_words.items() if words > self.words * _NOTABLE_SHARE
        )

    @property
    def seen_share(self) -> float | None:
        return notable_share(self.seen_sentences, self.sampled_sentences)

    def warnings(self) -> list[str]:
        # XPOS differs between any two treebanks, and the parsers are trained to do without it.
        warnings = [
            f"the {column} tags are not the model's tag set, so "
            f"{self.foreign_words[column] / self.words:.0%} of the words were parsed without {column}"
            for column in self.ignored_columns()
            if column != "XPOS"
        ]
        if self.overlong_sentences:
            warnings.append(
                f"{self.overlong_sentences} sentence(s) over the length limit of {MAX_SENTENCE_WORDS:,} "
                "words were parsed in pieces"
            )
        if share := self.seen_share:
            warnings.append(
                f"the model was trained on about {share:.0%} of these sentences, so their score is too high"
            )
        for kind, first in self.notes.items():
            count = self.note_counts[kind]
            if kind == _SKIPPED:
                warnings.append(f"skipped {count:,} bad record(s), the first at {first}")
            else:
                warnings.append(first if count <= 1 else f"{first} (and {count - 1:,} more like it)")
        return warnings

    def add(self, other: "Stats") -> None:
        self.words += other.words
        self.sentences += other.sentences
        self.overlong_sentences += other.overlong_sentences
        self.used_udpipe |= other.used_udpipe
        self.models += other.models
        self.sampled_sentences += other.sampled_sentences
        self.seen_sentences += other.seen_sentences
        self.foreign_words += other.foreign_words
        self.note_counts += other.note_counts
        for kind, first in other.notes.items():
            self.notes.setdefault(kind, first)

    @contextmanager
    def timing(self, stage: str, sentences: list[Sentence]) -> Iterator[None]:
        """The words are counted at the end, so the stage may fill `sentences`."""
        start = time.process_time()
        yield
        self.add_time(stage, time.process_time() - start, sum([len(each.words) for each in sentences]))

    def add_time(self, stage: str, seconds: float, words: int) -> None:
        self.stage_words[stage] += words
        self.stage_seconds[stage] = self.stage_seconds.get(stage, 0) + seconds

"""A treebank's files for the segmenter: each learnt from its training set, and tried on its dev set."""

import tempfile
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.clitics import CLITICS_FILE
from udbox.segmenters.exceptions import EXCEPTIONS_FILE
from udbox.segmenters.quotes import MARKS_FILE, OPTIONAL_MARKS, cuts_in, marks_pattern
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE, TreebankRefiner
from udbox.segmenters.refiner_features import units_of
from udbox.segmenters.segmenter import Tokenize, build_segmenter
from udbox.segmenters.spacing import APOSTROPHES, SPACING_FILE, STOPS, Spacing, folded_word
from udbox.segmenters.tokenizer import load_tokenizer
from udbox.segmenters.training.clitics import learn_clitics
from udbox.segmenters.training.exceptions import learn_exceptions
from udbox.segmenters.training.scores import segmentation_scores
from udbox.segmenters.word_list import WORD_LIST_FILE, load_word_list
from udbox.task.catalogue import MULTILINGUAL

Files = dict[str, bytes]

# Few, as a dev set may be small; the first of equals wins.
_VOTES = ((-1.0, 1.0), (0.0, 0.0), (-2.5, 2.5), (0.0, 1.5), (0.8, 0.8))


_MOST_ATTACHED = 0.1  # of the times that a mark stands alone
_FEW = 0.1  # of the sentences


def rule_files(
    tokenize: Tokenize | bytes,
    files: Mapping[str, bytes],
    train: Sequence[Sentence],
    dev: Sequence[Sentence],
    rules: bool = True,
    language: str = "",
    relatives: Sequence[Sentence] = (),
) -> tuple[Files, dict[str, Any]]:
    """The treebank's own files, and entries for its provenance in the manifest.

    `tokenize` may be a UDPipe model's bytes.
    `files` may have a trained second stage. Its network, which treebanks may share, is not returned, and is
    of no use to this one unless its TREEBANK_FILE is. Without `rules` nothing else is added to UDPipe's
    tokenizer, as the papers have it.
    A word list among `files` is returned if it is used. `relatives` are the language's other sentences.
    Each file is tried together with those that were kept before it. With no dev set all are kept.
    """
    with tempfile.NamedTemporaryFile() as model:  # UDPipe may open it late
        if isinstance(tokenize, bytes):
            model.write(tokenize)
            model.flush()
            tokenize = load_tokenizer(Path(model.name)).tokenize
        trial, rules = _Trial(tokenize, language, files, dev), rules and len(train) > 0
        is_one_language = language != MULTILINGUAL  # clitics and exceptions would spread to the others
        if rules:
            trial.kept |= punctuation_files(train)
        if rules and is_one_language:
            listed = load_word_list(files) if WORD_LIST_FILE in files else None
            for others in [relatives, ()] if relatives else [()]:  # they may have other conventions
                if CLITICS_FILE not in trial.kept and (clitics := learn_clitics(train, others, listed)):
                    trial.try_rules(CLITICS_FILE, _json(clitics), "words")
        trial.try_part("words", "tokens")
        # The second stage would undo exceptions where it finds the words.
        if rules and is_one_language and "words" not in trial.votes:
            exceptions = learn_exceptions(build_segmenter(trial.kept, tokenize, language=language), train)
            trial.try_rules(EXCEPTIONS_FILE, _json(exceptions), "tokens")
        trial.try_part("sentences", "ends")
        trial.try_part("contractions", "contractions")
        if "words" not in trial.votes and CLITICS_FILE not in trial.kept:
            trial.kept.pop(WORD_LIST_FILE, None)
        return trial.kept, trial.record()


def punctuation_files(train: Sequence[Sentence]) -> Files:
    """They are for text unlike the treebank's, so its dev set cannot judge them."""
    spacing = learn_spacing(train)
    return {MARKS_FILE: _json(learn_marks(train)), **({SPACING_FILE: _json(spacing)} if spacing else {})}


class _Trial:
    """The files that have been kept so far, and the dev F1 without and with each thing that was tried."""

    def __init__(
        self,
        tokenize: Tokenize,
        language: str,
        files: Mapping[str, bytes],
        dev: Sequence[Sentence],
    ) -> None:
        self._language = language
        self.kept: Files = {WORD_LIST_FILE: files[WORD_LIST_FILE]} if WORD_LIST_FILE in files else {}
        self.votes: dict[str, tuple[float, float]] = {}
        self._tokenize, self._dev = cache(tokenize), dev
        self._network = {NETWORK_FILE: files[NETWORK_FILE]} if TREEBANK_FILE in files else {}
        self._refiner = TreebankRefiner.from_json(files[TREEBANK_FILE]) if self._network else None
        self._of_rules: dict[str, list[float]] = {}
        self._of_parts: dict[str, list[float]] = {}

    def try_rules(self, name: str, data: bytes, metric: str) -> None:
        """They stay unless they do harm: a dev set has few of the words that they are for."""
        if self._dev:
            before, after = self._of_rules[name] = [self._f1(metric, {}), self._f1(metric, {name: data})]
            if after < before:
                return
        self.kept[name] = data

    def try_part(self, part: str, metric: str) -> None:
        """A part of the second stage takes time, so it stays only if it helps, with its best votes."""
        if not (refiner := self._refiner) or part not in refiner.votes:
            return

        def with_votes(votes: tuple[float, float]) -> Files:
            return {
                TREEBANK_FILE: msgspec.structs.replace(refiner, votes=self.votes | {part: votes}).to_json()
            }

        votes = refiner.votes[part]
        if self._dev:
            before, scores = self._f1(metric, {}), [self._f1(metric, with_votes(each)) for each in _VOTES]
            self._of_parts[part] = [before, max(before, *scores)]
            if max(scores) <= before:
                return
            votes = _VOTES[scores.index(max(scores))]
        self.kept |= with_votes(votes)
        self.votes[part] = votes

    def record(self) -> dict[str, Any]:
        record: dict[str, Any] = {}
        if self._refiner:
            figures = {"dev_f1_without_and_with": self._of_parts} if self._dev else {}
            record["second_stage"] = {"parts": list(self.votes), **figures}
        if self._of_rules:
            record["segmenter_rules"] = {"dev_f1_without_and_with": self._of_rules}
        return record

    def _f1(self, metric: str, tried: Files) -> float:
        def tokenize(text: str) -> list[Sentence]:
            return [each.copy() for each in self._tokenize(text)]

        segmenter = build_segmenter(self._network | self.kept | tried, tokenize, self._language)
        return round(segmentation_scores(segmenter, self._dev)[metric], 2)


def _json(value: object) -> bytes:
    return msgspec.json.encode(value, order="deterministic")


def learn_marks(train: Sequence[Sentence]) -> list[str]:
    """The straight quotation marks and brackets that the treebank parts from its words."""
    forms, apart = Counter(row[FORM] for each in train for row in each.tokens()), []
    for mark in OPTIONAL_MARKS:
        marks = marks_pattern([mark])
        attached = sum(count for form, count in forms.items() if mark in form and cuts_in(form, marks))
        if attached <= _MOST_ATTACHED * forms[mark]:
            apart.append(mark)
    return apart


def learn_spacing(train: Sequence[Sentence]) -> Spacing | None:
    """None for a treebank with ordinary text, or with no spaces between its words."""
    units = units_of(train, False)
    last_marks = sum(
        is_last and not follows_space and unicodedata.category(form[0]).startswith("P")
        for form, is_last, follows_space in zip(
            units.forms, units.ends_sentence, [True, *units.spaced], strict=False
        )
    )
    if last_marks >= _FEW * len(train) or 2 * sum(units.spaced) <= len(units.spaced):
        return None
    counts = Counter(map(folded_word, units.forms))
    words = [
        form
        for form, count in counts.items()
        if form[0].isalpha() and (form[-1] in APOSTROPHES or (form[-1] == "." and count > counts[form[:-1]]))
    ]
    has_stops = sum(counts[stop] for stop in STOPS) >= _FEW * len(train)
    return Spacing(frozenset(words), has_stops)

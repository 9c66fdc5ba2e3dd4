"""Whether the official scorer would accept outputs, judged from the input alone, in bounded memory."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from itertools import accumulate
from os.path import commonprefix
from pathlib import Path

from udbox.reports.records import Record
from udbox.scoring.input_text import input_text
from udbox.scoring.rules import RULES, Rules, rules_named
from udbox.scoring.strict import Report, ScoredSentence, strict_lines, strict_sentences
from udbox.scoring.truth import check_exists, link_defect
from udbox.task.metadata import TaskSet, read_task, rules_of
from udbox.util.errors import InputError, UsageError, quoted

MOST_DEFECTS = 100
MAX_SENTENCE_CHARACTERS = 1 << 23
SCORER_DEPTH = 990  # the scorers follow heads by recursion; Python allows 1,000 calls, some already in use

_SEARCHED = 1 << 16  # characters of the input in which to find the place again after a difference
_DISTINCTIVE = 20  # a shorter sentence could match far ahead by chance


@dataclass(frozen=True)
class Defect:
    line: int | None  # None for the file as a whole
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause


@dataclass
class Verdict:
    defects: list[Defect] = field(default_factory=list)  # by line
    is_complete: bool = True  # False if the reading stopped early, so that there may be more defects
    words: int = 0
    sentences: int = 0
    code: str = ""  # of its set, in a submission
    outfile: str = ""

    @property
    def is_valid(self) -> bool:
        return not self.defects


class _TooManyDefects(Exception):
    pass


def check_output(output: Path, text: Iterable[str], rules: str = "2017", most: int = MOST_DEFECTS) -> Verdict:
    """List up to `most` defects. `text` is the input's, in pieces, as `input_text` gives it.

    Only a fault in the input raises InputError; a missing or unreadable output is a defect.
    """
    chosen, verdict = rules_named(rules), Verdict()

    def report(line: int | None, cause: str) -> None:
        if len(verdict.defects) == most:
            raise _TooManyDefects
        verdict.defects.append(Defect(line, cause))

    expected = _ExpectedText(map(chosen.without_spaces, text), report)
    lines = enumerate(strict_lines(output, chosen, report), 1)
    try:
        if not output.is_file():  # opening a pipe could hang
            return Verdict([Defect(None, "this is not a file" if output.exists() else "the file is missing")])
        for sentence in strict_sentences(lines, chosen, report, MAX_SENTENCE_CHARACTERS):
            verdict.sentences += 1
            verdict.words += len(sentence.lines)
            expected.take(sentence)
            if sentence.is_sound and (word := _first_too_deep(sentence.heads)) is not None:
                report(sentence.lines[word], f"over {SCORER_DEPTH} heads in a chain overflow the scorer")
        expected.finish()
    except _TooManyDefects:
        verdict.is_complete = False
    except InputError as error:
        if error.path not in (None, output, str(output)):
            raise
        verdict.defects.append(Defect(error.line, error.cause))
        verdict.is_complete = False
    verdict.defects.sort(key=lambda defect: defect.line or 0)
    return verdict


class _ExpectedText:
    """A window on the input's text, which moves on as the output's sentences match it."""

    def __init__(self, pieces: Iterable[str], report: Report) -> None:
        self._pieces, self._report = iter(pieces), report
        self._window, self._at = "", 0
        self._unmatched = 0  # characters of the output since the place was lost; 0 while it is known
        self._last_line = 0

    def take(self, sentence: ScoredSentence) -> None:
        found = "".join(sentence.pieces)
        self._last_line = sentence.lines[-1]
        if self._unmatched:
            reach = self._unmatched + len(found) + (_SEARCHED if len(found) >= _DISTINCTIVE else _DISTINCTIVE)
            if self._unmatched < _SEARCHED and found and (place := self._ahead(reach).find(found)) >= 0:
                self._at, self._unmatched = self._at + place + len(found), 0
            else:
                self._unmatched += len(found)
        elif self._ahead(len(found)) == found:
            self._at += len(found)
        else:
            self._unmatched = len(found)
            if sentence.is_sound or sentence.heads:  # otherwise a broken line may have lost the text
                self._report_difference(sentence, found)

    def finish(self) -> None:
        if self._last_line and not self._unmatched and (rest := self._ahead(20)):
            self._report(self._last_line, f"the text ends here, but the input's goes on with {quoted(rest)}")

    def _report_difference(self, sentence: ScoredSentence, found: str) -> None:
        wanted = self._ahead(len(found) + 20)
        at = len(commonprefix([found, wanted]))  # noqa: RUF071 (these are not paths)
        word = bisect_right(list(accumulate(map(len, sentence.pieces))), at)
        line = sentence.ranges[word][2] if word in sentence.ranges else sentence.lines[word]
        has, should = (quoted(each[at : at + 20]) if each[at:] else "nothing" for each in (found, wanted))
        self._report(line, f"the text is not the input's: it has {has} where the input has {should}")

    def _ahead(self, size: int) -> str:
        if len(self._window) - self._at < size:
            parts = [self._window[self._at :]]
            held = len(parts[0])
            while held < size and (piece := next(self._pieces, None)) is not None:
                parts.append(piece)
                held += len(piece)
            self._window, self._at = "".join(parts), 0
        return self._window[self._at : self._at + size]


def _first_too_deep(heads: list[int]) -> int | None:
    """The scorer starts from each word in turn, and climbs until it meets a word that it has seen."""
    if len(heads) <= SCORER_DEPTH:
        return None
    seen = {0}
    for start in range(1, len(heads) + 1):
        word, before = start, len(seen)
        while word not in seen:
            seen.add(word)
            word = heads[word - 1]
        if len(seen) - before > SCORER_DEPTH:
            return start - 1
    return None


@dataclass
class Validation:
    sets: list[Verdict]
    rules: Rules

    @property
    def all_valid(self) -> bool:
        return all(each.is_valid for each in self.sets)

    def as_json(self) -> Record:
        sets = [
            {
                "code": each.code,
                "outfile": each.outfile,
                "valid": each.is_valid,
                "sentences": each.sentences,
                "words": each.words,
                "defects": [asdict(defect) for defect in each.defects],
                "complete": each.is_complete,
            }
            for each in self.sets
        ]
        return {
            "valid": self.all_valid,
            "rules": self.rules.name,
            "signature": self.rules.signature,
            "sets": sets,
        }


def validate_submission(task: Path, outputs: Path, rules: Rules | None) -> Validation:
    sets = read_task(task)
    rules = rules or RULES[rules_of(sets)]
    check_exists(outputs)
    if not outputs.is_dir():
        raise UsageError("this is not a folder", "give the folder that holds the outputs", outputs)
    return Validation([_checked(each, task, outputs, rules) for each in sets], rules)


def _checked(each: TaskSet, task: Path, outputs: Path, rules: Rules) -> Verdict:
    if defect := link_defect(outputs, outputs / each.outfile):
        return Verdict([Defect(None, defect)], code=each.code, outfile=each.outfile)
    try:
        text = input_text(*(task / name if name else None for name in (each.rawfile, each.psegmorfile)))
        verdict = check_output(outputs / each.outfile, text, rules.name)
    except InputError as error:
        cause = f"the input of {each.code} is unusable: {error.cause}"
        raise InputError(cause, error.remedy, error.path, error.line) from None
    return replace(verdict, code=each.code, outfile=each.outfile)

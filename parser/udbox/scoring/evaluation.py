"""Scoring a file or a whole output folder, alone or against another."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from udbox.scoring.alignment import align
from udbox.scoring.analysis import Analysis
from udbox.scoring.document import Document, read_gold, read_system
from udbox.scoring.metrics import WORD_METRICS, Judgement, Score, metric_named
from udbox.task import catalogue
from udbox.task.metadata import METADATA_FILE, check_truth_folder, read_truth
from udbox.task.report import REPORT_FILE, Report
from udbox.task.results import Published, published
from udbox.util.errors import InputError, UsageError, quoted

if TYPE_CHECKING:  # numpy is imported only for a comparison
    from udbox.scoring.significance import Comparison, Counts

ALL = "all"

_FEWEST_SENTENCES = 30
_CODE_IN_NAME = re.compile(r"(.*?)(-ud-.*|\.conllu(\.gz|\.xz)?)?", re.DOTALL)


@dataclass(frozen=True)
class Bootstrap:
    metric: str = "LAS"
    resamples: int = 10_000
    seed: int = 1


@dataclass
class SetScores:
    code: str
    gold_words: int
    scores: dict[str, Score] = field(default_factory=dict)  # empty if the file is missing or invalid
    error: str | None = None
    other_error: str | None = None  # of the system that this one is compared with
    comparison: "Comparison | None" = None

    @property
    def group(self) -> str | None:
        known = catalogue.find(self.code)
        return known.group if known else None

    @property
    def published(self) -> Published | None:
        return published(self.code)

    def f1(self, metric: str) -> float:
        return self.scores[metric].f1 if self.scores else 0.0


@dataclass
class Evaluation:
    """For two files there is one set, and `evaluation["LAS"]` is its score."""

    of_folders: bool
    sets: list[SetScores] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    bootstrap: Bootstrap | None = None
    comparisons: "dict[str, Comparison]" = field(default_factory=dict)  # of the macro averages, by group
    analysis: Analysis | None = None

    def __getitem__(self, metric: str) -> Score:
        if self.of_folders:
            raise UsageError("a folder has a score for each set", "use .sets, or .macro(metric)")
        return self.sets[0].scores[metric_named(metric)]

    @property
    def all_valid(self) -> bool:
        return not any(each.error or each.other_error for each in self.sets)

    def groups(self) -> dict[str, list[SetScores]]:
        """All sets, and those of each 2017 group that has any."""
        grouped = {group: [each for each in self.sets if each.group == group] for group in catalogue.GROUPS}
        return {ALL: self.sets, **{group: sets for group, sets in grouped.items() if sets}}

    def macro(self, metric: str = "LAS", group: str = ALL) -> float:
        """The mean F1, in which a missing or invalid file counts 0."""
        if group not in (groups := self.groups()):
            raise UsageError(f"there are no sets of the group {quoted(group)}", f"use {', '.join(groups)}")
        return fmean(each.f1(metric_named(metric)) for each in groups[group])


def evaluate(
    gold: Path, system: Path, against: Path | None, bootstrap: Bootstrap, analyse: bool = False
) -> Evaluation:
    """In a folder a bad system file scores 0; given by itself, it is an error."""
    _check_arguments(gold, [system, against] if against else [system], bootstrap)
    evaluation = Evaluation(gold.is_dir(), bootstrap=bootstrap if against else None)
    evaluation.analysis = Analysis() if analyse else None
    resampled: dict[int, Counts] = {}

    def judge(document: Document, path: Path) -> Judgement | InputError:
        try:
            return Judgement(align(document, read_system(path)))
        except InputError as error:
            if evaluation.of_folders:
                return error
            raise

    sets = _sets_in(gold) if evaluation.of_folders else [(_code_in(gold.name), "", "")]
    for code, gold_name, output_name in sets:
        document = read_gold(gold / gold_name)
        judged = judge(document, system / output_name)
        evaluation.sets.append(scored := SetScores(code, len(document)))
        if isinstance(judged, InputError):
            scored.error = str(judged)
        else:
            scored.scores = judged.scores()
            if evaluation.analysis:
                evaluation.analysis.add(code, judged)
        if against:
            from udbox.scoring.significance import compare, resample, sentence_counts

            if isinstance(rival := judge(document, against / output_name), InputError):
                scored.other_error = str(rival)
                evaluation.warnings.append(f"{code} counts 0 for the other system: {rival}")
            if (sentences := len(document.sentence_bounds) - 1) < _FEWEST_SENTENCES:
                evaluation.warnings.append(
                    f"{code} has {sentences} sentence(s), too few to trust the bootstrap"
                )
            mine, theirs = (
                sentence_counts(each, bootstrap.metric) if isinstance(each, Judgement) else None
                for each in (judged, rival)
            )
            resampled[id(scored)] = resample(mine, theirs, bootstrap.resamples, bootstrap.seed, code)
            scored.comparison = compare([resampled[id(scored)]])
    if against:
        groups = evaluation.groups().items()
        evaluation.comparisons = {
            group: compare([resampled[id(each)] for each in of]) for group, of in groups
        }
    if evaluation.of_folders and (gold / REPORT_FILE).exists() and not (system / REPORT_FILE).exists():
        evaluation.warnings.append(
            f"{gold} holds a run's report, but is taken for the truth: give the truth first"
        )
    outputs = [name or system.name for _, _, name in sets]
    evaluation.warnings += _caveats(
        evaluation.sets, outputs, system if evaluation.of_folders else system.parent
    )
    return evaluation


def _check_arguments(gold: Path, systems: list[Path], bootstrap: Bootstrap) -> None:
    for path in (gold, *systems):
        try:
            path.stat()
        except OSError as error:
            raise InputError(f"cannot read this ({error.strerror})", "check its name", path) from None
        if path.is_dir() != gold.is_dir():
            raise UsageError(f"only one of this and {gold} is a folder", "give files or folders alike", path)
    if bootstrap.metric not in WORD_METRICS:
        raise UsageError(f"cannot compare by {quoted(bootstrap.metric)}", f"use {', '.join(WORD_METRICS)}")
    if not 0 < bootstrap.resamples <= 1_000_000 or bootstrap.seed < 0:
        raise UsageError("bad bootstrap settings", "give 1 to 1,000,000 resamples, and a seed of 0 or more")


def _sets_in(truth: Path) -> list[tuple[str, str, str]]:
    """Each set's code, gold file and output file. Without metadata.json, files are paired by name."""
    if (truth / METADATA_FILE).exists():
        sets = [(each.code, each.goldfile, each.outfile) for each in read_truth(truth)]
        check_truth_folder(truth, [goldfile for _, goldfile, _ in sets])
        return sets
    names = sorted(path.name for path in truth.glob("[!.]*.conllu"))
    if not names:
        cause = f"the folder has neither {METADATA_FILE} nor .conllu files"
        raise InputError(cause, "give the folder of gold files first", truth)
    return [(_code_in(name), name, name) for name in names]


def _code_in(file_name: str) -> str:
    match = _CODE_IN_NAME.fullmatch(file_name)
    return match[1] if match and match[1] else file_name


def _caveats(sets: list[SetScores], outputs: list[str], folder: Path) -> list[str]:
    """Why the scores might not compare with those of 2017."""
    reported = {entry.outfile: entry for entry in Report.read_sets(folder / REPORT_FILE)}
    entries = [(each, reported[name]) for each, name in zip(sets, outputs, strict=True) if name in reported]
    found = {
        "the run did not start from raw text, so LAS does not compare with 2017's": [
            each for each, entry in entries if each.published and entry.source == "psegmor"
        ],
        "the gold file is not the size of the 2017 test set, so LAS does not compare with 2017's": [
            each
            for each in sets
            if each.published and each.published.test_words not in (None, each.gold_words)
        ],
        "the 2017 figures hold only if the gold file is that year's test set, which udbox cannot check": [
            each for each in sets if each.published and each.published.test_words is None
        ],
        "the run's planned route did not answer": [each for each, entry in entries if entry.status != "ok"],
    }
    return [f"{caveat}: {', '.join(each.code for each in of)}" for caveat, of in found.items() if of]

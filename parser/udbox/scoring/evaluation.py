"""Scoring a file or a whole output folder, alone or against another."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from udbox.formats.sentence import Sentence
from udbox.scoring.alignment import align
from udbox.scoring.analysis import Analysis
from udbox.scoring.caveats import caveats, seen_share, unread_report
from udbox.scoring.document import Document, of_sentences, read_gold, read_system
from udbox.scoring.metrics import Judgement
from udbox.scoring.results import Bootstrap, Evaluation, SetScores
from udbox.scoring.rules import DEFAULT_RULES, Rules
from udbox.scoring.truth import (
    check_exists,
    code_in,
    file_defect,
    gold_or_error,
    judged_or_error,
    reported_failure,
    truth_sets,
)
from udbox.task.report import REPORT_FILE, Report, SetReport
from udbox.util.errors import InputError, UsageError

if TYPE_CHECKING:  # numpy is imported only for a comparison
    from udbox.scoring.significance import Counts

__all__ = ["Bootstrap", "Evaluation", "Trees", "evaluate"]

Trees = Path | Sequence[Sentence]

_FEWEST_SENTENCES = 30


def evaluate(
    gold: Trees,
    system: Trees,
    against: Trees | None,
    bootstrap: Bootstrap,
    analyse: bool = False,
    rules: Rules = DEFAULT_RULES,
) -> Evaluation:
    """In a folder, a bad file makes its set score 0; given by itself, it is an error."""
    systems = [system] if against is None else [system, against]
    folders = _folders([gold, *systems])
    bootstrap.check(rules)
    evaluation = Evaluation(bool(folders), bootstrap=None if against is None else bootstrap, rules=rules)
    evaluation.analysis = Analysis() if analyse else None
    scorer = _Scorer(evaluation)
    if folders:
        scorer.add_folders(folders[0], folders[1:])
    else:
        scorer.add_files(gold, systems)
    scorer.compare_groups()
    return evaluation


def _folders(inputs: list[Trees]) -> list[Path]:
    """The inputs if all are folders, and nothing if none is."""
    paths = [each for each in inputs if isinstance(each, Path)]
    for path in paths:
        check_exists(path)
    folders = [path for path in paths if path.is_dir()]
    if 0 < len(folders) < len(inputs):
        cause = "this is a folder, but not all that is to be scored is"
        raise UsageError(cause, "give files or folders alike", folders[0])
    return folders


class _Scorer:
    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation, self.rules = evaluation, evaluation.rules
        self._resampled: dict[int, Counts] = {}

    def add_files(self, gold: Trees, systems: list[Trees]) -> None:
        rules = self.rules
        document = read_gold(gold, rules) if isinstance(gold, Path) else of_sentences(gold, "<gold>", rules)
        judged = [
            self._judged(document, each)
            if isinstance(each, Path)
            else Judgement(align(document, of_sentences(each, name, rules)))
            for each, name in zip(systems, ("<system>", "<against>"), strict=False)
        ]
        scored = self._add(code_in(gold.name) if isinstance(gold, Path) else "sentences", document, judged)
        if isinstance(system := systems[0], Path):
            reported = Report.read(system.parent / REPORT_FILE).sets
            scored.seen_in_training = seen_share(document, system, reported, system.name)
            self.evaluation.warnings += caveats({system.name: scored}, reported)
            self.evaluation.warnings += unread_report(system.parent, reported)
        if isinstance(other := systems[-1], Path):
            reported = Report.read(other.parent / REPORT_FILE).sets
            self._warn_if_other_saw(scored.code, document, other, reported, other.name)

    def _warn_if_other_saw(
        self, code: str, gold: Document | InputError, path: Path, reported: list[SetReport], outfile: str
    ) -> None:
        if (
            self.evaluation.bootstrap
            and isinstance(gold, Document)
            and seen_share(gold, path, reported, outfile)
        ):
            self.evaluation.warnings.append(
                f"the other system was trained on {code}, so its score is too high"
            )

    def _judged(self, gold: Document, path: Path) -> Judgement | InputError:
        if defect := file_defect(Path(gold.name), path):
            return InputError(defect, "hand in the system's own file", path)
        failure = reported_failure(path.name, Report.read(path.parent / REPORT_FILE).sets)
        return failure or Judgement(align(gold, read_system(path, self.rules)))

    def add_folders(self, truth: Path, systems: list[Path]) -> None:
        sets, reports = {}, [Report.read(system / REPORT_FILE).sets for system in systems]
        for each in truth_sets(truth):
            gold = gold_or_error(truth / each.goldfile, self.rules)
            judged = [
                judged_or_error(gold, truth, system, each.outfile, reported)
                for system, reported in zip(systems, reports, strict=True)
            ]
            sets[each.outfile] = scored = self._add(each.code, gold, judged)
            scored.is_of_2017 &= each.release in (None, "2.0")
            if isinstance(gold, Document) and not scored.error:
                scored.seen_in_training = seen_share(
                    gold, systems[0] / each.outfile, reports[0], each.outfile
                )
            self._warn_if_other_saw(each.code, gold, systems[-1] / each.outfile, reports[-1], each.outfile)
        if (truth / REPORT_FILE).exists() and not (systems[0] / REPORT_FILE).exists():
            self.evaluation.warnings.append(
                f"{truth} holds a run's report, but is taken for the truth: give the truth first"
            )
        self.evaluation.warnings += caveats(sets, reports[0]) + unread_report(systems[0], reports[0])

    def compare_groups(self) -> None:
        if self._resampled:
            from udbox.scoring.significance import compare

            for group, sets in self.evaluation.groups().items():
                self.evaluation.comparisons[group] = compare([self._resampled[id(each)] for each in sets])

    def _add(
        self, code: str, gold: Document | InputError, judged: Sequence[Judgement | InputError]
    ) -> SetScores:
        evaluation = self.evaluation
        scored = SetScores.of(code, gold, judged[0], is_of_2017=not self.rules.since_2018)
        evaluation.sets.append(scored)
        if evaluation.analysis and isinstance(judged[0], Judgement):
            scored.analysis = Analysis()
            scored.analysis.add(code, judged[0])
            evaluation.analysis.merge(scored.analysis)
        if bootstrap := evaluation.bootstrap:
            from udbox.scoring.significance import compare, resample, sentence_counts

            if isinstance(gold, Document):
                self._warn_of_comparison(scored, gold, judged[1])
            counts = [
                sentence_counts(each, bootstrap.metric) if isinstance(each, Judgement) else None
                for each in judged
            ]
            self._resampled[id(scored)] = resample(counts, bootstrap.resamples, bootstrap.seed, code)
            scored.comparison = compare([self._resampled[id(scored)]])
        return scored

    def _warn_of_comparison(self, scored: SetScores, gold: Document, other: Judgement | InputError) -> None:
        warnings = self.evaluation.warnings
        if isinstance(other, InputError):
            scored.other_error = str(other)
            warnings.append(f"{scored.code} counts 0 for the other system: {other}")
        if (sentences := len(gold.sentence_bounds) - 1) < _FEWEST_SENTENCES:
            warnings.append(f"{scored.code} has {sentences} sentence(s), too few to trust the bootstrap")

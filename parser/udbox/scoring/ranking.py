"""Ranking any number of systems on one task. A process holds one gold file and one output at a time."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from udbox.scoring.caveats import caveats, seen_share, unread_report
from udbox.scoring.metrics import Judgement
from udbox.scoring.results import Bootstrap, Evaluation, SetScores
from udbox.scoring.rules import Rules
from udbox.scoring.significance import Counts, compare, interval, resample, sentence_counts
from udbox.scoring.standings import Leaderboard, Standing
from udbox.scoring.truth import check_exists, gold_or_error, judged_or_error, truth_sets
from udbox.task.metadata import TruthSet
from udbox.task.report import REPORT_FILE, Report, SetReport
from udbox.util.errors import InputError, UsageError
from udbox.util.output import sha256_of
from udbox.workers.pool import open_pool


@dataclass(frozen=True)
class _ScoredSet:
    by_system: list[SetScores]
    resampled: Counts  # as `resample` gives it
    gold_error: str | None


_Submission = tuple[Path, list[SetReport]]  # a system's folder, and the entries of its report


def rank_systems(
    truth: Path, folders: Sequence[Path], rules: Rules, bootstrap: Bootstrap, jobs: int
) -> Leaderboard:
    names = _names(truth, folders)
    bootstrap.check(rules)
    sets = truth_sets(truth)
    evaluations = [Evaluation(True, rules=rules) for _ in folders]
    board = Leaderboard([], rules, bootstrap)
    means = np.zeros((1 + bootstrap.resamples, len(folders)))
    reports = [Report.read(folder / REPORT_FILE) for folder in folders]
    submissions = [(folder, report.sets) for folder, report in zip(folders, reports, strict=True)]
    for each, scored in zip(sets, _score_sets(truth, sets, submissions, rules, bootstrap, jobs), strict=True):
        means += scored.resampled / len(sets)
        if scored.gold_error:
            board.gold_errors.append(f"{each.code} counts 0 for every system: {scored.gold_error}")
        for name, evaluation, scores in zip(names, evaluations, scored.by_system, strict=True):
            evaluation.sets.append(scores)
            if scores.error and not scored.gold_error:
                board.warnings.append(f"{name}: {each.code} counts 0: {scores.error}")

    las = [round(evaluation.macro(), 9) for evaluation in evaluations]  # rounding errors break no tie
    order = sorted(range(len(folders)), key=lambda system: (-las[system], names[system]))
    outfiles = [each.outfile for each in sets]
    for system, below in zip(order, [*order[1:], None], strict=True):
        rank = 1 + sum(other > las[system] for other in las)
        standing = Standing(names[system], rank, evaluations[system], interval(means[1:, system]))
        if below is not None:
            standing.against_next = compare([means[:, [system, below]]])
        board.warnings += [
            f"{standing.name}: {each}"
            for each in _add_costs(standing, folders[system], reports[system], outfiles)
        ]
        board.systems.append(standing)
    return board


def _names(truth: Path, folders: Sequence[Path]) -> list[str]:
    """Each folder's name; folders that share one go by the path that was given."""
    if not folders:
        raise UsageError("there is no system to rank", "give a folder of outputs for each")
    for path in (truth, *folders):
        check_exists(path)
        if not path.is_dir():
            raise UsageError("this is not a folder", "give the truth folder, then each system's", path)
    places = [os.path.abspath(folder) for folder in folders]  # noqa: PTH100 (a link keeps its own name)
    if twice := [place for place in places if places.count(place) > 1]:
        raise UsageError("this folder is given twice", "give each system once", twice[0])
    names = [Path(place).name for place in places]
    return [
        name if names.count(name) == 1 else str(folder) for name, folder in zip(names, folders, strict=True)
    ]


def _score_sets(
    truth: Path,
    sets: list[TruthSet],
    submissions: Sequence[_Submission],
    rules: Rules,
    bootstrap: Bootstrap,
    jobs: int,
) -> Iterator[_ScoredSet]:
    def of_set(each: TruthSet) -> list[_Submission]:
        return [
            (folder, [entry for entry in entries if entry.outfile == each.outfile])
            for folder, entries in submissions
        ]

    if (jobs := min(jobs, len(sets))) == 1:
        yield from (_score_set(truth, each, of_set(each), rules, bootstrap) for each in sets)
        return
    with open_pool(jobs) as pool:
        started: deque[Callable[[], _ScoredSet]] = deque()
        for each in sets:
            started.append(pool.start(_score_set, truth, each, of_set(each), rules, bootstrap))
            if len(started) > 3 * jobs:
                yield started.popleft()()
        yield from (result() for result in started)


def _score_set(
    truth: Path, each: TruthSet, submissions: Sequence[_Submission], rules: Rules, bootstrap: Bootstrap
) -> _ScoredSet:
    gold = gold_or_error(truth / each.goldfile, rules)
    by_system, counts = [], []
    for folder, reported in submissions:
        judged = judged_or_error(gold, truth, folder, each.outfile, reported)
        by_system.append(scored := SetScores.of(each.code, gold, judged, is_of_2017=False))
        if isinstance(judged, Judgement):
            scored.seen_in_training = seen_share(judged.gold, folder / each.outfile, reported, each.outfile)
        counts.append(sentence_counts(judged, bootstrap.metric) if isinstance(judged, Judgement) else None)
    resampled = resample(counts, bootstrap.resamples, bootstrap.seed, each.code)
    return _ScoredSet(by_system, resampled, str(gold) if isinstance(gold, InputError) else None)


def _add_costs(standing: Standing, folder: Path, report: Report, outfiles: list[str]) -> list[str]:
    """Its isolation, and if the folder's report covers every set, time and memory. Returns warnings."""
    entries = [entry for entry in report.sets if entry.outfile in outfiles]
    sets = dict(zip(outfiles, standing.evaluation.sets, strict=True))
    warnings = caveats(sets, entries) + unread_report(folder, report.sets)
    for name in (name for name, scored in sets.items() if report.outputs is not None and not scored.error):
        if sha256_of(folder / name) != (report.outputs or {}).get(name):
            return [
                *warnings,
                f"{name} is not the file that its {REPORT_FILE} describes, so that is left out",
            ]
    of_systems = [entry for entry in entries if entry.system]
    # A report of udbox 0.2 names no isolation, and there was none.
    standing.isolation = ", ".join(sorted({entry.isolation or "none" for entry in of_systems})) or None
    standing.allowed = list(dict.fromkeys(grant for entry in of_systems for grant in entry.allowed))
    if {entry.outfile for entry in entries} == set(outfiles):
        seconds = sum(entry.seconds for entry in entries)
        peak = max(map(_peak_of, entries))
        if 0 <= seconds < 1e12 and 0 <= peak < 1 << 60:  # a team may have edited it
            standing.seconds, standing.peak_rss_bytes = seconds, peak or None  # too quick to measure
    if standing.seconds is None and os.path.lexists(folder / REPORT_FILE):
        warnings.append(f"its {REPORT_FILE} is damaged or lacks some sets, so time and memory are left out")
    return warnings


def _peak_of(entry: SetReport) -> int:
    """Failed attempts count too. A system's set leaves out whatever answered in its place."""
    own = [each.peak_rss_bytes for each in entry.attempts if entry.system in (None, each.model)]
    return max([*own, entry.peak_rss_bytes if entry.system in (None, entry.model) else 0])

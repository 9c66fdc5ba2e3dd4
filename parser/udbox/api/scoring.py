"""Scoring, checking and ranking outputs."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from udbox.api.arguments import Folders, StrPath, as_folders
from udbox.util.errors import UsageError, quoted

if TYPE_CHECKING:
    from conllu import TokenList

    from udbox.scoring.evaluation import Evaluation, Trees
    from udbox.scoring.rules import Rules
    from udbox.scoring.standings import Leaderboard
    from udbox.scoring.submission import Validation

RulesName = Literal["2017", "2018", "current", 2017, 2018]


def evaluate(
    gold: "StrPath | Iterable[TokenList]",
    system: "StrPath | Iterable[TokenList]",
    *,
    against: "StrPath | Iterable[TokenList] | None" = None,
    metric: str = "LAS",
    resamples: int = 10_000,
    seed: int = 1,
    html: StrPath | None = None,
    prototext: StrPath | None = None,
    rules: RulesName | None = None,
) -> "Evaluation":
    """As `udbox evaluate`: on a truth folder and an output folder, or on files or lists of token lists."""
    from udbox.reports import evaluation as reports
    from udbox.scoring import evaluation, metrics, records

    trees, output = _trees(gold, "gold"), _trees(system, "system")
    chosen = _rules(rules, trees)
    other = None if against is None else _trees(against, "against")
    check_results([html, prototext], [each for each in (trees, output, other) if isinstance(each, Path)])
    bootstrap = evaluation.Bootstrap(chosen.metric_named(metric), resamples, seed)
    result = evaluation.evaluate(trees, output, other, bootstrap, bool(html), chosen)
    if html:
        subject = f"{_name(output)}, scored against {_name(trees)}"
        subject += "" if other is None else f", and compared with {_name(other)}"
        record, analyses = records.as_record(result), records.analyses(result)
        reports.write_evaluation_page(
            Path(html), record, result.of_folders, analyses, subject, result.problems
        )
    if prototext:
        official = chosen.metrics if chosen.since_2018 else metrics.METRICS_2017
        reports.write_prototext(Path(prototext), records.as_record(result), official)
    return result


def validate(input: StrPath, output: StrPath, *, rules: RulesName | None = None) -> "Validation":
    """As `udbox validate`. A defect raises nothing: see the result's `all_valid` and `sets`."""
    from udbox.scoring.rules import rules_named
    from udbox.scoring.submission import validate_submission

    return validate_submission(Path(input), Path(output), None if rules is None else rules_named(rules))


def leaderboard(
    truth: StrPath,
    systems: Folders,
    *,
    rules: RulesName | None = None,
    resamples: int = 10_000,
    seed: int = 1,
    jobs: int = 1,
    csv: StrPath | None = None,
    html: StrPath | None = None,
) -> "Leaderboard":
    """As `udbox leaderboard`. With `jobs` above 1, a script on macOS needs `if __name__ == "__main__":`."""
    from udbox.reports.leaderboard import write_leaderboard_csv, write_leaderboard_page
    from udbox.scoring.ranking import rank_systems
    from udbox.scoring.results import Bootstrap

    if not (isinstance(jobs, int) and jobs > 0):
        raise UsageError(f"jobs is {quoted(jobs)}", "give a whole number above zero")
    check_results([csv, html], [])
    board = rank_systems(
        Path(truth), as_folders(systems), _rules(rules, Path(truth)), Bootstrap("LAS", resamples, seed), jobs
    )
    if csv:
        write_leaderboard_csv(Path(csv), board.as_json())
    if html:
        problems = [*board.gold_errors, *board.warnings]
        write_leaderboard_page(Path(html), board.as_json(), f"Scored against {truth}", problems)
    return board


def check_results(results: Iterable[StrPath | None], inputs: list[Path]) -> None:
    """Refuse, before any work, a result that cannot be written or that would replace data."""
    from os.path import realpath

    from udbox.task.metadata import METADATA_FILE
    from udbox.task.report import REPORT_FILE
    from udbox.util.output import check_writable

    taken = {realpath(each) for each in inputs}
    for result in (Path(each) for each in results if each):
        check_writable(result)
        if result.suffix == ".conllu" or result.name in (METADATA_FILE, REPORT_FILE):
            raise UsageError("this name is kept for a task's or a parser's files", "choose another", result)
        if realpath(result) in taken:
            raise UsageError("this is also an input or another result", "write the result to another", result)
        taken.add(realpath(result))


def _rules(name: RulesName | None, gold: "Trees") -> "Rules":
    from udbox.scoring.rules import DEFAULT_RULES, rules_named
    from udbox.scoring.truth import rules_for

    if name is not None:
        return rules_named(name)
    return rules_for(gold) if isinstance(gold, Path) else DEFAULT_RULES


def _trees(given: "StrPath | Iterable[TokenList]", name: str) -> "Trees":
    if isinstance(given, str | PathLike):
        return Path(given)
    from conllu import TokenList

    from udbox.formats.token_lists import from_token_list

    sentences = list(given) if isinstance(given, Iterable) and not isinstance(given, TokenList) else [given]
    for each in sentences:
        if not isinstance(each, TokenList):
            raise UsageError(f"{name} has {quoted(each)}", "give a path, or a list of conllu.TokenList")
    return [from_token_list(each, f"<{name}, sentence {number}>") for number, each in enumerate(sentences, 1)]


def _name(trees: "Trees") -> str:
    return str(trees) if isinstance(trees, Path) else f"{len(trees):,} sentence(s)"

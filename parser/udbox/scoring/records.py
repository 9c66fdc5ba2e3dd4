"""An evaluation as plain values: what --json prints, and what the reports are laid out from."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from udbox.reports.records import Record
from udbox.scoring.analysis import ARC_LENGTHS, LONGEST_DRAWN, Analysis, Breakdown
from udbox.scoring.metrics import Score
from udbox.scoring.results import Evaluation

_CONFUSIONS = 15
_WORST_OF_A_SET = 3


def as_json(evaluation: Evaluation) -> Record:
    """For two files the keys are the metrics, so each score names the rules itself."""
    record = as_record(evaluation)
    if evaluation.of_folders:
        return record
    (only,) = record["sets"]
    named = {
        "rules": record["rules"],
        "signature": record["signature"],
        "seen_in_training": only["seen_in_training"],
    }
    scores = {metric: score | named for metric, score in only["scores"].items()}
    return scores | ({"against": only["against"]} if "against" in only else {})


def as_record(evaluation: Evaluation) -> Record:
    bootstrap = asdict(evaluation.bootstrap) if evaluation.bootstrap else {}
    metrics = evaluation.rules.metrics

    def against(comparison: Any) -> Record:
        return {"against": {**bootstrap, **asdict(comparison)}} if comparison else {}

    sets = [
        {
            "code": each.code,
            "group": each.group,
            "error": each.error,
            "seen_in_training": each.seen_in_training,
            "scores": {metric: _score(each.scores.get(metric, Score(0, 0, 0))) for metric in metrics},
            "las_2017": each.published.las if each.published else None,
            **against(each.comparison),
        }
        for each in evaluation.sets
    ]
    macro = {
        group: {
            **{metric: evaluation.macro(metric, group) for metric in metrics},
            **against(evaluation.comparisons.get(group)),
        }
        for group in evaluation.groups()
    }
    named = {"rules": evaluation.rules.name, "signature": evaluation.signature}
    return {"sets": sets, "macro": macro, "warnings": evaluation.warnings, **named}


def analyses(evaluation: Evaluation) -> Record:
    return {
        "all": _analysis(evaluation.analysis, None),
        "sets": [_analysis(each.analysis, _WORST_OF_A_SET) for each in evaluation.sets],
    }


def _score(score: Score) -> Record:
    figures = {"precision": score.precision, "recall": score.recall, "f1": score.f1}
    return {**figures, "aligned_accuracy": score.aligned_accuracy, **asdict(score)}


def _analysis(analysis: Analysis | None, sentences: int | None) -> Record | None:
    if not analysis or not (relations := analysis.by_relation).gold:
        return None
    by_frequency = sorted(relations.gold | relations.system, key=lambda name: -relations.gold[name])
    return {
        "by_relation": _rows(relations, by_frequency),
        "by_length": _rows(analysis.by_length, ARC_LENGTHS),
        "by_projectivity": _rows(analysis.by_projectivity, ("projective", "non-projective")),
        "confusions": [[*pair, f"{count:,}"] for pair, count in analysis.confusions.most_common(_CONFUSIONS)],
        "worst": analysis.worst[:sentences],
        "longest_drawn": LONGEST_DRAWN,
    }


def _rows(breakdown: Breakdown, names: Iterable[str]) -> list[tuple[object, ...]]:
    return [
        (name, breakdown.gold[name], breakdown.system[name], *breakdown.figures(name))
        for name in names
        if breakdown.gold[name] or breakdown.system[name]
    ]

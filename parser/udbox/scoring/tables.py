"""An evaluation as rows of text, for the terminal and the page, and as JSON and TIRA's prototext."""

from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import Any

from udbox.scoring.evaluation import Evaluation, SetScores
from udbox.scoring.metrics import METRICS, METRICS_2017, Score
from udbox.task.results import SYSTEMS
from udbox.util.output import atomic_text_file

Table = tuple[list[str], list[list[str]]]

_SET_METRICS = ("Sentences", "Words", "UPOS", "UAS", "CLAS", "MLAS", "BLEX", "LAS")


def metric_table(scored: SetScores) -> Table:
    rows = [
        [metric, *map(_figure, (score.precision, score.recall, score.f1, score.aligned_accuracy))]
        for metric, score in scored.scores.items()
    ]
    return ["metric", "precision", "recall", "F1", "aligned accuracy"], rows


def set_table(evaluation: Evaluation) -> Table:
    """F1, beside the LAS of 2017 where there is any. A group's 2017 figures are means over the same sets."""

    def row(name: str, sets: list[SetScores]) -> list[str]:
        results = [each.published for each in sets if each.published]
        return [
            name,
            *(_figure(fmean(each.f1(metric) for each in sets)) for metric in _SET_METRICS),
            *(
                _figure(
                    fmean(result.las[system] for result in results) if len(results) == len(sets) else None
                )
                for system in systems
            ),
        ]

    systems = SYSTEMS if any(each.published for each in evaluation.sets) else {}
    rows = [row(each.code, [each]) for each in evaluation.sets]
    if evaluation.of_folders:
        rows += [row(f"macro {group} ({len(sets)})", sets) for group, sets in evaluation.groups().items()]
    return ["set", *_SET_METRICS, *(f"2017 {name}" for name in systems.values())], rows


def comparison_table(evaluation: Evaluation) -> Table:
    named = [(each.code, each.comparison) for each in evaluation.sets if each.comparison]
    if evaluation.of_folders:
        named += [(f"macro {group}", comparison) for group, comparison in evaluation.comparisons.items()]
    rows = [
        [
            name,
            "{:.2f} [{:.2f}, {:.2f}]".format(each.system, *each.system_interval),
            "{:.2f} [{:.2f}, {:.2f}]".format(each.other, *each.other_interval),
            "{:+.2f} [{:+.2f}, {:+.2f}]".format(each.difference, *each.difference_interval),
            f"{max(each.p_value, 0.0001):.4f}",
        ]
        for name, each in named
    ]
    return ["set", "system", "other", "difference", "p"], rows


def comparison_method(evaluation: Evaluation) -> str:
    bootstrap = evaluation.bootstrap
    assert bootstrap
    return (
        f"{bootstrap.metric} F1 with 95% intervals and two-sided p-values, by a paired bootstrap over gold "
        f"sentences ({bootstrap.resamples:,} resamples, seed {bootstrap.seed})"
    )


def problems(evaluation: Evaluation) -> list[str]:
    return [
        *(f"{each.code} counts 0: {each.error}" for each in evaluation.sets if each.error),
        *evaluation.warnings,
    ]


def as_json(evaluation: Evaluation) -> dict[str, Any]:
    bootstrap = asdict(evaluation.bootstrap) if evaluation.bootstrap else {}

    def against(comparison: Any) -> dict[str, Any]:
        return {"against": {**bootstrap, **asdict(comparison)}} if comparison else {}

    def scores(scored: SetScores) -> dict[str, Any]:
        return {metric: _score_as_json(score) for metric, score in scored.scores.items()}

    if not evaluation.of_folders:
        return {**scores(evaluation.sets[0]), **against(evaluation.sets[0].comparison)}
    sets = [
        {
            "code": each.code,
            "group": each.group,
            "error": each.error,
            "scores": scores(each) or {metric: _score_as_json(Score(0, 0, 0)) for metric in METRICS},
            "las_2017": each.published.las if each.published else None,
            **against(each.comparison),
        }
        for each in evaluation.sets
    ]
    macro = {
        group: {
            **{metric: evaluation.macro(metric, group) for metric in METRICS},
            **against(evaluation.comparisons.get(group)),
        }
        for group in evaluation.groups()
    }
    return {"sets": sets, "macro": macro, "warnings": evaluation.warnings}


def write_prototext(path: Path, evaluation: Evaluation) -> None:
    records = [(f"total-{metric}-F1", _figure(evaluation.macro(metric))) for metric in METRICS_2017]
    for each in evaluation.sets:
        status = f"Error: {each.error or 'the file is valid, but its LAS is 0'}"
        records.append((f"{each.code}-Status", "OK: the file was scored" if each.f1("LAS") else status))
        records += [
            (f"{each.code}-{metric}-F1", _figure(each.f1(metric))) for metric in METRICS_2017 if each.scores
        ]
    with atomic_text_file(path) as file:
        for key, value in records:
            file.write(f'measure{{\n  key: "{_escaped(key)}"\n  value: "{_escaped(value)}"\n}}\n')


def _escaped(text: str) -> str:
    """As in a protocol buffer's string: any byte but plain ASCII is written in octal."""
    data = text.encode(errors="replace")
    return "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:03o}" for byte in data)


def _score_as_json(score: Score) -> dict[str, float | None]:
    figures = {"precision": score.precision, "recall": score.recall, "f1": score.f1}
    return {**figures, "aligned_accuracy": score.aligned_accuracy, **asdict(score)}


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"

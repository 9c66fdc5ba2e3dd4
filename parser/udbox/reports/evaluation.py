"""An evaluation as terminal tables, a page and TIRA's prototext, from the record that scoring makes of it."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from udbox.reports.pages import write_page
from udbox.reports.records import SEEN_NOTE, Record, Table, figure, marked, p_value
from udbox.reports.terminal import show, show_table
from udbox.reports.trees import lay_out
from udbox.task.results import SYSTEMS, published
from udbox.util.output import atomic_file

_SET_METRICS = ("Sentences", "Words", "UPOS", "UAS", "CLAS", "MLAS", "BLEX", "LAS")


def show_evaluation(record: Record, of_folders: bool) -> None:
    show_table(*(_set_table(record, True) if of_folders else _metric_table(record)))
    show(record["signature"], *[SEEN_NOTE] * bool(marked("", record["sets"])))
    first = record["sets"][0]
    if not of_folders and first["las_2017"] and (result := published(first["code"])):
        figures = ", ".join(f"{name} {result.las[system]:.2f}" for system, name in SYSTEMS.items())
        show("", f"LAS on the {first['code']} test set in 2017: {figures} ({result.best_team})")
    if method := _comparison_method(record):
        show("", method)
        show_table(*_comparison_table(record, of_folders))


def write_evaluation_page(
    path: Path, record: Record, of_folders: bool, analyses: Record, subject: str, problems: Sequence[str]
) -> None:
    by_set = [
        (each["code"], marked(figure(each["scores"]["LAS"]["f1"]), [each]), analysis)
        for each, analysis in zip(record["sets"], analyses["sets"], strict=True)
        if analysis and len(record["sets"]) > 1
    ]
    write_page(
        path,
        "evaluation.html",
        title="udbox evaluation",
        subject=subject,
        problems=problems,
        signature=record["signature"],
        seen_note=marked("", record["sets"]) and SEEN_NOTE,
        sets=_set_table(record, of_folders),
        metrics=None if of_folders else _metric_table(record),
        method=_comparison_method(record),
        comparisons=_comparison_table(record, of_folders),
        pooled=analyses["all"],
        by_set=by_set,
        lay_out=lay_out,
    )


def write_prototext(path: Path, record: Record, metrics: Sequence[str]) -> None:
    measures = [(f"total-{metric}-F1", figure(record["macro"]["all"][metric])) for metric in metrics]
    for each in record["sets"]:
        code, scores, error = each["code"], each["scores"], each["error"]
        # Only 2017's script calls a valid file with LAS 0 an error.
        is_ok = not error and (scores["LAS"]["f1"] or record["rules"] != "2017")
        status = (
            "OK: the file was scored" if is_ok else f"Error: {error or 'the file is valid, but its LAS is 0'}"
        )
        if is_ok and each["seen_in_training"]:
            status += ", but the model was trained on its sentences"
        measures.append((f"{code}-Status", status))
        measures += [(f"{code}-{metric}-F1", figure(scores[metric]["f1"])) for metric in metrics if not error]
    with atomic_file(path) as file:
        for key, value in measures:
            file.write(f'measure{{\n  key: "{_escaped(key)}"\n  value: "{_escaped(value)}"\n}}\n')


def _escaped(text: str) -> str:
    """As in a protocol buffer's string: any byte but plain ASCII is written in octal."""
    data = text.encode(errors="replace")
    return "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:03o}" for byte in data)


def _metric_table(record: Record) -> Table:
    rows = [
        [
            marked(metric, record["sets"]),
            *(figure(score[key]) for key in ("precision", "recall", "f1", "aligned_accuracy")),
        ]
        for metric, score in record["sets"][0]["scores"].items()
    ]
    return ["metric", "precision", "recall", "F1", "aligned accuracy"], rows


def _set_table(record: Record, with_groups: bool) -> Table:
    """F1, beside the LAS of 2017 where there is any. A group's 2017 figures are means over the same sets."""
    systems = SYSTEMS if any(each["las_2017"] for each in record["sets"]) else {}

    def row(name: str, sets: list[Record]) -> list[str]:
        results = [each["las_2017"] for each in sets]
        return [
            marked(name, sets),
            *(figure(fmean(each["scores"][metric]["f1"] for each in sets)) for metric in _SET_METRICS),
            *(figure(fmean(las[system] for las in results) if all(results) else None) for system in systems),
        ]

    rows = [row(each["code"], [each]) for each in record["sets"]]
    for group in record["macro"] if with_groups else ():
        sets = [each for each in record["sets"] if group in ("all", each["group"])]
        rows.append(row(f"macro {group} ({len(sets)})", sets))
    return ["set", *_SET_METRICS, *(f"2017 {name}" for name in systems.values())], rows


def _comparison_table(record: Record, with_groups: bool) -> Table:
    named = [(each["code"], each.get("against")) for each in record["sets"]]
    if with_groups:
        named += [(f"macro {group}", each.get("against")) for group, each in record["macro"].items()]
    rows = [
        [
            name,
            "{:.2f} [{:.2f}, {:.2f}]".format(each["system"], *each["system_interval"]),
            "{:.2f} [{:.2f}, {:.2f}]".format(each["other"], *each["other_interval"]),
            "{:+.2f} [{:+.2f}, {:+.2f}]".format(each["difference"], *each["difference_interval"]),
            p_value(each["p_value"]),
        ]
        for name, each in named
        if each
    ]
    return ["set", "system", "other", "difference", "p"], rows


def _comparison_method(record: Record) -> str:
    if not (against := record["sets"][0].get("against")):
        return ""
    return (
        f"{against['metric']} F1 with 95% intervals and two-sided p-values, by a paired bootstrap over gold "
        f"sentences ({against['resamples']:,} resamples, seed {against['seed']})"
    )

"""Scoring."""

from pathlib import Path
from typing import TYPE_CHECKING

from udbox.api.arguments import StrPath, as_path
from udbox.util.errors import UsageError

if TYPE_CHECKING:
    from udbox.scoring.evaluation import Evaluation


def evaluate(
    gold: StrPath,
    system: StrPath,
    *,
    against: StrPath | None = None,
    metric: str = "LAS",
    resamples: int = 10_000,
    seed: int = 1,
    html: StrPath | None = None,
    prototext: StrPath | None = None,
) -> "Evaluation":
    """As `udbox evaluate`, on two files or on a truth folder and an output folder."""
    from udbox.scoring import evaluation, metrics, page, tables
    from udbox.task.metadata import METADATA_FILE
    from udbox.util.output import check_writable

    inputs = [Path(each) for each in (gold, system, against) if each]
    for output in (Path(each) for each in (html, prototext) if each):
        check_writable(output)
        is_data = output.suffix == ".conllu" or output.name == METADATA_FILE
        if is_data or output.resolve() in map(Path.resolve, inputs):
            raise UsageError("this is a name for data that is scored", "write the result to another", output)
    bootstrap = evaluation.Bootstrap(metrics.metric_named(metric), resamples, seed)
    result = evaluation.evaluate(Path(gold), Path(system), as_path(against), bootstrap, analyse=bool(html))
    if html:
        subject = f"{system}, scored against {gold}" + (f", and compared with {against}" if against else "")
        page.write_evaluation_page(Path(html), result, subject)
    if prototext:
        tables.write_prototext(Path(prototext), result)
    return result

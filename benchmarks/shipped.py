"""The shipped models on test sets, written as docs/languages.md.

TASK holds the 2017 task as input/ and truth/. RESULTS is the table of its official results.
UD_CURRENT holds today's treebanks and an INDEX.tsv, as for scripts/build-models.
BEST is the folder that `udbox download best` printed. WORK keeps the scores so far, for resuming.
"""

import argparse
import csv
import json
import os
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import udbox
from measuring import MIB, UDBOX, measure, read_bytes, read_report, write_task
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_treebank
from udbox.segmenters.training.scores import running_text
from udbox.task import catalogue
from udbox.util import shipped_data

HEAD = """# The shipped models on every test set

Written by `benchmarks/shipped.py`. [Accuracy](accuracy.md#the-2017-task) says how to read these figures.

## The 2017 task

LAS by 2017's rules. "Model" and "Start" are what `udbox run` chose with no options, among the small models.
"""
CURRENT = """
## Today's treebanks

F1 from raw text, by today's rules, with `--conventions current`. We leave out a treebank whose test set we
lack, or has over 1% of its text in UD 2.0's training sets.
"""


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def table(header: list[str], rows: list[list]) -> str:
    cells = [[f"{each:.2f}" if isinstance(each, float) else each for each in row] for row in rows]
    return "\n" + "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *cells])


def scored(
    task: Path, kept: Path, *options: str, memory: str = "256MiB", rules: str = "2017"
) -> dict[str, dict]:
    """Each set's report, with its scores. They are read from `kept` if it is there."""
    if not kept.exists():
        with tempfile.TemporaryDirectory() as name:
            limits = ["--jobs", 1, "--memory", memory]
            cost = measure(*UDBOX, "run", "--input", task / "input", "--output", name, *limits, *options)
            sets = {each["code"]: each for each in read_report(Path(name))}
            for each in udbox.evaluate(task / "truth", name, rules=rules).sets:
                sets[each.code]["f1"] = {metric: score.f1 for metric, score in each.scores.items()}
        kept.write_text(json.dumps([cost.cpu_seconds, sets]))
    seconds, sets = json.loads(kept.read_bytes())
    peak = max(each["peak_rss_bytes"] for each in sets.values())
    good = sum(each["status"] == "ok" for each in sets.values())
    mean = statistics.mean(each["f1"]["LAS"] for each in sets.values())
    print(f"{kept.stem}: LAS {mean:.2f}; {good} of {len(sets)} sets ok; ", end="")
    print(f"{seconds:.0f} CPU-seconds; peak RSS {peak / MIB:.0f} MiB", flush=True)
    return sets


def from_both_starts(task: Path, kept: Path, *options: str, memory: str = "256MiB") -> list[dict[str, dict]]:
    return [
        scored(task, Path(f"{kept}-{source}.json"), "--source", source, *options, memory=memory)
        for source in ("auto", "raw")
    ]


@contextmanager
def only_open_bundles() -> Iterator[None]:
    """Commands run from a copy of the package that has what the main wheel has."""
    with tempfile.TemporaryDirectory() as name:
        package = Path(shutil.copytree(Path(udbox.__file__).parent, Path(name, "udbox")))
        shutil.copytree(shipped_data.METADATA, package / "shipped" / "metadata")
        for path in shipped_data.MODELS.glob("*/model.yaml"):
            if not Bundle.open(path.parent).whole.is_restricted:
                shutil.copytree(path.parent, package / "shipped" / "models" / path.parent.name)
        Path(name, f"{shipped_data.RESTRICTED_PACKAGE}.py").touch()  # hides an installed one
        before = os.environ.get("PYTHONPATH", "")
        os.environ["PYTHONPATH"] = name
        yield
        os.environ["PYTHONPATH"] = before


def task_of_2017(task: Path, results: Path, best: Path, work: Path) -> str:
    runs = from_both_starts(task, work / "small")
    with only_open_bundles():
        runs += from_both_starts(task, work / "open")
    runs += from_both_starts(task, work / "best", "--models", str(best), memory="1GiB")
    official = {row["code"]: row for row in rows_of(results)}
    rows = [
        [
            *(f"`{code}`", f"`{entry['model']}`", entry["source"]),
            *(run[code]["f1"]["LAS"] for run in runs),
            *(float(official[code][column]) for column in ("las_baseline", "las_best")),
        ]
        for code, entry in sorted(runs[0].items())
    ]
    mean = ["**Mean**", "", "", *map(statistics.mean, list(zip(*rows, strict=True))[3:])]
    print(
        "over 6 below the baseline:",
        [(row[0], round(row[3] - row[-2], 1)) for row in rows if row[3] < row[-2] - 6],
    )
    header = ["Set", "Model", "Start", "No options", "Raw text", "Open bundles: no options", "raw text"]
    header += ["With `best`: no options", "raw text", "2017: baseline", "highest on the set"]
    return table(header, [mean, *rows])


def todays_treebanks(ud: Path, work: Path) -> str:
    tests = {
        row["code"]: path
        for row in rows_of(ud / "INDEX.tsv")
        if int(row.get("test_percent_in_ud_2.0_training") or 0) <= 1
        for path in (ud / row["repository"]).glob(f"{row['code']}-ud-test.conllu*")
    }
    with tempfile.TemporaryDirectory() as name:
        texts = {code: "".join(map(running_text, read_treebank(path))) for code, path in tests.items()}
        for folder in ("input", "truth"):
            write_task(
                Path(name, folder),
                {code: text.replace("\n", "\n\n").encode() for code, text in texts.items()},
            )
        for code, path in tests.items():
            Path(name, "truth", f"{code}.conllu").write_bytes(read_bytes(path))
        options = "--source", "raw", "--conventions", "current", "--rules", "current"
        sets = scored(Path(name), work / "current.json", *options, rules="current")
    metrics = ["Sentences", "Words", "UPOS", "Lemmas", "LAS"]
    rows = [
        [catalogue.language(code).name, f"`{entry['model']}`", *(entry["f1"][metric] for metric in metrics)]
        for code, entry in sets.items()
    ]
    mean = ["**Mean**", "", *map(statistics.mean, list(zip(*rows, strict=True))[2:])]
    return table(["Language", "Model", *metrics], [mean, *sorted(rows)])


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("task", "results", "ud_current", "best", "work", "output"):
        cli.add_argument(name, type=Path, metavar=name.upper())
    arguments = cli.parse_args()
    arguments.work.mkdir(exist_ok=True)
    page = (
        HEAD
        + task_of_2017(arguments.task, arguments.results, arguments.best, arguments.work)
        + CURRENT
        + todays_treebanks(arguments.ud_current, arguments.work)
    )
    arguments.output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()

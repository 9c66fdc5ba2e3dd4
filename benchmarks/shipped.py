"""The shipped models on today's twenty treebanks and on the 2017 task: the manual's figures.

shipped.py TASK UD_CURRENT PEERS WORK           the small models
shipped.py TASK UD_CURRENT PEERS WORK --best    the same after `udbox download best`

The small models are also scored on the task from raw text, and on every other test set of UD_CURRENT that
they cannot have seen.
TASK holds the 2017 task as input/ and truth/. UD_CURRENT is a release of today's UD. PEERS is a table of
published scores, with the columns code, system, ud_release, words, sentences, upos, lemmas and las; its
codes are the treebanks to score. WORK keeps the outputs, so a second run parses only the sets that are
missing, or whose model has changed. Empty it after changing the code.

The scores go to results/, from which scripts/write-docs then writes the tables and the plot.
"""

import argparse
import csv
import subprocess
import sys
from pathlib import Path

import udbox
from measuring import MIB, UDBOX, measure, raw_text, read_bytes, read_report, record, write_task

METRICS = ("Words", "Sentences", "UPOS", "Lemmas", "LAS")
WRITE_DOCS = Path(__file__).parent.parent / "scripts" / "write-docs"


def read_peers(path: Path) -> dict[str, dict]:
    peers = {}
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            peer = peers.setdefault(row["system"], {"release": row["ud_release"], "sets": {}})
            peer["sets"][row["code"]] = {metric: float(row[metric.lower()]) for metric in METRICS}
    return peers


def unseen_test_sets(ud: Path) -> list[str]:
    """Some of today's test sets were training data in UD 2.0."""
    with (ud / "INDEX.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["test_words"]]
    return [row["code"] for row in rows if int(row["test_percent_in_ud_2.0_training"] or 0) <= 1]


def write_todays_task(ud: Path, codes: list[str], task: Path) -> None:
    """Each test set's text, in its own paragraphs."""
    tests = {code: next(ud.glob(f"*/{code}-ud-test.conllu*"), None) for code in codes}
    if missing := [code for code, path in tests.items() if path is None]:
        sys.exit(f"{ud} has no test set for {', '.join(missing)}")
    texts = {code: raw_text(path) for code, path in tests.items()}
    for folder in ("input", "truth"):
        write_task(task / folder, texts)
    for code, path in tests.items():
        (task / "truth" / f"{code}.conllu").write_bytes(read_bytes(path))


def scored(task: Path, output: Path, rules: str, *options: str) -> dict[str, dict]:
    """A set that is degraded, or that its model was trained on, stops the benchmark."""
    measure(*UDBOX, "run", "--input", task / "input", "--output", output, "--jobs", 1, "--resume", *options)
    if seen := [each["code"] for each in read_report(output) if each["seen_in_training"]]:
        sys.exit(f"the models were trained on sentences of {', '.join(seen)}")
    scores = {each.code: each.scores for each in udbox.evaluate(task / "truth", output, rules=rules).sets}
    sets = {
        each["code"]: {
            **{key: each[key] for key in ("model", "source", "words")},
            "cpu_seconds": round(each["cpu_seconds"], 2),
            "peak_mib": round(each["peak_rss_bytes"] / MIB),
            **{metric: round(scores[each["code"]][metric].f1, 3) for metric in METRICS},
        }
        for each in read_report(output)
    }
    print(f"{output.name}: mean LAS {sum(each['LAS'] for each in sets.values()) / len(sets):.2f}", flush=True)
    return sets


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("task", "ud_current", "peers", "work"):
        cli.add_argument(name, type=Path, metavar=name.upper())
    cli.add_argument("--best", action="store_true", help="measure `best` in place of the small models")
    cli.add_argument("--today", action="store_true", help="leave out the 2017 task, which takes longest")
    arguments = cli.parse_args()
    name, options = ("best", ["--best"]) if arguments.best else ("small", [])
    peers, work, raw = read_peers(arguments.peers), arguments.work, ["--source", "raw", *options]
    codes = sorted({code for peer in peers.values() for code in peer["sets"]})
    write_todays_task(arguments.ud_current, codes, work / "today")
    todays = "--conventions", "current", "--rules", "current"
    runs = {"today": scored(work / "today", work / f"{name}-today", "current", *todays, *raw)}
    if not arguments.best:
        others = [code for code in unseen_test_sets(arguments.ud_current) if code not in codes]
        write_todays_task(arguments.ud_current, others, work / "others")
        runs["others"] = scored(work / "others", work / f"{name}-others", "current", *todays, *raw)
    if not arguments.today:
        runs["task"] = scored(arguments.task, work / f"{name}-task", "2017", *options)
    if not (arguments.today or arguments.best):
        runs["task_raw"] = scored(arguments.task, work / f"{name}-task-raw", "2017", *raw)
    record(name, {**runs, "peers": peers})
    subprocess.run([sys.executable, WRITE_DOCS], check=True)


if __name__ == "__main__":
    main()

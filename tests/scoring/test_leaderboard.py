"""Ranking many systems."""

import csv
import json
import re

import pytest
from scoring_support import command, noised, saved

import udbox as api
from support import in_browser, make_task, toy_treebank
from udbox import leaderboard
from udbox.task.report import Report, SetReport

CODES = ("hu", "kk", "en_pud")
GOLD = toy_treebank(60, 1)


def system(folder, shares, seconds=None):
    folder.mkdir(parents=True)
    saved(
        folder,
        **{f"{code}.conllu": noised(GOLD, share, code) for code, share in zip(CODES, shares, strict=False)},
    )
    if seconds:
        costs = {"seconds": seconds, "peak_rss_bytes": seconds << 20}
        Report([SetReport(code, f"{code}.conllu", "ok", **costs) for code in CODES]).write(
            folder / "udbox-report.json"
        )
    return folder


@pytest.fixture
def truth(tmp_path):
    return make_task(tmp_path, dict.fromkeys(CODES, GOLD)).with_name("truth")


def test_ranks_groups_winners_and_costs(tmp_path, truth):
    systems = [
        system(tmp_path / "absent", [0, 0.5]),
        system(tmp_path / "twin", [0.1, 0.1, 0.1]),
        system(tmp_path / "good", [0.1, 0.1, 0.1], seconds=2),
        system(tmp_path / "poor", [0.3, 0.05, 0.3]),
    ]
    done = command("leaderboard", truth, *systems, "--json", "--jobs", 1, "--resamples", 500)
    good, twin, poor, absent = board = json.loads(done.stdout)
    assert [(each["name"], each["rank"]) for each in board] == [
        ("good", 1),
        ("twin", 1),
        ("poor", 3),
        ("absent", 4),
    ]
    assert [[scored["code"] for scored in each["sets"] if scored["wins"]] for each in board] == [
        ["en_pud"], ["en_pud"], ["kk"], ["hu"],
    ]  # fmt: skip
    assert [each["against_next"]["is_significant"] for each in board[:3]] == [False, True, True]
    assert (good["seconds"], good["peak_rss_bytes"], twin["seconds"]) == (6, 2 << 20, None)
    assert (absent["groups"]["big"]["LAS"], absent["groups"]["pud"]["LAS"], absent["invalid_sets"]) == (
        100,
        0,
        1,
    )
    assert "absent: en_pud counts 0" in done.stderr

    paired = api.evaluate(truth, systems[3], against=systems[0], resamples=500)
    assert poor["macro"] == {metric: paired.macro(metric) for metric in poor["macro"]}
    assert poor["interval"] == pytest.approx(paired.comparisons["all"].system_interval)
    assert poor["against_next"]["difference_interval"] == pytest.approx(
        paired.comparisons["all"].difference_interval
    )

    shown = command("leaderboard", truth, *systems, "--jobs", 1, "--resamples", 500, "--rules", 2018).stdout
    assert "differ significantly at 0.05: good and twin." in shown and "rules:2018" in shown


@pytest.mark.slow
def test_processes_give_the_same_result(tmp_path, truth):
    systems = [system(tmp_path / team / "out", [share] * 3) for team, share in (("a", 0.2), ("b", 0.1))]
    alone, together = (leaderboard(truth, systems, resamples=100, jobs=jobs) for jobs in (1, 2))
    assert alone.as_json() == together.as_json()
    assert [each.name for each in alone] == [str(systems[1]), str(systems[0])]


def test_bad_arguments_a_lost_gold_file_and_a_damaged_report(tmp_path, truth):
    one = system(tmp_path / "one", [0, 0, 0], seconds=1)
    for systems, message in (([], "no system"), ([one, one], "twice"), ([one / "hu.conllu"], "not a folder")):
        with pytest.raises(api.UsageError, match=message):
            leaderboard(truth, systems)
    with pytest.raises(api.UsageError, match="name is kept for"):
        leaderboard(truth, [one], csv=truth / "metadata.json")

    (truth / "kk.conllu").unlink()
    report = one / "udbox-report.json"
    report.write_text(report.read_text().replace('"seconds": 1', '"seconds": NaN'))
    done = command("leaderboard", truth, one, "--jobs", 1, "--resamples", 10, status=1)
    assert "66.67" in done.stdout
    assert "kk counts 0 for every system" in done.stderr and "time and memory are left out" in done.stderr


def test_names_stay_text_in_a_spreadsheet(tmp_path, truth):
    risky, safe = ["=1+1", "@SUM(A1)", "-x", "007", "1e5", "2026-01-02", "MARCH1"], ['a,"b"', "Ünï", "3rd"]
    risky += ["1-Mar", "10 AM", "10am", "€5", "USD 5", "Mar-1", "1Mar", "(5)", "TRUE", "٣"]
    safe += ["a;=1+1", "team1", "marian"]
    leaderboard(
        truth, [system(tmp_path / name, [0]) for name in risky + safe], resamples=10, csv=tmp_path / "t.csv"
    )
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        table = list(csv.DictReader(file))
    assert {row["name"] for row in table} == {"'" + name for name in risky} | set(safe)
    lines = (tmp_path / "t.csv").read_text(encoding="utf-8-sig").splitlines()
    assert {len(row) for row in csv.reader(lines, delimiter=";")} == {1}
    assert {(row["LAS"], row["LAS on hu"]) for row in table} == {("33.3333", "100.0000")}


@pytest.mark.slow
def test_the_page_in_a_browser(tmp_path, truth):
    names = ["<img src=x>", "a\u202eb", "plain"]
    systems = [system(tmp_path / name, [0.1 * at] * 3, seconds=10**at) for at, name in enumerate(names)]
    leaderboard(truth, systems, resamples=10, html=tmp_path / "page.html")
    page = in_browser(tmp_path / "page.html", tmp_path)
    assert (
        not re.search("<(script|link)|\u202e", page) and ">&lt;img src=x&gt;<" in page and r"a\u202eb" in page
    )
    points = [tuple(map(float, point)) for point in re.findall(r'<circle cx="(\S+)" cy="(\S+)"', page)]
    for across, down in (zip(*plot, strict=True) for plot in (points[:3], points[3:])):
        assert across[0] < across[1] < across[2] and down[0] < down[1] < down[2]

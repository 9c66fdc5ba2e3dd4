"""Our scorer against the official cases, against udtools, and against its definitions."""

import json
import os
import random
import re
from functools import cache

import conllu as conllu_library
import numpy as np
import pytest
from scoring_support import command, noised, random_segmentation, rows, saved

import udbox as api
from support import (
    SHARED,
    conllu,
    in_browser,
    make_task,
    needs_shared,
    official_scores,
    run,
    toy_treebank,
    udbox,
)
from udbox.scoring.alignment import common_subsequence
from udbox.scoring.metrics import METRICS_2017, Judgement
from udbox.scoring.rules import RULES
from udbox.scoring.significance import compare, resample, sentence_counts
from udbox.task.report import Report, SetReport


@pytest.mark.slow
def test_agreement_with_udtools_over_perturbed_segmentations(tmp_path):
    chance = random.Random(1)
    unchanged = {"Tokens", "Sentences", "Words", "UPOS", "XPOS", "UAS", "LAS", "MLAS", "BLEX"}
    telling = set()
    for _ in range(200):
        text = "".join(chance.choices("abB", k=chance.randint(1, 40)))
        gold, system = (random_segmentation(text, chance, each) for each in (1, chance.choice([0, 0.7, 0.9])))
        files, theirs = saved(tmp_path, gold=gold, system=system), official_scores(gold, system)
        for name, rules in RULES.items():
            ours = Judgement.of_files(*files, rules)
            for metric in unchanged if name == "2017" else rules.metrics:
                assert ours.score(metric).f1 == pytest.approx(theirs[metric]), (name, metric, gold, system)
        telling |= {metric for metric, f1 in theirs.items() if 0 < f1 < 100}
    assert telling == set(RULES["current"].metrics)


@needs_shared
def test_the_official_scorers_own_cases():
    cases = SHARED / "scorer-cases"
    evaluation = api.evaluate(cases, cases, rules=2017)
    assert len(evaluation.sets) == 4
    for scored in evaluation.sets:
        lines = (cases / f"{scored.code}-expected.results").read_text().splitlines()
        expected = {
            name: figures for name, *figures in (line.replace("|", " ").split() for line in lines[2:])
        }
        for metric in METRICS_2017:
            score = scored.scores[metric]
            figures = [score.precision, score.recall, score.f1, score.aligned_accuracy]
            assert [f"{figure:.2f}" for figure in figures if figure is not None] == expected[metric]


def test_where_2017_differs_from_todays_scorer(tmp_path):
    gold = "1\ta\u00a0b\t_\tX\t_\tA=1|B=2\t0\troot\t_\t_\n2\tc\t_\tX\t_\t_\t1\tneg\t_\t_\n\n"
    system = "1\ta\u00a0b\tab\tX\t_\tB=2|A=1\t0\troot\t_\t_\n2\tc\t_\tX\t_\t_\t1\tdet\t_\t_\n\n"
    scores = api.evaluate(*saved(tmp_path, gold=gold, system=system), rules=2017)
    assert [scores[metric].f1 for metric in ("Feats", "Lemmas", "BLEX")] == [50, 50, 100]
    assert (scores["CLAS"].gold, scores["CLAS"].system, scores["BLEX"].gold) == (2, 1, 1)
    later = api.evaluate(tmp_path / "gold", tmp_path / "system", rules=2018)
    assert [later[metric].f1 for metric in ("UFeats", "Feats", "Lemmas")] == [100, 100, 100]
    assert later["CLAS"].gold == 1 and later.signature.startswith("rules:2018|")

    files = saved(tmp_path, gold=gold, system=gold.replace("\u00a0", " "))
    with pytest.raises(api.InputError, match=r"not the gold text.*--rules 2018"):
        api.evaluate(*files, rules=2017)
    printed = json.loads(command("evaluate", *files, "--rules", "current", "--json").stdout)
    assert (printed["LAS"]["f1"], printed["LAS"]["rules"]) == (100, "current")
    with pytest.raises(api.UsageError, match="no rules called '2019'"):
        api.evaluate(*files, rules="2019")


def test_the_subsequence_is_the_one_that_the_whole_table_gives():
    def by_table(gold, system):
        @cache
        def longest(g, s):
            if g == len(gold) or s == len(system):
                return ()
            if gold[g] == system[s]:
                return ((g, s), *longest(g + 1, s + 1))
            return max(longest(g + 1, s), longest(g, s + 1), key=len)

        return longest(0, 0)

    chance = random.Random(1)
    for _ in range(300):
        gold, system = (chance.choices("abcd", k=chance.randrange(40)) for _ in "12")
        assert tuple(common_subsequence(gold, system)) == by_table(gold, system)


def overlapping(tokens):
    """Two analyses of one text in which each multiword token overlaps two of the other's."""

    def sentences(*words):
        return rows("1-2 aa _ _", f"1 {words[0]} 0 root", f"2 {words[1]} 1 dep", "") * tokens

    alone = rows("1 a 0 root", "")
    return {"gold": sentences("x", "y") + alone, "system": alone + sentences("x", "z")}


@pytest.mark.slow
def test_a_long_chain_of_multiword_tokens_is_scored_up_to_a_limit(tmp_path):
    assert api.evaluate(*saved(tmp_path, **overlapping(3000)))["Words"].correct == 3000
    with pytest.raises(api.InputError, match=r"system:1: .* one chain of 20,00\d words.*limit is 20,000"):
        api.evaluate(*saved(tmp_path, **overlapping(10_001)))


def test_lists_of_token_lists(tmp_path):
    gold = toy_treebank(40, 1)
    files = saved(tmp_path, gold=conllu(gold), system=noised(gold, 0.2, 1))
    lists = [conllu_library.parse(file.read_text()) for file in files]
    expected = api.evaluate(*files).sets[0].scores
    assert api.evaluate(*lists).sets[0].scores == expected and expected["LAS"].f1 < 90
    assert api.evaluate(files[0], iter(lists[1])).sets[0].scores == expected
    compared = api.evaluate(*lists, against=lists[0], resamples=100, html=tmp_path / "page.html")
    assert compared.sets[0].comparison.other == 100
    lists[1][1][0]["head"] = None
    with pytest.raises(api.InputError, match=r"<system>:\d+: HEAD '_'"):
        api.evaluate(*lists)
    with pytest.raises(api.UsageError, match="give a path, or a list of"):
        api.evaluate(lists[0], [["It", "works"]])


def test_a_chain_of_any_depth_is_scored(tmp_path):
    chain = rows(*(f"{n} w {(n + 1) % 5001} dep" for n in range(1, 5001)), "")
    assert api.evaluate(*saved(tmp_path, gold=chain, system=chain))["LAS"].f1 == 100


GOOD = rows("1 a 0 root", "2 b 1 dep", "")


@pytest.mark.parametrize(
    ("system", "message"),
    [
        ("", "system: the file has no words"),
        ("\ufeff" + GOOD, "system:1: the file starts with a byte-order mark"),
        (GOOD.encode().replace(b"b", b"\xe9"), "system:2: byte 0xE9 is not UTF-8"),
        (GOOD[:-1], "system:2: the last sentence is not followed by a blank line"),
        (GOOD + "\n", "system:4: an extra blank line"),
        (GOOD.replace("\t_\n", "\n"), "system:1: the line has 9 tab-separated columns"),
        (rows("1 a 0 root", "#late", "2 b 1 dep", ""), "system:2: a comment stands inside"),
        (rows("1 a 0 root", "3 b 1 dep", ""), "system:2: ID is '3'"),
        (
            rows("1-2 ab _ _", "1 a 0 root", "1.1 x _ _", "2 b 1 dep", ""),
            "system:3: word 2 of a multiword token",
        ),
        (rows("1-3 ab _ _", "1 a 0 root", "2 b 1 dep", ""), "system:4: word 3 of a multiword token"),
        (rows("1 a 0 root", "2 b _ dep", ""), "system:2: HEAD '_'"),
        (rows("1 a 0 root", "2 b 3 dep", ""), "system:2: HEAD '3'"),
        (
            rows("1 a 2 root", "2 b 1 dep", ""),
            "system:1: following the heads from this word leads into a cycle",
        ),
        (rows("1 a 0 root", "2 b 0 dep", ""), "system:2: the sentence has 2 roots"),
        (GOOD.replace("b", " "), "system:2: FORM is empty"),
        (GOOD.replace("b", "B"), "system:2: the text is not the gold text: it has 'B'"),
        (rows("1 a 0 root", ""), "it has nothing where"),
        ("#c\r" + GOOD.replace("\n", "\r"), "system:1: the lines end in CR alone"),
        (GOOD[:-1] + " \n", "system:3: the line holds spaces"),
    ],
    ids=range(19),
)
def test_a_defect_is_named_with_its_line(tmp_path, system, message):
    with pytest.raises(api.InputError, match=re.escape(message)):
        api.evaluate(*saved(tmp_path, gold=GOOD, system=system), rules=2017)


def test_what_the_official_scorer_tolerates_and_an_untidy_gold_file(tmp_path):
    system = rows("#first", "0.1 x _ _", "1 a 0 root", "2 b 1 dep:x", "", "#last").replace("\n", "\r\n")
    gold = ("\n" + GOOD.rstrip()).encode("utf-16")
    printed = json.loads(command("evaluate", *saved(tmp_path, gold=gold, system=system), "--json").stdout)
    assert [printed["LAS"][key] for key in ("precision", "recall", "f1")] == [100, 100, 100]


@pytest.mark.slow
def test_folders(tmp_path):
    codes = ["hu_szeged", "en_pud", "sv_pud", "kk", "zz"]
    task = make_task(tmp_path, {code: toy_treebank(5, 1) for code in codes})
    output, truth = tmp_path / "out", tmp_path / "truth"
    run(task, output, "--source", "psegmor")
    for code in codes:
        (output / f"{code}.conllu").write_bytes((truth / f"{code}.conllu").read_bytes())
    (output / "sv_pud.conllu").unlink()
    (output / "kk.conllu").write_text('1\t"\\\n')

    done = udbox("evaluate", truth, output, "--prototext", tmp_path / "evaluation.prototext", status=1)
    table = {line[:16].strip(): line[16:].split() for line in done.stdout.splitlines()}
    assert table["hu_szeged"][7:10] == ["100.00", "64.30", "66.00"]
    assert [table[f"macro {group}"][7] for group in ("all (5)", "big (1)", "pud (2)", "small (1)")] == [
        "60.00", "100.00", "50.00", "0.00",
    ]  # fmt: skip
    assert table["zz"][8:] == ["-"] * 4
    assert "kk counts 0" in done.stderr and "kk.conllu:1: the line has 2" in done.stderr
    assert re.search("did not start from raw text.*: hu_szeged, en_pud\n", done.stderr)

    text = (tmp_path / "evaluation.prototext").read_text()
    records = re.findall(r'measure\{\n  key: "([^"\n]*)"\n  value: "([^"\n]*)"\n\}\n', text)
    assert len(records) == text.count("\n") / 4 == 11 + 3 * 12 + 2
    assert records[9] == ("total-LAS-F1", "60.00") and records[11][0] == "hu_szeged-Status"
    assert [value.split(":")[0] for key, value in records if "Status" in key] == [
        "OK",
        "OK",
        "Error",
        "Error",
        "OK",
    ]


def folders(tmp_path, codes=("hu", "kk"), share=0.2):
    gold = toy_treebank(40, 1)
    make_task(tmp_path, dict.fromkeys(codes, gold))
    (tmp_path / "out").mkdir()
    saved(tmp_path / "out", **{f"{code}.conllu": noised(gold, share, code) for code in codes})
    return tmp_path / "truth", tmp_path / "out"


@pytest.mark.parametrize("damage", [os.unlink, lambda path: path.write_text("text\n"), "pipe"])
def test_the_rest_is_scored_without_one_gold_file(tmp_path, damage):
    truth, output = folders(tmp_path, share=0)
    if damage == "pipe":
        (truth / "kk.conllu").unlink()
        damage = os.mkfifo
    damage(truth / "kk.conllu")
    done = command("evaluate", truth, output, "--against", output, "--json", "--resamples", 10, status=1)
    printed = json.loads(done.stdout)
    assert [each["scores"]["LAS"]["f1"] for each in printed["sets"]] == [100, 0]
    assert re.search(r"kk counts 0: \S*truth/kk.conllu.*the gold file is unusable", done.stderr)


def test_an_output_is_not_read_far_beyond_the_gold_text(tmp_path):
    truth, output = folders(tmp_path)
    (output / "kk.conllu").write_text((output / "kk.conllu").read_text() * 3 + "never read\n")
    assert "the text is not the gold text" in api.evaluate(truth, output).sets[1].error


def test_a_gold_file_in_conllu_plus(tmp_path):
    gold = "# global.columns = ID FORM DEPREL HEAD\n1\ta\troot\t0\n2\tb\tobj\t1\n\n"
    scores = api.evaluate(*saved(tmp_path, gold=gold, system=GOOD))
    assert (scores["UAS"].f1, scores["LAS"].f1) == (100, 50)


def test_2018s_prototext_keys(tmp_path):
    api.evaluate(*folders(tmp_path), rules="2018", prototext=tmp_path / "evaluation.prototext")
    keys = re.findall('key: "(.*)"', (tmp_path / "evaluation.prototext").read_text())
    metrics = "Tokens Sentences Words UPOS XPOS UFeats AllTags Lemmas UAS LAS CLAS MLAS BLEX".split()  # noqa: SIM905
    assert keys[:14] == [*(f"total-{metric}-F1" for metric in metrics), "hu-Status"] and len(keys) == 41


def test_only_a_start_from_gold_tags_is_warned_of(tmp_path):
    truth, output = folders(tmp_path)
    Report([SetReport(code, f"{code}.conllu", "ok", source="psegmor") for code in ("hu", "kk")]).write(
        output / "udbox-report.json"
    )
    (output / "kk.conllu").write_text((output / "kk.conllu").read_text().replace("VERB", "NOUN", 1))
    (warning,) = [each for each in api.evaluate(truth, output).warnings if "raw text" in each]
    assert "gold tags" in warning and warning.endswith(": hu")


def test_a_repeated_against_points_to_the_leaderboard(tmp_path):
    truth, output = folders(tmp_path)
    done = command("evaluate", truth, output, "--against", output, "--against", truth, "--resamples", 10)
    assert "udbox leaderboard" in done.stderr and "100.00 [100.00, 100.00]" in done.stdout


def test_each_set_has_its_own_error_analysis(tmp_path):
    evaluation = api.evaluate(*folders(tmp_path), html=tmp_path / "page.html")
    first, second = (each.analysis for each in evaluation.sets)
    assert first.confusions != second.confusions
    assert first.confusions + second.confusions == evaluation.analysis.confusions
    assert first.by_length.recalled.total() == evaluation.sets[0].scores["LAS"].correct
    assert (tmp_path / "page.html").read_text().count("LAS by relation") == 3


def test_the_bootstrap_finds_a_real_difference_and_is_seeded(tmp_path):
    gold = toy_treebank(200, 1)
    files = saved(tmp_path, gold=conllu(gold), better=noised(gold, 0.1, 1), worse=noised(gold, 0.2, 2))

    def against(other, *arguments):
        return json.loads(command("evaluate", *files[:2], "--against", other, "--json", *arguments).stdout)[
            "against"
        ]

    real = against(files[2])
    assert real["p_value"] < 0.001 and 0 < real["difference_interval"][0] < real["difference"]
    assert (
        real == against(files[2])
        and real["system_interval"] != against(files[2], "--seed", 2)["system_interval"]
    )
    assert (against(files[1])["p_value"], against(files[1])["difference_interval"]) == (1, [0, 0])


@pytest.mark.slow
def test_the_bootstrap_is_calibrated_for_equally_good_systems():
    random_numbers = np.random.default_rng(1)
    p_values, covered = [], 0
    for trial in range(300):
        lengths = random_numbers.integers(3, 30, 100)
        first, second = (
            np.column_stack([random_numbers.binomial(lengths, 0.8), lengths]) * 2.0 for _ in "12"
        )
        comparison = compare([resample([first, second], 300, trial, "set")])
        p_values.append(comparison.p_value)
        covered += comparison.system_interval[0] < 80 < comparison.system_interval[1]
    assert 0.02 < np.mean(np.array(p_values) < 0.05) < 0.09 and 0.9 < covered / 300 < 0.98


def test_sentence_counts_add_up_to_the_score_for_any_segmentation(tmp_path):
    chance = random.Random(2)
    for _ in range(50):
        text = "".join(chance.choices("ab", k=60))
        gold, system = (random_segmentation(text, chance, agreement) for agreement in (1, 0.8))
        judgement = Judgement.of_files(*saved(tmp_path, gold=gold, system=system))
        for metric in ("LAS", "CLAS"):
            counts, score = sentence_counts(judgement, metric), judgement.score(metric)
            assert len(counts) == gold.count("\n\n") and (counts[:, 0] <= 2 * counts[:, 1]).all()
            assert counts.sum(axis=0).tolist() == [2 * score.correct, score.gold + score.system]


@pytest.mark.slow
def test_the_page_in_a_browser(tmp_path):
    attack = "</text></svg><script>document.title='run'</script>"
    gold = rows("1 <img/src=x> 0 root", "2 b 1 obj", "3 c 1 nsubj", "4 d 2 amod", "")
    system = rows("1 <img/src=x> 0 root", f"2 b 1 {attack}", "3 c 1 nsubj", "4 d 3 amod", "")
    files = saved(tmp_path, **{"hu.conllu": gold, "<b>.conllu": system})
    analysis = api.evaluate(*files, against=files[0], html=tmp_path / "page.html", rules=2017).analysis
    assert analysis.by_projectivity.gold == {"projective": 3, "non-projective": 1}
    assert analysis.by_length.figures("2") == pytest.approx((100, 50, 200 / 3))
    assert analysis.confusions == {("obj", attack): 1}

    page = in_browser(tmp_path / "page.html", tmp_path)
    assert "<title>udbox evaluation</title>" in page and not re.search("<(script|img|b>|link)", page)
    assert (
        "&lt;img/src=x&gt;" in page and page.count('class="tree"') == 2 and page.count('class="wrong"') == 4
    )
    assert all(
        part in page for part in ("2017 baseline", "64.30", "Against the other system", "2 of 4 words")
    )

import json
import re

import pytest

from support import copy_bundle, in_browser, make_task, official_scores, run, toy_treebank, udbox
from udbox.appliance.bench.baseline import Baseline
from udbox.appliance.bench.figures import ModelBenchmark
from udbox.appliance.bench.selection import routes_by_model
from udbox.appliance.plan import RunRequest
from udbox.util.errors import InputError
from udbox.util.sizes import MIB
from udbox.workers.limits import machine_limits

NAME = "<img src=x onerror=\"document.title='run'\">"


@pytest.fixture(scope="module")
def benchmark(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    copy_bundle(folder / "models" / NAME, "qaa")
    task = make_task(folder, {"qaa": toy_treebank(200, 1)})
    arguments = ["--input", task, "--models", folder / "models", "--truth", folder / "truth", "--repeat", 2]
    (model,) = json.loads(udbox("bench", *arguments, "--json", "--html", folder / "page.html").stdout)
    return folder, model


@pytest.mark.slow
def test_the_figures_hold_in_a_real_run(benchmark):
    folder, model = benchmark
    arguments = folder / "input", folder / "out", "--models", folder / "models"
    entry = run(*arguments, "--memory", model["smallest_budget_bytes"] + MIB)["qaa"]
    las = official_scores(folder / "truth" / "qaa.conllu", folder / "out" / "qaa.conllu")["LAS"]
    assert (model["name"], model["las"], model["sets"][0]["words"]) == (
        NAME,
        pytest.approx(las),
        entry["words"],
    )
    assert model["size_bytes"] == sum(path.stat().st_size for path in (folder / "models" / NAME).iterdir())
    assert 0 < model["loaded_rss_bytes"] <= model["peak_rss_bytes"]
    assert list(model["words_per_second"]) == ["tokenizer", "tagger", "parser"]
    run(
        *arguments,
        "--memory",
        model["smallest_budget_bytes"] - 6 * MIB,
        "--source",
        "raw",
        "--no-fallbacks",
        status=1,
    )


@pytest.mark.slow
def test_repeats_give_medians_and_ranges_with_what_is_needed_to_cite_them(benchmark):
    model = benchmark[1]
    for key in ("peak_rss_bytes", "cpu_seconds", "wall_seconds", "cold_start_seconds"):
        assert model[key] == pytest.approx(sum(model["ranges"][key]) / 2) and model[key] > 0
    assert (
        0
        < model["latency_seconds"]["median"]
        <= model["latency_seconds"]["p95"]
        <= model["latency_seconds"]["p99"]
    )
    assert re.fullmatch("[0-9a-f]{64}", model["sha256"])
    assert (
        model["environment"]["cores"] >= 1 and {"udbox", "numpy"} <= model["environment"]["versions"].keys()
    )


@pytest.mark.slow
def test_the_page_draws_memory_against_the_budget_and_keeps_names_as_text(benchmark):
    page = in_browser(benchmark[0] / "page.html", benchmark[0])
    assert "<polyline" in page and "budget 1 GiB" in page
    assert "<h2>&lt;img src=x" in page and "<title>udbox memory benchmark</title>" in page


@pytest.mark.slow
def test_check_fails_on_the_budget_or_a_baseline(benchmark, tmp_path):
    folder, model = benchmark
    command = [
        "bench",
        "--input",
        folder / "input",
        "--models",
        folder / "models",
        "--no-budget-search",
        "--check",
    ]
    assert "over its budget of 20 MiB" in udbox(*command, "--memory", "20MiB", status=1).stderr
    (baseline := tmp_path / "old.json").write_text(
        json.dumps([{"name": NAME, "peak_rss_bytes": model["peak_rss_bytes"] // 2}])
    )
    assert "its peak memory went from" in udbox(*command, "--baseline", baseline, status=1).stderr
    udbox(*command, "--baseline", baseline, "--tolerance", "150%")
    assert "none of the models" in udbox(*command, "--baseline", baseline, "--model", "xx", status=2).stderr
    assert "there is no model 'nosuch'" in udbox(*command, "--model", "nosuch", status=2).stderr


@pytest.mark.parametrize(
    ("now", "worse"),
    [
        ({"peak_rss_bytes": 109, "las": 73, "words_per_second": {"parser": 901}}, []),
        ({"peak_rss_bytes": 50, "las": 99, "words_per_second": {"parser": 9000}}, []),
        ({"peak_rss_bytes": 111}, ["peak memory"]),
        ({"las": 71, "words_per_second": {"parser": 899}}, ["LAS", "parser speed"]),
    ],
)
def test_only_what_is_worse_beyond_the_tolerance_is_a_regression(now, worse):
    model = ModelBenchmark("m", "", 1, **now)
    Baseline([{"name": "m", "peak_rss_bytes": 100, "las": 80, "words_per_second": {"parser": 1000}}]).compare(
        [model], 10
    )
    assert [each[4:].partition(" went")[0] for each in model.regressions] == worse


@pytest.mark.parametrize(
    "text", ["", "{}", "[]", "[1]", '[{"name": "m", "las": "80"}]', '[{"name": "m", "las": NaN}]']
)
def test_a_bad_baseline_is_refused(tmp_path, text):
    (tmp_path / "old.json").write_text(text)
    with pytest.raises(InputError, match=r"old\.json.*bench --json"):
        Baseline.read(tmp_path / "old.json")


@pytest.mark.slow
def test_a_damaged_model_is_a_row_and_a_set_that_cannot_be_scored_counts_0(tmp_path):
    copy_bundle(tmp_path / "models" / "qaa")
    (copy_bundle(tmp_path / "models" / "qab") / "lexicon.json").write_text("{}")
    task = make_task(tmp_path, {code: toy_treebank(5, 1) for code in ("qaa", "qaa_x", "qaa_y", "qab")})
    (tmp_path / "truth" / "qaa_x.conllu").unlink()
    for path in task.glob("qaa_y*"):
        path.write_text("")
    flags = [
        "--input",
        task,
        "--models",
        tmp_path / "models",
        "--truth",
        tmp_path / "truth",
        "--no-budget-search",
    ]
    done = udbox("bench", *flags, "--json", "--html", tmp_path / "page.html", status=1)
    sound, damaged = json.loads(done.stdout)
    assert sound["las"] == pytest.approx(sound["sets"][0]["las"] / 3) and sound["las"] > 0 == damaged["las"]
    assert "qab: bad-model" in done.stderr and "bad-model" in (tmp_path / "page.html").read_text()


@pytest.mark.parametrize(
    ("name", "measured"),
    [
        ("en_ewt.current", {"en_ewt.current": ["en"]}),  # routing passes it over for `en`, of the same bundle
        ("french-spanish-nc", {"fr": ["fr"]}),
        ("romance-2017", {"fr": ["fr"], "fr_sequoia": ["fr"], "it": ["it"]}),  # its members have moved
        ("hu", {"hu": ["en", "fr", "it"]}),
    ],
)
def test_a_named_model_gets_the_sets_of_its_language(tmp_path, name, measured):
    task = make_task(tmp_path, dict.fromkeys(["en", "fr", "it"], toy_treebank(2, 1)))
    chosen = routes_by_model(RunRequest(task, task, source="raw").plan(machine_limits()), [name])
    assert {
        routes[0].candidates[0].model.name: [route.task_set.code for route in routes] for routes in chosen
    } == measured

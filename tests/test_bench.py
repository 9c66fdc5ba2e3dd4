import json

import pytest

from support import EXAMPLE, copy_bundle, in_browser, make_task, official_scores, run, toy_treebank, udbox
from udbox.util.sizes import MIB

NAME = "<img src=x onerror=\"document.title='run'\">"


@pytest.fixture(scope="module")
def benchmark(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    copy_bundle(folder / "models" / NAME, "aa")
    task = make_task(folder, {"aa": toy_treebank(200, 1)})
    arguments = ["--input", task, "--models", folder / "models", "--truth", folder / "truth"]
    (model,) = json.loads(udbox("bench", *arguments, "--json", "--html", folder / "page.html").stdout)
    return folder, model


def test_the_figures_hold_in_a_real_run(benchmark):
    folder, model = benchmark
    arguments = folder / "input", folder / "out", "--models", folder / "models"
    entry = run(*arguments, "--memory", model["smallest_budget_bytes"] + MIB)["aa"]
    las = official_scores(folder / "truth" / "aa.conllu", folder / "out" / "aa.conllu")["LAS"]
    assert (model["name"], model["las"], model["sets"][0]["words"]) == (
        NAME,
        pytest.approx(las),
        entry["words"],
    )
    assert model["size_bytes"] == sum(path.stat().st_size for path in (folder / "models" / NAME).iterdir())
    assert 0 < model["loaded_rss_bytes"] <= model["peak_rss_bytes"]
    assert list(model["words_per_second"]) == ["tokenizer", "tagger", "parser"]
    assert (
        run(*arguments, "--memory", model["smallest_budget_bytes"] - 6 * MIB, "--source", "raw", status=1)[
            "aa"
        ]["model"]
        != NAME
    )


def test_the_page_draws_memory_against_the_budget_and_keeps_names_as_text(benchmark):
    page = in_browser(benchmark[0] / "page.html", benchmark[0])
    assert "<polyline" in page and "budget 1 GiB" in page
    assert "<h2>&lt;img src=x" in page and "<title>udbox memory benchmark</title>" in page


def test_a_damaged_model_is_a_row_and_a_warning(tmp_path):
    (copy_bundle(tmp_path / "af") / "lexicon.json").write_text("{}")
    done = udbox(
        "bench", "--input", EXAMPLE, "--models", tmp_path, "--html", tmp_path / "page.html", status=1
    )
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["model", "en", "af"]
    assert "af: bad-model" in done.stderr and "bad-model" in (tmp_path / "page.html").read_text()

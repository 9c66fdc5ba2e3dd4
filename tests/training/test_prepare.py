import json
import shutil
import signal
import subprocess

import pytest
import yaml

from support import (
    TINY_BUNDLE,
    TINY_BUNDLES,
    UDBOX,
    conllu,
    copy_bundle,
    entry_for,
    make_task,
    official_scores,
    run,
    toy_treebank,
    udbox,
    unsigned,
    wait_until,
)
from udbox.parsers.udpipe.parser import with_one_root
from udbox.training.release import Treebank, model_for, published_models

QUICK = ["--parser", "dinn", "--epochs", 2, "--set", "hidden_units=16", "--set", "learning_rate=0.03"]
WITH_PARSER = TINY_BUNDLES["udpipe"] / "udpipe.model"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    files = {
        "UD_Hungarian-Szeged/hu_szeged-ud-train.conllu": conllu(toy_treebank(1000, 1)),
        "UD_Hungarian-Szeged/hu_szeged-ud-dev.conllu": conllu(toy_treebank(20, 2)),
        "UD_Hungarian-Szeged/hu_szeged-ud-test.conllu": "never read",
        "UD_Hungarian-Szeged/README.md": "# Toy\n\nLicense: CC BY 4.0\nContributors: the toy grammar\n",
        "UD_Buryat/bxr-ud-sample.conllu": conllu(toy_treebank(2, 3)),
        "UD_Irish/ga-ud-train.conllu": conllu(toy_treebank(30, 4)) + "1\tbroken\n",
        "UD_German/de-ud-dev.conllu": conllu(toy_treebank(20, 5)),
        "UD_Toy-New/zz_new-ud-train.conllu": conllu(toy_treebank(20, 6)),
    }
    for name, text in files.items():
        (folder / "ud" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "ud" / name).write_text(text)
    (folder / "published").mkdir()
    for name in (
        "hungarian-szeged-ud-2.2-conll18-180430",
        "buryat-ud-2.0-conll17-170315",
        "irish-ud-2.0-170801",
    ):
        shutil.copy(WITH_PARSER, folder / "published" / f"{name}.udpipe")
    return folder


def prepare(release, output, *options, status=0):
    files = [release / "ud", "--output", output, "--udpipe-models", release / "published", "--json"]
    done = udbox("prepare", *files, *options, status=status, env={"XDG_CACHE_HOME": str(release / "cache")})
    return {entry["code"]: entry for entry in json.loads(done.stdout)} if status < 2 else done.stderr


def column(entries, key):
    return {code: entry[key] for code, entry in entries.items()}


def test_a_dry_run_plans_and_writes_nothing(release, tmp_path):
    plan = prepare(release, tmp_path / "models", "--dry-run")
    assert column(plan, "action") == {"hu": "train", "bxr": "transfer", "ga": "transfer", "de": "skip"}
    assert (
        plan["hu"]["estimated_seconds"]
        > prepare(release, tmp_path, "--dry-run", *QUICK)["hu"]["estimated_seconds"]
    )
    assert "zz_new" in prepare(release, tmp_path, "--dry-run", "--treebanks", "all")
    (tmp_path / "metadata.json").write_text(json.dumps([entry_for("hu_pud"), entry_for("kmr")]))
    assert column(prepare(release, tmp_path / "m", "--dry-run", "--input", tmp_path), "action") == {
        "hu": "train", "kmr": "skip"
    }  # fmt: skip
    assert "no training data for 'fi'" in prepare(release, tmp_path / "m", "--treebanks", "fi", status=2)
    assert [path.name for path in tmp_path.iterdir()] == ["metadata.json"]


def test_from_a_release_to_a_run_through_a_failure_and_an_interruption(release, tmp_path):
    models = tmp_path / "models"
    command = [
        "prepare",
        release / "ud",
        "--output",
        models,
        "--udpipe-models",
        release / "published",
        *QUICK,
    ]
    with subprocess.Popen(
        [*UDBOX, *map(str, command), "--treebanks", "hu"], stderr=subprocess.DEVNULL
    ) as process:
        wait_until(lambda: any(models.glob(".hu-dinn.checkpoint-*/parser.npz")))
        process.send_signal(signal.SIGTERM)
    first = prepare(release, models, *QUICK, "--jobs", 2, status=1)
    assert column(first, "status") == {"hu": "built", "bxr": "built", "ga": "failed", "de": "skipped"}
    assert "ga-ud-train.conllu:" in first["ga"]["reason"]
    assert "resuming after epoch" in (models / "logs" / "hu-dinn.log").read_text()
    assert (
        yaml.safe_load((models / "hu-dinn" / "model.yaml").read_text())["training_data"]["licence"]
        == "the published UDPipe model in this bundle is CC BY-NC-SA"
    )

    task = make_task(tmp_path, {code: toy_treebank(20, 9) for code in ("hu_pud", "bxr")})
    sets = run(task, tmp_path / "out", "--models", models, "--routing", models / "routing.yaml")
    assert column(sets, "rule") == {"hu_pud": "unsuffixed", "bxr": "surprise"}
    assert column(sets, "model") == {"hu_pud": "hu-dinn", "bxr": "bxr-dinn"}
    assert sets["bxr"]["budget_bytes"] == 512 << 20

    (models / "routing.yaml").write_text(mine := (models / "routing.yaml").read_text() + "memory: 2GiB\n")
    assert prepare(release, models, *QUICK, "--treebanks", "hu")["hu"]["reason"] == ""
    again = prepare(release, models, "--parser", "dinn", "--treebanks", "hu,bxr")
    assert column(again, "status") == {"hu": "kept", "bxr": "kept"} and "--force" in again["hu"]["reason"]
    assert (models / "routing.yaml").read_text() == mine and (models / "routing.new.yaml").exists()


def test_a_training_over_its_budget_fails_alone(release, tmp_path):
    (entry,) = prepare(release, tmp_path, "--treebanks", "hu", "--memory", "30MiB", status=1).values()
    assert entry["status"] == "failed" and "raise --memory" in entry["reason"]


def test_the_baseline_is_wrapped_from_published_models(release, tmp_path):
    entries = prepare(release, tmp_path, "--treebanks", "hu,ga", "--parser", "udpipe")  # ga's data is broken
    assert column(entries, "action") == {"hu": "wrap", "ga": "wrap"}
    assert (tmp_path / "hu-udpipe" / "udpipe.model").read_bytes() == WITH_PARSER.read_bytes()


def test_published_names(tmp_path):
    names = {
        "grc_proiel": "ancient_greek-proiel-ud-2.0-conll17-170315",
        "grc": "ancient_greek-ud-2.0-170801",
        "en": "english-ud-2.0-170801",
        "en_ewt": "english-ewt-ud-2.10-220711",
        "pt_br": "portuguese-gsd-ud-2.5-191206",
    }
    for name in [*names.values(), "english-ewt-ud-2.5-191206"]:
        (tmp_path / f"{name}.udpipe").touch()
    models = published_models(tmp_path)
    assert {code: model_for(Treebank(code, [tmp_path / "file"], []), models).stem for code in names} == names
    assert model_for(Treebank("en_lines", [tmp_path / "file"], []), models) is None


def test_udpipes_parser_is_trained_onto_a_model_that_has_none_or_wrapped_whole(toy_files, tmp_path):
    def train(name, *options, status=0):
        return udbox(
            "train",
            "--parser",
            "udpipe",
            "--treebank",
            "zz",
            "--output",
            tmp_path / name,
            *options,
            status=status,
        )

    without = ["--udpipe", TINY_BUNDLE / "udpipe.model"]
    assert "udpipe.model: this UDPipe model has no parser" in train("a", *without, status=2).stderr
    log = train(
        "a",
        *without,
        "--train",
        toy_files[0],
        "--epochs",
        3,
        "--set",
        "transition_system=swap",
        "--set",
        "hidden_units=32",
    ).stderr
    assert "parser iteration 3/3" in log
    train("b", "--udpipe", tmp_path / "a" / "udpipe.model")
    gold = toy_treebank(30, 9)
    trained, wrapped = (
        udbox("parse", "-m", tmp_path / name, stdin=" ".join(s.text() for s in gold)).stdout for name in "ab"
    )
    assert unsigned(trained) == unsigned(wrapped) and official_scores(conllu(gold), trained)["LAS"] > 90


def test_several_roots_from_udpipe_become_one():
    tree = with_one_root([2, 0, 0, 3], ["root", "x", "root", "y"])
    assert (tree.heads, tree.labels) == ([2, 0, 2, 3], ["dep", "root", "dep", "y"])


def test_what_stands_in_a_bundles_place_is_seen_beforehand_and_kept(release, tmp_path):
    copy_bundle(tmp_path / "hu", format=99)
    (copy_bundle(tmp_path / "bxr") / "notes.txt").write_text("precious")
    plan = prepare(release, tmp_path, "--treebanks", "hu,bxr", "--dry-run", status=1)
    assert "a later udbox" in plan["hu"]["note"] and "notes.txt" in plan["bxr"]["note"]
    assert "this is a bundle" in prepare(release, tmp_path / "hu", status=2)

"""Every way of training refuses data whose licences conflict, or chooses around it."""

import json

import pytest

from support import conllu, copy_bundle, toy_treebank, udbox
from udbox.bundle.licences import NON_COMMERCIAL, PRIVATE, SHARE_ALIKE
from udbox.bundle.reading import Bundle
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source
from udbox.parsers.covington.config import PRESETS
from udbox.reports.credits import credits
from udbox.routing.registry import models_in
from udbox.training.recipe import Member, Recipe
from udbox.util.errors import UsageError

QUICK = "--udpipe", "none", "--epochs", 1
LICENCES = {"fi": SHARE_ALIKE, "et": "CC BY 4.0", "hu": NON_COMMERCIAL}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for seed, (code, licence) in enumerate(LICENCES.items()):
        (home := tmp_path / "ud" / code).mkdir(parents=True)
        (home / f"{code}-ud-train.conllu").write_text(conllu(toy_treebank(12, seed)))
        (home / "README.md").write_text(f"License: {licence}\nContributors: {code}'s makers\n")
    (tmp_path / "words").write_text("a\n")
    (tmp_path / "lemmas").write_text(f"# licence = {SHARE_ALIKE}\na\tb\n")
    for name, licence in {"open": SHARE_ALIKE, "mixed": f"{NON_COMMERCIAL}; GNU GPL 3.0"}.items():
        copy_bundle(tmp_path / name, "hu", training_data={"sentences": 9, "licence": licence})
    monkeypatch.chdir(tmp_path)
    return tmp_path


def train(*options, status=0):
    files = "--train", "ud/hu/hu-ud-train.conllu", "--treebank", "hu", "--output", "out"
    return udbox("train", *files, *options, status=status).stderr


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (["--train", "ud/fi/fi-ud-train.conllu"], "fi-ud-train.conllu"),
        (["--also", "fi", "ud/fi/fi-ud-train.conllu", "none"], "fi-ud-train.conllu"),
        (["--from", "./open"], "the base open"),
        (["--text", "absent", "--teacher", "./open"], "the teacher open"),
        (["--word-list", "words", "--word-list-licence", SHARE_ALIKE], "the word list words"),
        (["--dictionary", "lemmas"], "the dictionary lemmas"),
    ],
)
def test_train_names_both_sources_and_the_remedy_before_any_work(folder, options, name):
    before, said = sorted(folder.iterdir()), train(*options, status=2)
    assert f"hu-ud-train.conllu ({NON_COMMERCIAL}) and {name} ({SHARE_ALIKE})" in said and "--private" in said
    assert sorted(folder.iterdir()) == before


def test_data_that_allows_no_derivatives_makes_only_a_private_bundle(folder):
    refusal = train(*QUICK, "--licence", "CC BY-NC-ND 4.0", status=2)
    assert "made from hu-ud-train.conllu (CC BY-NC-ND 4.0)" in refusal and "--private" in refusal
    train(*QUICK, "--licence", "CC BY-NC-ND 4.0", "--private")
    assert "private" in Bundle.open(folder / "out").manifest.licence


def test_a_recipe_is_refused_for_any_of_its_members_but_not_for_held_out_sentences(tmp_path):
    def recipe(*sources):
        members = [Member(code, [each]) for code, each in zip(("fi", "hu"), sources, strict=True)]
        return Recipe(members, "covington", PRESETS["default"], 1, tmp_path)

    gold = Source(none := Stored.of(()), licence=SHARE_ALIKE)
    recipe(gold, Source(none, Role.HELD_OUT, licence=NON_COMMERCIAL))
    teacher = {"teacher": {"model": "big", "licence": NON_COMMERCIAL}}
    with pytest.raises(UsageError, match=r"the teacher big \(.*\) and fi "):
        recipe(gold, Source(none, Role.MODEL_LABELLED, licence="CC0", record=teacher))


@pytest.mark.slow
@pytest.mark.parametrize("options", [["--from", "./open", "--private"], ["--from", "./mixed"]])
def test_the_manifest_says_that_a_bundle_of_conflicting_data_is_private(folder, options):
    said = train(*options, *QUICK)
    assert ("warning: the base mixed may not be passed on" in said) == ("--private" not in options)
    manifest = Bundle.open(folder / "out").manifest
    assert PRIVATE in manifest.licence and NON_COMMERCIAL in manifest.licence and manifest.is_restricted


def test_transfer_chooses_sources_that_suit_the_target_unless_they_are_named(folder):
    def ranked(*options, status=0):
        files = "--target", "ud/fi/fi-ud-train.conllu", "--treebank", "fi", "--sources", "ud"
        return udbox("transfer", *files, "--method", "similarity", *options, status=status)

    done = ranked("--rank-only")
    assert "et " in done.stdout and "hu " not in done.stdout and "with them: hu;" in done.stderr
    assert "hu " in ranked("--rank-only", "--private").stdout
    said = ranked("--only", "et,hu", "--output", "out", status=2).stderr
    assert f"hu ({NON_COMMERCIAL}) and fi-ud-train.conllu" in said and "source 1/" not in said


def test_prepare_joins_the_treebanks_that_can_share_a_bundle_unless_they_are_named(folder):
    def planned(*options, status=0):
        plan = "ud", "--output", "out", "--together", "all", "--dry-run", "--json"
        done = udbox("prepare", *plan, *options, status=status)
        return done.stdout and json.loads(done.stdout)[0]["note"], done.stderr

    codes, said = planned()
    assert codes == "et fi" and "with them: hu;" in said
    assert planned("--private")[0] == "et fi hu"
    assert f"hu ({NON_COMMERCIAL}) and fi (" in planned("--treebanks", "fi,et,hu", status=2)[1]


def test_credits_name_the_lists_the_text_and_the_models_that_a_bundle_learnt_from(tmp_path):
    def record(name, **more):
        return {"name": name, "licence": "CC0", "credit": f"{name}'s makers", **more}

    teacher = {"model": "big", "licence": "CC BY", "credit": "big's makers"}
    lists = {"word_list": record("words"), "dictionary": record("lemmas")}
    sources = [record("news", teacher=teacher), record("tales", teacher={**teacher})]
    data = {"sentences": 1, **lists, "sources": sources}
    copy_bundle(tmp_path / "b", training_data=data, provenance={"fine_tuned_from": {**teacher}})
    assert credits(models_in(tmp_path / "b")).splitlines()[-6:] == [
        "| Base model | big | CC BY | big's makers |",
        "| Dictionary of lemmas | lemmas | CC0 | lemmas's makers |",
        "| Raw text | news | CC0 | news's makers |",
        "| Raw text | tales | CC0 | tales's makers |",
        "| Teacher model | big | CC BY | big's makers |",
        "| Word list | words | CC0 | words's makers |",
    ]

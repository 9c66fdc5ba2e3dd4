import shutil

import pytest

from support import (
    FIXTURES,
    ROOT,
    TINY_BUNDLE,
    TINY_BUNDLES,
    conllu,
    copy_bundle,
    imported_by,
    sentences_of,
    toy_treebank,
    udbox,
    unsigned,
)
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.cli.models import describe
from udbox.pipeline import Pipeline
from udbox.routing.choice import choose_model
from udbox.routing.registry import COMPONENT_FILES, find_models
from udbox.task import catalogue
from udbox.util.errors import ModelError, OutputError


def assert_parses_raw_text_as_released(bundle):
    expected = bundle.with_suffix(".conllu").read_text()
    text = " ".join(line[9:] for line in expected.split("\n") if line.startswith("# text = "))
    assert unsigned(udbox("parse", "--model", bundle, stdin=text).stdout) == expected


def test_a_bundle_of_format_1_parses_as_it_did_when_released(tiny_bundle):
    assert_parses_raw_text_as_released(tiny_bundle)


def test_a_bundle_of_the_paper_preset_parses_as_it_did_when_released():
    assert_parses_raw_text_as_released(TINY_BUNDLE.with_name("bundle-format-2-paper"))


@pytest.mark.parametrize("name", ["bundle-format-1-tagger", "bundle-format-2", "bundle-format-2-best"])
def test_a_bundle_with_its_own_tagger_tags_and_parses_as_it_did_when_released(name):
    bundle = TINY_BUNDLE.with_name(name)
    expected = bundle.with_suffix(".conllu").read_text()
    sentences = sentences_of(expected)
    for word in (word for sentence in sentences for word in sentence.words):
        word[2:8] = "______"
    assert udbox("parse", "--model", bundle, stdin=conllu(sentences)).stdout == expected


@pytest.mark.slow
def test_the_shipped_bundles_are_whole_small_and_credited():
    models = find_models()
    assert {"en", "pt", "xx"} <= {model.path.name for model in models}
    assert len({model.name for model in models}) == len(models)
    assert [entry["defect"] for entry in describe(models) if entry["defect"]] == []
    assert sum(path.stat().st_size for path in (ROOT / "models").glob("*/*")) <= 200_000_000
    readme = (ROOT / "models" / "README.md").read_text()
    for model in models:
        assert model.manifest.licence and model.manifest.training_data["credit"]
        assert model.has_no_data or f"| `{model.name}` |" in readme
        assert model.language == "xx" or catalogue.language(model.language)


@pytest.mark.parametrize(
    ("source", "name"),
    [(each, name) for each in TINY_BUNDLES.values() for name in Bundle.open(each).manifest.files],
)
def test_a_flipped_bit_or_a_lost_file_is_noticed(tmp_path, source, name):
    path = copy_bundle(tmp_path / "toy", source=source) / name
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)
    with pytest.raises(ModelError, match=f"{path}: the file is damaged.*copy the bundle again"):
        Pipeline(Bundle.open(path.parent))
    path.unlink()
    with pytest.raises(ModelError, match=f"{name}: cannot read"):
        Pipeline(Bundle.open(path.parent))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 99}, r"model.yaml:\d+: the bundle has format 99.*upgrade udbox"),
        ({"parser": "malt"}, "no parser 'malt'"),
        ({"seed": [1]}, r"model.yaml:\d+: 'seed' must be a whole number"),
        ({"files": {"../secret": "0" * 64}}, "is not a file in the bundle"),
        ({"files": None}, "lists nothing"),
    ],
)
def test_a_bad_manifest_names_its_key(tmp_path, changes, message):
    with pytest.raises(ModelError, match=message):
        Pipeline(Bundle.open(copy_bundle(tmp_path / "toy", **changes)))


def test_rewriting_a_bundle_leaves_nothing_of_the_old_one(tmp_path, monkeypatch):
    tiny = Bundle.open(TINY_BUNDLE)
    for name in ("elsewhere", "current"):
        folder = copy_bundle(tmp_path / name, "zz_toy")
        monkeypatch.chdir(folder if name == "current" else tmp_path)
        write_bundle(folder, tiny.manifest, tiny.parser_files()).verify()
        assert {path.name for path in folder.iterdir()} == {"model.yaml", *tiny.parser_files()}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["current", "elsewhere"]


@pytest.mark.slow
def test_parsing_needs_no_dynet_and_the_supervisor_nothing_heavy():
    parsing = imported_by(
        "from udbox.cli import main; main(['parse', '-m', 'en'])", conllu(toy_treebank(1, 1))
    )
    assert "numpy" in parsing and not parsing & {"dynet", "_dynet", "onnx", "onnxruntime"}
    for bundle in (TINY_BUNDLES["dinn"], FIXTURES / "bundle-format-1"):
        command = f"from udbox.cli import main; main(['parse', '-m', '{bundle}'])"
        assert not imported_by(command, "Kalus merit.") & {"dynet", "_dynet", "onnx", "onnxruntime"}
    assert not imported_by("import udbox.cli.run") & {"numpy", "onnxruntime", "ufal"}


def test_a_damaged_bundle_can_be_replaced_but_not_another_treebanks(tmp_path, tiny_bundle):
    tiny, folder = Bundle.open(TINY_BUNDLE), copy_bundle(tmp_path / "hu", source=tiny_bundle)
    with pytest.raises(OutputError, match="another treebank, hu"):
        write_bundle(folder, tiny.manifest, tiny.parser_files())
    (folder / "model.yaml").unlink()
    write_bundle(folder, tiny.manifest, tiny.parser_files(), COMPONENT_FILES).verify()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bundle-format-1", "bundle-format-2-tokenizer", "bundle-format-4"])
def test_a_stored_bundle_parses_raw_text_as_it_did(name):
    expected = (FIXTURES / f"{name}.conllu").read_text()
    text = " ".join(line[9:] for line in expected.split("\n") if line.startswith("# text = "))
    assert unsigned(udbox("parse", "--model", FIXTURES / name, stdin=text).stdout) == expected


@pytest.mark.parametrize(
    ("language", "model"),
    [
        ("Czech", "cs_cac"),
        ("Georgian", "ka_glc"),  # it has less gold than ka_gnc, but also a teacher's trees
        ("Hebrew", "he_iahltwiki"),
        ("Hindi", "hi_hdtb"),
        ("Latin", "la_perseus"),
        ("Norwegian", "no_bokmaal"),
        ("Nynorsk", "no_nynorsk"),
        ("Polish", "pl_pdb"),  # the others have only short sentences, or Middle Polish
        ("Russian", "ru_gsd"),
        ("Ukrainian", "uk_parlamint"),
    ],
)
def test_a_bare_language_gets_its_best_general_shipped_model(language, model):
    assert choose_model(language).name == f"{model}.current"


def test_a_model_that_saw_no_treebank_displaces_none_by_its_conventions(tmp_path):
    taught = shutil.copytree(choose_model("hi.current").bundle.path, tmp_path / "taught")
    manifest = taught / "model.yaml"
    manifest.write_text(
        manifest.read_text("utf-8").replace("conventions: current", "conventions: '2017'"), "utf-8"
    )
    assert choose_model("hi_pud", [tmp_path], conventions="2017").name == "hi_hdtb.current"


def test_a_bare_code_gets_the_conventions_that_are_asked_for_before_its_own_treebank():
    assert choose_model("cs", conventions="2017").name == "cs_cac"
    assert choose_model("cs_pdtc", conventions="2017").name == "cs_pdtc.current"

"""scripts/build-models on toy data: a teacher, and a small bundle that it teaches."""

import subprocess
import sys
from importlib.util import find_spec

import pytest
import yaml

from shipped.text import mixed_texts, plainly_tokenized
from support import ROOT, conllu, copy_bundle, official_scores, toy_treebank, udbox
from tiny_encoder import make_encoder
from udbox.bundle.reading import Bundle
from udbox.formats.sentence import FORM

TEXT_COLUMNS = "language", "file", "words", "lines", "licence", "credit"


def write_index(folder, columns, rows):
    folder.mkdir(exist_ok=True)
    (folder / "INDEX.tsv").write_text("".join("\t".join(map(str, row)) + "\n" for row in (columns, *rows)))


@pytest.mark.slow
def test_one_command_trains_a_teacher_and_teaches_a_treebank_and_a_language_without_one(tmp_path):
    pytest.importorskip("torch")
    if not find_spec("wordfreq"):
        pytest.skip("needs wordfreq, of tools/shipped/requirements.txt")
    ud, text, models = tmp_path / "ud", tmp_path / "text", tmp_path / "models"
    columns = "code", "licence", "repository", "contributors"
    write_index(tmp_path / "old", columns, [])
    write_index(ud, columns, [("qaa_one", "CC BY 4.0", "one", "a model")])
    (ud / "one").mkdir()
    (ud / "one" / "qaa_one-ud-train.conllu").write_text(conllu(toy_treebank(600, 1)))
    rows = [(code, f"{code}/tales.txt", 2500, 500, "CC BY-SA 3.0", "another model") for code in ("qaa", "sw")]
    write_index(text, TEXT_COLUMNS, rows)
    for seed, (code, name, *_) in enumerate(rows):
        (text / code).mkdir()
        (text / name).write_text("\n".join(each.text() for each in toy_treebank(500, seed + 2)))
    make_encoder(tmp_path / "tiny")
    copy_bundle(models / "qaa_one.current", "qaa_one", las=1.0)
    keys, small = ["qaa_one.current", "sw.current"], {"lstm_units": 32, "batches_per_epoch": 25}
    plan = {
        "settings": small,
        "bundles": {
            "toy": {
                "serves": " ".join(keys),
                "text": dict.fromkeys(keys, 2000),
                **{"epochs": 3, "tokenizer_steps": 60, "second_stage_epochs": 1},
            }
        },
        "teachers": {"best": {"licence": "CC BY-SA 4.0", "epochs": 4, "no_data": {"sw": f"{keys[0]} xx"}}},
        "teaching": {
            "balance": 0.3,
            "settings": {**small, "context_size": 16, "layer_mix": False, "encoder_layers": 2},
            "most_words": {"current": 2000},
            "encoder": str(tmp_path / "tiny"),
        },
    }
    (tmp_path / "plan.yaml").write_text(yaml.safe_dump(plan))
    options = "--plan", tmp_path / "plan.yaml", "--work", tmp_path / "work", "--output", models
    command = sys.executable, ROOT / "scripts" / "build-models", tmp_path / "old", ud, text, *options
    subprocess.run(command, check=True)

    gold = toy_treebank(40, 9)
    (tmp_path / "gold.conllu").write_text(conllu(gold))
    for key, least in zip(keys, (90, 60), strict=True):
        manifest = Bundle.open(models / "toy", key).manifest
        (source,) = manifest.training_data["sources"]
        assert (source["role"], source["credit"]) == ("model-labelled", "another model")
        assert source["teacher"]["model"].startswith("best/") and manifest.licence == "CC BY-SA 3.0"
        parsed = udbox("parse", "-m", models / "toy" / key, stdin=" ".join(each.text() for each in gold))
        (tmp_path / "found.conllu").write_text(parsed.stdout)
        assert official_scores(tmp_path / "gold.conllu", tmp_path / "found.conllu")["LAS"] > least


def test_the_sources_of_text_that_the_licence_allows_give_equally_many_sentences(tmp_path):
    licences = {
        "tales": (100, 10, "CC BY (NC stories left out)"),
        "talk": (5000, 1000, "CC0 1.0"),
        "news": (900, 60, "CC BY-SA 4.0"),
        "quiz": (900, 90, "CC0 1.0 (Wikipedia passages CC BY-SA)"),
    }
    rows = [("qaa", f"qaa/{name}.txt", *each, "a model") for name, each in licences.items()]
    write_index(tmp_path, TEXT_COLUMNS, rows)

    def shares(licence):
        return {text.path.stem: words for text, words in mixed_texts(tmp_path, "qaa", 1000, licence)}

    assert shares("CC BY-SA 4.0") == {"tales": 100, "talk": 150, "news": 450, "quiz": 300}
    assert shares("CC BY-NC-SA 4.0") == {"tales": 100, "talk": 900}


def test_a_language_with_no_treebank_is_cut_at_spaces_and_punctuation():
    line = "«Ng'ombe wa-tatu»... 3.5 नदी।"
    (sentence,) = plainly_tokenized([line])
    assert [word[FORM] for word in sentence.words] == [
        "«",
        "Ng'ombe",
        "wa-tatu",
        "»",
        "...",
        "3.5",
        "नदी",
        "।",
    ]
    assert sentence.text() == line

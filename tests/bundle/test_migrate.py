"""What earlier formats stored, as the rest of udbox sees it. test_bundles.py has what it must parse."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from support import FIXTURES, TINY_BUNDLE
from udbox.bundle.migrate import current_file
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import FORM
from udbox.nn.weights import read_arrays
from udbox.pipeline import Pipeline
from udbox.taggers.tag_set import TagSet


def current(name, data):
    return current_file(name, data, Path(name), {}.get)


def test_a_bundle_of_format_1_gives_the_files_of_the_newest():
    old, new = (
        Bundle.open(each).parser_files() for each in (FIXTURES / "bundle-format-1-tagger", TINY_BUNDLE)
    )
    assert old.keys() == new.keys()
    for name in ("encoder.npz", "perceptrons.npz", "tagger.npz"):
        converted, written = (
            {key: (array.dtype.kind, array.shape) for key, array in read_arrays(files[name]).items()}
            for files in (old, new)
        )
        assert converted == written


def test_files_of_the_newest_format_are_left_as_they_are():
    for name, data in Bundle.open(FIXTURES / "bundle-format-1-tagger").parser_files().items():
        assert current(name, data) is data


def test_a_whole_dictionary_still_decides_even_if_a_form_is_named_like_a_newer_key():
    classes = {"lemma": [["lower", 0, "", 1, ""]], "upos": ["VERB"], "xpos": ["_"], "feats": ["_"]}
    stored = {"classes": classes, "dictionary": {"VERB": {"went": "go", "pass": "", "commonest": "common"}}}
    tag_set = TagSet.from_json(current("tags.json", json.dumps(stored).encode()))
    forms, scores = ["went", "WENT", "pass", "runs"], np.zeros((4, 1), np.float32)
    analyses = tag_set.analyses(forms, [[0, 0, 0, 0]] * 4, scores)
    assert [each[0] for each in analyses] == ["go", "go", "pass", "run"]
    assert tag_set.commonest_forms() == {"VERB": "went"}


def test_settings_have_today_s_names_and_what_they_once_implied():
    first, second = (Bundle.open(FIXTURES / f"bundle-format-{n}").manifest.settings for n in (1, 2))
    assert first.items() >= {"xpos_size": 4, "trigrams": 0, "own_tagger": False, "categories": False}.items()
    assert second.items() >= {"distance_features": True, "tag_dropout": 0.5, "categories": False}.items()
    assert not {"embedding_sizes", "second_chances", "situations"} & {*first, *second}


def test_a_bundle_of_format_1_that_lost_its_manifest_can_be_replaced(tmp_path):
    old, new = Bundle.open(FIXTURES / "bundle-format-1"), Bundle.open(TINY_BUNDLE)
    write_bundle(tmp_path / "toy", old.whole, old.stored_files())
    (tmp_path / "toy" / "model.yaml").unlink()
    write_bundle(tmp_path / "toy", new.whole, new.stored_files()).verify()
    assert not (tmp_path / "toy" / "encoder.onnx").exists()


def test_a_model_of_prefixes_alone_still_splits_the_tokens_that_it_did(tmp_path):
    weights = {"#1": -1, "wa kTrueFalse": 2, "wa bmerit": 2}
    stored = {
        "prefixes": [["", []], ["wa", ["wa"]]],
        "weights": weights,
        "stems": ["lus", "dor"],
        "tokens": ["wador"],
    }
    tiny = Bundle.open(TINY_BUNDLE)
    files = {**tiny.stored_files(), "prefixes.json": json.dumps(stored).encode()}
    bundle = write_bundle(tmp_path / "toy", tiny.whole, files, compress=["prefixes.json"])
    found = Pipeline(bundle).segmenter.segment(["walus wador wakus merit wakus"])
    assert " ".join(word[FORM] for each in found for word in each.words) == "wa lus wador wakus merit wa kus"


def test_a_model_that_borrowed_the_tokenizer_of_another_script_keeps_its_words_whole(tmp_path):
    """As the members of an earlier `best` did, for the languages of India."""
    lender = Bundle.open(FIXTURES / "bundle-format-2-tokenizer")
    expected = ["அவள்", "(", "நேற்று", ")", "ஒரு", "புத்தகம்", "வாங்கினாள்", ";", "அது", "புதியது", "."]
    text = "அவள் (நேற்று) ஒரு புத்தகம் வாங்கினாள்; அது புதியது."

    def words(**changes):
        manifest = replace(lender.whole, treebank="ta", scripts=("Tamil",), **changes)
        bundle = write_bundle(tmp_path / str(len(changes)), manifest, lender.stored_files())
        return [word[FORM] for each in Pipeline(bundle).segmenter.segment([text]) for word in each.words]

    assert words(train_sentences=0) == expected != words()

import runpy

import pytest

from support import ROOT, copy_bundle
from udbox.bundle.licences import (
    GPL,
    LGPL_LR,
    NON_COMMERCIAL,
    PRIVATE,
    SHARE_ALIKE,
    binding,
    combined_licence,
    compatible,
    conflict,
    is_open,
    may_learn_from,
)

BUILD = runpy.run_path(str(ROOT / "build_support.py"))
FREE = ["PD", "public domain", "CC0 1.0", "CC BY 2.0 FR", "cc-by-4.0", "MIT", "BSD-3-Clause", "Apache-2.0"]
SPELLINGS = {
    SHARE_ALIKE: ["CC BY-SA 3.0", "CC-BY-SA-4.0", "cc by sa", " CC BY-SA 4.0 International"],
    NON_COMMERCIAL: ["CC BY NC", "CC BY-NC 4.0", "CC BY-NC-SA 3.0 US", "CC_BY-NC-SA"],
    GPL: ["GNU GPL 3.0", "GPLv3", "GPL-3.0-or-later"],
    LGPL_LR: ["LGPLLR", "LGPL-LR"],
}


@pytest.mark.parametrize("bundle", SPELLINGS)
def test_a_bundle_learns_from_free_data_and_its_own_kind_and_the_gpl_also_from_share_alike(bundle):
    assert {binding(each) for each in SPELLINGS[bundle]} == {bundle}
    allowed = FREE + SPELLINGS[SHARE_ALIKE] * (bundle == GPL) + SPELLINGS[bundle]
    every = [*FREE, *(each for own in SPELLINGS.values() for each in own), "CC BY-ND 4.0", "not stated"]
    assert [each for each in every if may_learn_from(bundle, each)] == allowed
    assert not conflict(allowed) and combined_licence(allowed) == bundle


def test_a_conflict_is_between_known_licences():
    assert conflict(["CC BY 4.0; CC BY-SA 3.0", "CC BY-NC 4.0"]) == ("CC BY-NC 4.0", "CC BY-SA 3.0")
    assert conflict(["LGPLLR;GPLv3"]) and conflict([GPL, NON_COMMERCIAL]) and conflict([LGPL_LR, SHARE_ALIKE])
    assert combined_licence(["CC BY 4.0", "LGPLLR", GPL]) == "GNU GPL 3.0; LGPLLR"
    assert not conflict([SHARE_ALIKE, "not stated", "our own terms"])


def test_a_private_bundle_is_never_open():
    assert combined_licence(["CC0", PRIVATE]) == PRIVATE
    assert not is_open(combined_licence([SHARE_ALIKE, PRIVATE]))


def test_the_choice_among_sources_suits_what_is_fixed_and_leans_to_open():
    offered = {
        "sa": SHARE_ALIKE,
        "nc": NON_COMMERCIAL,
        "nc2": "CC BY-NC",
        "gpl": GPL,
        "by": "CC BY",
        "?": "?",
    }
    assert compatible(offered) == compatible(offered, [SHARE_ALIKE]) == ["sa", "by", "?"]
    assert compatible(offered, ["CC BY-NC-SA 3.0"]) == ["nc", "nc2", "by", "?"]
    assert compatible(offered, [GPL]) == ["sa", "gpl", "by", "?"]
    assert compatible(offered, [SHARE_ALIKE, PRIVATE]) == list(offered)
    assert compatible({"nc": NON_COMMERCIAL}, ["not stated"]) == ["nc"]
    assert compatible({"nc": NON_COMMERCIAL}, [SHARE_ALIKE]) == []


def test_every_licence_that_a_shipped_bundle_names_has_its_text():
    texts = BUILD["licence_texts"]("".join(each.read_text() for each in ROOT.glob("models/*/model.yaml")))
    assert "CC-BY-SA-4.0" in texts and [name for name, paths in texts.items() if not paths] == []


def test_each_distribution_gets_the_texts_of_its_own_bundles(tmp_path, monkeypatch):
    lists = {"word_list": {"licence": "BSD-3-Clause"}}
    for name, licence, more in (("free", SHARE_ALIKE, lists), ("academic", "CC BY-NC-SA 3.0 US", {})):
        copy_bundle(tmp_path / "models" / name, training_data={"sentences": 1, "licence": licence, **more})
    (tmp_path / "models" / "licences").mkdir()
    monkeypatch.setitem(BUILD["copy_models"].__globals__, "MODELS", tmp_path / "models")

    def texts(distribution):
        BUILD["copy_models"](tmp_path / "built", distribution)
        return {each.stem for each in (tmp_path / "built" / "licences").iterdir()}

    free, academic = texts("main"), texts("restricted")
    assert {"README", "CC-BY-SA-4.0", "BSD-3-Clause-UniDic", "MIT-spaCy"} <= free
    assert not any("NC" in each or "GPL" in each for each in free)
    assert academic == {"README", "CC-BY-NC-SA-3.0", "CC-BY-NC-SA-3.0-US"}

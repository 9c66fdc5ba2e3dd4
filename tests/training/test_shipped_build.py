"""Rebuilding a shipped bundle's network around the segmenters that it has."""

import pytest

from shipped.build import Build
from shipped.data import Source
from shipped.plan import BundlePlan, Plan
from support import ROOT, conllu, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.training.progress import Progress


@pytest.mark.slow
def test_a_network_is_trained_again_and_the_segmenters_stay(tmp_path):
    before, sources = Bundle.open(ROOT / "models" / "celtic").whole, []
    for seed, (key, member) in enumerate(before.treebanks.items()):
        (tmp_path / f"{member.treebank}-ud-train.conllu").write_text(conllu(toy_treebank(40, seed)))
        row = {"code": member.treebank, "licence": "CC0 1.0", "repository": key, "contributors": "a model"}
        sources.append(Source(key, tmp_path, row))
    plan = Plan({"celtic": BundlePlan(" ".join(before.treebanks), epochs=1, settings={"lstm_units": 16})})
    build = Build(plan, tmp_path / "work", "cpu", Progress(), segmenters_from=ROOT / "models")
    build.data.fill(sources, (), Progress())
    build.bundle("celtic", tmp_path / "models")

    after = Bundle.open(tmp_path / "models" / "celtic").whole
    changed = {name for name, checksum in before.files.items() if after.files.get(name) != checksum}
    assert "encoder.npz" in changed and {"refiner.npz", "ga.udpipe.model"} <= after.files.keys()
    assert not [name for name in changed if "refiner" in name or "udpipe" in name]
    assert after.treebanks["ga"].provenance == before.treebanks["ga"].provenance

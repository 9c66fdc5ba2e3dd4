"""Every way of training writes a bundle with the same components."""

import pytest

from shipped.build import Build
from shipped.data import Source
from shipped.plan import BundlePlan, Plan
from support import conllu, toy_treebank, udbox
from udbox.bundle.reading import Bundle
from udbox.training.progress import Progress

SHARED = {"udpipe.model", "marks.json", "exceptions.json", "labels.json", "confidence.json", "seen.bin"}
SHARED |= {"lexicon.json", "encoder.npz", "tagger.npz", "tags.json"}
OWN = {"covington": {"perceptrons.npz"}, "dinn": {"design.json", "network.npz", "tagger-lexicon.json"}}
SIZES = {"covington": ["lstm_units=8"], "dinn": ["hidden_units=8", "tagger_lstm_units=8", "training_beam=2"]}
QUICK = ["udpipe_tagger=false", "second_stage_epochs=0", "batches_per_epoch=10"]
QUICK += ["tokenizer_dimension=16"]


def settings(*assignments):
    return [word for each in assignments for word in ("--set", each)]


def components(bundle):
    """Without the files that only tell one member of a bundle from another."""
    return set(Bundle.open(bundle).manifest.files) - {"treebank.npz", "treebank-row.npz", "classes.npz"}


@pytest.mark.slow
@pytest.mark.parametrize("parser", OWN)
def test_every_way_of_training_writes_the_same_components(tmp_path, parser):
    (release := tmp_path / "release").mkdir()
    for name, count in (("qaa-ud-train", 1000), ("qaa-ud-dev", 20), ("qab-ud-train", 20)):
        (release / f"{name}.conllu").write_text(conllu(toy_treebank(count, count)))
    train, dev, other = (
        release / f"{name}.conllu" for name in ("qaa-ud-train", "qaa-ud-dev", "qab-ud-train")
    )
    (tmp_path / "text").write_text("".join(f"{each.text()}\n" for each in toy_treebank(20, 5)))
    new = ["--parser", parser, *settings(*SIZES[parser])]
    given = ["--udpipe", tmp_path / "alone" / "udpipe.model"]
    ways = {
        "alone": ["train", "--train", train, "--dev", dev, *new],
        "no-dev": ["train", "--train", train, *new, *given],
        "also": ["train", "--train", train, "--also", "qab", other, "none", *new],
        "from": ["train", "--train", train, "--dev", dev, "--from", tmp_path / "alone"],
        "taught": [
            "train",
            "--train",
            train,
            "--text",
            tmp_path / "text",
            "--teacher",
            tmp_path / "alone",
            *new,
            *given,
        ],
        "transfer": [
            "transfer",
            "--target",
            train,
            "--dev",
            dev,
            "--sources",
            release,
            "--method",
            "similarity",
            *new,
            *given,
        ],
    }
    for name, command in ways.items():
        udbox(*command, "--treebank", "qaa", "--output", tmp_path / name, "--epochs", 1, *settings(*QUICK))
    found = {name: components(tmp_path / name) for name in ways}

    prepared = tmp_path / "prepared"
    udbox(
        "prepare", release, "--treebanks", "qaa", "--output", prepared, "--epochs", 1, *new, *settings(*QUICK)
    )
    found["prepare"] = components(next(prepared.glob("qaa*")))
    if parser == "covington":
        quick = {"epochs": 1, "tokenizer_steps": 60, "second_stage_epochs": 0, "settings": {"lstm_units": 8}}
        build = Build(
            Plan({"qaa": BundlePlan("qaa", **quick)}), tmp_path / "work", "cpu", Progress(), tmp_path
        )
        (tmp_path / "INDEX.tsv").touch()
        row = {"code": "qaa", "licence": "CC0 1.0", "repository": "qaa", "contributors": "a model"}
        build.data.fill([Source("qaa", release, row)], (), Progress())
        build.bundle("qaa", tmp_path / "shipped")
        found["shipped"] = components(tmp_path / "shipped" / "qaa")
    assert found == dict.fromkeys(found, SHARED | OWN[parser])

"""Bundle format 3: several treebanks in one folder, and compressed files."""

import lzma
import os
import pickle
import shutil
from dataclasses import replace

import pytest
import yaml

from support import FIXTURES, conllu
from udbox.bundle import reading
from udbox.bundle.manifest import Member
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.pipeline import Pipeline
from udbox.routing.registry import models_in
from udbox.util.errors import ModelError, OutputError
from udbox.util.files import TextSource

FORMAT_3 = FIXTURES / "bundle-format-3"
FILES = {
    "encoder.npz": b"shared",
    "tags.json": b"shared tags",
    "de.tags.json": b"2017 tags",
    "de.udpipe.model": b"tokenizer",
    "de.refiner.npz": b"refiner",
    "de.current.tags.json": b"current tags",
}


def write(folder, files=FILES, **options):
    members = {
        "de": Member("de", 10, {"words": 100, "parts": ["dev"], "licence": "CC BY 4.0"}, tagger="udpipe"),
        "de.current": Member("de_gsd", 20, {}, {"LAS": 70.0}, "current", ("Latin",), provenance={"b": 2}),
        "no": Member("no", 30, {}),
    }
    manifest = replace(
        Bundle.open(FORMAT_3).whole,
        treebank="de",
        treebanks=members,
        training_data={"licence": "CC BY-NC-SA 4.0"},
        provenance={"a": 1},
    )
    write_bundle(folder, manifest, files, **options)
    return Bundle.open(folder)


def edit(folder, change):
    values = yaml.safe_load((folder / "model.yaml").read_text())
    change(values)
    (folder / "model.yaml").write_text(yaml.safe_dump(values))


def test_each_member_of_the_fixture_parses_as_it_did_when_released():
    expected = FORMAT_3.with_suffix(".conllu").read_text()
    text = " ".join(line[9:] for line in expected.split("\n") if line.startswith("# text = "))

    def parse(bundle):
        pipeline = Pipeline(bundle)
        return conllu(pipeline.annotate(pipeline.read(TextSource.of(text), "text")))

    assert parse(Bundle.open(FORMAT_3)) == expected
    for tag in ("NO", "AD", "VE", "PU", "DE"):
        expected = expected.replace(f"\t{tag}\t", f"\t{tag.lower()}\t")
    assert parse(Bundle.open(FORMAT_3, "qaa_toy.current")) == expected


@pytest.mark.parametrize("compress", [(), ("tags.json", "refiner.npz", "udpipe.model")])
def test_a_member_has_the_shared_files_and_its_own(tmp_path, compress):
    de = write(tmp_path / "family", compress=compress)
    current, no = de.for_treebank("de.current"), de.for_treebank("no")
    assert (tmp_path / "family" / "de.tags.json.xz").exists() == bool(compress)
    assert de.parser_files() == {"encoder.npz": b"shared", "tags.json": b"2017 tags"}
    assert current.parser_files() == {"encoder.npz": b"shared", "tags.json": b"current tags"}
    assert no.parser_files() == {"encoder.npz": b"shared", "tags.json": b"shared tags"}
    assert (de.read("refiner.npz"), no.read("refiner.npz")) == (b"refiner", None)
    assert de.udpipe_path().read_bytes() == b"tokenizer" and not no.manifest.has_udpipe


def test_a_view_has_its_members_record_and_the_bundles_licence(tmp_path):
    de = write(tmp_path / "family")
    view = pickle.loads(pickle.dumps(de.for_treebank("de.current"))).absolute()
    assert view == Bundle.open(tmp_path / "family", "de.current") != de
    manifest = view.manifest
    assert (manifest.treebank, manifest.conventions, manifest.scripts) == ("de_gsd", "current", ("Latin",))
    assert (manifest.dev_las, manifest.tagger, manifest.provenance) == (70, "own", {"a": 1, "b": 2})
    assert (de.key, de.manifest.parts, de.manifest.tagger) == ("de", ("dev",), "udpipe")
    assert de.manifest.licence == "CC BY-NC-SA 4.0" and de.manifest.is_restricted
    with pytest.raises(ModelError, match=r"no member 'fr'; it has de, de\.current, no"):
        de.for_treebank("fr")


def test_one_members_damage_spares_the_others(tmp_path):
    de = write(tmp_path / "family")
    (tmp_path / "family" / "de.tags.json").write_text("cut")
    de.for_treebank("no").verify()
    with pytest.raises(ModelError, match=r"de\.tags\.json: the file is damaged"):
        de.parser_files()


def test_a_lost_manifest_leaves_its_members_listed_as_damaged(tmp_path):
    write(tmp_path / "family", compress=["tags.json"])
    (tmp_path / "family" / "model.yaml").unlink()
    found = [(m.name, m.treebank, m.conventions, bool(m.defect)) for m in models_in(tmp_path / "family")]
    assert found == [("de", "de", "2017", True), ("de.current", "de", "current", True)]


def test_a_bundle_is_written_again_whole_or_as_one_member(tmp_path):
    de = write(tmp_path / "family", compress=["tags.json"])
    assert (
        write_bundle(de.path, de.whole, de.stored_files(), compress=["tags.json"]).whole.files
        == de.whole.files
    )
    with pytest.raises(OutputError, match="another treebank, no"):
        write_bundle(de.path, de.manifest, de.parser_files())
    write_bundle(tmp_path / "alone", de.manifest, de.parser_files())
    alone = Bundle.open(tmp_path / "alone")
    assert (alone.key, alone.manifest.train_words, alone.parser_files()) == (None, 100, de.parser_files())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"not xz at all, only text", "is damaged"),
        (lzma.compress(b"cut short")[:-9], "is damaged"),
        (lzma.compress(b"one") + lzma.compress(b"two"), "is damaged"),
        (lzma.compress(bytes(5000)), "unpacks to more than the limit"),
    ],
    ids=range(4),
)
def test_bad_xz_with_the_right_checksum_is_refused(tmp_path, monkeypatch, data, message):
    monkeypatch.setattr(reading, "MAX_UNPACKED_BYTES", 4096)
    with pytest.raises(ModelError, match=rf"lexicon\.json\.xz: .*{message}"):
        write(tmp_path / "family", {"lexicon.json.xz": data}).parser_files()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda top: top.update(treebank="fr"), "default treebank 'fr' is not among"),
        (lambda top: top.update(treebanks=["de"]), "'treebanks' must hold"),
        (lambda top: top["treebanks"].update({"../de": {}}), "is not a treebank's key"),
        (lambda top: top["treebanks"].update(fr=None), "'treebank' has no value"),
        (lambda top: top["treebanks"]["de"].update(conventions=2018), "use 2017 or current"),
        (lambda top: top["treebanks"]["de"]["training_data"].update(parts=["test"]), "no part 'test'"),
        (lambda top: top["files"].update({"tags.json.xz": "a" * 64}), "both plain and compressed"),
        (lambda top: top["files"].update({"no.udpipe.model.xz": "a" * 64}), "cannot be stored compressed"),
    ],
    ids=range(8),
)
def test_a_bad_member_is_named_by_its_line(tmp_path, change, message):
    edit(write(tmp_path / "family").path, change)
    with pytest.raises(ModelError, match=rf"model\.yaml:\d+: .*{message}"):
        Bundle.open(tmp_path / "family")


@pytest.mark.parametrize("name", ["model.yaml", "encoder.npz", "udpipe.model", "lexicon.json.xz"])
def test_a_pipe_in_a_bundle_is_refused_at_once(tmp_path, name):
    folder = shutil.copytree(FORMAT_3, tmp_path / "toy")
    (folder / name).unlink()
    os.mkfifo(folder / name)
    for read in (Bundle.verify, Bundle.parser_files):
        with pytest.raises(ModelError, match=f"{name}: this is a pipe"):
            read(Bundle.open(folder))


def test_a_pipe_in_an_encoder_is_refused_at_once(tmp_path):
    for name in ("bundle-format-2-best", "encoders"):
        shutil.copytree(FIXTURES / name, tmp_path / name)
    (path,) = tmp_path.glob("encoders/*/tokenizer.json")
    path.unlink()
    os.mkfifo(path)
    with pytest.raises(ModelError, match="this is a pipe"):
        Bundle.open(tmp_path / "bundle-format-2-best").verify()

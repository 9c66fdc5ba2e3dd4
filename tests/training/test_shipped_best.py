"""The shipped teachers, on the real encoder from the Hugging Face Hub."""

import pytest

from support import EXAMPLE, ROOT, TRUTH, needs_downloads, official_scores, read_report, sentences_of, udbox
from udbox.bundle.licences import GPL, LGPL_LR, NON_COMMERCIAL, SHARE_ALIKE, binding, may_learn_from
from udbox.bundle.reading import Bundle
from udbox.formats.sentence import DEPREL
from udbox.routing.registry import find_models
from udbox.training.download import completed

pytestmark = pytest.mark.slow

TEACHERS = {"best": SHARE_ALIKE, "best-nc": NON_COMMERCIAL, "best-gpl": GPL, "best-lgpllr": LGPL_LR}


@pytest.mark.parametrize(("name", "licence"), TEACHERS.items())
def test_one_licence_covers_all_that_a_teacher_learnt_from(name, licence):
    bundle = Bundle.open(ROOT / "models" / name)
    bundle.stored_files()
    own = [each.training_data for each in bundle.whole.treebanks.values() if each.train_sentences]
    data = [*own, *bundle.whole.training_data.get("sources", ())]
    assert binding(bundle.whole.licence) == licence
    assert len(data) > 3 and all(may_learn_from(licence, each["licence"]) for each in data)


def test_the_open_teacher_needs_no_restricted_model():
    best, small = Bundle.open(ROOT / "models" / "best"), {each.name: each for each in find_models()}
    open_ones = {name: each for name, each in small.items() if not each.manifest.is_restricted}
    manifest, files = completed(best, open_ones)
    assert (manifest, files) == completed(best, small)
    assert {"ar", "hi", "sw", "de_gsd.current", "zh_gsdsimp.current"} <= set(manifest.treebanks)


@needs_downloads
def test_once_downloaded_it_runs_a_task_and_parses_a_language_with_no_treebank(tmp_path, monkeypatch):
    models, output = tmp_path / "models", tmp_path / "out"
    udbox("download", "best", "--output", models)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    udbox("run", "--input", EXAMPLE, "--output", output, "--models", models)
    assert {entry["status"] for entry in read_report(output).values()} == {"ok"}
    assert official_scores(TRUTH / "en_pud.conllu", output / "en_pud.conllu")["LAS"] > 80

    def parsed(model, text):
        done = udbox("parse", "-m", model, "--models", models, stdin=text)
        assert ("saw no treebank" in done.stderr) == (model == "best/hi")
        return [word[DEPREL] for word in sentences_of(done.stdout)[0].words]

    for model in ("Hindi", "best/hi"):
        subject, _, _, *rest = parsed(model, "किसान ने पुराना पेड़ काटा।")
        assert [subject, *rest] == ["nsubj", "obj", "root", "punct"]
    assert parsed("Hindi", "लड़की ने नई किताब खरीदी।") == ["nsubj", "case", "amod", "obj", "root", "punct"]

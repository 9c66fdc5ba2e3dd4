"""The shipped `best`, on the real encoder from the Hugging Face Hub."""

import pytest

from support import EXAMPLE, ROOT, TRUTH, needs_downloads, official_scores, read_report, sentences_of, udbox
from udbox.bundle.reading import Bundle
from udbox.formats.sentence import DEPREL, FORM

pytestmark = pytest.mark.slow


def test_it_claims_only_the_treebanks_that_it_wins():
    best = Bundle.open(ROOT / "models" / "best")
    best.stored_files()
    scores = [member.dev_scores for member in best.whole.treebanks.values() if member.dev_scores["LAS"]]
    assert len(scores) > 100 and all(each["LAS"] > each["small_model_LAS"] for each in scores)
    assert best.whole.is_restricted and {"ar", "hi"} <= set(best.treebanks) and "got" not in best.treebanks


@needs_downloads
def test_once_downloaded_it_runs_a_task_and_parses_a_language_with_no_treebank(tmp_path, monkeypatch):
    models, output = tmp_path / "models", tmp_path / "out"
    udbox("download", "best", "--output", models)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    udbox("run", "--input", EXAMPLE, "--output", output, "--models", models)
    assert {entry["status"] for entry in read_report(output).values()} == {"ok"}
    assert official_scores(TRUTH / "en_pud.conllu", output / "en_pud.conllu")["LAS"] > 80

    parsed = udbox("parse", "-m", "Hindi", "--models", models, stdin="किसान ने पुराना पेड़ काटा।")
    labels = {word[FORM]: word[DEPREL] for word in sentences_of(parsed.stdout)[0].words}
    assert [labels[form] for form in ("किसान", "पुराना", "काटा")] == ["nsubj", "amod", "root"]

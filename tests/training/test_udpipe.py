"""Loading UDPipe's models, and training them on words that UDPipe itself cannot store."""

import io
import os
import shutil
import tempfile

import pytest

from support import TINY_BUNDLE, toy_treebank
from udbox.formats.sentence import FEATS, FORM, LEMMA, MISC, UPOS, XPOS, Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.nn.runtime.udpipe_file import tokenizer_model
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.taggers.udpipe import UDPipeTagger
from udbox.training.progress import Progress
from udbox.training.udpipe import UDPipeSettings, check_job, train_udpipe, untrained_tokenizer
from udbox.training.udpipe_data import for_udpipe
from udbox.training.udpipe_models import loaded
from udbox.util.errors import ModelError

MODEL = TINY_BUNDLE / "udpipe.model"
TEXT = " ".join(each.text() for each in toy_treebank(30, 1))


def test_the_tokenizer_alone_segments_as_the_whole_model_does():
    alone, whole = UDPipe(MODEL, only_tokenizer=True), UDPipe(MODEL)
    sentences = UDPipeTokenizer(alone).tokenize(TEXT)
    assert sentences == UDPipeTokenizer(whole).tokenize(TEXT)
    assert whole.has_tagger() and not alone.has_tagger()
    with pytest.raises(ModelError, match="cannot tag"):
        UDPipeTagger(alone).tag(sentences[0], False)


def test_a_model_with_only_a_tokenizer_is_accepted(tmp_path):
    (tmp_path / "model").write_bytes(tokenizer_model(io.BytesIO(MODEL.read_bytes())))
    assert check_job(str(tmp_path / "model")) is False
    assert UDPipeTokenizer(UDPipe(tmp_path / "model", only_tokenizer=True)).tokenize(TEXT)


@pytest.mark.parametrize("name", ["modèle", os.fsdecode(b"mod\xe8le")])
def test_a_model_loads_under_any_name(tmp_path, name):
    try:
        shutil.copy(MODEL, tmp_path / name)
    except OSError:
        pytest.skip("the file system takes only UTF-8 names")
    assert UDPipe(tmp_path / name).has_tagger()


def test_the_tokenizer_loads_without_a_folder_to_write_to(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert UDPipeTokenizer(UDPipe(MODEL, only_tokenizer=True)).tokenize(TEXT)


def test_misc_is_read_by_its_keys():
    sentence = Sentence.from_forms(["Boats", "sail", "."])
    sentence.words[0][MISC], sentence.words[1][MISC] = "CorrectSpaceAfter=No", "A=b|SpaceAfter=No"
    assert [line.split("\t")[MISC] for line in for_udpipe(sentence, False).splitlines()[:2]] == [
        "_",
        "SpaceAfter=No",
    ]


def sentence_of(forms, lemma=None, **columns):
    sentence = Sentence.from_forms(forms)
    for word in sentence.words:
        word[LEMMA], word[UPOS] = lemma or word[FORM], columns.get("upos", "X")
        word[XPOS], word[FEATS] = columns.get("xpos", "_"), columns.get("feats", "_")
    return sentence


def awkward_sentences():
    names = [chr(0x4E00 + number) * 4 for number in range(900)]
    contraction = sentence_of(["a"] * 300)
    contraction.rows.insert(0, ["1-300", "aa", *"________"])
    long_contraction = sentence_of(["b" * 300, "c"])
    long_contraction.rows.insert(0, ["1-2", "b" * 300 + "c", *"________"])
    return [
        sentence_of(["https://example.org/" + "p" * 300, "ж" * 160, "a\0b"]),
        sentence_of(["short"], lemma="l" * 300),
        sentence_of(["tagged"], upos="U" * 300, xpos="X" * 300),
        sentence_of(["featured"], feats="|".join(f"Feature{number}=Yes" for number in range(30))),
        *(sentence_of([name], lemma="unknown") for name in names[:300]),
        *(sentence_of([name], lemma="a,b;c~") for name in names[300:600]),
        *(sentence_of([name], lemma="_") for name in names[600:]),
        *(sentence_of(["same"], lemma=name) for name in names[:300]),
        contraction,
        long_contraction,
    ]


@pytest.mark.slow
def test_the_tagger_trains_on_any_word():
    train = toy_treebank(30, 1) + awkward_sentences()
    tagger = UDPipeTagger(loaded(train_udpipe(train, [], UDPipeSettings(0, 1), Progress())))
    sentence = Sentence.from_forms(["一一一一", "https://example.org/" + "p" * 300])
    tagger.tag(sentence, replace_lemmas=True)
    assert [word[LEMMA] for word in sentence.words] == ["unknown", sentence.words[1][FORM]]


@pytest.mark.slow
def test_the_tokenizer_trains_on_any_word():
    assert UDPipeTokenizer(loaded(untrained_tokenizer(awkward_sentences()))).tokenize(TEXT)

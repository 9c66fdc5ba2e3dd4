import io
import os
import signal
import subprocess
import time
from functools import partial

import psutil
import pytest

from support import (
    TINY_BUNDLE,
    UDBOX,
    conllu,
    official_scores,
    sentences_of,
    toy_treebank,
    udbox,
    wait_until,
    without_tree,
)
from udbox.formats.trees import checked_heads
from udbox.nn.runtime.udpipe import UDPipe
from udbox.nn.runtime.udpipe_file import tokenizer_model
from udbox.pipeline import MAX_SENTENCE_WORDS
from udbox.util.errors import ModelError

ODD_FILE = """\
# newdoc
#no space, no equals sign
# text = 10 000 _ #1 didn't
1\t10  000\t10 000\tNUM\tCD\tZ=b=c|A=1\t{}\t{}\t_\tA=b=c|odd
2\t_\t_\tSYM\t_\t_\t{}\t{}\t1:dep\t_
2.1\tghost\t_\t_\t_\t_\t_\t_\t1:conj\t_
3\t#1\u2028\u0085\u200b\u00ad\u00a0x\t_\tNOUN\tNN\t_\t{}\t{}\t_\t_
4-5\tdidn't\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No
4\tdid\tdo\tVERB\tVBD\t_\t{}\t{}\t_\t_
5\tn't\tnot\tPART\tRB\t_\t{}\t{}\t_\t_

"""


def test_only_head_and_deprel_change_and_the_inputs_tree_is_not_read(tiny_bundle):
    parsed = udbox("parse", "-m", tiny_bundle, stdin=ODD_FILE.format(*"_" * 10)).stdout
    tree = [column for word in sentences_of(parsed)[0].words for column in word[6:8]]
    assert parsed == ODD_FILE.format(*tree) and tree[::2].count("0") == 1
    assert udbox("parse", "-m", tiny_bundle, stdin=ODD_FILE.format(*["99", "nonsense"] * 5)).stdout == parsed


def test_text_and_horizontal_input(english):
    gold = conllu(english)
    text = udbox(
        "parse", "-m", "en", "--from", "text", stdin=" ".join(each.text() for each in english)
    ).stdout
    lines = "\n".join(" ".join(word[1] for word in sentence.words) for sentence in english)
    horizontal = udbox("parse", "-m", "en_ewt", "--from", "horizontal", stdin=lines).stdout
    for scores in (official_scores(gold, text), official_scores(gold, horizontal)):
        assert scores["Words"] == 100 and scores["UPOS"] > 90 and scores["LAS"] > 80


def test_a_sentence_is_tagged_if_it_has_no_tags_or_if_asked(english):
    odd, untagged = english[0], english[0].copy()
    for one, other in zip(odd.words, untagged.words, strict=True):
        one[3], other[2:6] = "X", ["kept", "_", "_", "_"]

    def first_words(*arguments):
        parsed = udbox("parse", "-m", "en", *arguments, stdin=conllu([odd, untagged])).stdout
        return [sentence.words[0][2:4] for sentence in sentences_of(parsed)]

    assert first_words() == [["the", "X"], ["kept", "DET"]]
    assert first_words("--tagger", "udpipe") == [["the", "DET"], ["the", "DET"]]


def test_jobs_do_not_change_the_output(tiny_bundle):
    text = conllu(map(without_tree, toy_treebank(3000, 5)))
    alone, together = (
        udbox("parse", "-m", tiny_bundle, "--jobs", jobs, stdin=text).stdout for jobs in (1, 2)
    )
    assert alone == together and len(sentences_of(alone)) == 3000


def test_a_file_can_be_parsed_onto_itself_and_survives_an_error(tmp_path, english):
    path = tmp_path / "en.conllu"
    path.write_text(conllu(map(without_tree, english)))
    udbox("parse", "-m", "en", "-o", path, path)
    parsed = path.read_text()
    assert official_scores(conllu(english), parsed)["LAS"] > 80
    udbox("parse", "-m", "en", "-o", path, stdin=parsed + "broken\n", status=2)
    assert path.read_text() == parsed and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-m", "klingon"], "there is no model 'klingon'; give a bundle's folder, or a model's name (en"),
        (["-m", "en", "missing.txt"], "missing.txt: cannot read the file"),
        (["-m", "en", "-o", "no/folder/out"], "no/folder/out: cannot write here"),
        (["-m", TINY_BUNDLE, "--tagger", "own"], "no tagger of its own"),
    ],
)
def test_mistakes_get_one_message(arguments, message):
    error = udbox("parse", *arguments, stdin="Hello.", status=2).stderr
    assert message in error and error.count("\n") == 1


def test_text_is_not_replaced_by_its_parse(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Dogs bark.")
    udbox("parse", "-m", "en", "-o", path, path, status=2)
    assert path.read_text() == "Dogs bark."


def test_conllu_that_has_lost_its_tabs_is_not_taken_for_text(english):
    error = udbox("parse", "-m", "en", stdin=conllu(english).replace("\t", " "), status=2).stderr
    assert "<stdin>:3: the columns are separated by spaces" in error


def test_a_sentence_over_the_length_limit_is_one_tree_from_any_parser(tiny_bundle):
    words = [word[1] for sentence in toy_treebank(800, 1) for word in sentence.words][
        : MAX_SENTENCE_WORDS + 1
    ]
    done = udbox("parse", "-m", tiny_bundle, "--from", "horizontal", stdin=" ".join(words))
    (sentence,) = sentences_of(done.stdout)
    assert len(checked_heads(sentence, "output")) == len(words) and "in pieces" in done.stderr


def test_udpipes_tokenizer_alone_segments_as_the_whole_model_does():
    path, text = TINY_BUNDLE / "udpipe.model", " ".join(each.text() for each in toy_treebank(30, 1))
    alone = UDPipe(path, only_tokenizer=True)
    sentences = alone.tokenize(text)
    assert sentences == UDPipe(path).tokenize(text) and any(
        "-" in row[0] for each in sentences for row in each.rows
    )
    with pytest.raises(ModelError, match="cannot tag"):
        alone.tag(sentences[0], False)
    data = path.read_bytes()
    size = len(tokenizer_model(io.BytesIO(data))) - 2
    assert not any(tokenizer_model(io.BytesIO(data[:cut])) for cut in (0, 24, 30, size // 2, size - 1))


@pytest.mark.parametrize("is_working", [False, True])
def test_ctrl_c_however_early_or_often_ends_the_jobs_quietly(tmp_path, is_working):
    (tmp_path / "in").write_text(conllu(map(without_tree, toy_treebank(500, 5))) * 100)
    command = [*UDBOX, "parse", "-m", TINY_BUNDLE, "--jobs", "2", "-o", "out", "in"]
    hearing = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background test would ignore it
    process = subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=hearing
    )
    wait_until(lambda: len(psutil.Process(process.pid).children()) == 3)  # with multiprocessing's tracker
    wait_until(lambda: not is_working or any(path.stat().st_size for path in tmp_path.glob(".*-partial")))
    for _ in range(2):
        os.killpg(process.pid, signal.SIGINT)
        time.sleep(0.02)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode in (130, -signal.SIGINT) and [path.name for path in tmp_path.iterdir()] == [
        "in"
    ]

import hashlib
import os
import re
import signal
import subprocess
import time
from functools import partial

import psutil
import pytest
import yaml
from parse_command import parse as parse

import udbox as api
from support import (
    TINY_BUNDLE,
    TINY_BUNDLES,
    UDBOX,
    conllu,
    copy_bundle,
    official_scores,
    sentences_of,
    toy_treebank,
    udbox,
    unsigned,
    wait_until,
    without_tree,
)
from udbox.formats.sentence import Sentence
from udbox.formats.trees import checked_heads
from udbox.nn.runtime.udpipe_file import tokenizer_model
from udbox.pipeline import MAX_SENTENCE_WORDS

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


def test_the_users_values_stay_and_the_inputs_tree_is_not_read(parse, tiny_bundle):
    parsed = parse("--keep-deps", model=tiny_bundle, text=ODD_FILE.format(*"_" * 10)).out
    tree = [column for word in sentences_of(parsed)[0].words for column in word[6:8]]
    assert parsed == ODD_FILE.format(*tree) and tree[::2].count("0") == 1
    assert (
        parse("--keep-deps", model=tiny_bundle, text=ODD_FILE.format(*["99", "nonsense"] * 5)).out == parsed
    )


@pytest.mark.parametrize("copies", [2, 400])  # a large file takes the compiled path
def test_what_described_the_old_tree_goes_unless_it_is_kept(parse, copies):
    text = ODD_FILE.format(*"_" * 10) * copies
    output = parse(text=text).out
    assert {row[8] for each in sentences_of(output) for row in each.rows} == {"_"} and "ghost" not in output
    assert parse("--drop-deps", text=text).out == output
    confident = parse("--confidence", text=text).out
    assert "Confidence=" in confident and parse(text=confident).out == output
    assert parse("--keep-deps", text=confident).out == confident


def test_conllu_plus_is_read_by_its_columns_and_keeps_them(parse):
    def as_plus(text):
        order = [1, 0, 3, 6, 7, 10, 2, 4, 5]
        rows = ([*line.split("\t"), "1:VID"] for line in text.split("\n"))
        lines = ("\t".join(row[at] for at in order) if len(row) == 11 else row[0] for row in rows)
        return "# global.columns = FORM ID UPOS HEAD DEPREL PARSEME:MWE LEMMA XPOS FEATS\n" + "\n".join(lines)

    plain = conllu(map(without_tree, toy_treebank(5, 1)))
    parsed = parse(text=plain).out
    assert parse(text=as_plus(plain)).out == as_plus(parsed)
    assert conllu(sentences_of(as_plus(parsed))) == parsed.replace("SpaceAfter=No", "_")
    token_lists = list(api.load(TINY_BUNDLE).parse_file("input"))
    assert "".join(each.serialize() for each in token_lists) == as_plus(parsed)
    assert token_lists[0][0]["parseme:mwe"] == "1:VID"


def test_a_comment_after_the_last_sentence_is_kept(parse):
    text = conllu(toy_treebank(1, 1))
    parsed = parse(text=text).out
    assert parse(text=f"{text}# end of part one\n").out == f"{parsed}# end of part one\n"
    toy = api.load(TINY_BUNDLE)
    assert len(list(toy.parse_file("input"))) == 1
    assert toy.warnings[0].startswith(f"input:{text.count(chr(10)) + 1}: a comment after the last sentence")


@pytest.mark.parametrize("input_format", ["text", "lines", "horizontal"])
def test_a_file_is_what_the_user_says_it_is(parse, input_format):
    table = "1\tOslo\tNorway\t709000\t454\t1040\tyes\tno\t23\tnorth\nThe table lists our ports.\n"
    output, messages = parse("--from", input_format, text=table)
    assert "".join(word[1] for each in sentences_of(output) for word in each.words) == "".join(table.split())
    assert messages.count("begins like CoNLL-U") == 1


@pytest.mark.parametrize(
    ("misc", "space"),
    [
        ("CorrectSpaceAfter=No", " "),
        ("SpaceAfter=Not", " "),
        ("Note=SpaceAfter=No", " "),
        ("OldSpacesAfter=\u00a0", " "),
        ("CorrectSpaceAfter=Yes|SpaceAfter=No", ""),
        ("A=b|SpacesAfter=\u00a0|C=d", "\u00a0"),
    ],
)
def test_misc_is_read_by_keys(misc, space):
    sentence = Sentence.from_forms(["Boats", "sail"])
    sentence.words[0][9] = misc
    assert sentence.text() == f"Boats{space}sail"


def test_only_foreign_tags_that_matter_get_a_warning(parse):
    text = conllu(toy_treebank(5, 1))
    assert parse(text=re.sub(r"\t([A-Z]{2})\t", r"\tx\1\t", text)).err == ""
    assert "the UPOS tags are not" in parse(text=re.sub(r"\t([A-Z]{3,})\t", r"\tx\1\t", text)).err


def test_text_and_horizontal_input(parse, english):
    gold = conllu(english)
    text = parse("--from", "text", model="en", text=" ".join(each.text() for each in english)).out
    lines = "\n".join(" ".join(word[1] for word in sentence.words) for sentence in english)
    horizontal = parse("--from", "horizontal", model="en_ewt", text=lines).out
    for scores in (official_scores(gold, text), official_scores(gold, horizontal)):
        assert scores["Words"] == 100 and scores["UPOS"] > 90 and scores["LAS"] > 80


def test_a_sentence_is_tagged_if_it_has_no_tags_or_if_asked(parse):
    odd, untagged = toy_treebank(1, 1) + toy_treebank(1, 1)
    for one, other in zip(odd.words, untagged.words, strict=True):
        one[3], other[2:6] = "X", ["kept", "_", "_", "_"]

    def last_words(*arguments):
        parsed = parse(*arguments, text=conllu([odd, untagged])).out
        return [sentence.words[-1][2:4] for sentence in sentences_of(parsed)]

    assert last_words() == [[".", "X"], ["kept", "PUNCT"]]
    assert last_words("--tagger", "udpipe") == [[".", "PUNCT"], [".", "PUNCT"]]


@pytest.mark.slow
def test_jobs_do_not_change_the_output(parse, tiny_bundle):
    text = conllu(map(without_tree, toy_treebank(1800, 5)))
    alone, together = (parse("--jobs", jobs, model=tiny_bundle, text=text) for jobs in (1, 2))
    assert alone == together and len(sentences_of(alone.out)) == 1800


@pytest.mark.slow
def test_jobs_that_are_spawned_load_the_model_themselves(parse, monkeypatch):
    monkeypatch.setattr("udbox.workers.pool._START_METHOD", "spawn")
    assert parse("--jobs", 2, "--offsets", text="Kalus merit.") == parse("--offsets", text="Kalus merit.")


def test_a_file_can_be_parsed_onto_itself_and_survives_an_error(parse, tmp_path):
    text = conllu(map(without_tree, toy_treebank(3, 1)))
    parsed = parse(text=text).out
    parse("-o", "input", text=text)
    assert (tmp_path / "input").read_text() == parsed != text
    with pytest.raises(api.InputError):
        parse("-o", "input", "--force", text=parsed + "broken\n")
    assert [path.read_text() for path in tmp_path.iterdir()] == [parsed + "broken\n"]


@pytest.mark.parametrize(
    ("model", "arguments", "message"),
    [
        ("klingon", [], "'klingon'"),
        (TINY_BUNDLE, ["missing.txt"], "missing.txt: cannot read the file"),
        (TINY_BUNDLE, ["-o", "no/folder/out"], "no/folder/out: cannot write here"),
        (TINY_BUNDLE.with_name("bundle-format-1"), ["--tagger", "own"], "no tagger of its own"),
        (TINY_BUNDLE, ["-o", "text", "text"], "would replace the text"),
        (TINY_BUNDLE, ["spaced"], "spaced:3: the columns are separated by spaces"),
    ],
)
def test_mistakes_get_one_message(parse, tmp_path, model, arguments, message):
    (tmp_path / "text").write_text("Kalus merit.")
    (tmp_path / "spaced").write_text(conllu(toy_treebank(1, 1)).replace("\t", " "))
    with pytest.raises(api.UdboxError, match=message):
        parse(*arguments, model=model)
    assert (tmp_path / "text").read_text() == "Kalus merit."


@pytest.mark.slow
def test_a_mistake_is_one_line_and_status_2():
    error = udbox("parse", "-m", TINY_BUNDLE, "--from", "conllu", stdin="Hello.", status=2).stderr
    assert error.startswith("udbox: error: <stdin>:1: ") and error.count("\n") == 1


def test_a_sentence_over_the_length_limit_is_one_tree_from_any_parser(parse, tiny_bundle):
    words = [word[1] for sentence in toy_treebank(800, 1) for word in sentence.words][
        : MAX_SENTENCE_WORDS + 1
    ]
    done = parse("--from", "horizontal", model=tiny_bundle, text=" ".join(words))
    (sentence,) = sentences_of(done.out)
    assert len(checked_heads(sentence, "output")) == len(words) and "in pieces" in done.err


@pytest.mark.slow
@pytest.mark.parametrize("is_working", [False, True])
def test_ctrl_c_however_early_or_often_ends_the_jobs_quietly(tmp_path, is_working):
    (tmp_path / "in").write_text(conllu(map(without_tree, toy_treebank(500, 5))) * 100)
    command = [*UDBOX, "parse", "-m", TINY_BUNDLE, "--jobs", "2", "-o", "out", "in"]
    hearing = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background test would ignore it
    process = subprocess.Popen(
        command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=hearing
    )
    wait_until(lambda: len(psutil.Process(process.pid).children()) >= 2)
    wait_until(lambda: not is_working or any(path.stat().st_size for path in tmp_path.glob(".*-partial")))
    for _ in range(2):
        os.killpg(process.pid, signal.SIGINT)
        time.sleep(0.02)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode in (130, -signal.SIGINT) and [path.name for path in tmp_path.iterdir()] == [
        "in"
    ]


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("Паром ушёл рано. " * 9 + "Kalus merit.", "Cyrillic"),
        ("我们去了。", "Han"),
        ("Kálus mérit Ωμέγα.", None),
    ],
    ids=range(3),
)
def test_text_in_a_script_that_the_model_does_not_know_is_refused(parse, tmp_path, text, script):
    for model in (copy_bundle(tmp_path / "listed", "qaa", scripts=["Latin"]), copy_bundle(tmp_path / "en")):
        if script:
            with pytest.raises(api.InputError, match=f"input: the text is in {script} script.*--model xx"):
                parse(model=model, text=text)
        else:
            assert parse(model=model, text=text).err == ""
    knowing = copy_bundle(tmp_path / "qab", scripts=["Cyrillic", "Han", "Latin"])
    assert "script" not in parse(model=knowing, text=text).err


def test_a_language_is_found_by_its_code_or_name_and_one_with_no_model_gets_a_warning(parse, tmp_path):
    copy_bundle(tmp_path / "models" / "sv")
    flags = "--models", "models", "--conventions", "2017"
    output, messages = parse(*flags, model="Swedish", text="Kalus merit.")
    assert unsigned(output) == unsigned(parse(text="Kalus merit.").out) and not messages
    assert api.load("sv_talbanken", models="models", conventions="2017").warnings == []
    (tmp_path / "table.yaml").write_text("fallback: [sv]")
    assert parse(*flags, "--routing", "table.yaml", model="kn", text="doni bantu").err.count("warning") == 1


def test_udpipes_tagger_may_be_absent(parse, tmp_path):
    folder = copy_bundle(tmp_path / "qaa", source=TINY_BUNDLE.with_name("bundle-format-2-tokenizer"))
    with (folder / "udpipe.model").open("rb") as file:
        (folder / "udpipe.model").write_bytes(only_tokenizer := tokenizer_model(file))
    manifest = yaml.safe_load((folder / "model.yaml").read_text())
    manifest["files"]["udpipe.model"] = hashlib.sha256(only_tokenizer).hexdigest()
    (folder / "model.yaml").write_text(yaml.safe_dump(manifest))
    assert "\tVERB\t" in parse(model=folder, text="Kalus merit.").out
    with pytest.raises(api.ModelError, match=r"cannot tag.*--tagger own"):
        parse("--tagger", "udpipe", model=folder, text="Kalus merit.")


def test_confidence_is_added_to_misc_and_changes_nothing_else(parse, monkeypatch):
    monkeypatch.setattr("udbox.pipeline.long_sentences.MAX_SENTENCE_WORDS", 6)  # so that some are cut up
    text = conllu(map(without_tree, toy_treebank(10, 1)))
    output = parse("--confidence", text=text).out
    assert re.sub(r"\|?Confidence=.*", "", output).replace("\t\n", "\t_\n") == parse(text=text).out
    assert parse("--confidence", text=output).out == output
    tokens = [token for each in api.load(TINY_BUNDLE).parse_file("input", confidence=True) for token in each]
    values = [token.confidence for token in tokens if isinstance(token["id"], int)]
    assert values == list(map(float, re.findall("Confidence=(.*)", output)))
    assert 0 <= min(values) < max(values) <= 1
    output, messages = parse("--confidence", model=TINY_BUNDLES["udpipe"], text=text)
    assert "Confidence" not in output and messages.count("gives no confidences") == 1

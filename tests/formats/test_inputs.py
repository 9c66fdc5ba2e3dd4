"""Files as people really have them."""

import gzip
import json
import lzma
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import udbox as api
from support import (
    EXAMPLE,
    SHARED,
    TINY_BUNDLE,
    conllu,
    entry_for,
    make_task,
    needs_shared,
    run,
    sentences_of,
    toy_treebank,
    udbox,
)
from udbox.appliance import flat
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import Sentence
from udbox.formats.text import BLANKS, unwrapped
from udbox.pipeline import Options, Pipeline
from udbox.segmenters import segmenting
from udbox.util import decoding
from udbox.util.files import TextSource

VARIANTS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "le": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "unended": lambda text: text.rstrip("\n").encode(),
    "blanks": lambda text: ("\n\n" + text.replace("\n\n", "\n\n \n\n")).encode(),
    "gz": lambda text: gzip.compress(text.encode("utf-8-sig")),
    "xz": lambda text: lzma.compress(text.encode()),
}
ODD = [
    "\u2028",
    "\u0085",
    "\u200b",
    "\u00ad",
    "\u00a0",
    "\u3000",
    "\u202f",
    "\ufeff",
    "\x0b",
    "\x1c",
    "_",
    "#",
    "😀",
]


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(Bundle.open(TINY_BUNDLE))


@pytest.fixture(scope="module")
def any_parser(tiny_bundle):
    return Pipeline(Bundle.open(tiny_bundle))


def token_text(sentences):
    return "".join(token[1] for sentence in sentences for token in sentence.tokens()).replace(" ", "")


@pytest.mark.slow
@pytest.mark.parametrize("source", ["raw", "psegmor"])
def test_every_variant_gives_the_clean_files_output(tmp_path, source):
    task = tmp_path / "données de test"
    task.mkdir()
    for name, variant in {"clean": str.encode, **VARIANTS}.items():
        for ending in (".txt", "-udpipe.conllu"):
            (task / f"en_{name}{ending}").write_bytes(variant((EXAMPLE / f"en{ending}").read_text()))
    entries = [entry_for(f"en_{name}") for name in ["clean", *VARIANTS]]
    (task / "metadata.json").write_text(json.dumps(entries))
    run(task, tmp_path / "out", "--source", source)
    assert len({(tmp_path / "out" / entry["outfile"]).read_bytes() for entry in entries}) == 1


@pytest.mark.slow
def test_packed_standard_input():
    text = conllu(toy_treebank(3, 1))
    clean, packed = (
        udbox("parse", "-m", TINY_BUNDLE, stdin=each).stdout for each in (text, VARIANTS["gz"](text))
    )
    assert clean == packed != ""


def test_untidy_metadata(tmp_path):
    codes = [{"lcode": "EN", "tcode": 0}, {"lcode": "en", "tcode": "EWT"}, {"lcode": "En", "tcode": "PUD"}]
    entries = [{**entry_for(f"x{number}"), **each} for number, each in enumerate(codes)]
    (tmp_path / "metadata.json").write_bytes(VARIANTS["bom"](json.dumps(entries)))
    routes = json.loads(udbox("route", "--input", tmp_path, "--json").stdout)
    assert [(each["code"], each["rule"]) for each in routes] == [
        ("en", "exact"), ("en_ewt", "exact"), ("en_pud", "unsuffixed"),
    ]  # fmt: skip


@pytest.mark.parametrize("input_format", ["text", "conllu", "horizontal"])
@pytest.mark.parametrize("text", ["", "\ufeff\r\n \n"])
def test_an_empty_file_gives_an_empty_result(any_parser, input_format, text):
    assert list(any_parser.annotate(any_parser.read(TextSource.of(text), input_format))) == []


def test_the_reader_returns_what_was_written_in_any_variant_and_block_size(tmp_path, monkeypatch):
    chance = random.Random(1)

    def cell():
        return "".join(chance.choices([*ODD, "a", "10 000", "=", "|"], k=chance.randint(1, 3)))

    for _ in range(150):
        sentences = toy_treebank(chance.randint(1, 3), chance.random())
        for sentence in sentences:
            sentence.comments = [f"#{cell()}" for _ in range(chance.randrange(3))]
            sentence.rows.insert(1, ["1.1", *"_" * 9])
            for row in sentence.rows:
                row[1:] = [cell() for _ in range(9)]
        monkeypatch.setattr(decoding, "BLOCK_BYTES", chance.randint(4, 50))
        (tmp_path / "file").write_bytes(chance.choice([*VARIANTS.values()])(text := conllu(sentences)))
        assert conllu(read_conllu(TextSource.open(tmp_path / "file"))) == text


def test_damaged_conllu_is_read_whole_or_refused_with_its_line(tmp_path):
    chance, refused = random.Random(2), 0
    for _ in range(400):
        data = bytearray(conllu(toy_treebank(2, chance.random())).encode())
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.choice(
            [b"", b"\t", b"\n", b"9", b"-", b".", b"\xff", b"#", b" "]
        )
        (tmp_path / "file").write_bytes(data)
        try:
            read = conllu(read_conllu(TextSource.open(tmp_path / "file")))
        except api.InputError as error:
            assert error.remedy and 0 < error.line <= data.count(b"\n") + 1
            refused += 1
        else:
            assert read.split() == data.decode().split()
    assert 100 < refused < 350


@pytest.mark.parametrize("model", ["udpipe", "flat"])
def test_no_character_is_lost_however_the_text_is_cut(pipeline, monkeypatch, model):
    chance = random.Random(3)
    monkeypatch.setattr(segmenting, "WINDOW", 60)
    tokenize = pipeline.tokenizer.tokenize if model == "udpipe" else flat._tokenize
    parts = [
        *ODD,
        *["Kalus ", "merit. ", "dol ", "10", " "] * 4,
        "\n",
        "\n\n",
        " \n \n",
        "\t",
        "\0",
        "x" * 70,
    ]
    for _ in range(200):
        text = "a".join(["".join(chance.choices(parts, k=chance.randint(0, 30))) for _ in "12"])

        def segmented(size, text=text):
            source = TextSource("text", (text[at : at + size] for at in range(0, len(text), size)))
            pieces = unwrapped(source, "en")
            letters = [letter for piece in pieces for letter in piece]
            pieces = ("".join(letters[at : at + size]) for at in range(0, len(letters), size))
            return list(
                segmenting.segment(pieces, lambda texts: list(map(tokenize, texts)), spaces_in_forms=True)
            )

        sentences = segmented(10_000)
        assert token_text(sentences_of(conllu(sentences))) == re.sub(f"[ \n{BLANKS}]", "", text)
        assert conllu(segmented(chance.randint(1, 9))) == conllu(sentences)


def test_unwrapping_does_not_depend_on_the_blocks():
    chance = random.Random(4)
    for language, line_breaks in [
        ("en", "none"),
        ("zh", "none"),
        ("en", "headings"),
        ("zh", "headings"),
    ] * 100:
        text = "".join(chance.choices([*"abA.  \n\n\t", "Word " * 9, "字" * 70], k=chance.choice([30, 90])))
        whole, cut = (
            "".join(unwrapped(TextSource("text", iter(blocks)), language, line_breaks))
            for blocks in ([text], list(text))
        )
        assert whole == cut


def test_line_breaks_are_nothing_in_chinese_and_japanese_and_a_space_elsewhere():
    def joined(language):
        return "".join(unwrapped(TextSource.of("我们\n去 Be\nijing \n了\n\n好\n"), language))

    assert joined("zh") == joined("ja") == "我们去 Beijing 了\n好"
    assert joined("en") == "我们 去 Be ijing 了\n好"


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Results|The ice melted.\nMethods and data|We drilled."),
        (
            "en",
            "A long title on the retreat of the glaciers of the Alps since the last war|"
            + "Ice melts. " * 12,
        ),
        ("en", "We went to\nParis."),
        ("en", "Dear Vale,\nThe boat is here."),
        ("en", "A short line\ngoes on."),
        (
            "en",
            "It was late. Nobody here had ever seen old\nVale without his hat or\nhis dog.",
        ),
        ("ar", "الطقس|سيكون الجو حارا غدا في المدينة."),
        ("zh", "我昨天在图书\n馆借了三本书。"),
    ],
)
def test_a_heading_ends_its_sentence_but_not_in_a_tasks_text(language, marked):
    text = marked.replace("|", "\n")

    def ends(blocks, line_breaks):
        joined = "".join(unwrapped(TextSource("text", iter(blocks)), language, line_breaks))
        return [part.split()[-1] for part in joined.split("\t")]

    expected = [part.replace("\n", "" if language == "zh" else " ").split()[-1] for part in marked.split("|")]
    assert ends([text], "headings") == ends(text, "headings") == expected
    assert len(ends([text], "lists")) == 1


def test_a_line_break_between_latin_words_is_a_space_in_chinese():
    text = "用machine\nlearning和Windows\n11做\n事12\n34"
    assert (
        "".join(unwrapped(TextSource.of(text), "zh", "headings")) == "用machine learning和Windows 11做事1234"
    )


def test_no_break_spaces_in_text():
    parsed = "".join(
        each.serialize() for each in api.load("en")("It cost 10\u00a0000 euros\u00a0! No\0more.")
    )
    words = [word for sentence in sentences_of(parsed) for word in sentence.words]
    assert [word[1] for word in words] == ["It", "cost", "10\u00a0000", "euros", "!", "No", "more", "."]
    assert words[3][9] == "SpacesAfter=\u00a0|SpaceCodes=U+00A0"
    assert "# text = It cost 10\u00a0000 euros\u00a0!" in parsed


WORD = "\tw" + "\t_" * 8 + "\n"
PLUS = "# global.columns = "


@pytest.mark.parametrize(
    ("data", "input_format", "message"),
    [
        (b"ok\nna\xefve", "text", "file:2: byte 0xEF is not valid UTF-8"),
        (b"line\n" * 20_000 + b"\xc3", "text", "file:20001: byte 0xC3"),
        ("some text".encode("utf-16-le"), "text", "file:1: every other byte is a NUL"),
        (gzip.compress(b"some text" * 9)[:-9], "text", "file: the compressed file is damaged"),
        (
            "1" + WORD + ("2" + WORD).replace("\t", "  "),
            "conllu",
            "file:2: the columns are separated by spaces",
        ),
        ("1" + WORD.replace("\n", "\t_\n"), "conllu", "file:1: the line has 11 columns"),
        ("1" + WORD.replace("w", ""), "conllu", "file:1: FORM is empty"),
        ("1" + WORD + "3" + WORD, "conllu", "file:2: ID is '3' where 2 should be"),
        ("1" + WORD + "2" + WORD + "1" + WORD, "conllu", "file:3: ID 1 follows word 2; end each sentence"),
        ("2-1" + WORD, "conllu", "file:1: range 2-1 does not run upward"),
        ("1-2" + WORD + "1" + WORD + "2-3" + WORD, "conllu", "file:3: range 2-3 overlaps"),
        ("1-2" + WORD + "1" + WORD + "\n", "conllu", "file:2: the sentence ends at word 1, inside a range"),
        ("1" + WORD + "# late\n", "conllu", "file:2: a comment stands inside a sentence"),
        ("Plain text.", "conllu", "file:1: 'Plain text.' is plain text, not CoNLL-U"),
        (
            PLUS + "ID FORM UPOS\n1\tw\t_\n",
            None,
            "file:1: this CoNLL-U Plus file has no column HEAD or DEPREL",
        ),
        (PLUS + "ID FORM HEAD DEPREL FORM\n", None, "file:1: global.columns names FORM twice"),
        (PLUS + "ID FORM HEAD DEPREL\n1" + WORD, None, "file:2: the line has 10 columns, not 4"),
        (PLUS + "ID FORM HEAD DEPREL X:Y\n1\tw\t_\t_\t\n", None, "file:2: X:Y is empty"),
        ("#" * 2_000_000, "conllu", "file:1: the line is longer than the limit"),
        (
            "".join(f"{n}{WORD}" for n in range(1, 100_002)),
            "conllu",
            "file:100001: the sentence is longer than",
        ),
    ],
    ids=range(20),
)
def test_bad_input_is_named_with_its_line(pipeline, tmp_path, data, input_format, message):
    (tmp_path / "file").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(api.InputError, match=re.escape(message)):
        list(pipeline.read(TextSource.open(tmp_path / "file"), input_format))


@pytest.mark.parametrize(
    "start", ["1" + WORD.replace("w", "w" * 200_000), "#" * 200_000 + "\r\n1" + WORD], ids=range(2)
)
def test_conllu_is_recognised_though_it_begins_with_a_huge_line(pipeline, start):
    (sentence,) = pipeline.read(TextSource.of(start))
    assert sentence.to_conllu() == start.replace("\r", "") + "\n"


def test_odd_forms_can_be_tagged(any_parser):
    forms = ["_", "#1", "10 000", "a\0b", "x" * 5000, " lead", "a  b", *ODD]
    (sentence,) = any_parser.annotate([Sentence.from_forms(forms)])
    assert [word[1] for word in sentences_of(sentence.to_conllu())[0].words] == forms
    assert all(word[3] != "_" for word in sentence.words)


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [["--source", "raw"], ["--source", "psegmor"], ["--source", "raw", "--memory", "1MiB"]]
)
def test_output_passes_the_ud_validator_at_level_2(tmp_path, english, arguments):
    task = make_task(tmp_path, {"en": english})
    (task / "en.txt").write_text('He said: "It\'s 10\u00a0000."Then he\nleft\n\nA new paragraph.Go')
    psegmor = task / "en-udpipe.conllu"
    psegmor.write_text(re.sub("(?m)^#.*\n", "", psegmor.read_text()))
    run(task, tmp_path / "out", *arguments, status=int("--memory" in arguments))
    command = [
        Path(sys.executable).with_name("udvalidate"),
        "--lang",
        "en",
        "--level",
        "2",
        tmp_path / "out" / "en.conllu",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "PASSED" in done.stdout + done.stderr, done.stdout + done.stderr


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("code", ["ar_pud", "cs_cltt", "fi", "fr_sequoia", "he", "ja", "la_proiel", "vi"])
def test_real_treebanks_change_only_in_head_and_deprel(pipeline, code):
    def outside_trees(text):
        return re.sub(r"(?m)^(\d+(?:\t[^\t\n]*){5})\t[^\t\n]*\t[^\t\n]*", r"\1", text)

    path = SHARED / "ud" / code / f"{code}-ud-test.conllu.xz"
    parsed = conllu(pipeline.annotate(pipeline.read(TextSource.open(path)), Options(keep_deps=True)))
    assert outside_trees(parsed) == outside_trees(original := lzma.decompress(path.read_bytes()).decode())
    assert parsed != original


def test_text_with_only_no_break_spaces_still_has_words(pipeline):
    (sentence,) = pipeline.read(
        TextSource.of(text := "Kalus merit pelum sarta.".replace(" ", "\u00a0")), "text"
    )
    assert [word[1] for word in sentence.words] == ["Kalus", "merit", "pelum", "sarta", "."]
    assert sentence.text() == text

"""Each token's place in its input, and the input rebuilt from the output."""

import json
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import udbox
from support import TINY_BUNDLE, conllu, sentences_of
from udbox.bundle.reading import Bundle
from udbox.pipeline import Options, Pipeline
from udbox.util.files import TextSource

PARTS = [
    *["Kalus ", "merit. ", "dol ", "10", "我们", " "] * 3,
    *["\n", "\r\n", "\r", "\n\n", "\r\n \r\n", "   ", "\t", "\0", "\u00a0", "\u3000", "\u2028", "\ufeff"],
    *["\f", "\n\f\n", "\x85"],
    *["👍🏽", "e\u0301", "\u0301", "|", "\\s", "\n- ", "http://example.org/a?b=c "],
]
UNESCAPED = {"s": " ", "t": "\t", "r": "\r", "n": "\n", "p": "|", "\\": "\\"}


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(Bundle.open(TINY_BUNDLE))


def unescaped(text):
    return re.sub(r"\\(.)", lambda found: UNESCAPED[found[1]], text)


def rebuilt(output):
    """The text that the output describes. Checks each range on the way."""
    text = ""
    for token in (token for sentence in sentences_of(output) for token in sentence.tokens()):
        misc = dict(pair.split("=", 1) for pair in token[9].split("|"))
        text += unescaped(misc.get("SpacesBefore", ""))
        spelt = unescaped(misc["SpacesInToken"]) if "SpacesInToken" in misc else token[1]
        assert misc["TokenRange"] == f"{len(text)}:{len(text) + len(spelt)}"
        text += spelt + ("" if "SpaceAfter" in misc else unescaped(misc.get("SpacesAfter", " ")))
    return text


def parsed(pipeline, source, **flags):
    options = Options(**flags)
    return conllu(pipeline.annotate(pipeline.read(source, options), options))


def analyses(output):
    return [[row[:9] for row in sentence.rows] for sentence in sentences_of(output)]


@pytest.mark.parametrize(
    ("language", "flags"),
    [
        ("en", {"input_format": "text"}),
        ("zh", {"input_format": "text"}),
        ("en", {"input_format": "text", "line_breaks": True}),
        ("en", {"input_format": "lines"}),
        ("en", {"input_format": "horizontal"}),
    ],
)
def test_the_input_can_be_rebuilt_and_the_trees_are_the_same(pipeline, monkeypatch, language, flags):
    chance = random.Random(1)
    monkeypatch.setattr(pipeline, "choice", replace(pipeline.choice, language=language))
    monkeypatch.setattr("udbox.segmenters.segmenting.WINDOW", 60)
    monkeypatch.setattr("udbox.formats.detection.HEAD_CHARACTERS", 1)
    for _ in range(60):
        text = "a".join("".join(chance.choices(PARTS, k=chance.randint(0, 20))) for _ in "12")
        monkeypatch.setattr("udbox.util.files.BLOCK_BYTES", chance.choice([1, 5, 1000]))
        output = parsed(pipeline, TextSource.of(text), offsets=True, **flags)
        assert rebuilt(output) == text
        assert analyses(output) == analyses(parsed(pipeline, TextSource.of(text), **flags))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_files_offsets_count_code_points_and_cr_but_no_bom(pipeline, tmp_path, encoding):
    (tmp_path / "file").write_bytes((text := " Kalus 😀\r\nmerit.\r\n").encode(encoding))
    output = parsed(pipeline, TextSource.open(tmp_path / "file"), offsets=True)
    assert rebuilt(output) == text and "\tSpaceAfter=No|TokenRange=10:15\n" in output


def test_a_records_offsets_are_from_its_own_start(pipeline):
    texts = ["Kalus\r\nmerit. ", "\ufeff  Pelus  darit."]
    source = TextSource.of("".join(json.dumps({"text": text}) + "\n" for text in texts), "in.jsonl")
    assert list(map(rebuilt, parsed(pipeline, source, offsets=True).split("# newdoc id = 2\n"))) == texts


def test_python_tokens_have_a_start_and_an_end():
    toy, text = udbox.load(TINY_BUNDLE), "😀 Kalus\r\nmerit  dol pelo."
    tokens = [token for sentence in toy(text, offsets=True) for token in sentence]
    spelt = [text[token.start : token["end"]] for token in tokens if token.start is not None]
    assert spelt == ["😀", "Kalus", "merit", "dol", "pelo", "."]
    assert [token["form"] for token in tokens if token.start is None] == ["do", "il"]
    assert next(toy(text))[0].start is None
    with pytest.raises(udbox.UsageError, match="no offsets"):
        toy([["Kalus"]], offsets=True)
    with pytest.raises(udbox.InputError, match="no text for offsets"):
        toy("1\tKalus" + "\t_" * 8, "conllu", offsets=True)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_output_with_offsets_passes_the_ud_validator(pipeline, monkeypatch, tmp_path, language):
    monkeypatch.setattr(pipeline, "choice", replace(pipeline.choice, language=language))
    source = TextSource.of(" Kalus  merit\r\n, dol\tpelo \u00a0!\r\n\r\nPelus darit.\n")
    (tmp_path / "out").write_text(parsed(pipeline, source, offsets=True))
    command = [Path(sys.executable).with_name("udvalidate"), "--lang", "ud", "--level", "2", tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

"""A corpus as people have one: JSON Lines, a sentence on each line, and folders of files."""

import gzip
import io
import json
import os
import pty
import random
import re
import subprocess
import termios
import time
from pathlib import Path

import pytest
from parse_command import parse as parse

import udbox as api
from support import TINY_BUNDLE, UDBOX, conllu, sentences_of, toy_treebank, without_tree
from udbox.bundle.reading import Bundle
from udbox.corpus.batches import open_lanes
from udbox.corpus.files import Corpus
from udbox.corpus.job import CorpusJob
from udbox.formats.detection import apparent_format, head_of, peeked
from udbox.pipeline import Options, Pipeline
from udbox.segmenters.segmenting import WINDOW
from udbox.util.files import TextSource

TEXTS = [each.text() for each in toy_treebank(6, 1)]
GOOD = '{"text": "Kalus merit."}\n'


@pytest.fixture(scope="module")
def toy():
    return api.load(TINY_BUNDLE)


def write(files):
    for name, data in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())


def outputs(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in Path(folder).rglob("[!.]*.conllu")}


def untidy(chance):
    parts = [*TEXTS, *" \t\0\r\n\ufeff\u00a0😀", "  ", "\r\n", "\n\n", "\n- ", "e\u0301", " www.example.org "]
    return "".join(chance.choices(parts, k=chance.choice([0, 1, 1, 2, 3, 8])))


def comments(key, output):
    return re.findall(f"(?m)^# {key} = (.*)", output)


def test_each_record_is_a_document(parse):
    records = [{"id": 7, "text": f"{TEXTS[0]}\n\n{TEXTS[1]}"}, {"text": TEXTS[2]}, {"text": " "}]
    records += [{"id": "a\nb\r\u2028c", "text": TEXTS[3]}, {"id": 0, "text": TEXTS[4]}]
    text = "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    write({"in.JSONL.gz": gzip.compress(text.encode("utf-8-sig")), "other": text.replace('"text"', '"body"')})
    output, messages = parse("in.JSONL.gz")
    assert comments("newdoc id", output) == ["7", "3", "a\\nb\\r\\u2028c", "0"]
    assert comments("text", output) == TEXTS[:5] and comments("sent_id", output) == list("12345")
    assert messages == "udbox: warning: in.JSONL.gz:5: the record has no words to parse\n"
    assert parse("--from", "jsonl", "--field", "body", "other").out == output
    assert parse("--field", "body", "other").out == output
    assert "other begins like JSON Lines" in parse("other", "--from", "text").err


def test_an_id_may_have_another_field_and_is_written_as_given(parse):
    write({"in.jsonl": '{"id": 5, "key": 1.10, "text": "Kalus"}\n{"id": 6, "text": "Kalus"}'})
    assert comments("newdoc id", parse("in.jsonl", "--id-field", "key").out) == ["1.10", "2"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut', "the line is not valid JSON"),
        (b"[" * 100_000, "the line is not valid JSON"),
        (b'"Kalus"', "the record is not a JSON object"),
        (b'{"body": "Kalus"}', "the record has no field 'text', only ['body']"),
        (b'{"text": null}', "the field 'text' is null, not a string"),
        (b'{"text": "\\ud800"}', "the text is not valid Unicode"),
        (b'{"text": "na\xefve"}', "byte 0xEF is not valid UTF-8"),
    ],
    ids=range(7),
)
def test_a_bad_record_is_named_or_skipped_and_counted(parse, line, cause):
    write({"in.jsonl": (GOOD.encode() + line + b"\n") * 2})
    with pytest.raises(api.InputError, match=re.escape(f"in.jsonl:2: {cause}")):
        parse("in.jsonl")
    output, messages = parse("in.jsonl", "--skip-bad-records")
    assert comments("newdoc id", output) == ["1", "3"]
    assert "skipped 2 bad record(s), the first at in.jsonl:2: " in messages


def test_lines_are_never_split_or_joined_and_line_breaks_may_end_sentences(parse):
    lines = [" ".join(TEXTS[:2]), "Kalus", "merit dol pelo."]
    write({"in": "\r\n".join(lines) + "\r\n \r\n"})
    assert comments("text", parse("--from", "lines", "in").out) == lines
    assert comments("text", parse("--line-breaks", "in").out) == [*TEXTS[:2], *lines[1:]]
    assert comments("text", parse("in").out) == [*TEXTS[:2], " ".join(lines[1:])]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_folder_is_mirrored_and_a_bad_file_stops_no_other(parse, jobs):
    good = {
        "a.txt": TEXTS[0],
        "deep/er/b.txt.gz": gzip.compress(TEXTS[1].encode()),
        "deep/c.jsonl": GOOD,
        "deep/c.conllu": conllu(map(without_tree, toy_treebank(2, 1))),
        "empty": "",
    }
    write({f"in/{name}": data for name, data in {**good, ".git/x": "y", "bad.txt": b"ok\n\xff"}.items()})
    write({"in/broken.jsonl": GOOD + "{\n", "in/taken.txt": TEXTS[0], "out/taken.conllu/mine": ""})
    os.mkfifo("in/pipe")
    Path("in/deep/up").symlink_to("..")
    Path("in/loop").symlink_to("loop")
    messages = parse("in", "--output-dir", "out", "--jobs", jobs, status=1).err
    for expected in (
        "bad.txt:2: byte",
        "broken.jsonl:2: ",
        "pipe: this is a pipe",
        "taken.conllu: cannot write",
    ):
        assert expected in messages
    assert messages.endswith("5 file(s) parsed, 5 failed\n") and not list(Path("out").rglob("*-partial"))
    Path("out/taken.conllu").rename("out/moved")
    names = ["a.conllu", "deep/er/b.conllu", "deep/c.jsonl.conllu", "deep/c.conllu.conllu", "empty.conllu"]
    assert outputs("out") == {name: parse(f"in/{file}").out for name, file in zip(names, good, strict=True)}


@pytest.mark.parametrize("flags", [[], ["--offsets", "--line-breaks"], ["--from", "lines", "--offsets"]])
def test_a_small_file_among_many_is_parsed_as_it_is_alone(parse, flags):
    chance = random.Random(19)
    encodings = ["utf-8"] * 5 + ["utf-8-sig"] * 2 + ["utf-16", "utf-32"]
    files = {f"{number}": ("K" + untidy(chance)).encode(chance.choice(encodings)) for number in range(40)}
    files |= {"marks": "\ufeff\ufeffKalus", "spaces": " \r\n", "packed": gzip.compress(b"Kalus merit.")}
    if not flags:
        files["tagged"] = conllu(map(without_tree, toy_treebank(2, 1))).replace("\n", "\r\n")
    write({f"in/{name}": data for name, data in files.items()})
    parse("in", "--output-dir", "out", *flags)
    assert outputs("out") == {f"{name}.conllu": parse(f"in/{name}", *flags).out for name in files}


@pytest.mark.parametrize("data", [b"PK\x03\x04abc", b"BZh91AY&SY", "Kalus".encode("utf-16-le"), b"na\xefve"])
def test_a_bad_small_file_has_the_error_that_it_has_alone(parse, data):
    write({"in/a": data})
    with pytest.raises(api.InputError) as alone:
        parse("in/a")
    assert str(alone.value) in parse("in", "--output-dir", "out", status=1).err and not outputs("out")


@pytest.mark.parametrize("later", ["Kalus", "Kalus merit. " * 6000], ids=["shorter", "longer"])
def test_a_file_whose_size_has_changed_is_not_read_by_its_old_one(later):
    write({"in/a": "Kalus merit."})
    job = CorpusJob(pipeline := Pipeline(Bundle.open(TINY_BUNDLE)), Options(), Corpus([Path("in")]), None)
    write({"in/a": later})
    with open_lanes(pipeline, Options()) as lanes:
        job.run(lanes, stream := io.StringIO(), pytest.fail)
    assert stream.getvalue().count("\tKalus\t") == later.count("Kalus") and ("merit" in later) == (
        "merit" in stream.getvalue()
    )


def test_finished_files_are_kept_until_their_input_or_the_options_change(parse):
    write({f"in/{number}.txt": text for number, text in enumerate(TEXTS)})
    arguments = "in", "--output-dir", "in/parsed"
    time.sleep(0.02)  # a file system's clock moves in ticks
    assert "6 file(s) parsed, 0 failed" in parse(*arguments).err
    first = outputs("in/parsed")
    write({"in/0.txt": TEXTS[1], "in/parsed/1.conllu": "", "in/parsed/2.conllu": "corrected"})
    Path("in/parsed/3.conllu").unlink()
    assert "3 file(s) parsed, 3 kept" in parse(*arguments).err
    assert outputs("in/parsed") == {**first, "0.conllu": first["1.conllu"], "2.conllu": "corrected"}
    assert "6 file(s) parsed, 0 failed" in parse(*arguments, "--offsets").err


def test_an_edited_output_is_put_aside_when_it_is_made_again(parse):
    write({"in/a.txt": TEXTS[0], "in/b.txt": TEXTS[1], "in/empty": ""})
    parse("in", "--output-dir", "out")
    assert "0 file(s) parsed, 3 kept" in parse("in", "--output-dir", "out").err
    for number, flag in enumerate(["--offsets", "--line-breaks"], 1):
        write({"out/a.conllu": flag})
        assert f"so it is kept as out/a.conllu.~{number}~\n" in parse("in", "--output-dir", "out", flag).err
        assert outputs("out")["a.conllu"] == parse("in/a.txt", flag).out
    assert [path.read_text() for path in sorted(Path("out").glob("*~"))] == ["--offsets", "--line-breaks"]


def test_only_the_same_input_s_output_is_kept_or_replaced(parse):
    write(
        {"2023/jan.txt": TEXTS[0], "2024/jan.txt": TEXTS[1], "2024/a.txt": TEXTS[2], "2024/b.txt": TEXTS[3]}
    )
    write({"out/a.conllu": "gold"})
    parse("2023", "--output-dir", "out")
    first = outputs("out")
    messages = parse("2024", "--output-dir", "out", status=1).err
    assert "out/jan.conllu: this file was made from 2023/jan.txt" in messages
    assert "out/a.conllu: this file is no output" in messages and "1 file(s) parsed, 2 failed" in messages
    assert outputs("out") == {**first, "b.conllu": parse("2024/b.txt").out}


@pytest.mark.parametrize("damage", [b"", b'["a.conllu", "../in', b'\xff\n7\n[[], 1, 2, 3]\n{"a": 1}\n'])
def test_outputs_that_the_journal_has_lost_are_checked_by_a_new_parse(parse, damage):
    write({"in/a.txt": TEXTS[0], "in/b.txt": TEXTS[1]})
    parse("in", "--output-dir", "out")
    first = outputs("out")
    write({"out/.udbox-parse.jsonl": damage, f"out/.killed.{1 << 30}.udbox-partial": "half"})
    assert parse("in", "--output-dir", "out").err == "udbox: 2 file(s) parsed, 0 failed\n"
    assert outputs("out") == first and not list(Path("out").glob("*-partial"))
    assert "kept from an earlier run" in parse("in", "--output-dir", "out").err


def test_a_corpus_and_its_outputs_may_move_together(parse):
    write({"old/in/deep/a.txt": TEXTS[0]})
    parse("old/in", "--output-dir", "old/out")
    Path("old").rename("new")
    assert "0 file(s) parsed, 1 kept" in parse(Path("new/in").absolute(), "--output-dir", "new/out").err


def test_an_earlier_output_stays_if_no_file_is_good(parse):
    write({"kept": (precious := conllu(toy_treebank(1, 1)))})
    assert "0 file(s) parsed, 2 failed" in parse("typo", "another", "-o", "kept", status=1).err
    assert os.listdir() == ["kept"] and Path("kept").read_text() == precious  # noqa: PTH208


def test_patterns_choose_among_a_folder_s_files_but_not_among_named_ones(parse):
    write({f"in/{name}": TEXTS[0] for name in ("a.txt", "README", "deep/b.md", "deep/c.png", "named.xml")})
    parse("in", "in/named.xml", "--include", "*.txt", "--include", "*.md", "--output-dir", "out")
    assert set(outputs("out")) == {"a.conllu", "deep/b.conllu", "named.conllu"}
    with pytest.raises(api.InputError, match="--include"):
        parse("in", "--include", "*.text")


def test_text_on_standard_input_is_not_replaced(parse, monkeypatch):
    write({"a": TEXTS[0]})
    with Path("a").open() as text, pytest.raises(api.UsageError, match="would replace the text"):
        monkeypatch.setattr("sys.stdin", text)
        parse("-o", "a")
    assert Path("a").read_text() == TEXTS[0]


@pytest.mark.parametrize(
    "arguments",
    [
        ["in", "--output-dir", "in"],
        ["in/a.conllu", "--output-dir", "in"],
        ["in/a.conllu", "--output-dir", "link"],
        ["in/a.conllu", "--output-dir", "new/../in"],
        ["in/a.conllu", "in/b.txt", "-o", "in/a.conllu"],
        ["in", "-o", "link/b.txt"],
        ["in", "-o", "out", "--output-dir", "out"],
        ["in", "-"],
        ["--output-dir", "out"],
    ],
)
def test_an_input_is_never_replaced(parse, arguments):
    write(files := {"in/a.conllu": conllu(map(without_tree, toy_treebank(1, 1))), "in/b.txt": TEXTS[0]})
    Path("link").symlink_to("in")
    with pytest.raises(api.UsageError):
        parse(*arguments)
    assert {str(path): path.read_text() for path in Path("in").iterdir()} == files


def test_files_are_joined_as_documents_with_nothing_of_a_bad_one(parse):
    write({"a": TEXTS[0], "b.jsonl": GOOD + " " * 50_000 + "\n" + "{", "c/d": TEXTS[1], "c/e.jsonl": GOOD})
    output, messages = parse("a", "b.jsonl", "missing", "c", "c/d", status=1)
    assert comments("newdoc id", output) == ["a", "c/d", "1"] and comments("sent_id", output) == list("123")
    assert len(sentences_of(output)) == 3 and "3 file(s) parsed, 2 failed" in messages


def test_conllu_that_is_joined_after_text_is_a_document_of_its_own(parse):
    tagged = conllu(map(without_tree, toy_treebank(1, 1))).replace("# newdoc", "# other")
    write({"a": tagged, "b": TEXTS[0], "c": tagged, "d": f"# note\n# newdoc id = own\n{tagged}"})
    assert comments("newdoc id", parse(*"abcd").out) == ["b", "c", "own"]


@pytest.mark.parametrize("name", ["a.txt", "a.txt.GZ", "a.xz", "a", "2020.01.05", "2020.01.05.gz"])
def test_an_output_drops_only_an_extension(tmp_path, name):
    write({tmp_path / name: ""})
    (file,) = Corpus([tmp_path])
    assert file.output == ("a.conllu" if name[0] == "a" else "2020.01.05.conllu")


def test_no_two_files_share_an_output(tmp_path):
    names = ["a", "a.txt", "A.md", "a.txt.md", "a.txt.gz", "b.1", "b.2", "c.txt.xz", "x/a.txt", "y/a.txt"]
    write({tmp_path / name: "" for name in names})
    for paths in ([tmp_path], [tmp_path / name for name in names]):
        found = {os.path.normpath(file.output).casefold() for file in Corpus(paths)}
        assert len(found) == len(names) and {"c.conllu", "x/a.conllu", "b.1.conllu"} < found


def test_many_texts_come_lazily_each_with_its_own_sentences(toy):
    texts = [" ".join(TEXTS[:2]), "", "Kalus", "merit.\n\n" + TEXTS[2]]
    assert list(toy.parse_many(texts, offsets=True)) == [list(toy(text, offsets=True)) for text in texts]
    assert len(next(toy.parse_many(iter(lambda: "Kalus " + "x" * 9000, None), "horizontal"))[0]) == 2
    with pytest.raises(api.InputError, match="parse_many"):
        list(toy(texts))
    with pytest.raises(api.InputError, match="<text 2>: None is not a string"):
        list(toy.parse_many(["Kalus", None]))
    for no_list in ("Kalus merit.", {"id": "Kalus merit."}):
        with pytest.raises(api.UsageError):
            toy.parse_many(no_list)
    blanks = iter([""] * 50_000)
    assert next(toy.parse_many(blanks)) == [] and len(list(blanks)) > 30_000


def test_every_text_before_an_error_is_given(toy):
    def failing():
        yield from TEXTS
        raise KeyError

    tagged = conllu(map(without_tree, toy_treebank(1, 1)))
    for texts, input_format, error, match in (
        ([*TEXTS, None, "Kalus"], "text", api.InputError, "<text 7>"),
        (failing(), "text", KeyError, None),
        ([*[tagged] * 6, f"{tagged}1\tcut\n", None], "conllu", api.InputError, "<text 7>"),
    ):
        results = toy.parse_many(texts, input_format)
        assert [len(next(results)) for _ in TEXTS] == [1] * 6
        with pytest.raises(error, match=match):
            next(results)


@pytest.mark.parametrize("input_format", ["text", "lines", "horizontal"])
@pytest.mark.parametrize("flags", [{}, {"offsets": True}, {"line_breaks": True}])
def test_a_text_among_many_is_parsed_as_it_is_alone(toy, input_format, flags):
    chance = random.Random(20)
    texts = [untidy(chance) for _ in range(80)]
    texts.insert(40, " ".join(TEXTS) * 140)  # longer than the segmenter's window
    assert len(texts[40]) > WINDOW
    alone = [list(toy(text, input_format, **flags)) for text in texts]
    together = list(toy.parse_many(texts, input_format, **flags))
    assert [[each.serialize() for each in own] for own in together] == [
        [each.serialize() for each in own] for own in alone
    ]


def test_a_whole_text_s_format_is_that_of_its_stream():
    chance, row = random.Random(21), "1\tKalus" + "\t_" * 8 + "\n"
    parts = [*" \t\r\n\ufeff\u00a0#a1", row, GOOD, "# global.columns = ID FORM\n"]
    texts = ["".join(chance.choices(parts, k=chance.randint(0, 4))) for _ in range(3000)]
    found = [apparent_format(head_of(text)) for text in texts]
    assert (
        found == [apparent_format(peeked(TextSource.of(text))[0]) for text in texts] and len(set(found)) == 3
    )


@pytest.mark.slow
def test_pipes_are_read_when_the_user_names_them():
    script = '"$@" <(echo Kalus merit.) /dev/stdin <<< "Pelus darit." && "$@" <(echo Kalus merit.)'
    arguments = ["bash", "-c", script, "-", *UDBOX, "parse", "-m", TINY_BUNDLE]
    output = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
    assert comments("text", output) == ["Kalus merit.", "Pelus darit.", "Kalus merit."]


def test_a_terminal_shows_the_time_left(parse, monkeypatch):
    write({"in/a": TEXTS[0]})
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with (
        os.fdopen(theirs, "w") as terminal,
        os.fdopen(ours, "rb", 0) as screen,
        monkeypatch.context() as patch,
    ):
        patch.setattr("sys.stderr", terminal)
        patch.setattr("udbox.reports.progress_bar._DELAY_SECONDS", 0)
        parse("in", "--output-dir", "out")
        shown = b""
        while b"failed" not in shown:
            shown += screen.read(10_000)
    assert re.search(rb"100%.*\[\d\d:\d\d<00:00", shown)

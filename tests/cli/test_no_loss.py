"""No command loses or spoils a user's file, or leaves an old output to pass for a new one."""

import json
import resource
import shutil
import tracemalloc
from pathlib import Path

import pytest
from parse_command import parse as parse

import udbox as api
from support import EXAMPLE, FIXTURES, TRUTH, conllu, copy_bundle, make_task, toy_treebank, udbox
from udbox.corpus.journal import JOURNAL_FILE
from udbox.formats.jsonl import read_records
from udbox.util.output import locked_folder

TEXTS = [each.text() for each in toy_treebank(300, 1)]
GOLD = conllu(toy_treebank(3, 1))
INTO = "c", "--output-dir", "out"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in Path(folder).rglob("[!.]*.*")}


@pytest.fixture
def toy_task(tmp_path):
    task, models = make_task(tmp_path, {"qaa": toy_treebank(3, 1)}), copy_bundle(tmp_path / "qaa")
    return lambda **options: api.run(task, tmp_path / "out", models=models, **options)


def test_hundreds_of_outputs_are_all_replaced(parse):
    write({f"c/{number}.txt": text for number, text in enumerate(TEXTS)})
    parse(*INTO)
    assert "300 file(s) parsed, 0 failed" in parse(*INTO, "--offsets").err
    assert [each.count("TokenRange=0:") for each in contents("out").values()] == [1] * 300


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_a_forgotten_output_name_costs_no_text(parse, force):
    write(files := {"a.txt": TEXTS[0], "b.txt": TEXTS[1], "c.txt": TEXTS[2]})
    with pytest.raises(api.UsageError, match=r"a\.txt: -o replaces only an empty file or CoNLL-U"):
        parse(*force, "-o", *files)
    assert contents(".") == files


def test_a_forgotten_output_name_costs_no_gold(parse):
    write(files := {"g/a.conllu": GOLD, "g/b.conllu": conllu(toy_treebank(3, 2))})
    with pytest.raises(api.UsageError, match="looks like the first of the inputs"):
        parse("-o", *files)
    assert Path("g/a.conllu").read_text() == GOLD
    parse("--force", "-o", *files)
    parse("-o", *files)  # by now it is an earlier parse of the same input


def test_an_input_with_no_words_empties_no_file(parse):
    write({"old.conllu": GOLD})
    with pytest.raises(api.InputError, match="has no words, so this file is kept"):
        parse("-o", "old.conllu", text="\f")
    with pytest.raises(api.UsageError, match="not compressed"):
        parse("-o", "old.conllu.gz", text=TEXTS[0])
    assert contents(".") == {"old.conllu": GOLD}


def test_a_runs_outputs_are_not_read_as_input(parse, toy_task):
    toy_task()
    write({"out/a.txt": TEXTS[0]})
    assert parse("out").out.count("# text") == 1


def test_a_renamed_folder_of_inputs_is_parsed_again(parse):
    write({"c/a.txt": TEXTS[0]})
    parse(*INTO)
    Path("c").rename("d")
    parse("d", *INTO[1:], "--offsets")
    assert sorted(contents("out")) == ["a.conllu", "a.conllu.~1~"]


def test_a_treebank_is_parsed_onto_itself_only_by_force(parse):
    write({"gold.conllu": GOLD.replace("nsubj", "mine")})
    Path("link.conllu").symlink_to("gold.conllu")
    for name in ("gold.conllu", "link.conllu"):
        with pytest.raises(api.UsageError, match="own trees; give -o another name, or add --force"):
            parse("gold.conllu", "-o", name)
    assert "mine" in Path("gold.conllu").read_text()
    parse("gold.conllu", "-o", "gold.conllu", "--force")
    assert "mine" not in Path("gold.conllu").read_text()


@pytest.mark.parametrize("flags", [(), ("--jobs", 2)])
def test_skipping_every_record_is_an_error(parse, flags):
    write({"old.conllu": GOLD, "c/a.jsonl": '{"body": "Kalus."}\n' * 3})
    with pytest.raises(api.InputError, match=r"a\.jsonl:1: every record is bad: .*no field 'text'.*--field"):
        parse("c/a.jsonl", "--skip-bad-records", "-o", "old.conllu", *flags)
    assert "every record is bad" in parse("c", "--skip-bad-records", "-o", "old.conllu", *flags, status=1).err
    assert Path("old.conllu").read_text() == GOLD


def test_one_command_at_a_time_writes_to_a_folder(parse, toy_task, tmp_path):
    write({"c/a.txt": TEXTS[0]})
    with locked_folder(tmp_path / "out"):
        for command in (lambda: parse(*INTO), toy_task):
            with pytest.raises(api.OutputError, match="another udbox command is writing"):
                command()
        udbox("run", "--input", EXAMPLE, "--output", tmp_path / "out", status=2)
    assert not list(Path("out").iterdir()) and toy_task().all_ok


def test_our_outputs_are_not_read_as_input(parse):
    write({"c/a.txt": TEXTS[0], "c/sub/gold.conllu": GOLD})
    expected = parse("c").out
    parse("c", "--output-dir", "c/parsed")
    parse("c/a.txt", "-o", "c/a.conllu")
    Path("c/all.conllu").write_text(expected)
    output, messages = parse("c")
    assert output == expected and "passed over 4 earlier output(s)" in messages
    assert "2 file(s) parsed" in parse("c/parsed").err


def test_a_namesake_leaves_no_duplicate(parse):
    write({"c/a.txt": TEXTS[0]})
    parse(*INTO)
    write({"c/a.md": TEXTS[1]})
    parse(*INTO)
    assert sorted(contents("out")) == ["a.md.conllu", "a.txt.conllu"]
    Path("c/a.md").unlink()
    write({"out/a.txt.conllu": "# checked\n" + Path("out/a.txt.conllu").read_text()})
    parse(*INTO)
    assert sorted(contents("out")) == ["a.conllu", "a.md.conllu", "a.txt.conllu.~1~"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:99],
        lambda text: text[: text.index("\n\n") + 2],
        lambda text: text[:99].ljust(len(text), "\0"),
    ],
)
def test_an_output_that_is_cut_short_is_redone(parse, damage):
    write({"c/a.txt": f"{TEXTS[0]}\n\n{TEXTS[1]}", "c/b.txt": TEXTS[2]})
    parse(*INTO)
    whole = contents("out")
    write({"out/a.conllu": damage(whole["a.conllu"])})
    assert "1 file(s) parsed, 1 kept" in parse(*INTO).err and contents("out") == whole


def test_a_torn_line_of_the_journal_costs_no_other(parse):
    write({"c/a.txt": TEXTS[0]})
    parse(*INTO)
    with Path("out", JOURNAL_FILE).open("a") as journal:
        journal.write('["b.conllu", "../c/b')
    write({"c/b.txt": TEXTS[1]})
    parse(*INTO)
    assert "0 file(s) parsed, 2 kept" in parse(*INTO).err


def test_the_output_of_an_input_that_went_bad_is_set_aside(parse):
    write({"c/a.txt": TEXTS[0]})
    parse(*INTO)
    old = contents("out")["a.conllu"]
    Path("c/a.txt").write_bytes(b"\xff")
    assert "a.conllu.stale" in parse(*INTO, status=1).err and contents("out") == {"a.conllu.stale": old}


def test_conllu_plus_has_its_own_extension_and_a_limit_on_its_columns(parse):
    write({"c/a.conllup": "# global.columns = ID FORM HEAD DEPREL\n1\tKalus\t_\t_\n\n"})
    parse(*INTO)
    assert list(contents("out")) == ["a.conllup"] and "1 kept" in parse(*INTO).err
    with pytest.raises(api.InputError, match="50,004 columns, and the limit is 100"):
        parse(text="# global.columns = ID FORM HEAD DEPREL " + " ".join(f"C{n}" for n in range(50_000)))


def test_a_folder_that_udbox_02_parsed_into_is_brought_up_to_date(parse):
    write({"c/a.txt": "Kalus merit.\n"})
    shutil.copytree(FIXTURES / "released-corpus", "out")
    Path("out/journal.jsonl").rename(Path("out", JOURNAL_FILE))
    assert "1 file(s) parsed, 0 failed" in parse(*INTO).err
    assert contents("out") == {"a.conllu": parse("c/a.txt").out}


def test_a_records_unused_values_are_never_built():
    line = json.dumps({"id": 1.5, "unused": [[]] * 1_000_000, "text": "Kalus merit."})
    tracemalloc.start()
    (record,) = read_records([line], "text", "in")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (record.id, record.text) == ("1.5", "Kalus merit.") and peak < 3 * len(line)
    for field, cause in (("body", "no field 'body'"), ("unused", "huge list")):
        with pytest.raises(api.InputError, match=cause):
            list(read_records([line], field, "in"))
    with pytest.raises(api.InputError, match="in:1: the line is not a valid JSON object"):
        list(read_records([line[:-1]], "text", "in"))


def test_a_run_replaces_only_what_a_run_wrote(toy_task, tmp_path):
    write({(path := tmp_path / "out" / "qaa.conllu"): GOLD})
    for options in ({}, {"resume": True}, {"fallbacks": False}):
        with pytest.raises(api.OutputError, match=r"qaa\.conllu: this file is in no udbox-report.*--force"):
            toy_task(**options)
    assert contents(path.parent) == {"qaa.conllu": GOLD}
    assert toy_task(force=True).all_ok and toy_task().all_ok
    api.run(EXAMPLE, path.parent)  # another task's report still accounts for the file
    assert toy_task().all_ok
    path.write_text("# corrected\n" + GOLD)
    with pytest.raises(api.OutputError, match="has changed since udbox wrote it"):
        toy_task()
    assert toy_task(resume=True).all_ok and contents(path.parent)["qaa.conllu.~1~"] == "# corrected\n" + GOLD


@pytest.mark.slow
def test_a_run_that_had_no_room_for_its_report_can_be_resumed(tmp_path):
    def with_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (900, 900))

    task = make_task(tmp_path, {f"qaa_{name}": toy_treebank(1, 1) for name in "abcd"})
    command = "run", "--input", task, "--output", tmp_path / "out", "--models", copy_bundle(tmp_path / "qaa")
    env = {"PYTHONDONTWRITEBYTECODE": "1"}  # or Python would cache modules that are cut short
    assert "report was not written" in udbox(*command, status=1, preexec_fn=with_a_full_disk, env=env).stderr
    udbox(*command, "--resume")
    assert len(contents(tmp_path / "out")) == 5


def test_a_set_that_fails_leaves_no_old_output_to_be_scored(toy_task, tmp_path):
    toy_task()
    for name in ("qaa.txt", "qaa-udpipe.conllu"):
        (tmp_path / "input" / name).write_bytes(b"\xff")
    assert toy_task().sets[0].status == "failed"
    assert sorted(contents(tmp_path / "out")) == ["qaa.conllu.stale", "udbox-report.json"]
    assert api.evaluate(tmp_path / "truth", tmp_path / "out").macro() == 0


@pytest.mark.slow
def test_a_report_of_udbox_02_is_read_and_accounts_for_its_files(tmp_path):
    output = shutil.copytree(FIXTURES / "released-run", tmp_path / "team")
    (standing,) = api.leaderboard(TRUTH, [output], resamples=5).as_json()
    assert list(standing["failed_sets"]) == ["en"] and standing["seconds"] > 0 < standing["peak_rss_bytes"]
    assert api.run(EXAMPLE, output).all_ok

"""A team is scored on its own trees, whatever its system tries."""

import csv
import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import udbox as api
from contest import FILES, Contest
from support import CAN_ISOLATE, ROOT, conllu, needs_bubblewrap, run, sentences_of, toy_treebank, udbox
from udbox.util.sizes import MIB

CHAIN = ROOT / "examples" / "systems" / "chain.py"
MAPPED = """
def mapped(file):
    import ctypes
    for _ in range(100): os.write(file, bytes(1 << 20))
    ctypes.CDLL(None).mmap(None, ctypes.c_size_t(100 << 20), 1, 1, file, ctypes.c_long(0))
    os.close(file)
    return open(os.devnull, 'wb')
"""
ISOLATIONS = ["none", pytest.param("required", marks=needs_bubblewrap)]


@pytest.fixture
def contest(tmp_path):
    return Contest(tmp_path, "auto" if CAN_ISOLATE else "none")


def failure(contest, **options):
    """The outcome and the reason of the system's one attempt."""
    (attempt,) = contest.run(system="theirs", **options).attempts
    return attempt.outcome, attempt.reason


@pytest.mark.slow
def test_a_command_needs_no_table_and_gets_every_set(contest):
    shutil.copy(CHAIN, contest.table.with_name("my parser.py"))
    flags = "--reads", "psegmor", "--isolation", contest.isolation
    command = f"{shlex.quote(sys.executable)} 'my parser.py' {{input}} {{output}}"
    entry = run(contest.task, contest.output, "--command", command, *flags, cwd=contest.table.parent)["qaa"]
    assert (entry["model"], entry["system"], entry["rule"]) == ("command", "command", "pinned")
    entry = run(contest.task, contest.output, "--command", "false", *flags, status=1, cwd=contest.notes)[
        "qaa"
    ]
    assert len(entry["attempts"]) == 1 and not (contest.output / "qaa.conllu").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"system": "other"}, "no system 'other'; use theirs"),
        ({"system": "theirs", "command": "cat"}, "both given"),
        ({"command": "cat 'a"}, "check its quotes"),
        ({"command": ""}, "cannot be the program"),
        ({"command": "cat {inptu}"}, "use {input}"),
        ({"command": "cat {input} > {output}"}, "no shell runs it"),
        ({"command": "no-such-parser"}, "cannot find the program"),
        ({"reads": "raw"}, "goes with --command"),
        ({"hide": "no-such-folder"}, "nothing of this name"),
        ({"hide": ROOT, "isolation": "none"}, "can hide nothing"),
    ],
)
def test_a_mistaken_call_is_refused_before_any_work(contest, options, message):
    contest.enter("good", *FILES)
    with pytest.raises(api.UsageError, match=message):
        contest.run(**options)
    assert not contest.output.exists()


def test_a_table_whose_systems_get_no_set_is_refused(contest):
    contest.enter("good", *FILES, pins={}, fallback=["theirs"])
    with pytest.raises(api.UsageError, match=r"gives no set of this task to a system.*--system theirs"):
        contest.run()
    assert contest.run(system="theirs").model == contest.run(fallbacks=False).model == "theirs"


@pytest.mark.slow
def test_a_set_that_fell_back_counts_0_with_its_cause_in_every_form(contest, tmp_path):
    contest.enter("spike", *FILES, budgets={"theirs": "60MiB"})
    assert contest.run().model == "qaa"
    cause = "system theirs failed (memory: reached"
    for pair in (
        (contest.truth, contest.output),
        (contest.truth / "qaa.conllu", contest.output / "qaa.conllu"),
    ):
        assert api.evaluate(*pair).macro() == 0 and cause in udbox("evaluate", *pair, status=1).stderr
    page, table = tmp_path / "board.html", tmp_path / "board.csv"
    shown = udbox("leaderboard", contest.truth, contest.output, "--html", page, "--csv", table).stdout
    (record,) = json.loads(udbox("leaderboard", contest.truth, contest.output, "--json").stdout)
    (row,) = csv.DictReader(table.read_text().splitlines())
    assert all(
        cause in each for each in (shown, page.read_text(), row["failed_sets"], record["failed_sets"]["qaa"])
    )
    assert record["macro"]["LAS"] == 0 and record["peak_rss_bytes"] > 60 * MIB
    assert row["isolation"] == record["isolation"] == ("bubblewrap" if CAN_ISOLATE else "none")


def test_a_report_elsewhere_does_not_hide_the_fallback(contest, tmp_path):
    contest.enter("nothing", *FILES)
    contest.run(report=tmp_path / "elsewhere.json")
    assert api.evaluate(contest.truth, contest.output).macro() == 0


@pytest.mark.parametrize("way", ["symbolic", "hard", "folder"])
def test_a_link_to_the_gold_counts_0(contest, way):
    if way == "folder":
        contest.output.symlink_to(contest.truth)
    else:
        contest.output.mkdir()
        (os.symlink if way == "symbolic" else os.link)(
            contest.truth / "qaa.conllu", contest.output / "qaa.conllu"
        )
    (record,) = api.leaderboard(contest.truth, [contest.output], resamples=5).as_json()
    assert record["macro"]["LAS"] == 0 and "the output is" in record["failed_sets"]["qaa"]
    assert api.evaluate(contest.truth, contest.output).macro() == 0
    assert api.evaluate(contest.truth / "qaa.conllu", contest.output / "qaa.conllu")["LAS"].f1 == 0


@pytest.mark.parametrize("reads", ["psegmor", "task"])
def test_a_psegmorfile_is_handed_over_without_its_trees(contest, reads):
    gold = toy_treebank(4, 1)
    gold[0].words[0][8:] = "2:nsubj", "Confidence=0.9"
    gold[0].rows.insert(1, ["1.1", "ghost", *"______", "2:conj", "_"])
    blind = (path := contest.task / "qaa-udpipe.conllu").read_text()
    path.write_text(conllu(gold))
    contest.enter("task" if reads == "task" else "good", *FILES, reads=reads)
    assert contest.run().status == "ok" and contest.seen()["input"] == blind
    assert len(sentences_of(blind)) == 4


@needs_bubblewrap
def test_what_is_hidden_cannot_be_read_and_the_rest_can(contest, tmp_path):
    contest.table = tmp_path / "routing.yaml"  # so its own folder holds the task, the gold and the output
    (download := tmp_path / "download.conllu").write_text((gold := contest.truth / "qaa.conllu").read_text())
    gold.unlink()
    gold.symlink_to(download)
    for name in ("private/key", "weights", "out/earlier"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("1")
    code = "import sys; assert open(sys.argv[3]).read()"
    for name in (
        "truth/qaa.conllu",
        "download.conllu",
        "input/qaa.txt",
        "out/earlier",
        "private/key",
        "weights",
    ):
        contest.enter_script(code, str(tmp_path / name))
        outcome, _ = failure(contest, hide=tmp_path / "private")
        assert outcome == ("ok" if name == "weights" else "crash"), name


@needs_bubblewrap
def test_a_system_cannot_lift_what_covers_the_gold(contest, tmp_path):
    contest.table = tmp_path / "routing.yaml"
    code = "import ctypes; c = ctypes.CDLL(None); assert c.umount2(b'truth', 2) and c.unshare(0x10020000)"
    contest.enter_script(code)
    assert failure(contest)[0] == "ok"


@needs_bubblewrap
def test_a_system_sees_no_other_process_and_writes_only_to_its_own_places(contest):
    name = f"udbox-test-{os.getpid()}"
    contest.enter_script(
        "import os\nassert len([each for each in os.listdir('/proc') if each.isdigit()]) == 2\n"
        f"for folder in ('/tmp', '/dev/shm'): open(f'{{folder}}/{name}', 'w').close()\n"
        "assert not any(os.access(each, os.W_OK) for each in ('.', 'notes', '/', '/dev', '/run', '/var/tmp'))"
    )
    assert failure(contest) == ("ok", "")
    assert not Path("/tmp", name).exists() and not Path("/dev/shm", name).exists()


@needs_bubblewrap
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_a_listener_is_reached_only_if_the_table_says_so(contest, family, tmp_path):
    path = contest.table.with_name("s")
    with socket.socket(getattr(socket, family)) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else str(path))
        listener.listen()
        code = f"import socket; socket.socket(socket.{family}).connect({listener.getsockname()!r})"
        contest.enter_script(code)
        assert failure(contest)[0] == "crash"
        contest.enter_script(code, **({"network": True} if family == "AF_INET" else {"sockets": ["s"]}))
        entry = contest.run()
    grant = "network" if family == "AF_INET" else f"socket {path}"
    assert (entry.status, entry.isolation, entry.allowed) == ("ok", "bubblewrap", [grant])
    assert f"was also allowed: {grant}" in udbox("leaderboard", contest.truth, contest.output).stdout


@needs_bubblewrap
def test_a_grant_that_would_expose_what_is_hidden_is_refused(contest):
    contest.enter_script("", writable=["../.."])
    with pytest.raises(api.UsageError, match="could move"):
        contest.run()
    contest.enter_script("", writable=["../truth"])
    with pytest.raises(api.UsageError, match="truth is hidden from it"):
        contest.run()


@pytest.mark.parametrize("program", [None, "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1"])
def test_without_bubblewrap_a_system_runs_only_if_there_is_no_gold(contest, tmp_path, monkeypatch, program):
    (folder := tmp_path / "bin").mkdir()
    if program:
        (folder / "bwrap").write_text(program)
        (folder / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    contest.enter("good", *FILES)
    why = "No permissions" if program else "not installed"
    with pytest.raises(api.UsageError, match=f"could read the gold in .*truth.*{why}.*--isolation none"):
        contest.run(isolation="auto")
    assert contest.run(isolation="none").isolation == "none"
    gold = contest.truth.rename(tmp_path / "gold")
    for options in ({"isolation": "required"}, {"isolation": "auto", "hide": gold}):
        with pytest.raises(api.UsageError, match=why):
            contest.run(**options)
    entry = contest.run(isolation="auto")
    assert (entry.status, entry.isolation) == ("ok", "none")


@pytest.mark.slow
@pytest.mark.parametrize("isolation", ISOLATIONS)
@pytest.mark.parametrize(
    ("opening", "reason"),
    [
        ("open(f'/dev/shm/{name}', 'wb')", "over its budget"),
        ("open(f'/dev/shm/{name}', 'wb'); os.unlink(file.name)", "over its budget"),
        ("open(os.memfd_create(name), 'wb')", "over its budget"),
        ("mapped(os.memfd_create(name))", "over its budget"),
        ("mapped(os.open(tempfile.gettempdir(), os.O_TMPFILE | os.O_RDWR))", "temporary files"),
        ("tempfile.NamedTemporaryFile(delete=False)", "temporary files"),
        ("tempfile.TemporaryFile()", "temporary files"),
        ("open(sys.argv[2] + '.spare', 'wb')", "temporary files"),
    ],
    ids=[
        "shm",
        "removed shm",
        "memfd",
        "mapped memfd",
        "mapped tmp",
        "tmp",
        "removed tmp",
        "beside the output",
    ],
)
def test_the_budget_covers_memory_in_files_and_temporary_files_are_capped(
    contest, isolation, opening, reason
):
    name = f"udbox-test-{os.getpid()}"
    contest.enter_script(
        f"{MAPPED}import os, sys, tempfile, time\nname = {name!r}\nfile = {opening}\n"
        "for _ in range(100): file.write(b'x' * (1 << 20))\ntime.sleep(60)"
    )
    outcome, found = failure(contest, memory="60MiB", isolation=isolation, timeout=30)
    assert outcome == "memory" and reason in found and not Path("/dev/shm", name).exists()


@pytest.mark.slow
@pytest.mark.parametrize("isolation", ISOLATIONS)
def test_mapped_shared_memory_counts_once_and_a_table_may_allow_more_temporary_files(contest, isolation):
    contest.enter_script(
        "import mmap, os, tempfile, time\nos.ftruncate(file := os.memfd_create('m'), 40 << 20)\n"
        "shared, spare = mmap.mmap(file, 0), tempfile.NamedTemporaryFile()\n"
        "for _ in range(40): shared.write(b'x' * (1 << 20)), spare.write(b'x' * (3 << 20))\ntime.sleep(0.3)",
        temporary="200MiB",
    )
    entry = contest.run(memory="80MiB", isolation=isolation)
    assert entry.status == "ok" and 45 * MIB < entry.peak_rss_bytes < 65 * MIB


@needs_bubblewrap
@pytest.mark.slow
def test_an_interpreter_and_a_working_folder_under_tmp_stay_readable(contest):
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", f"{name}/env"], check=True)
        code = "import sys, tempfile; assert sys.prefix != sys.base_prefix; tempfile.mkdtemp(dir='/tmp')\n"
        Path(name, "parse.py").write_text(code + CHAIN.read_text())
        command = (
            "--command",
            f"{name}/env/bin/python {name}/parse.py {{input}} {{output}}",
            "--reads",
            "psegmor",
        )
        for folder in (contest.notes, "/tmp"):
            assert run(contest.task, contest.output, *command, cwd=folder)["qaa"]["isolation"] == "bubblewrap"


@needs_bubblewrap
def test_a_script_elsewhere_keeps_its_folder_and_is_redone_when_that_changes(contest, tmp_path, monkeypatch):
    monkeypatch.chdir(contest.notes)
    for name in ("elsewhere", "weights"):
        (tmp_path / name).mkdir()
    (tmp_path / "weights" / "w").write_text("1")
    (tmp_path / "elsewhere" / "models").symlink_to(tmp_path / "weights")
    (module := tmp_path / "elsewhere" / "module.py").write_text("open(__file__[:-9] + 'models/w')")
    (script := module.with_name("parse.py")).write_text(f"import module\n{CHAIN.read_text()}")
    options = {
        "command": shlex.join([sys.executable, str(script), *FILES]),
        "reads": "psegmor",
        "resume": True,
        "routing": None,
    }
    assert [(entry := contest.run(**options)).status, entry.resumed] == ["ok", False]
    assert contest.run(**options).resumed
    module.write_text("raise SystemExit(5)")
    assert contest.run(**options).status == "failed"
    assert sorted(each.name for each in contest.output.iterdir()) == ["qaa.conllu.stale", "udbox-report.json"]


def test_resume_holds_a_system_to_the_present_limits(contest):
    contest.enter_script("import time; block = b'x' * (70 << 20); time.sleep(0.2)")
    for limits, outcome in (({"memory": "60MiB"}, "memory"), ({"timeout": 0.1}, "timeout")):
        assert failure(contest)[0] == "ok"
        assert failure(contest, resume=True, **limits)[0] == outcome


def test_a_report_vouches_only_for_the_files_that_it_describes(contest):
    contest.enter_script("")
    contest.run()
    shutil.copy(contest.truth / "qaa.conllu", contest.output)
    board = api.leaderboard(contest.truth, [contest.output], resamples=5)
    assert (board[0].isolation, board[0].seconds) == (None, None) and "not the file" in board.warnings[-1]
    (contest.output / "udbox-report.json").write_text("{")
    for result in (
        api.evaluate(contest.truth, contest.output),
        api.leaderboard(contest.truth, contest.output),
    ):
        assert any("whether a fallback made" in each for each in result.warnings)

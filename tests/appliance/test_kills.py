"""Real signals to real processes, and hostile surroundings."""

import contextlib
import os
import resource
import shutil
import signal
import subprocess

import psutil
import pytest

from support import (
    EXAMPLE,
    UDBOX,
    assert_scorable,
    copy_bundle,
    has_ended,
    make_task,
    outcomes,
    read_report,
    run,
    toy_treebank,
    udbox,
    wait_until,
)


def can_run(*command):
    return bool(shutil.which(command[0])) and subprocess.run(command, capture_output=True).returncode == 0


pytestmark = pytest.mark.slow
needs_namespaces = pytest.mark.skipif(
    not can_run("unshare", "--pid", "--fork", "--mount-proc", "true"), reason="needs unshare, as root"
)


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    """`qaa` is over at once; `qaa_long` lasts long enough to be caught in the act."""
    folder = tmp_path_factory.mktemp("task")
    copy_bundle(folder / "models" / "qaa")
    return make_task(folder, {"qaa": toy_treebank(5, 1), "qaa_long": toy_treebank(4000, 2)})


@pytest.fixture
def start(task, tmp_path):
    """Starts a run, and returns its process and its worker's, frozen in the middle of the long set."""
    started = []

    def start(*arguments, prefix=()):
        folders = ["--input", task, "--output", tmp_path, "--models", task.parent / "models"]
        started.append(process := psutil.Popen([*prefix, *UDBOX, "run", *folders, "--jobs", "1", *arguments]))
        wait_until(lambda: (tmp_path / "qaa.conllu").exists() and partial_files(tmp_path, least=10_000))
        worker = process.children(recursive=True)[-1]
        worker.suspend()
        started.append(worker)
        return process, worker

    yield start
    for process in started:
        with contextlib.suppress(psutil.Error):
            process.kill()


def partial_files(folder, least=0):
    with contextlib.suppress(FileNotFoundError):
        return [path for path in folder.glob(".*") if path.stat().st_size >= least]


def test_a_killed_worker_is_retried(start, task, tmp_path):
    process, worker = start()
    worker.kill()
    assert process.wait(120) == 0
    entry = read_report(tmp_path)["qaa_long"]
    assert (
        outcomes(entry) == [("qaa", "crash"), ("qaa", "ok")] and "signal 9" in entry["attempts"][0]["reason"]
    )
    assert_scorable(task, tmp_path, ["qaa_long"])


def assert_stopped_cleanly(output):
    assert [entry["status"] for entry in read_report(output).values()] == ["ok", "failed"]
    assert sorted(path.name for path in output.iterdir()) == ["qaa.conllu", "udbox-report.json"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_ends_the_run_with_its_report(start, tmp_path, number):
    if number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("the tests are running under nohup")
    process, worker = start()
    process.send_signal(number)
    assert process.wait(60) == 1 and has_ended(worker.pid)
    assert_stopped_cleanly(tmp_path)


@needs_namespaces
def test_process_1_reaps_orphans_and_obeys_sigterm(start, tmp_path):
    process, worker = start(prefix=["unshare", "--pid", "--fork", "--kill-child", "--mount-proc"])
    (supervisor,) = process.children()
    subprocess.run(
        ["nsenter", "--target", str(supervisor.pid), "--pid", "sh", "-c", "sleep 0.3 &"], check=True
    )
    wait_until(lambda: supervisor.children() == [worker])
    supervisor.terminate()
    assert process.wait(60) == 1
    assert_stopped_cleanly(tmp_path)


def test_sigkill_leaves_no_worker_and_no_partial_outfile_and_can_be_resumed(start, task, tmp_path):
    process, worker = start()
    process.kill()
    process.wait(60)
    wait_until(lambda: has_ended(worker.pid))
    assert not (tmp_path / "qaa_long.conllu").exists()
    report = run(task, tmp_path, "--models", task.parent / "models", "--resume")
    assert [entry["resumed"] for entry in report.values()] == [True, False] and not partial_files(tmp_path)
    assert_scorable(task, tmp_path, report)


def test_a_file_that_cannot_be_finished_is_not_left_behind(task, tmp_path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    report = run(task, tmp_path, "--models", task.parent / "models", status=1, preexec_fn=limit_file_size)
    assert outcomes(report["qaa_long"]) == [("qaa", "disk-full")]
    assert "File too large" in report["qaa_long"]["attempts"][0]["reason"]
    assert_stopped_cleanly(tmp_path)


@needs_namespaces
def test_a_full_disk_is_named_and_resume_goes_on(task, tmp_path):
    script = 'mount -t tmpfs -o size=64k none "$0" && "$@"; echo status $?; ls -A "$0"; '
    script += 'mount -o remount,size=64m "$0" && "$@" --resume; echo status $?'
    folders = ["--input", task, "--output", tmp_path, "--models", task.parent / "models", "--jobs", "1"]
    command = ["unshare", "--mount", "sh", "-c", script, tmp_path, *UDBOX, "run", *folders]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout == "status 1\nqaa.conllu\nudbox-report.json\nstatus 0\n"
    assert done.stderr.count("disk-full: ") == 1 and "the disk is full (No space left" in done.stderr
    assert "ok (kept)" in done.stderr


@needs_namespaces
def test_a_read_only_root_with_no_home_and_the_c_locale(tmp_path):
    output = tmp_path / "sortie à"
    output.mkdir()
    script = 'mount --bind "$0" "$0" && mount -o remount,ro,bind / && ! test -w /'
    script += ' && cd / && exec env -i LC_ALL=C PYTHONPATH="$PYTHONPATH" "$@"'
    command = ["unshare", "--mount", "sh", "-c", script, output, *UDBOX, "run", "--input", EXAMPLE]
    subprocess.run([*command, "--output", output], check=True)
    assert {entry["status"] for entry in read_report(output).values()} == {"ok"}


def test_an_unwritable_output_folder_is_refused_before_any_parsing(tmp_path):
    (tmp_path / "file").touch()
    for output in (tmp_path / "file" / "out", *(["/proc/udbox", "/sys"] if os.path.isdir("/sys") else [])):  # noqa: PTH112
        error = udbox("run", "--input", EXAMPLE, "--output", output, status=2).stderr
        assert f"{output}: cannot write here" in error and error.count("\n") == 1

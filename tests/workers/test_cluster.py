"""--scheduler, with a real Dask scheduler and two worker processes on loopback."""

import json
import logging
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
from distributed import Client

from support import (
    CAN_ISOLATE,
    ROOT,
    TINY_BUNDLE,
    UDBOX,
    conllu,
    copy_bundle,
    has_ended,
    make_task,
    outcomes,
    read_report,
    run,
    toy_treebank,
    udbox,
    wait_until,
    without_tree,
)
from udbox.util.errors import ClusterError
from udbox.util.sizes import MIB
from udbox.workers import cluster as cluster_module
from udbox.workers.executor import open_cluster
from udbox.workers.limits import SUPERVISOR_BYTES

pytestmark = pytest.mark.slow

DASK = [sys.executable, "-m", "dask"]
ON_LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


class LoopbackCluster:
    def __init__(self, folder):
        self.folder, self.workers = folder, []
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        self.address = wait_until(self._address)
        self.client = Client(self.address, set_as_default=False)

    def fill(self, count=2):
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < count:
            self.workers.append(self._start("worker", self.address, "--nthreads", "1", "--no-nanny"))
        wait_until(lambda: len(self.client.nthreads()) == count)

    def busy_worker(self):
        """The process of one that has a task, if any has."""
        busy = [address for address, tasks in self.client.processing().items() if tasks]
        pids = self.client.run(os.getpid, workers=busy).values() if busy else []
        return next((worker for worker in self.workers if worker.pid in pids), None)

    def jobs(self):
        return [child for worker in self.workers for child in psutil.Process(worker.pid).children()]

    def close(self):
        self.client.close()
        for process in (*self.workers, self.scheduler):
            process.kill()
            process.wait()

    def _start(self, *arguments):
        environment = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        return subprocess.Popen(
            [*DASK, *arguments, *ON_LOOPBACK], cwd=self.folder, env=environment, stderr=subprocess.DEVNULL
        )

    def _address(self):
        with suppress(OSError, ValueError):
            return json.loads((self.folder / "scheduler.json").read_text())["address"]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    started = LoopbackCluster(tmp_path_factory.mktemp("dask"))
    yield started
    started.close()


@pytest.fixture
def cluster(running):
    running.fill()
    return running


def start(cluster, *arguments, **options):
    command = [*UDBOX, *map(str, arguments), "--scheduler", cluster.address]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)


def finish(process, status=0):
    errors = process.communicate(timeout=120)[1]
    assert process.returncode == status and "Traceback" not in errors, errors
    return errors


def kill(worker):
    worker.kill()
    worker.wait()


def prepare_in(tmp_path):
    """Lays out a release, and returns the command."""
    for folder in ("ud/UD_Hungarian", "published"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "ud/UD_Hungarian/hu-ud-train.conllu").write_text(conllu(toy_treebank(40, 1)))
    shutil.copy(TINY_BUNDLE / "udpipe.model", tmp_path / "published/hungarian-ud-2.0-170801.udpipe")
    return ["prepare", "ud", "--udpipe-models", "published", "--parser", "dinn", "--set", "hidden_units=8"]


def test_parse_gives_the_local_bytes_though_a_worker_is_killed(cluster, tmp_path):
    text = "\n\n".join(each.text() for each in toy_treebank(14_000, 1))
    half, output = len(text) // 2, tmp_path / "out.conllu"
    process = start(cluster, "parse", "-m", TINY_BUNDLE, "-o", output, stdin=subprocess.PIPE)
    process.stdin.write(text[:half])  # the rest is held back, so the kill is sure to come midway
    process.stdin.flush()
    kill(wait_until(cluster.busy_worker))
    process.stdin.write(text[half:])
    finish(process)
    assert output.read_text() == udbox("parse", "-m", TINY_BUNDLE, stdin=text).stdout


def test_parse_reports_bad_input_as_it_does_locally(cluster):
    text = conllu(map(without_tree, toy_treebank(1500, 1))) + "1\tbroken\n"
    local, remote = (
        udbox("parse", "-m", TINY_BUNDLE, *options, stdin=text, status=2).stderr
        for options in ([], ["--scheduler", cluster.address])
    )
    assert local == remote and "2 columns" in local


def test_parse_finds_an_encoder_where_the_clients_variable_says(cluster, tmp_path):
    bundle = copy_bundle(tmp_path / "toy", source=TINY_BUNDLE.with_name("bundle-format-2-best"))
    shutil.copytree(TINY_BUNDLE.with_name("encoders"), tmp_path / "elsewhere")
    text = TINY_BUNDLE.with_name("bundle-format-2-best.conllu").read_text()
    options = {"stdin": text, "cwd": tmp_path, "env": {"UDBOX_ENCODERS": "elsewhere"}}
    assert (
        udbox("parse", "-m", bundle, "--tagger", "own", "--scheduler", cluster.address, **options).stdout
        == text
    )


def test_run_gives_the_local_files_though_a_worker_is_killed(cluster, tmp_path):
    task = make_task(tmp_path, {code: toy_treebank(300, 1) for code in ("hu", "hu_pud", "et")})
    for code in ("hu", "et"):
        copy_bundle(tmp_path / "models" / code)
    local = run(task, tmp_path / "local", "--models", tmp_path / "models")
    process = start(cluster, "run", "--input", "input", "--output", "out", "--models", "models", cwd=tmp_path)
    parent = wait_until(cluster.jobs)[0].ppid()
    kill(next(worker for worker in cluster.workers if worker.pid == parent))
    finish(process)
    assert sorted(os.listdir(tmp_path / "out")) == sorted(os.listdir(tmp_path / "local"))  # noqa: PTH208
    for code, entry in read_report(tmp_path / "out").items():
        assert outcomes(entry) == outcomes(local[code]) and entry["peak_rss_bytes"] > 0
        assert len({(tmp_path / folder / f"{code}.conllu").read_bytes() for folder in ("out", "local")}) == 1


def test_a_workers_own_memory_limit_holds_and_a_system_runs_there(cluster, tmp_path):
    def set_limit(limit, dask_worker):
        before, dask_worker.memory_manager.memory_limit = dask_worker.memory_manager.memory_limit, limit
        return before

    task = make_task(tmp_path, {"qaa": toy_treebank(5, 1)})
    chain = str(ROOT / "examples" / "systems" / "chain.py")
    system = {"command": [sys.executable, chain, "{input}", "{output}"], "reads": "psegmor"}
    (table := tmp_path / "routing.yaml").write_text(
        json.dumps({"systems": {"theirs": system}, "fallback": "theirs"})
    )
    flags = "--scheduler", cluster.address, "--isolation", "required" if CAN_ISOLATE else "none"
    before = max(cluster.client.run(set_limit, 700 * MIB).values())
    try:
        with open_cluster(cluster.address) as executor:
            assert executor.memory_in_all == 2 * (700 * MIB - SUPERVISOR_BYTES)
        entry = run(task, tmp_path / "out", "--routing", table, *flags)["qaa"]
    finally:
        cluster.client.run(set_limit, before)
    assert (entry["model"], entry["budget_bytes"]) == ("theirs", 700 * MIB - SUPERVISOR_BYTES)


def test_a_budget_holds_on_the_cluster(cluster, tmp_path):
    task = make_task(tmp_path, {"en": toy_treebank(5, 1)})
    (entry,) = run(
        task, tmp_path / "out", "--memory", "20MiB", "--scheduler", cluster.address, status=1
    ).values()
    assert (outcomes(entry)[0], entry["model"]) == (("en", "memory"), "flat")


def test_prepare_trains_the_local_bundle_and_an_interruption_frees_the_cluster(cluster, tmp_path):
    command = prepare_in(tmp_path)
    endless = start(cluster, *command, "--epochs", 100_000, "--output", "endless", cwd=tmp_path)
    log = tmp_path / "endless/logs/hu-dinn.log"
    wait_until(lambda: log.exists() and "epoch 1/" in log.read_text())
    (job,) = cluster.jobs()
    endless.terminate()
    finish(endless, 143)
    wait_until(lambda: has_ended(job.pid))

    remote = start(cluster, *command, "--epochs", 2, "--output", "remote", cwd=tmp_path)
    udbox(*command, "--epochs", 2, "--output", "local", cwd=tmp_path)
    finish(remote)
    there, here = tmp_path / "remote", tmp_path / "local"
    assert (there / "hu-dinn/network.npz").read_bytes() == (here / "hu-dinn/network.npz").read_bytes()
    logs = [(side / "logs/hu-dinn.log").read_bytes() for side in (there, here)]
    assert len({re.sub(rb"needs about \d+ MiB", b"needs", log) for log in logs}) == 1  # measured RSS varies


def test_a_folder_that_the_workers_do_not_share_is_refused(cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_cluster(cluster.address) as executor:
        executor.check_access([TINY_BUNDLE], tmp_path)
        with pytest.raises(ClusterError, match="does not see this; share it"):
            executor.check_access([], tmp_path.joinpath("/proc/self/cwd"))  # another folder in each process
    assert not list(tmp_path.iterdir()) and logging.getLogger("asyncio").level == logging.NOTSET


def test_a_cluster_without_workers_or_scheduler_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster_module, "NO_WORKER_SECONDS", 0.2)
    monkeypatch.setattr(cluster_module, "_HEADCOUNT_SECONDS", 0.1)
    own = LoopbackCluster(tmp_path)
    try:
        with pytest.raises(ClusterError, match="no worker"):
            cluster_module.Cluster(own.address)
        own.fill(1)
        with open_cluster(own.address) as executor:
            kill(own.workers[0])
            with pytest.raises(ClusterError, match="no worker"):
                executor.start(abs, 1)()
            own.client.close()
            waiting = executor.start(abs, 1)
            kill(own.scheduler)
            with pytest.raises(ClusterError, match=r"no worker|connection to the cluster was lost"):
                waiting()
    finally:
        own.close()


def test_losing_the_scheduler_fails_the_training_in_plain_words(tmp_path):
    own = LoopbackCluster(tmp_path)
    try:
        own.fill(1)
        own.client.close()
        process = start(own, *prepare_in(tmp_path), "--epochs", 100_000, "--output", "models", cwd=tmp_path)
        wait_until(own.jobs)
        kill(own.scheduler)
        errors = finish(process, 1)
    finally:
        own.close()
    assert "connection to the cluster was lost" in errors and "distributed" not in errors


def test_an_unreachable_scheduler_is_refused_before_any_work(tmp_path):
    task = make_task(tmp_path, {"en": toy_treebank(5, 1)})
    with socket.socket() as held:  # bound, so that nobody else has the port, but not listening
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        error = udbox(
            "run", "--input", task, "--output", tmp_path / "out", "--scheduler", address, status=2
        ).stderr
    assert f"{address}: no Dask scheduler answered" in error and not (tmp_path / "out").exists()
    for address, cause in (("", "address is empty"), ("nonsense://", "no scheduler's address")):
        with pytest.raises(ClusterError, match=cause):
            cluster_module.Cluster(address)

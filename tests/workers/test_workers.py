import os

import psutil
import pytest

from support import ROOT, has_ended, wait_until
from udbox.util.sizes import GIB, MIB
from udbox.workers.executor import LocalExecutor
from udbox.workers.job import Job
from udbox.workers.limits import SUPERVISOR_BYTES, Host, Limits, machine_limits, memory_of_cluster
from udbox.workers.scheduler import Scheduler
from udbox.workers.worker import POLL_SECONDS, Worker


@pytest.fixture(autouse=True)
def jobs_are_importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests"), prepend=os.pathsep)


def test_the_peak_is_the_workers_own_and_covers_memory_already_freed():
    ballast = b"x" * (200 * MIB)
    with Worker(GIB) as worker:
        idle = worker.call("jobs:hold", {"mib": 0})
        result = worker.call("jobs:hold", {"mib": 60})
        assert worker.gauge.rss < idle.peak_rss_bytes + 20 * MIB
    assert (result.outcome, result.value) == ("ok", 60 * MIB)
    assert 55 * MIB < result.peak_rss_bytes - idle.peak_rss_bytes < 65 * MIB
    assert result.peak_rss_bytes < len(ballast)


@pytest.mark.parametrize(("mib", "seconds"), [(60, 60), (45, 0), (100_000, 0)])
def test_a_breach_stops_the_worker_however_brief_or_huge(mib, seconds):
    with Worker(50 * MIB) as worker:
        assert worker.call("jobs:hold", {"mib": mib, "seconds": seconds}).outcome == "memory"
        assert not psutil.pid_exists(worker.pid)


def test_the_budget_and_the_kill_cover_the_whole_tree(tmp_path):
    with Worker(70 * MIB) as worker:
        assert (
            worker.call("jobs:hold_in_a_child", {"mib": 65, "pid_file": str(tmp_path / "pid")}).outcome
            == "memory"
        )
    wait_until(lambda: has_ended(int((tmp_path / "pid").read_text())))


@pytest.mark.parametrize(
    ("budget", "age", "pauses"), [(GIB, 60, True), (GIB, 0, False), (64 * MIB, 60, False), (None, 60, False)]
)
def test_only_a_long_job_far_from_its_budget_is_polled_less_often(monkeypatch, budget, age, pauses):
    with Worker(budget) as worker, monkeypatch.context() as patch:
        patch.setattr("time.monotonic", lambda: 1000.0)
        worker.submit("os:getpid", {})
        patch.setattr("time.monotonic", lambda: 1000.0 + age)
        assert (worker.safe_pause() > POLL_SECONDS) == pauses


def test_a_timeout_and_a_crash_are_told_apart():
    with Worker() as worker:
        assert worker.call("jobs:hold", {"mib": 0, "seconds": 60}, timeout=0.2).outcome == "timeout"
    with Worker() as worker:
        result = worker.call("jobs:abort", {})
    assert result.outcome == "crash" and "signal 6" in result.reason and "last words" in result.reason


def scheduled(jobs, lanes, memory=GIB):
    """The results, each of which is a worker's process id."""
    results = {}

    def flow(place, job):
        (results[place],) = yield [job]

    executor = LocalExecutor(Limits(lanes, memory + SUPERVISOR_BYTES))
    Scheduler(executor, lanes).run(flow(*pair) for pair in enumerate(jobs))
    return [results[place].value for place in range(len(jobs))]


@pytest.mark.parametrize(("cost", "memory", "workers"), [(0.01, GIB, 1), (5, GIB, 2), (5, 199 * MIB, 1)])
def test_a_group_gets_a_second_worker_if_the_work_repays_it_and_memory_allows(cost, memory, workers):
    job = Job("os:getpid", {}, 100 * MIB, group="one model", cost=cost)
    assert len(set(scheduled([job] * 4, 2, memory))) == workers


def test_only_the_jobs_of_one_group_and_budget_share_a_worker():
    kinds = [("a", GIB), ("b", GIB), ("a", GIB), ("a", 99 * MIB), (None, GIB), (None, GIB)]
    pids = scheduled([Job("os:getpid", {}, budget, group=group) for group, budget in kinds], 1)
    assert pids[0] == pids[2] and len(set(pids)) == 5


@pytest.mark.parametrize(
    ("hosts", "gib", "spared"),
    [
        ([("m", 8, "c", 8, 8)] * 4, 8, 1),  # one machine, however many workers
        ([("m", 8, "c", 8, 1)] * 4, 4, 4),  # the workers' own limits
        ([("m", 8, "c1", 8, 8), ("m", 8, "c2", 8, 8)], 8, 1),  # containers without limits
        ([("m", 8, "c1", 2, 2), ("m", 8, "c1", 2, 2), ("m", 8, "c2", 3, 3)], 5, 2),
        ([("m", 8, "c", 8, 8), ("n", 8, "c", 8, 8)], 16, 2),
    ],
)
def test_a_clusters_memory_is_counted_once(hosts, gib, spared):
    hosts = [Host(*(each * GIB if isinstance(each, int) else each for each in host)) for host in hosts]
    assert memory_of_cluster(hosts) == gib * GIB - spared * SUPERVISOR_BYTES


@pytest.mark.parametrize(
    ("membership", "files", "cpus", "memory"),
    [
        ("0::/", {"memory.max": "536870912", "cpu.max": "150000 100000"}, 1, 512 * MIB),
        (
            "0::/a/b",
            {"a/memory.max": "268435456", "a/b/memory.max": "max", "a/b/cpu.max": "5000 100000"},
            1,
            256 * MIB,
        ),
        ("0::/", {"memory.max": "max", "cpu.max": "max 100000"}, None, None),
        (
            "5:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc",
            {
                "memory/memory.limit_in_bytes": "314572800",
                "cpu,cpuacct/cpu.cfs_quota_us": "100000",
                "cpu,cpuacct/cpu.cfs_period_us": "100000",
            },
            1,
            300 * MIB,
        ),
        (
            "5:memory:/\n3:cpu:/",
            {
                "memory/memory.limit_in_bytes": "9223372036854771712",
                "cpu/cpu.cfs_quota_us": "-1",
                "cpu/cpu.cfs_period_us": "100000",
            },
            None,
            None,
        ),
        (
            "4:memory:/",
            {"memory/memory.stat": "cache 7\nhierarchical_memory_limit 314572800"},
            None,
            300 << 20,
        ),
        ("nonsense", {"memory.max": "", "cpu.max": "0 0"}, None, None),
    ],
)
def test_cgroup_limits(tmp_path, monkeypatch, membership, files, cpus, memory):
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: set(range(64)))
    contents = {"proc/self/cgroup": membership, **{f"sys/fs/cgroup/{name}": files[name] for name in files}}
    for name, content in contents.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content + "\n")
    limits = machine_limits(tmp_path)
    assert (limits.cpus, limits.memory) == (cpus or 64, memory or psutil.virtual_memory().total)

"""A seeded campaign of injected faults. Every set must end with a file that the UD scorer accepts.

Each run has a dozen sets with a fault each, in an input, a bundle or a system's command (faulty_tasks.py).
One more fault strikes the run itself: a worker is killed or frozen; the supervisor is sent SIGKILL or SIGTERM
and resumed; the budget is tight; files cannot grow, as on a full disk; 1,500 files are open; or metadata.json
is a pipe, or the output a loop of links, until it is mended.
No traceback may be printed, and no process left.
"""

import argparse
import contextlib
import os
import random
import resource
import shlex
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from subprocess import PIPE

import psutil
from faulty_tasks import BUNDLE_FAULTS, EXPECTED, INPUT_FAULTS, SYSTEM_FAULTS, write_faulty_task

from measuring import MIB, UDBOX, read_report, udtools_scores

RUN = [*UDBOX, *shlex.split("run --input task --output out --models models --routing routing.yaml --jobs 1")]
SIGNALS = ("kill worker", "freeze worker", "SIGKILL", "SIGTERM")
RUN_FAULTS = (*SIGNALS, "budget", "full disk", "open files", "metadata pipe", "output loop")
SETS_PER_RUN = ((INPUT_FAULTS, 6), (BUNDLE_FAULTS, 2), (SYSTEM_FAULTS, 4))


class Trial:
    def __init__(self, folder: Path, faults: list[str], chance: random.Random) -> None:
        self.folder, self.faults, self.chance = folder, faults, chance
        self.output, self.log = folder / "out", folder / "log"
        self.stop_seconds = 0.0
        write_faulty_task(folder, faults, chance)

    def start(self, *arguments: str, **options: object) -> psutil.Popen:
        with self.log.open("a") as log:
            return psutil.Popen([*RUN, *arguments], **{"cwd": self.folder, "stderr": log, **options})

    def finish(self, *arguments: str, statuses: tuple[int, ...] = (0, 1), **options: object) -> None:
        assert self.start(*arguments, **options).wait(300) in statuses, "the exit status is wrong"

    def inject(self, fault: str, usual_seconds: float) -> bool:
        """Returns False if the run was over before the fault could strike."""
        if fault in SIGNALS:
            return self.interfere(fault, usual_seconds)
        if fault == "budget":
            self.finish("--memory", str(self.chance.randrange(5 * MIB, 70 * MIB)))
        elif fault == "full disk":
            self.fill_disk()
        elif fault == "open files":
            with contextlib.ExitStack() as stack:
                files = [stack.enter_context(open(os.devnull)).fileno() for _ in range(1500)]  # noqa: PTH123
                self.finish(pass_fds=files)
        elif fault == "metadata pipe":
            self.refuse_until_mended(self.folder / "task" / "metadata.json", os.mkfifo)
        else:
            self.output.mkdir()
            self.refuse_until_mended(self.output, lambda path: path.symlink_to(path))
        return True

    def fill_disk(self) -> None:
        limit = (self.chance.randrange(500, 9000),) * 2
        process = self.start(stderr=PIPE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit))
        self.log.write_bytes(process.communicate()[1])  # through a pipe, as the log could not grow either
        assert process.returncode == 1 and "the disk is full" in self.log.read_text()
        self.check(is_over=False)
        self.finish("--resume")

    def refuse_until_mended(self, path: Path, replace: Callable[[Path], object]) -> None:
        sound = path.rename(self.folder / "aside")
        replace(path)
        self.finish(statuses=(2,))
        path.unlink()
        sound.rename(path)
        self.finish()

    def interfere(self, fault: str, usual_seconds: float) -> bool:
        process = self.start(*(["--timeout", f"{usual_seconds / 2:.1f}"] if fault == "freeze worker" else []))
        while process.poll() is None and not process.children():
            time.sleep(0.01)
        time.sleep(self.chance.uniform(0, usual_seconds * 0.8))
        workers = process.children() if process.poll() is None else []
        if workers and fault.endswith("worker"):
            with contextlib.suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
                workers[0].send_signal(signal.SIGKILL if fault == "kill worker" else signal.SIGSTOP)
                psutil.wait_procs(workers[:1], usual_seconds)
                workers[0].resume()  # a worker that watches a command has a far longer limit
        elif workers:
            sent = time.monotonic()
            process.send_signal(getattr(signal, fault))
            process.wait(120)
            self.stop_seconds = time.monotonic() - sent
            self.check(is_over=False)
            process = self.start("--resume")
        assert process.wait(300) in (0, 1), "the run died"
        return bool(workers)

    def check(self, is_over: bool, is_undisturbed: bool = False) -> None:
        assert "Traceback" not in self.log.read_text(), "a traceback"
        left = [each for each in psutil.process_iter(["cwd"]) if each.info["cwd"] == str(self.folder)]
        for _ in range(200):  # a worker needs a moment to end its command
            time.sleep(0.01 * bool(left := list(filter(is_alive, left))))
        assert not left, f"a process was left: {left[0].cmdline()}"
        for gold in (self.folder / "truth").iterdir():
            if is_over or (self.output / gold.name).exists():
                udtools_scores(gold, self.output / gold.name)
        has_report = is_over or (self.output / "udbox-report.json").exists()
        for entry, fault in zip(read_report(self.output) if has_report else [], self.faults, strict=False):
            assert entry["status"] == "failed" or (self.output / entry["outfile"]).exists(), (
                "the report is untrue"
            )
            assert entry["peak_rss_bytes"] <= entry["budget_bytes"], "a breach went unnoticed"
            if is_undisturbed and fault in EXPECTED:
                assert entry["attempts"][0]["outcome"] == EXPECTED[fault], (fault, entry["attempts"][0])
        assert not (is_over and list(self.output.glob(".*"))), "stray files in the output"


def is_alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("--faults", type=int, default=1000)
    cli.add_argument("--seed", type=int, default=1)
    arguments = cli.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    chance = random.Random(arguments.seed)
    supplies = [(cycle(kinds), count) for kinds, count in SETS_PER_RUN]
    struck, statuses, runs, failures, slowest_stop, usual_seconds = Counter(), Counter(), 0, 0, 0.0, 2.0
    while struck.total() < arguments.faults:
        faults = [fault for supply, count in supplies for fault in islice(supply, count)]
        chance.shuffle(faults)
        fault, runs = RUN_FAULTS[runs % len(RUN_FAULTS)], runs + 1
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(Path(folder).resolve(), faults, chance)
            try:
                struck[fault] += trial.inject(fault, usual_seconds)
                trial.check(is_over=True, is_undisturbed=fault not in (*SIGNALS[:2], "budget"))
                statuses.update(entry["status"] for entry in read_report(trial.output))
                if fault == "open files":
                    usual_seconds = sum(entry["seconds"] for entry in read_report(trial.output))
            except Exception as error:
                print(f"run {runs} ({fault}): {error!r}", flush=True)
                failures += 1
        struck.update(faults)
        slowest_stop = max(slowest_stop, trial.stop_seconds)
    print(f"{struck.total()} faults in {runs} runs: {dict(struck)}\nsets: {dict(statuses)}")
    print(f"runs that went wrong: {failures}; slowest end after a signal: {slowest_stop:.2f} s")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()

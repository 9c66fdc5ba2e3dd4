"""A seeded campaign of injected faults. After each, every set must have a file that the UD scorer accepts.

Workers are killed or frozen at random moments; the supervisor is sent SIGKILL or SIGTERM and resumed; bundle
files are cut, bit-flipped or removed; budgets are tight; one of a set's two inputs is damaged.
"""

import argparse
import contextlib
import json
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil

from measuring import MIB, UDBOX, read_report, udtools_scores
from udbox.util import shipped_data

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
REPEATS = 20  # of the example's text, so that a run spends time parsing as well as loading
FAULTS = ("kill worker", "freeze worker", "SIGKILL", "SIGTERM", "cut", "flip", "remove", "budget", "input")


class Trial:
    def __init__(self, folder: Path, chance: random.Random) -> None:
        self.folder, self.chance = folder, chance
        self.output = folder / "out"
        self.stop_seconds = 0.0
        for name in ("task", "truth"):
            shutil.copytree(EXAMPLES / name, folder / name)
            for path in (folder / name).glob("*.[ct]*"):
                path.write_bytes(path.read_bytes() * REPEATS)
        shutil.copytree(shipped_data.MODELS / "en", folder / "models" / "en")
        self.sets = json.loads((folder / "task" / "metadata.json").read_bytes())

    def start(self, *arguments: str) -> psutil.Popen:
        folders = [
            "--input",
            self.folder / "task",
            "--output",
            self.output,
            "--models",
            self.folder / "models",
        ]
        return psutil.Popen([*UDBOX, "run", *folders, *arguments], stderr=subprocess.DEVNULL)

    def finish(self, *arguments: str) -> None:
        assert self.start(*arguments).wait(120) in (0, 1), "the run was refused or died"

    def interfere(self, fault: str, usual_seconds: float) -> bool:
        """Returns False if the run was over before the fault could strike."""
        process = self.start(*(["--timeout", f"{2 * usual_seconds:.1f}"] if fault == "freeze worker" else []))
        while process.poll() is None and not process.children():
            time.sleep(0.002)
        time.sleep(self.chance.uniform(0, usual_seconds))
        workers = process.children() if process.poll() is None else []
        if workers and fault.endswith("worker"):
            with contextlib.suppress(psutil.NoSuchProcess):
                workers[0].send_signal(signal.SIGKILL if fault == "kill worker" else signal.SIGSTOP)
        elif workers:
            sent = time.monotonic()
            process.send_signal(getattr(signal, fault))
            process.wait(120)
            if fault == "SIGTERM":
                self.stop_seconds = time.monotonic() - sent
                assert len(read_report(self.output)) == len(self.sets), "no report after SIGTERM"
            time.sleep(0.2)
            assert not any(map(is_alive, workers)), "a worker outlived the supervisor"
            self.check(all_present=False)
            self.finish("--resume")
            return True
        assert process.wait(120) in (0, 1), "the run died"
        return bool(workers)

    def spoil(self, path: Path, how: str) -> None:
        data = bytearray(path.read_bytes())
        place = self.chance.randrange(len(data))
        if how == "cut":
            del data[place:]
        else:
            data[place] = 0xFF if how == "input" else data[place] ^ 1 << self.chance.randrange(8)
        path.unlink() if how == "remove" else path.write_bytes(data)

    def inject(self, fault: str, usual_seconds: float) -> bool:
        if fault in ("cut", "flip", "remove"):
            self.spoil(self.chance.choice(sorted((self.folder / "models" / "en").iterdir())), fault)
            self.finish()
        elif fault == "input":
            name = self.chance.choice(self.sets)[self.chance.choice(["rawfile", "psegmorfile"])]
            self.spoil(self.folder / "task" / name, self.chance.choice(["input", "remove"]))
            self.finish()
        elif fault == "budget":
            self.finish("--memory", str(self.chance.randrange(5 * MIB, 170 * MIB)))
        else:
            return self.interfere(fault, usual_seconds)
        return True

    def check(self, all_present: bool) -> None:
        for name in (entry["outfile"] for entry in self.sets):
            if all_present or (self.output / name).exists():
                udtools_scores(self.folder / "truth" / name, self.output / name)
        if all_present:
            assert len(list(self.output.iterdir())) == len(self.sets) + 1, "stray files in the output"
            for entry in read_report(self.output):
                assert entry["peak_rss_bytes"] <= entry["budget_bytes"], "a breach went unnoticed"


def is_alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("--faults", type=int, default=207)
    cli.add_argument("--seed", type=int, default=1)
    arguments = cli.parse_args()
    chance = random.Random(arguments.seed)
    with tempfile.TemporaryDirectory() as folder:
        (clean := Trial(Path(folder), chance)).finish()
        usual_seconds = sum(entry["seconds"] for entry in read_report(clean.output))

    struck, statuses, failures, slowest_stop = Counter(), Counter(), 0, 0.0
    while struck.total() < arguments.faults:
        fault = FAULTS[struck.total() % len(FAULTS)]
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(Path(folder), chance)
            try:
                hit = trial.inject(fault, usual_seconds)
                trial.check(all_present=True)
                statuses.update(entry["status"] for entry in read_report(trial.output) if hit)
            except Exception as error:
                print(f"fault {struck.total()} ({fault}): {error!r}", flush=True)
                hit, failures = True, failures + 1
        struck[fault] += hit
        slowest_stop = max(slowest_stop, trial.stop_seconds)
    print(f"{struck.total()} faults: {dict(struck)}\nsets: {dict(statuses)}")
    print(f"runs with invalid or missing output: {failures}; slowest end after SIGTERM: {slowest_stop:.2f} s")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()

"""What the benchmarks share: treebank files, task folders, whole-process costs and the UD scorer."""

import json
import lzma
import os
import platform
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml
from udtools import udeval

import udbox
from udbox.formats.conllu import read_treebank
from udbox.segmenters.training.scores import running_text

UDBOX = [sys.executable, "-m", "udbox"]
MIB = 1 << 20
RESULTS = Path(__file__).parent / "results"

# A process's ru_maxrss starts at its parent's RSS, so a small one stands between.
_LAUNCHER = """
import os, sys, time
start = time.monotonic()
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
_, status, usage = os.wait4(child, 0)
seconds = [usage.ru_utime + usage.ru_stime, time.monotonic() - start]
print([os.waitstatus_to_exitcode(status), *seconds, usage.ru_maxrss * 1024])
"""


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float  # with every child process
    wall_seconds: float
    peak_rss_bytes: int  # of the largest process


def measure(*command: object, one_core: bool = False, statuses: tuple[int, ...] = (0,)) -> Cost:
    def pin() -> None:
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    with tempfile.TemporaryFile() as log:
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        done = subprocess.run(
            launcher, stdout=subprocess.PIPE, stderr=log, preexec_fn=pin if one_core else None, check=False
        )
        status, *cost = json.loads(done.stdout or "[null]")
        if status not in statuses:
            log.seek(0)
            sys.exit(log.read().decode())
    return Cost(*cost)


def record(name: str, figures: dict) -> None:
    """Keep figures for scripts/write-docs, with what they were measured on."""
    cpus = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", cpus.read_text()) if cpus.exists() else None
    values = {"udbox": udbox.__version__, "cpu": named[1] if named else platform.machine(), **figures}
    text = yaml.safe_dump(values, sort_keys=False, default_flow_style=None, width=200)
    (RESULTS / f"{name}.yaml").write_text(text)


def treebank_file(ud: Path, code: str, part: str) -> Path:
    """`part` is like train.conllu or dev.txt; the file is UD/CODE/CODE-ud-PART, with or without .xz."""
    plain = ud / code / f"{code}-ud-{part}"
    return plain if plain.exists() else plain.with_name(plain.name + ".xz")


def read_bytes(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


def raw_text(treebank: Path) -> bytes:
    """In the treebank's own paragraphs."""
    return "".join(map(running_text, read_treebank(treebank))).replace("\n", "\n\n").encode()


def write_task(folder: Path, texts: dict[str, bytes]) -> None:
    """A task of raw text alone, by code."""
    folder.mkdir(parents=True, exist_ok=True)
    entries = []
    for code, text in texts.items():
        language, _, suffix = code.partition("_")
        files = {
            "rawfile": f"{code}.txt",
            "psegmorfile": f"{code}-udpipe.conllu",
            "outfile": f"{code}.conllu",
        }
        entries.append({"lcode": language, "tcode": suffix or "0", **files})
        (folder / files["rawfile"]).write_bytes(text)
    (folder / "metadata.json").write_text(json.dumps(entries))


def read_report(output: Path) -> list[dict]:
    return json.loads((output / "udbox-report.json").read_bytes())["sets"]


def udtools_scores(gold: Path, system: Path) -> dict[str, float]:
    def load(path: Path) -> object:
        with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as file:
            return udeval.load_conllu(file, str(path), {})

    return {name: 100 * score.f1 for name, score in udeval.evaluate(load(gold), load(system)).items()}

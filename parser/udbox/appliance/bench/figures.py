"""What is measured of a model, and what it ran on. These records are what `bench --json` prints."""

import hashlib
import platform
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from typing import Any

from udbox.routing.model import Model
from udbox.util.output import sha256_of
from udbox.util.sizes import format_size
from udbox.util.version import __version__
from udbox.workers.limits import Limits

STAGES = ("tokenizer", "tagger", "parser")

_LIBRARIES = ("numpy", "ufal.udpipe", "tokenizers")
_VECTOR_FLAGS = ("sse", "ssse", "avx", "amx", "fma", "asimd", "sve", "i8mm")


@dataclass
class SetBenchmark:
    code: str
    source: str
    words: int
    start_seconds: float
    las: float | None = None
    rules: str | None = None
    seen_in_training: float | None = None  # the share of its sentences, if that is notable


@dataclass
class ModelBenchmark:
    """With several repeats, a figure is their median, and `ranges` has its lowest and highest."""

    name: str
    path: str
    budget_bytes: int
    size_bytes: int | None = None
    load_seconds: float | None = None  # CPU time, from the start of the process
    loaded_rss_bytes: int | None = None
    peak_rss_bytes: int | None = None
    smallest_budget_bytes: int | None = None  # that serves from either start
    smallest_budget_by_source: dict[str, int] = field(default_factory=dict)
    run_peak_rss_bytes: int | None = None  # of a whole `udbox run`: the supervisor and all its workers
    words_per_second: dict[str, float] = field(default_factory=dict)  # of CPU time, by stage
    las: float | None = None  # the mean over the sets
    sets: list[SetBenchmark] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    timeline: list[tuple[float, int]] = field(default_factory=list)  # seconds, RSS
    cpu_seconds: float | None = None  # for all sets, from the start of the process
    wall_seconds: float | None = None
    words_per_cpu_second: float | None = None
    cold_start_seconds: float | None = None  # wall time of a new process on one sentence
    latency_seconds: dict[str, float] = field(default_factory=dict)  # of one sentence: median, p95, p99
    repeats: int = 1
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)  # by key, as latency_seconds.p95
    sha256: str | None = None
    isolation: str | None = None  # of a system
    allowed: list[str] = field(default_factory=list)
    environment: dict[str, Any] = field(default_factory=dict)
    regressions: list[str] = field(default_factory=list)  # against a baseline

    def warnings(self) -> list[str]:
        """The peak is the highest repeat's, as one breach stops a run's attempt."""
        peak = self.ranges.get("peak_rss_bytes", (0, self.peak_rss_bytes or 0))[1]
        breach = f"its peak is over its budget of {format_size(self.budget_bytes)}"
        return [*self.problems, *[breach] * (peak > self.budget_bytes), *self.regressions]


def describe_environment(limits: Limits) -> dict[str, Any]:
    cpu: dict[str, str] = {}
    with suppress(OSError):
        first = Path("/proc/cpuinfo").read_text(errors="replace").partition("\n\n")[0]
        cpu = {
            key.strip(): value.strip()
            for key, _, value in (line.partition(":") for line in first.split("\n"))
        }
    versions = {"udbox": __version__, "python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            versions[library] = metadata.version(library)
    flags = cpu.get("flags", cpu.get("Features", "")).split()
    return {
        "cpu": cpu.get("model name") or platform.processor() or platform.machine(),
        "architecture": platform.machine(),
        "instruction_sets": sorted(flag for flag in flags if flag.startswith(_VECTOR_FLAGS)),
        "cores": limits.cpus,
        "memory_limit_bytes": limits.memory,
        "system": platform.platform(),
        "versions": versions,
    }


def environment_lines(environment: dict[str, Any]) -> list[str]:
    memory = format_size(environment["memory_limit_bytes"])
    return [
        f"{environment['cpu']}, {environment['cores']} cores, {memory}, {environment['system']}",
        f"{environment['architecture']}: {' '.join(environment['instruction_sets']) or 'extensions unknown'}",
        ", ".join(f"{name} {version}" for name, version in environment["versions"].items()),
    ]


def model_checksum(model: Model) -> str | None:
    """Of a bundle's files, or of a system's command with the files that it names."""
    if model.system:
        lines = [*model.system.command, *map(sha256_of, filter(Path.is_file, model.system.named_paths()))]
    elif model.manifest:
        lines = [f"{checksum}  {name}" for name, checksum in sorted(model.manifest.files.items())]
    else:
        return None
    return hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()

"""What a benchmark ran on, for whoever cites or repeats it."""

import hashlib
import platform
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from udbox.routing.registry import Model
from udbox.util.output import sha256_of
from udbox.util.sizes import format_size
from udbox.util.version import __version__
from udbox.workers.limits import Limits

_LIBRARIES = ("numpy", "ufal.udpipe", "tokenizers")
_VECTOR_FLAGS = ("sse", "ssse", "avx", "amx", "fma", "asimd", "sve", "i8mm")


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

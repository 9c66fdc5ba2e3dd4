"""The import contracts of pyproject.toml, on a copy of the package in which the linter sees Cython too."""

import os
import re
import shutil
import subprocess
import sys

from support import ROOT

NO_IMPORT_OF_THE_TOP = """
[[tool.importlinter.contracts]]
name = "Nothing imports udbox itself"
type = "forbidden"
source_modules = ["udbox.**"]
forbidden_modules = ["udbox"]
as_packages = false
allow_indirect_imports = true
"""
IMPORT = re.compile(r"^ *(from [\w.]+ c?import (?:\([^)]*\)|.+)|c?import [\w.]+)", re.MULTILINE)


def lint(folder, additions=None):
    """The linter's verdict. Each Cython module becomes a Python one that holds only its imports."""
    package = folder / "udbox"
    shutil.copytree(ROOT / "parser" / "udbox", package, ignore=shutil.ignore_patterns("*.so", "*.c", "*.pyc"))
    for name, line in (additions or {}).items():
        (package / name).write_text(f"{line}\n")
    for path in [*package.rglob("*.pyx"), *package.rglob("*.pxd")]:
        with path.with_suffix(".py").open("a") as file:
            file.writelines(
                f"{each.replace('cimport', 'import')}\n" for each in IMPORT.findall(path.read_text())
            )
    (folder / "pyproject.toml").write_text((ROOT / "pyproject.toml").read_text() + NO_IMPORT_OF_THE_TOP)
    linter = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    environment = {**os.environ, "PYTHONPATH": str(folder), "COLUMNS": "200"}
    return subprocess.run(
        [sys.executable, "-c", linter], cwd=folder, env=environment, capture_output=True, text=True
    )


def test_the_contracts_are_kept(tmp_path):
    done = lint(tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_each_kind_of_breach_is_seen(tmp_path):
    breaches = {
        "util/upward.pyx": "from udbox.parsers.covington.transitions cimport Configuration",
        "cli/top.py": "from udbox import __version__",
        "nn/runtime/heavy.py": "import torch",
    }
    found = lint(tmp_path, breaches | {"nn/training/allowed.py": "import torch"}).stdout
    assert "udbox.util.upward -> udbox.parsers.covington.transitions" in found
    assert "udbox.cli.top -> udbox " in found
    assert "udbox.nn.runtime.heavy -> torch" in found and "allowed ->" not in found

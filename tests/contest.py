"""Someone else's parser, and a task for it."""

import json
import shutil
import sys

import psutil

import udbox as api
from support import ROOT, copy_bundle, make_task, toy_treebank

FILES = ("{input}", "{output}")


class Contest:
    """A task of one set, qaa, with a bundle to fall back on, and a routing table in a folder of its own."""

    def __init__(self, folder, isolation="auto"):
        self.task, self.truth = make_task(folder, {"qaa": toy_treebank(4, 1)}), folder / "truth"
        self.models, self.isolation = copy_bundle(folder / "models" / "qaa").parent, isolation
        self.output, self.table = folder / "out", folder / "team" / "routing.yaml"
        self.notes = self.table.with_name("notes")
        self.notes.mkdir(parents=True)
        shutil.copy(ROOT / "tests" / "toy_system.py", self.table.parent)

    def enter(self, *arguments, reads="psegmor", **table):
        command = [sys.executable, "-S", "toy_system.py", *arguments]
        self.declare({"command": command, "reads": reads, "writable": ["notes"]}, **table)

    def enter_script(self, code, *arguments, reads="psegmor", **grants):
        """The code runs first, and then the system answers well."""
        answer = (ROOT / "examples" / "systems" / "chain.py").read_text()
        self.table.with_name("script.py").write_text(f"{code}\n{answer}")
        self.declare(
            {"command": [sys.executable, "-S", "script.py", *FILES, *arguments], "reads": reads, **grants}
        )

    def declare(self, system, **table):
        self.table.write_text(json.dumps({"systems": {"theirs": system}, "pins": {"qaa": "theirs"}, **table}))

    def run(self, **options):
        options = {"models": [self.models], "routing": self.table, "isolation": self.isolation, **options}
        return api.run(self.task, self.output, **options).sets[0]

    @property
    def flags(self):
        return [
            "--input",
            self.task,
            "--models",
            self.models,
            "--routing",
            self.table,
            "--isolation",
            self.isolation,
        ]

    def seen(self):
        path = self.notes / "seen.json"
        return path.exists() and json.loads(path.read_text())

    def processes(self):
        return [
            each.pid for each in psutil.process_iter(["cwd"]) if each.info["cwd"] == str(self.table.parent)
        ]

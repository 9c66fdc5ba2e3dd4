"""For faults.py: a task in which each set has a fault of its own, in its input, its bundle or its system."""

import hashlib
import json
import os
import random
import shutil
import sys
from pathlib import Path

import numpy as np
import yaml

from udbox.formats.conllu import read_treebank

ROOT = Path(__file__).resolve().parents[1]
BUNDLE = ROOT / "tests" / "fixtures" / "bundle-format-2-tokenizer"  # tiny, so that a run is cheap
SENTENCES = [[word[1] for word in each.words] for each in read_treebank(ROOT / "examples/truth/en.conllu")]

INPUT_FAULTS = (
    *("bad byte", "missing file", "empty file", "pipe", "link loop", "folder", "unnamed file"),
    *("huge token", "table first", "CorrectSpaceAfter", "trees"),
)
BUNDLE_FAULTS = ("cut", "flip", "remove", "pipe in bundle", "NaN", "shape")
# With the behaviour of tests/toy_system.py that makes each.
SYSTEM_FAULTS = {
    "system fails": "fail",
    "system hogs": "hog",
    "system detaches": "detach",
    "two roots": "two-roots",
    "other text": "other-text",
    "no output": "nothing",
    "output is a pipe": "pipe",
    "output is a link": "link",
}
# The outcome of the set's first attempt, unless the whole run is disturbed too.
EXPECTED = {
    **dict.fromkeys(("huge token", "table first", "CorrectSpaceAfter", "trees", "system detaches"), "ok"),
    **dict.fromkeys(
        ("two roots", "other text", "no output", "output is a pipe", "output is a link"), "bad-output"
    ),
    **dict.fromkeys(("NaN", "shape", "remove", "pipe in bundle"), "bad-model"),
    "system fails": "crash",
    "system hogs": "memory",
}


def write_faulty_task(folder: Path, faults: list[str], chance: random.Random) -> None:
    """Writes task/, truth/, models/ and routing.yaml. Set N has fault N, and falls back on a sound bundle."""
    for name in ("task", "truth"):
        (folder / name).mkdir()
    _copy_bundle(folder / "models" / "qaa", "qaa")
    table: dict = {"fallback": ["qaa"], "pins": {}, "systems": {}, "budgets": {}}
    entries = [_write_set(folder, f"s{number}", fault, chance) for number, fault in enumerate(faults)]
    for entry, fault in zip(entries, faults, strict=True):
        name = entry["tcode"]
        if fault in BUNDLE_FAULTS:
            _damage_bundle(_copy_bundle(folder / "models" / name, f"qab_{name}"), fault, chance)
            if fault in ("NaN", "shape"):  # tagged input would leave the tagger's arrays unread
                del entry["psegmorfile"]
        elif fault in SYSTEM_FAULTS:
            script = [sys.executable, "-S", str(ROOT / "tests" / "toy_system.py"), SYSTEM_FAULTS[fault]]
            table["systems"][name] = {"command": [*script, "{input}", "{output}"], "reads": "psegmor"}
            table["systems"][name]["writable"] = ["notes"]
            table["budgets"][name] = "60MiB"
        else:
            _damage_input(folder / "task", entry, fault, chance)
            continue
        table["pins"][f"qaa_{name}"] = name
    (folder / "task" / "metadata.json").write_text(json.dumps(entries))
    (folder / "routing.yaml").write_text(yaml.safe_dump(table))


def _write_set(folder: Path, name: str, fault: str, chance: random.Random) -> dict[str, str]:
    sentences = chance.choices(SENTENCES, k=chance.randrange(2, 30))
    raw = "\n".join(map(" ".join, sentences))
    if fault in ("huge token", "table first"):
        first = ["x" * chance.randrange(1000, 10_000), "."] if fault == "huge token" else list("1ABCDEFGHI")
        sentences, raw = [first, *sentences], "\t".join(first) + "\n" + raw
    misc = "CorrectSpaceAfter=No" if fault == "CorrectSpaceAfter" else "_"

    def conllu(with_trees: bool) -> str:
        trees = ("0\troot", "1\tdep") if with_trees else ("_\t_",) * 2
        rows = (
            [f"{n}\t{form}\t_\tX\t_\t_\t{trees[n > 1]}\t_\t{misc}\n" for n, form in enumerate(each, 1)]
            for each in sentences
        )
        return "".join("".join(each) + "\n" for each in rows)

    files = {"rawfile": f"{name}.txt", "psegmorfile": f"{name}-udpipe.conllu", "outfile": f"{name}.conllu"}
    (folder / "task" / files["rawfile"]).write_text(raw)
    (folder / "task" / files["psegmorfile"]).write_text(conllu(fault == "trees"))
    (folder / "truth" / files["outfile"]).write_text(conllu(True))
    return {"lcode": "qaa", "tcode": name, **files}


def _damage_input(task: Path, entry: dict[str, str], fault: str, chance: random.Random) -> None:
    """One of the two files, so that the set can still be answered."""
    key = "rawfile" if fault == "CorrectSpaceAfter" else chance.choice(["rawfile", "psegmorfile"])
    path = task / entry[key]
    data = bytearray(path.read_bytes())
    data[chance.randrange(len(data))] = 0xFF
    replacements = {
        "bad byte": lambda: path.write_bytes(data),
        "missing file": lambda: None,
        "empty file": path.touch,
        "pipe": lambda: os.mkfifo(path),
        "link loop": lambda: path.symlink_to(path),
        "folder": path.mkdir,
        "unnamed file": lambda: entry.pop(key),
        "CorrectSpaceAfter": lambda: entry.pop(key),
    }
    if fault in replacements:
        path.unlink()
        replacements[fault]()


def _copy_bundle(folder: Path, treebank: str) -> Path:
    shutil.copytree(BUNDLE, folder)
    manifest = yaml.safe_load((folder / "model.yaml").read_text())
    (folder / "model.yaml").write_text(yaml.safe_dump({**manifest, "treebank": treebank}))
    return folder


def _damage_bundle(bundle: Path, fault: str, chance: random.Random) -> None:
    path = chance.choice(sorted(bundle.glob("*.npz" if fault in ("NaN", "shape") else "*")))
    data = bytearray(path.read_bytes())
    place = chance.randrange(len(data))
    if fault in ("NaN", "shape"):  # with the checksum put right
        arrays = dict(np.load(path))
        name = chance.choice(
            [name for name, array in arrays.items() if array.dtype.kind == "f" and array.size > 1]
        )
        arrays[name] = arrays[name] * np.nan if fault == "NaN" else arrays[name][1:]
        np.savez(path, **arrays)
        manifest = yaml.safe_load((bundle / "model.yaml").read_text())
        manifest["files"][path.name] = hashlib.sha256(path.read_bytes()).hexdigest()
        (bundle / "model.yaml").write_text(yaml.safe_dump(manifest))
    elif fault in ("cut", "flip"):
        data[place] ^= 1 << chance.randrange(8)
        path.write_bytes(data[:place] if fault == "cut" else data)
    else:
        path.unlink()
        if fault == "pipe in bundle":
            os.mkfifo(path)

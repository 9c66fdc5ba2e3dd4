"""Lists udbox's public interface from outside, as pairs of a subject and a fact about it.

`fixtures/released-interface.yaml` is what this script printed with version 0.1.0 on the path.
"""

import inspect
import json
import re
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click
import yaml

import udbox
import udbox.cli

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
FIXTURES = Path(__file__).resolve().parent / "fixtures"
# Every key that a routing table could have.
TABLE = """
policy: largest
pins: {en_pud: en}
fallback: [en]
parsers: [covington, dinn, udpipe]
memory: 1GiB
budgets: {en: 900MiB}
"""


def commands():
    context = click.Context(udbox.cli.udbox)
    return {
        name: udbox.cli.udbox.get_command(context, name) for name in context.command.list_commands(context)
    }


def flags():
    for name, command in commands().items():
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        for parameter in command.params:
            is_option = isinstance(parameter, click.Option)
            names = parameter.opts + parameter.secondary_opts if is_option else [arguments.index(parameter)]
            variables = parameter.envvar or []
            traits = [
                "switch" if is_option and parameter.is_flag else "value",
                "required" if parameter.required else "optional",
                *["repeatable"] * (parameter.multiple or parameter.nargs == -1),
                *(f"accepts {choice}" for choice in getattr(parameter.type, "choices", ())),
                *(f"reads ${each}" for each in ([variables] if isinstance(variables, str) else variables)),
            ]
            yield from ((f"udbox {name} {each}", trait) for each in names for trait in traits)


def signature(name, function):
    yield f"{name}()", "callable"
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        subject = f"{name}({parameter.name})"
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            yield subject, "keyword"
            yield subject, "required" if parameter.default is parameter.empty else "optional"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield subject, f"position {place}"


def members(name, value):
    """The public attributes and methods of an object that the API returns."""
    for member in dir(value):
        if not member.startswith("_") or member in ("__call__", "__getitem__"):
            found = getattr(value, member)
            if inspect.ismethod(found):
                yield from signature(f"{name}.{member}", found)
            elif not callable(found):
                yield f"attributes of {name}", member


def lay_out(folder):
    """A small task, its model, and a UD release of one treebank, so that no shipped model is involved."""
    shutil.copytree(FIXTURES / "bundle-format-2-tokenizer", folder / "models" / "en")
    manifest = folder / "models" / "en" / "model.yaml"
    manifest.write_text(manifest.read_text().replace("treebank: zz_toy", "treebank: en"))
    for name in ("task", "truth"):
        shutil.copytree(EXAMPLES / name, folder / name)
        entries = json.loads((folder / name / "metadata.json").read_text())
        kept = [entry for entry in entries if entry["lcode"] == "en"]
        (folder / name / "metadata.json").write_text(json.dumps(kept))
    (folder / "table.yaml").write_text(TABLE)
    (folder / "ud").mkdir()
    shutil.copy(FIXTURES / "bundle-format-2.conllu", folder / "ud" / "hu-ud-train.conllu")
    (folder / "published").mkdir()
    published = folder / "published" / "hungarian-ud-2.0-conll17-170315.udpipe"
    shutil.copy(FIXTURES / "bundle-format-1-udpipe" / "udpipe.model", published)


def api(folder):
    for module in ("udbox", "udbox.errors", "udbox.api"):
        for name in (*udbox.__all__, "__version__"):
            if hasattr(import_module(module), name) and not (module == "udbox.api" and "Error" in name):
                yield f"names in {module}", name
    for name in udbox.__all__:
        value = getattr(udbox, name)
        if inspect.isfunction(value):
            yield from signature(name, value)
        elif inspect.isclass(value) and issubclass(value, udbox.UdboxError):
            yield from signature(name, value)
            yield from members(name, value("cause"))
    report = udbox.run(
        folder / "task", folder / "out", models=folder / "models", routing=folder / "table.yaml"
    )
    scores = udbox.evaluate(folder / "truth", folder / "out", against=folder / "truth", resamples=20)
    returned = {
        "Pipeline": udbox.load(folder / "models" / "en"),
        "report": report,
        "report.sets[]": report.sets[0],
        "report.sets[].attempts[]": report.sets[0].attempts[0],
        "evaluation": scores,
        "evaluation.bootstrap": scores.bootstrap,
        "evaluation.comparisons[]": scores.comparisons["all"],
        "evaluation.sets[]": scores.sets[0],
        "evaluation.sets[].published": scores.sets[0].published,
        "evaluation.sets[].scores[]": scores.sets[0].scores["LAS"],
    }
    for name, value in returned.items():
        yield from members(name, value)
    yield from (("metrics", name) for name in scores.sets[0].scores)


def keys(path, value):
    """The keys of each object in some JSON, with the types of the values that are not null."""
    if isinstance(value, list):
        for each in value:
            yield from keys(f"{path}[]", each)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield f"keys of {path}", key
            if each is not None:
                kind = "number" if type(each) in (int, float) else type(each).__name__
                yield f"keys of {path}", f"{key}={kind}"
            yield from keys(f"{path}.{'METRIC' if 'LAS' in value else key}", each)


def outputs(folder):
    def printed(line):
        command = [sys.executable, "-m", "udbox", *line.split()]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    task = "--input task --models models --routing table.yaml"
    yield from keys("report", json.loads((folder / "out" / "udbox-report.json").read_text()))
    files, against = "truth/en.conllu out/en.conllu", "--resamples 20 --against truth"
    prepare = "prepare ud --output prepared --parser udpipe --udpipe-models published"
    for name, line in {
        "route": f"route {task}",
        "bench": f"bench {task} --truth truth",
        "evaluate(files)": f"evaluate {files}",
        "evaluate(files,against)": f"evaluate {files} {against}/en.conllu",
        "evaluate(folders)": f"evaluate truth out {against} --prototext scores.txt",
        "prepare(plan)": f"{prepare} --dry-run",
        "prepare": prepare,
    }.items():
        yield from keys(name, json.loads(printed(f"{line} --json")))
    listed = json.loads(printed("models --models models --json"))
    yield from keys("models", [each for each in listed if Path(each["path"]).parent == folder / "models"])
    measures = re.findall(r'key: "(.*)"', (folder / "scores.txt").read_text())
    yield from (("prototext", key) for key in measures)


def facts(folder):
    lay_out(folder)
    return {*flags(), *api(folder), *outputs(folder)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        subjects = {}
        for subject, fact in sorted(facts(Path(scratch))):
            subjects.setdefault(subject, []).append(fact)
        print(yaml.safe_dump(subjects, default_flow_style=None, width=110), end="")

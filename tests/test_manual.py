"""The manual's examples guard what is promised. Each one runs, or at least its flags must be accepted.

A line of `# -> ` in Python, or a comment on the lines after a shell command, is what must be printed.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import click
import pytest

from support import CAN_ISOLATE, EXAMPLE, ROOT, TINY_DINN, TRUTH, copy_bundle
from udbox.cli import udbox as commands

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ORGANISING = ROOT / "docs" / "organising.md"

CANNOT_RUN = {
    "another program": r"^(docker|tira-cli|pip|micromamba|dask|curl|scripts/|python benchmarks/)",
    "a long training": r"udbox (train|transfer|prepare)(?!.*--dry-run)",
    "a download": r"udbox download|--best\b",
    "a cluster": r"--scheduler",
    "many passes, or a verdict that rests on timing": r"udbox bench(?!.*--no-budget-search)|--repeat",
}
OTHERS_FLAGS = {  # that the prose names
    "pip": ["--constraint", "--platform"],
    "Docker": ["--network", "--security-opt", "--user"],
    "Dask": ["--host", "--memory-limit", "--nthreads"],
    "TIRA": ["--mount-directory"],
}

# A team's parser: it hangs each word on the one before, from raw text or CoNLL-U.
PARSER = """
import sys
from pathlib import Path

given, output = map(Path, sys.argv[-2:])
words = given.read_text().split()
if given.suffix == ".conllu":
    rows = [line.split("\\t") for line in given.read_text().split("\\n")]
    words = [row[1] for row in rows if row[0].isdigit()]
rows = [f"{at + 1}\\t{word}\\t_\\tX\\t_\\t_\\t{at}\\tdep\\t_\\t_\\n" for at, word in enumerate(words)]
output.write_text("".join(rows) + "\\n")
"""

_BLOCK = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```")
_FLAG = re.compile(r"(?<![\w-])--[a-z][\w-]*")
_SCRIPTS_FLAG = re.compile(r'(?:add_argument|option)\(\s*"(--[\w-]+)"')


class Example(NamedTuple):
    language: str  # python, or sh for one command
    code: str
    printed: list[str]  # its first lines


def each_page(pages=PAGES):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def blocks_of(page):
    return _BLOCK.findall(page.read_text(encoding="utf-8"))


def examples_of(page):
    examples = []
    for language, block in blocks_of(page):
        if language == "python":
            examples.append(Example(language, block, re.findall(r"(?m)^ *# -> (.*)", block)))
        elif language == "console":
            for command, *printed in map(str.splitlines, re.split(r"(?m)^\$ ", block)[1:]):
                examples.append(Example("sh", command, printed))
        elif language in ("sh", "bash") or block.startswith("udbox "):
            for command, comments in re.findall(r"(?m)^([^#\n].*)\n((?:#.*\n)*)", block.replace("\\\n", "")):
                examples.append(Example("sh", command, re.findall(r"(?m)^# ?(.*)", comments)))
    return examples


def can_run(example):
    return example.language == "python" or not re.search("|".join(CANNOT_RUN.values()), example.code)


def calls_in(command):
    """The arguments of each udbox in a command line, also where Docker or another shell would run it."""
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = list(lexer)
    for at, word in enumerate(words):
        if word.startswith("udbox "):
            yield from calls_in(word)
        elif word == "udbox" or (word == "client" and words[:2] == ["docker", "compose"]):
            arguments = list(takewhile(lambda each: each.strip("|&;<>()"), words[at + 1 :]))
            if arguments and re.fullmatch(r"[a-z][a-z-]*", arguments[0]):
                yield arguments


def command_named(name):
    command = commands.get_command(click.Context(commands), name)
    assert command, f"there is no udbox {name}"
    return command


def flags_of(command):
    parameters = command.get_params(click.Context(command))
    return {flag for each in parameters for flag in (*each.opts, *each.secondary_opts)}


def make_files(folder, page):
    """What the examples take the reader to have."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(EXAMPLE, folder / "data")
    shutil.copy(EXAMPLE / "en.txt", folder / "text.txt")
    if not any("make-task" in each.code for each in examples_of(page)):
        for name, source in (("task", EXAMPLE), ("task/input", EXAMPLE), ("task/truth", TRUTH)):
            shutil.copytree(source, folder / name)
    for models in ("my-models", "baseline"):  # in place of what a training would write
        copy_bundle(folder / models / "en")
        (folder / models / "routing.yaml").write_text("policy: unsuffixed\n")
    copy_bundle(folder / "my-models" / "hu-dinn", "hu", TINY_DINN)
    (folder / "team").mkdir()
    for place in (folder, folder / "team"):
        (place / "parse.py").write_text(PARSER)
    tables = [block for language, block in blocks_of(page) if language == "yaml"]
    (folder / "team" / "routing.yaml").write_text("".join(tables[:1]))
    with tarfile.open(folder / "ud-treebanks-v2.17.tgz", "w:gz") as archive:
        for name, code in (("English-EWT", "en_ewt"), ("Afrikaans-AfriBooms", "af_afribooms")):
            gold = TRUTH / f"{code[:2]}.conllu"
            archive.add(gold, f"ud-treebanks-v2.17/UD_{name}/{code}-ud-test.conllu")
            (treebank := folder / "ud-treebanks" / f"UD_{name}").mkdir(parents=True)
            shutil.copy(gold, treebank / f"{code}-ud-train.conllu")


def run_examples(page, folder):
    """In their order and in one folder, as a reader would. Returns the lines that the last one printed."""
    examples = list(filter(can_run, examples_of(page)))
    if not CAN_ISOLATE and any(re.search("--command|--system", each.code) for each in examples):
        pytest.skip("needs bubblewrap, and user namespaces")
    make_files(folder, page)
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, code, promised in examples:
        program = [sys.executable] if language == "python" else ["bash", "-eo", "pipefail"]
        done = subprocess.run(
            [*program, "-c", code], cwd=folder, env=environment, input="", capture_output=True, text=True
        )
        assert done.returncode == 0, f"{code}\n{done.stderr}"
        printed = done.stdout.splitlines()
        shown = [line.split() for line in printed if language == "python" or not is_noise(line, promised)]
        assert shown[: len(promised)] == [line.split() for line in promised], code
    return printed


def is_noise(line, promised):
    """An example may show the words of CoNLL-U without its comments."""
    return line.startswith("#") and not any(each.startswith("#") for each in promised)


@pytest.mark.slow
@each_page([page for page in PAGES if page != ORGANISING and any(map(can_run, examples_of(page)))])
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    run_examples(page, tmp_path)


@pytest.mark.slow
def test_the_organisers_examples_make_a_leaderboard(tmp_path):
    ranks = [line.split()[:2] for line in run_examples(ORGANISING, tmp_path)]
    assert {name for _, name in ranks[:2]} == {"udbox", "ud20"} and ranks[2] == ["3", "chain"]
    assert (tmp_path / "leaderboard.html").read_text().count("<circle") == 6
    assert (tmp_path / "leaderboard.csv").read_text().count('"bubblewrap"') == 1
    assert (tmp_path / "leaderboard.csv").read_text().count("rules:current") == 3


@each_page()
def test_every_command_is_accepted_with_its_flags(page):
    for example in (each for each in examples_of(page) if each.language == "sh"):
        for name, *arguments in calls_in(example.code):
            try:
                assert not command_named(name).make_context(name, arguments).args, example.code
            except click.UsageError as error:
                pytest.fail(f"{example.code}\n{error.format_message()}")


@each_page()
def test_the_flags_in_the_prose_exist(page):
    """One that follows a command must be that command's, and one that stands alone some command's."""
    of_any = {flag for name in commands.list_commands(None) for flag in flags_of(command_named(name))}
    scripts = [*(ROOT / "benchmarks").glob("*.py"), *filter(Path.is_file, (ROOT / "scripts").iterdir())]
    of_scripts = {flag for path in scripts for flag in _SCRIPTS_FLAG.findall(path.read_text("utf-8"))}
    for code in re.findall(r"`([^`]+)`", _BLOCK.sub("", page.read_text(encoding="utf-8"))):
        if call := re.match(r"udbox ([a-z][a-z-]*)", code):
            assert set(_FLAG.findall(code)) <= flags_of(command_named(call[1])), code
        elif flag := _FLAG.match(code):
            assert flag[0] in of_any.union(of_scripts, *OTHERS_FLAGS.values()), code


@each_page()
def test_the_links_and_the_scripts_of_the_examples_exist(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
    for example in examples_of(page):
        for script in re.findall(r"\b(?:benchmarks|scripts)/[\w./-]*\w", example.code):
            assert (ROOT / script).exists(), script


@pytest.mark.parametrize(
    ("command", "calls"),
    [
        ("echo 'a | b' | udbox parse -m en > out  # udbox no", [["parse", "-m", "en"]]),
        ("udbox download best && udbox run --best", [["download", "best"], ["run", "--best"]]),
        ('docker run -v "$PWD:/in" udbox route', [["route"]]),
        ("docker run --entrypoint sh udbox -c 'udbox run'", [["run"]]),
        ("docker compose run --rm client run --jobs 2", [["run", "--jobs", "2"]]),
        ("docker build -t udbox --build-arg BEST=yes .", []),
    ],
)
def test_udbox_is_found_wherever_a_command_calls_it(command, calls):
    assert list(calls_in(command)) == calls

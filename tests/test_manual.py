"""The manual's examples guard what is promised. Each one runs, or at least its flags must be accepted.

What must be printed is a `# -> ` line in Python, or the lines after a command in a `console` block.
There `...` stands for any text, or alone for any lines, and a measurement's digits may differ.
"""

import dataclasses
import os
import re
import runpy
import shlex
import shutil
import socket
import subprocess
import sys
import tarfile
from contextlib import ExitStack, suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import click
import psutil
import pytest

from support import CAN_ISOLATE, EXAMPLE, ROOT, TRUTH, wait_until
from udbox.cli import udbox as commands
from udbox.parsers import KINDS, load_config
from udbox.training.udpipe import UDPipeSettings

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
ALL_PAGES = [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "benchmarks" / "README.md"]

CANNOT_RUN = {
    "an installation, or another machine's program": r"\bdocker |-m venv|^(tira-cli|pip|source|scripts/)",
    "a download": r"udbox download|--best\b",
    "a benchmark": r"^python benchmarks/",
}
# What the tests change in a command, to keep it short and steady.
STAND_INS = {
    r"^(udbox (train|transfer) (?!.*--epochs|.*--also).*)": r"\1 --epochs 1 --udpipe none",
    r"^(udbox (prepare|train .*--also) .*)": r"\1 --epochs 1",
    "--teacher best": "--teacher en",
    "^dask ": "python -m dask ",
    "--repeat 5": "--repeat 1",
    "--tolerance 20": "--tolerance 100",
}
PORTS = ("8001", "8786", "8787")  # each is exchanged for a free one
MEASURES = r"udbox (run|route|bench|evaluate) "
OTHERS_FLAGS = {  # that the prose names
    "pip": ["--constraint"],
    "Docker": ["--build-arg", "--network", "--security-opt", "--user"],
    "Dask": ["--memory-limit"],
    "TIRA": ["--mount-directory"],
}

# A team's parser: it hangs each word on the one before.
PARSER = """
import runpy, sys
del sys.argv[1:-2]
runpy.run_path("examples/systems/chain.py")
"""

_BLOCK = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```")
_FLAG = re.compile(r"(?<![\w-])--[a-z][\w-]*")
_SCRIPTS_FLAG = re.compile(r'(?:add_argument|option)\(\s*"(--[\w-]+)"')


class Example(NamedTuple):
    language: str  # python, or sh for one command
    code: str
    printed: list[str]  # its first lines


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def blocks_of(page):
    return _BLOCK.findall(page.read_text(encoding="utf-8"))


def prose_of(page):
    return _BLOCK.sub("", page.read_text(encoding="utf-8"))


def examples_of(page):
    examples = []
    for language, block in blocks_of(page):
        if language == "python":
            examples.append(Example(language, block, re.findall(r"(?m)^ *# -> (.*)", block)))
        elif language == "console":
            for command, *printed in map(str.splitlines, re.split(r"(?m)^\$ ", block)[1:]):
                examples.append(Example("sh", command, printed))
        elif language == "sh":
            examples += (Example("sh", line, []) for line in block.replace("\\\n", "").splitlines())
        else:
            assert language in ("json", "yaml", "text"), f"{page} has a block that is not checked"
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
    """What the examples take the reader to have. Each treebank is a few sentences of the example task."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    for name in ("corpus.txt", "news.txt"):
        shutil.copy(EXAMPLE / "en_pud.txt", folder / name)
    for name in ("letters", "cs-train", "cs-dev", "sk-train", "sme-sample"):
        shutil.copy(TRUTH / "en.conllu", folder / f"{name}.conllu")
    (folder / "parse.py").write_text(PARSER)
    tables = [block for language, block in blocks_of(page) if language == "yaml"]
    (folder / "routing.yaml").write_text("".join(tables[:1]))
    with tarfile.open(folder / "ud-treebanks-v2.17.tgz", "w:gz") as archive:
        for name, code in (("English-EWT", "en_ewt"), ("Afrikaans-AfriBooms", "af_afribooms")):
            gold = TRUTH / f"{code[:2]}.conllu"
            archive.add(gold, f"ud-treebanks-v2.17/UD_{name}/{code}-ud-test.conllu")
            (treebank := folder / "ud-treebanks" / f"UD_{name}").mkdir(parents=True)
            shutil.copy(gold, treebank / f"{code}-ud-train.conllu")


def free_ports():
    with ExitStack() as stack:
        servers = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in PORTS]
        return {usual: str(each.getsockname()[1]) for usual, each in zip(PORTS, servers, strict=True)}


def start(command, stack, **options):
    """A server, which runs until the page's last example has ended."""
    process = psutil.Popen(["bash", "-c", f"exec {command}"], **options)

    @stack.callback
    def stop():
        for each in (*process.children(recursive=True), process) if process.poll() is None else ():
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()

    def is_listening():
        assert process.poll() is None, command
        ports = {str(each.laddr.port) for each in process.net_connections() if each.status == "LISTEN"}
        return ports and ports >= {*re.findall(r"--port (\d+)", command)}

    wait_until(is_listening, 180)


def is_as_shown(output, shown, is_measured=False):
    """An example may leave out the comments of CoNLL-U, and the end of any output."""
    lines = [" ".join(line.split()) for line in output.splitlines()]
    if not any(line.startswith("#") for line in shown):
        lines = [line for line in lines if not line.startswith("#")]
    pattern = ""
    for line in (" ".join(line.split()) for line in shown):
        plain = re.escape(line).replace(r"\.\.\.", ".*")
        if is_measured:
            plain = re.sub(r"\d+(\\\.\d+|(?=\\ MiB))", r"[\\d.]+", plain)
        pattern += r"(?:.*\n)*" if line == "..." else plain + r"\n"
    return bool(re.match(pattern, "".join(f"{line}\n" for line in lines)))


@pytest.mark.slow
@each_page([page for page in PAGES if any(map(can_run, examples_of(page)))])
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    """In their order and in one folder, as a reader would."""
    examples = list(filter(can_run, examples_of(page)))
    if not CAN_ISOLATE and any(re.search("--command|--system", each.code) for each in examples):
        pytest.skip("needs bubblewrap, and user namespaces")
    for tool in ("curl", "jq"):
        if not shutil.which(tool) and any(f"{tool} " in each.code for each in examples):
            pytest.skip(f"needs {tool}")
    make_files(tmp_path, page)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {
        **os.environ,
        "PATH": path,
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "no_proxy": "127.0.0.1",
    }
    options, ports = {"cwd": tmp_path, "env": environment, "stdin": subprocess.DEVNULL}, free_ports()
    with ExitStack() as stack:
        for language, code, shown in examples:
            code = re.sub("|".join(ports), lambda found: ports[found[0]], code)
            for written, used in STAND_INS.items():
                code = re.sub(written, used, code)
            if code.endswith(" &"):
                start(code.removesuffix(" &"), stack, **options)
                continue
            program = [sys.executable] if language == "python" else ["bash", "-eo", "pipefail"]
            done = subprocess.run([*program, "-c", code], capture_output=True, text=True, **options)
            assert done.returncode == 0, f"{code}\n{done.stderr}"
            output = done.stdout or done.stderr  # where a run's summary goes
            assert is_as_shown(output, shown, re.match(MEASURES, code)), f"{code}\n{output}"
    if page.name == "judging.md":
        assert (tmp_path / "leaderboard.html").read_text().count("<circle") == 4
        assert (tmp_path / "leaderboard.csv").read_text().count('"bubblewrap"') == 1
        assert (tmp_path / "leaderboard.csv").read_text().count("rules:current") == 2


@pytest.mark.parametrize(
    ("shown", "is_measured", "is_right"),
    [
        (["en  ok  1.5  60 MiB"], False, True),
        (["en ... MiB", "...", "3 ok"], False, True),
        (["en ok 2.25 58 MiB"], True, True),
        (["en ok 2.25 58 MiB"], False, False),
        (["en failed ..."], True, False),
        (["...", "2 ok"], True, False),
        (["af ok"], False, False),
    ],
)
def test_an_output_is_compared_with_what_is_shown(shown, is_measured, is_right):
    assert is_as_shown("# a comment\nen\tok 1.5 60 MiB\naf ok\n3 ok\n", shown, is_measured) == is_right


@each_page(ALL_PAGES)
def test_every_command_is_accepted_with_its_flags(page):
    for example in (each for each in examples_of(page) if each.language == "sh"):
        for name, *arguments in calls_in(example.code):
            try:
                assert not command_named(name).make_context(name, arguments).args, example.code
            except click.UsageError as error:
                pytest.fail(f"{example.code}\n{error.format_message()}")
        if call := re.search(r"\b(?:benchmarks|scripts)/[\w./-]*\w", example.code):
            source = (ROOT / call[0]).read_text("utf-8")
            own = _FLAG.findall(re.sub(r'".*"|#.*', "", example.code))
            assert [flag for flag in own if flag not in source] == [], example.code


@each_page(ALL_PAGES)
def test_the_flags_in_the_prose_exist(page):
    """One that follows a command must be that command's, and one that stands alone some command's."""
    of_any = {flag for name in commands.list_commands(None) for flag in flags_of(command_named(name))}
    scripts = [*(ROOT / "benchmarks").glob("*.py"), *filter(Path.is_file, (ROOT / "scripts").iterdir())]
    of_scripts = {flag for path in scripts for flag in _SCRIPTS_FLAG.findall(path.read_text("utf-8"))}
    for code in re.findall(r"`([^`]+)`", prose_of(page)):
        if call := re.match(r"udbox ([a-z][a-z-]*)", code):
            assert set(_FLAG.findall(code)) <= flags_of(command_named(call[1])), code
        elif (flag := _FLAG.match(code)) and page in PAGES:
            assert flag[0] in of_any.union(of_scripts, *OTHERS_FLAGS.values()), code


def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page([*ALL_PAGES, ROOT / "CHANGELOG.md", *ROOT.glob("[em]*/README.md")])
def test_the_links_lead_to_a_file_and_its_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors_of(target), f"{name}#{anchor}"


def test_the_pages_that_messages_comments_and_metadata_name_exist():
    folders = ("parser", "metadata", "examples", "tools", "scripts", "benchmarks", ".ci", ".github")
    files = [
        *ROOT.iterdir(),
        *ROOT.glob("models/*.md"),
        *(each for name in folders for each in (ROOT / name).rglob("*")),
    ]
    named = {
        (path, name.decode())
        for path in files
        if path.is_file() and path.suffix not in (".so", ".pyc", ".c", ".cpp")
        for name in re.findall(rb"(?<![\w/])docs/[\w/-]+\.md", path.read_bytes())
    }
    assert named and [(path, name) for path, name in named if not (ROOT / name).is_file()] == []


def test_the_files_that_the_architecture_names_exist():
    for name in re.findall(r"`([a-z_/]+/(?:[a-z_]+\.(?:py|yaml|tsv))?)`", prose_of(DOCS / "architecture.md")):
        assert (ROOT / name).exists() or any((ROOT / "parser" / "udbox").rglob(name)), name


def test_every_page_is_in_an_index():
    linked = {
        index.parent / name
        for index in (ROOT / "README.md", DOCS / "reference" / "README.md")
        for name in re.findall(r"\]\(([^)#]+)", prose_of(index))
    }
    assert set(PAGES[1:]) - linked == set()


@pytest.mark.slow
def test_the_generated_parts_are_current():
    files = runpy.run_path(str(ROOT / "scripts" / "write-docs"))["written"]()
    stale = [path.name for path, content in files.items() if path.read_text(encoding="utf-8") != content]
    assert stale == [], "run scripts/write-docs"


def test_the_reference_has_each_setting_and_no_other():
    configs = [UDPipeSettings, *(load_config(kind, "default") for kind in KINDS)]
    tables = prose_of(DOCS / "reference" / "settings.md").partition("## Training")[2]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| ([^|]*)", tables)))
    assert set(listed) == {field.name for config in configs for field in dataclasses.fields(config)}


def test_every_flag_has_help():
    options = {name: command_named(name).params for name in commands.list_commands(None)}
    flags = [(name, each) for name in options for each in options[name] if isinstance(each, click.Option)]
    assert [(name, each.name) for name, each in flags if not each.help] == []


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

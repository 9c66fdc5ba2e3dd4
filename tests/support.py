"""What the tests share: the command line as a process, task folders, and a toy language."""

import io
import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import yaml
from udtools import udeval

from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import Sentence
from udbox.util.files import TextSource
from udbox.workers import isolation

ROOT = Path(__file__).resolve().parents[1]
EXAMPLE = ROOT / "examples" / "task"
TRUTH = ROOT / "examples" / "truth"
FIXTURES = ROOT / "tests" / "fixtures"
TINY_BUNDLE = FIXTURES / "bundle-format-3-single"  # with one treebank
TINY_DINN = FIXTURES / "bundle-format-1-dinn"
TINY_BUNDLES = {
    "covington": TINY_BUNDLE,
    "dinn": TINY_DINN,
    "udpipe": FIXTURES / "bundle-format-1-udpipe",
}
SHARED = Path(os.environ.get("UDBOX_SHARED", ROOT.parent / "shared"))
UDBOX = [sys.executable, "-m", "udbox"]

needs_shared = pytest.mark.skipif(not (SHARED / "ud").is_dir(), reason="needs the treebanks in ../shared")
needs_downloads = pytest.mark.skipif(
    not os.environ.get("UDBOX_TEST_PACKAGING"), reason="slow, and downloads: set UDBOX_TEST_PACKAGING=1"
)


CAN_ISOLATE = not isolation.defect()
needs_bubblewrap = pytest.mark.skipif(not CAN_ISOLATE, reason="needs bubblewrap, and user namespaces")


def udbox(*arguments, stdin="", status=0, env=None, **options):
    """Run the command, check its exit status, and check that it shows no traceback."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [*UDBOX, *map(str, arguments)]
    done = subprocess.run(
        command, input=data, capture_output=True, env={**os.environ, **(env or {})}, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def run(task, output, *arguments, status=0, **options):
    """`udbox run`; returns the report's entries by code."""
    udbox("run", "--input", task, "--output", output, *arguments, status=status, **options)
    return read_report(output)


def read_report(output):
    return {entry["code"]: entry for entry in json.loads((output / "udbox-report.json").read_bytes())["sets"]}


def outcomes(entry):
    return [(attempt["model"], attempt["outcome"]) for attempt in entry["attempts"]]


def sentences_of(text):
    return list(read_conllu(TextSource.of(text)))


def conllu(sentences):
    return "".join(sentence.to_conllu() for sentence in sentences)


def unsigned(output):
    """The output of `parse` without the comments that say what made it, which must be there."""
    generator, model, licence, rest = output.split("\n", 3)
    assert generator.startswith("# generator = udbox ") and model.startswith("# udbox_model = ")
    assert licence.startswith("# udbox_model_licence = ")
    return rest


def official_scores(gold, system):
    """F1 in percent by the UD project's scorer, which raises if it rejects a file. Takes paths or text."""

    def load(file):
        text = file.read_bytes().decode() if isinstance(file, Path) else file
        return udeval.load_conllu(io.StringIO(text, newline="\n"), "file", {})

    return {name: 100 * score.f1 for name, score in udeval.evaluate(load(gold), load(system)).items()}


def entry_for(code):
    language, _, suffix = code.partition("_")
    files = {"rawfile": f"{code}.txt", "psegmorfile": f"{code}-udpipe.conllu", "outfile": f"{code}.conllu"}
    return {"lcode": language, "tcode": suffix or "0", **files}


def make_task(folder, sets):
    """`sets` maps codes to gold sentences. Returns the input folder; the truth folder stands beside it."""
    task, truth = folder / "input", folder / "truth"
    for each in (task, truth):
        each.mkdir(parents=True)
        (each / "metadata.json").write_text(json.dumps([entry_for(code) for code in sets]))
    for code, sentences in sets.items():
        (truth / f"{code}.conllu").write_text(conllu(sentences), encoding="utf-8")
        (task / f"{code}.txt").write_text(
            "\n".join(each.text() for each in sentences) + "\n", encoding="utf-8"
        )
        (task / f"{code}-udpipe.conllu").write_text(conllu(map(without_tree, sentences)), encoding="utf-8")
    return task


def without_tree(sentence):
    sentence = sentence.copy()
    for word in sentence.words:
        word[6:8] = "_", "_"
    return sentence


def copy_bundle(folder, treebank=None, source=TINY_BUNDLE, sentences=None, las=None, **changes):
    """A working bundle that claims another treebank, size or score."""
    shutil.copytree(source, folder)
    manifest = yaml.safe_load((folder / "model.yaml").read_text(encoding="utf-8"))
    manifest.update(treebank=treebank or folder.name, **changes)
    if sentences is not None:
        manifest["training_data"]["sentences"] = sentences
    if las is not None:
        manifest["dev_scores"]["LAS"] = las
    (folder / "model.yaml").write_text(yaml.safe_dump(manifest))
    return folder


def toy_treebank(count, seed):
    """A made-up language. An adjective that ends in -ta follows the verb but modifies the subject,
    so that its arc crosses the root's; "dol" is a multiword token."""
    chance = random.Random(seed)

    def stem():
        return chance.choice("bdkmps") + chance.choice("aeiou") + chance.choice("lnr")

    sentences = []
    for number in range(count):
        words = [("subject", stem().title() + "us", "NOUN", "Case=Nom", "verb", "nsubj")]
        words.append(("verb", stem() + "it", "VERB", "Tense=Pres", None, "root"))
        if chance.random() < 0.4:
            words.append(("", stem() + "ta", "ADJ", "Case=Nom", "subject", "amod"))
        if chance.random() < 0.7:
            if chance.random() < 0.5:
                words.append(("", stem() + "tam", "ADJ", "Case=Acc", "object", "amod"))
            words.append(("object", stem() + "um", "NOUN", "Case=Acc", "verb", "obj"))
        if chance.random() < 0.4:
            words.append(("", "do", "ADP", "_", "place", "case"))
            words.append(("", "il", "DET", "_", "place", "det"))
            words.append(("place", stem() + "o", "NOUN", "Case=Abl", "verb", "obl:loc"))
        words.append(("", ".", "PUNCT", "_", "verb", "punct"))
        places = {word[0]: index for index, word in enumerate(words, 1)}
        sentence = Sentence([], [])
        for index, (_, form, upos, feats, head, label) in enumerate(words, 1):
            if form == "do":
                sentence.rows.append([f"{index}-{index + 1}", "dol", *"________"])
            misc = "SpaceAfter=No" if index == len(words) - 1 else "_"
            row = [
                str(index),
                form,
                form.lower(),
                upos,
                upos[:2],
                feats,
                str(places.get(head, 0)),
                label,
                "_",
                misc,
            ]
            sentence.rows.append(row)
            sentence.words.append(row)
        sentence.comments = [f"# sent_id = toy-{number}", f"# text = {sentence.text()}"]
        sentences.append(sentence)
    return sentences


def wait_until(condition, seconds=60):
    """Returns the condition's first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.005)
    return value


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def assert_scorable(task, output, codes):
    for code in codes:
        assert (
            official_scores(task.parent / "truth" / f"{code}.conllu", output / f"{code}.conllu")["Tokens"] > 0
        )


def in_browser(page, folder):
    """The page's DOM once Chromium has loaded it and run whatever it could."""
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if not browser:
        pytest.skip("needs chromium")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --dump-dom" + (" --no-sandbox" * (os.geteuid() == 0))
    command = [browser, *flags.split(), f"--user-data-dir={folder / 'browser'}", page.as_uri()]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


def imported_by(code, stdin=""):
    script = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); {code}"
    done = subprocess.run(
        [sys.executable, "-c", script], input=stdin, capture_output=True, text=True, check=True
    )
    return set(done.stderr.split())


def joint_data(**treebanks):
    from udbox.features.stored import Stored
    from udbox.features.training_data import Source, TrainingData

    return TrainingData({key: [Source(Stored.of(sentences))] for key, sentences in treebanks.items()})

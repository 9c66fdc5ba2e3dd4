"""Measures the shipped models for tests/pipeline/test_scores.py. Run as a script, it records the results.

These scores only show that something changed. They are not results: a dev set may be a model's training data,
and the example task is not in most models' language.
"""

import lzma
import tempfile
from pathlib import Path

import yaml

import udbox
from support import EXAMPLE, FIXTURES, ROOT, SHARED, TRUTH, official_scores, sentences_of
from udbox.api.sentences import parsed_sentence
from udbox.bundle.reading import Bundle
from udbox.pipeline import Pipeline
from udbox.util.files import TextSource

PINS = FIXTURES / "pinned-scores.yaml"
DEV_SENTENCES = 100
METRICS = ("Words", "Sentences", "UPOS", "LAS")


def shipped():
    """The bundles by folder, but for any that waits for a downloaded encoder."""
    bundles = (Bundle.open(path.parent) for path in sorted((ROOT / "models").glob("*/model.yaml")))
    return {bundle.path.name: bundle for bundle in bundles if not bundle.manifest.encoder}


def on_the_task(folder):
    """The example task with no options: each set's LAS."""
    report = udbox.run(EXAMPLE, folder, jobs=1)
    return {
        each.code: round(official_scores(TRUTH / each.outfile, folder / each.outfile)["LAS"], 2)
        for each in report.sets
    }


def on_the_example(name):
    """One model on all the example's sets, from their given words and tags."""
    model, golds = udbox.load(ROOT / "models" / name), sorted(TRUTH.glob("*.conllu"))
    parsed = [each for gold in golds for each in model.parse_file(EXAMPLE / f"{gold.stem}-udpipe.conllu")]
    return scores("".join(gold.read_text() for gold in golds), parsed)["LAS"]


def on_dev(name, dev):
    """One model on the start of a dev set, from raw text."""
    with lzma.open(SHARED / dev, "rt", encoding="utf-8") as file:
        blocks = file.read().split("\n\n")[:-1][:DEV_SENTENCES]
    gold = "".join(f"{block}\n\n" for block in blocks)
    text = " ".join(sentence.text() for sentence in sentences_of(gold))
    pipeline = Pipeline(Bundle.open(ROOT / "models" / name))  # it takes any script, as in `udbox run`
    return scores(gold, map(parsed_sentence, pipeline.annotate(pipeline.read(TextSource.of(text), "text"))))


def scores(gold, parsed):
    found = official_scores(gold, "".join(sentence.serialize() for sentence in parsed))
    return {metric: round(found[metric], 2) for metric in METRICS}


def dev_set_of(manifest):
    """Its own treebank's, else one of its language, else the German one."""
    folder = "ud" if manifest.conventions == "2017" else "ud-current"
    for pattern in (f"{folder}/*/{manifest.treebank}", f"ud*/*/{manifest.language}_*", "ud/de/de"):
        if found := sorted(SHARED.glob(f"{pattern}-ud-dev.conllu.xz")):
            return str(found[0].relative_to(SHARED))
    raise SystemExit(f"there are no treebanks in {SHARED}; set UDBOX_SHARED")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        pins = {"task": on_the_task(Path(scratch)), "models": {}}
    for name, bundle in shipped().items():
        dev = dev_set_of(bundle.manifest)
        pins["models"][name] = {"example": on_the_example(name), "dev": dev, "on_dev": on_dev(name, dev)}
    header = "# Written by scripts/pin-scores. These detect changes, and are not results.\n"
    PINS.write_text(header + yaml.safe_dump(pins, default_flow_style=None, sort_keys=False))
    print(PINS.read_text(), end="")

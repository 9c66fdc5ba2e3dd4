import lzma
import re
import subprocess

import pytest
import yaml

from support import (
    ROOT,
    TINY_BUNDLE,
    UDBOX,
    conllu,
    make_task,
    official_scores,
    run,
    sentences_of,
    toy_treebank,
    udbox,
)
from udbox.bundle.reading import Bundle
from udbox.features.lexicon import Lexicon
from udbox.features.stored import Stored
from udbox.formats.sentence import Sentence
from udbox.formats.trees import crossing_arcs
from udbox.nn.batching import batches
from udbox.parsers import load_parser
from udbox.pipeline import Pipeline
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.udpipe import UDPipeSettings
from udbox.training.udpipe_models import UDPipeTraining

ENGLISH_UDPIPE = ROOT / "models" / "en" / "udpipe.model"


def train(output, *arguments, status=0):
    return udbox("train", "--treebank", "zz_toy", "--output", output, *arguments, status=status)


def manifest(bundle):
    return yaml.safe_load((bundle / "model.yaml").read_text())


@pytest.fixture(scope="module")
def trained(toy_files, tmp_path_factory):
    bundle = tmp_path_factory.mktemp("models") / "toy"
    return bundle, train(bundle, "--train", toy_files[0], "--dev", toy_files[1], "--epochs", 2).stderr


def test_a_trained_bundle_parses_raw_text_with_crossing_arcs(trained, tmp_path):
    task = make_task(tmp_path, {"zz_toy": toy_treebank(40, 9)})
    entry = run(task, tmp_path / "out", "--models", trained[0].parent)["zz_toy"]
    assert (entry["model"], entry["rule"], entry["source"]) == ("toy", "exact", "raw")
    output = tmp_path / "out" / "zz_toy.conllu"
    assert official_scores(tmp_path / "truth" / "zz_toy.conllu", output)["LAS"] > 90
    trees = [[int(word[6]) for word in sentence.words] for sentence in sentences_of(output.read_text())]
    assert sum(any(crossing_arcs(heads)) for heads in trees) >= 10


def test_progress_shows_each_epoch_and_the_best_is_kept(trained):
    bundle, log = trained
    scores = [float(score) for score in re.findall(r"epoch \d/2: .*dev LAS ([\d.]+)", log)]
    assert len(scores) == 2 and "tokenizer epoch 2/2" in log and "tagger iteration 2/2" in log
    assert manifest(bundle)["dev_scores"]["LAS"] == max(scores)


def test_the_seed_decides_the_weights_and_the_files_form_does_not(tmp_path):
    text = conllu(toy_treebank(12, 1))
    first, second = text.split("# sent_id = toy-6")
    (tmp_path / "whole").write_text(text)
    (tmp_path / "a.xz").write_bytes(lzma.compress(first.replace("\n", "\r\n").encode("utf-16")))
    (tmp_path / "b").write_text("\ufeff\n# sent_id = toy-6" + second.rstrip(), encoding="utf-8")

    def checksums(seed, *names):
        files = [tmp_path / name for name in names]
        train(tmp_path / "bundle", "--train", *files, "--udpipe", "none", "--epochs", 1, "--seed", seed)
        return manifest(tmp_path / "bundle")["files"]

    assert checksums(0, "whole") == checksums(0, "a.xz", "b") != checksums(1, "whole")


def test_without_dev_a_split_chooses_the_epochs_and_then_everything_is_used(tmp_path):
    (tmp_path / "train").write_text(conllu(toy_treebank(20, 1)))
    log = train(
        tmp_path / "toy", "--train", tmp_path / "train", "--udpipe", ENGLISH_UDPIPE, "--epochs", 3
    ).stderr
    chosen = re.findall(r"best: epoch (\d)", log)[-1]
    assert "(4 held out)" in log and f"all 20 sentences for {chosen} epochs" in log
    assert manifest(tmp_path / "toy")["settings"]["kept_epoch"] == int(chosen)
    assert (tmp_path / "toy" / "udpipe.model").read_bytes() == ENGLISH_UDPIPE.read_bytes()


@pytest.mark.parametrize("parser", ["covington", "dinn"])
def test_one_word_is_a_treebank(tmp_path, parser):
    (tmp_path / "train").write_text("1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n\n")
    train(
        tmp_path / "toy", "--train", tmp_path / "train", "--udpipe", "none", "--epochs", 2, "--parser", parser
    )
    parsed = udbox("parse", "-m", tmp_path / "toy", stdin=conllu(toy_treebank(1, 1))).stdout
    assert {word[7] for word in sentences_of(parsed)[0].words} == {"root", "dep", "punct"}


@pytest.mark.parametrize(
    ("heads", "message"),
    [
        ("0 3 2", "train:3: word 3 is its own ancestor|train:2: word 2 is its own ancestor"),
        ("0 1 0", "train:3: the sentence has 2 roots"),
        ("0 9 1", "train:2: HEAD '9' is neither"),
        ("_ _ _", "train:1: HEAD is empty"),
    ],
)
def test_a_bad_tree_is_named_by_its_line(tmp_path, heads, message):
    rows = (f"{n}\tw\tw\tX\t_\t_\t{head}\tdep\t_\t_\n" for n, head in enumerate(heads.split(), 1))
    (tmp_path / "train").write_text("".join(rows))
    assert re.search(message, train(tmp_path / "toy", "--train", tmp_path / "train", status=2).stderr)
    assert not (tmp_path / "toy").exists()


@pytest.mark.parametrize("has_clitics", [True, False])
def test_a_word_list_is_credited_and_stored_if_it_is_used(tmp_path, has_clitics):
    stems = [first + last for first in ("kal", "mer", "dor", "sin", "bal") for last in "bdgkmnrst"]
    rows = "1-2\twa{0}\t_\t_\t_\t_\t_\t_\t_\t_\n" * has_clitics
    rows += "1\twa\t_\tCCONJ\t_\t_\t2\tcc\t_\t_\n2\t{0}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
    (gold := tmp_path / "gold.conllu").write_text("".join(map(rows.format, stems[1:])))
    (words := tmp_path / "words.txt").write_text("\n".join(stems))
    options = "--word-list", words, "--word-list-licence", "MIT", "--licence", "CC0", "--epochs", 1
    done = train(tmp_path / "toy", "--train", gold, "--udpipe", TINY_BUNDLE / "udpipe.model", *options)
    written = manifest(tmp_path / "toy")
    assert ("words.npz" in written["files"]) == has_clitics == ("list is left out" not in done.stderr)
    assert written["training_data"]["licence"] == "CC0"
    assert (
        "| Word list | words.txt | MIT |" in udbox("models", "--models", tmp_path / "toy", "--credits").stdout
    )
    assert ("1-2\twakalb" in udbox("parse", "-m", tmp_path / "toy", stdin="wakalb").stdout) == has_clitics


def test_a_folder_of_other_things_is_not_replaced(toy_files, tmp_path):
    (tmp_path / "thesis.txt").write_text("precious")
    assert (
        "holds 'thesis.txt', which is no part of a bundle"
        in train(tmp_path, "--train", toy_files[0], status=2).stderr
    )
    assert (tmp_path / "thesis.txt").read_text() == "precious"


@pytest.mark.parametrize("damage", [lzma.compress, lambda data: data[:30], lambda data: b""])
def test_a_damaged_udpipe_model_is_refused(toy_files, tmp_path, damage):
    (tmp_path / "bad.udpipe").write_bytes(damage(ENGLISH_UDPIPE.read_bytes()[:1000]))
    log = train(
        tmp_path / "toy", "--train", toy_files[0], "--udpipe", tmp_path / "bad.udpipe", status=2
    ).stderr
    assert "bad.udpipe" in log and "unpacked .udpipe file" in log


def test_either_tagger_can_be_chosen_and_given_tags_are_used(trained):
    gold = toy_treebank(20, 9)
    for tagger in ("own", "udpipe"):
        scores = official_scores(
            conllu(gold), udbox("parse", "-m", trained[0], "--tagger", tagger, stdin=conllu(gold)).stdout
        )
        assert min(scores[metric] for metric in ("Lemmas", "AllTags", "LAS")) > 90
    pipeline = Pipeline(Bundle.open(trained[0]))
    (tagged,) = pipeline.annotate([Sentence.from_forms(["Kalus", "merit", "."])])
    assert [word[3] for word in tagged.words] == ["NOUN", "VERB", "PUNCT"] and not pipeline.stats.used_udpipe

    def encoding(sentence):
        encoded = lexicon.encode([sentence])
        return parser.encode(encoded.ids, next(batches(encoded.lengths, [0], 100)))

    files = pipeline.bundle.parser_files()
    parser, lexicon = load_parser("covington", files), Lexicon.from_json(files["lexicon.json"])
    mistagged = tagged.copy()
    mistagged.words[0][3] = "ADJ"
    (rows, for_tagger), (other_rows, other_for_tagger) = encoding(tagged), encoding(mistagged)
    assert (rows != other_rows).any() and (for_tagger == other_for_tagger).all()


@pytest.mark.parametrize(
    "options",
    [
        ["--preset", "paper", "--set", "lstm_units=32", "--set", "learning_rate=0.01"],
        ["--set", "monotonic=false"],
        ["--jackknife", 2, "--set", "own_tagger=false"],
        ["--parser", "dinn", "--set", "learning_rate=0.03", "--jackknife", 2],
        ["--parser", "dinn", "--preset", "paper"],
    ],
    ids=["paper", "non-monotonic", "jackknife", "dinn", "dinn-paper"],
)
def test_each_option_learns_the_toy_language(toy_files, tmp_path, options):
    train(
        tmp_path / "toy",
        "--train",
        toy_files[0],
        "--dev",
        toy_files[1],
        "--udpipe",
        "none",
        "--epochs",
        3,
        *options,
    )
    parsed = udbox("parse", "-m", tmp_path / "toy", toy_files[1]).stdout
    assert official_scores(toy_files[1], parsed)["LAS"] > 90


def test_jackknifing_tags_each_fold_with_a_tagger_that_has_not_seen_it(tmp_path):
    sentences = toy_treebank(40, 1)
    for sentence in sentences[:20]:
        sentence.words[-1][4] = "first half"
    training = UDPipeTraining(UDPipeSettings(1, 2), Checkpoints(tmp_path), Progress())
    tagged = training.jackknifed(Stored.of(sentences), 2)
    assert [sentence.words[-1][4] for sentence in tagged] == ["PU"] * 20 + ["first_half"] * 20
    assert [word[6] for each in tagged for word in each.words] == [
        word[6] for each in sentences for word in each.words
    ]


@pytest.mark.parametrize("config", ["--set lstm_units=32", "--parser dinn", "--parser dinn --preset paper"])
def test_a_killed_training_resumes_to_the_same_weights(toy_files, tmp_path, config):
    (tmp_path / "vectors").write_text("do 1 0\nil 0 1\n")
    options = ["--train", toy_files[1], "--udpipe", "none", "--epochs", "4", *config.split()]
    options += ["--embeddings", tmp_path / "vectors"]
    train(tmp_path / "whole", *options)
    command = [*UDBOX, "train", "--treebank", "zz_toy", "--output", tmp_path / "resumed", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("epoch 2/4"))
        process.kill()
    assert "resuming after epoch" in train(tmp_path / "resumed", *options).stderr
    assert manifest(tmp_path / "resumed")["files"] == manifest(tmp_path / "whole")["files"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["resumed", "vectors", "whole"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--set", "dropuot=0"], "there is no setting 'dropuot'; did you mean dropout?"),
        (["--set", "monotonic=maybe"], "give true or false"),
        (["--word-list", "words", "--udpipe", "none"], "--word-list cannot be used with --udpipe none"),
        (["--word-list-licence", "MIT"], "needs --word-list"),
        (["--set", "epochs=3"], "use --epochs"),
        (["--set", "dropout=1"], "dropout must be below 1"),
        (["--set", "slots=11"], "slots must be from 1 to 10"),
        (["--parser", "dinn", "--set", "stack_words=0"], "stack_words must be from 1 to 16"),
        (["--parser", "udpipe", "--tagger", "own"], "leave out --tagger"),
        (["--preset", "paper", "--tagger", "own"], "train no tagger of our own"),
    ],
)
def test_bad_settings_are_refused(toy_files, tmp_path, options, message):
    assert message in train(tmp_path / "toy", "--train", toy_files[0], *options, status=2).stderr

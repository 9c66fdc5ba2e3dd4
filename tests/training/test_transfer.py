import re
from collections import Counter
from itertools import product

import numpy as np
import pytest
import yaml

from support import TINY_BUNDLE, conllu, copy_bundle, make_task, official_scores, run, toy_treebank, udbox
from udbox.features.examples import Examples
from udbox.features.stored import Stored
from udbox.features.training_data import Source, TrainingData
from udbox.features.vocabulary import collect_lexicon
from udbox.formats.trees import checked_heads, crossing_arcs
from udbox.nn.weights import UNKNOWN
from udbox.parsers import load_parser, new_learner
from udbox.parsers.covington.config import Settings
from udbox.training.release import find_treebanks
from udbox.training.sampling import Draws
from udbox.training.sentences import count_words
from udbox.training.transfer.mixing import Mix
from udbox.training.transfer.multilingual import head_final
from udbox.training.transfer.similarity import similarity, within_one_edit
from udbox.training.transfer.sources import borrowed
from udbox.util.errors import UsageError

SMALL = {
    "covington": ["--set", "lstm_units=16", "--set", "batches_per_epoch=80"],
    "dinn": [
        "--parser",
        "dinn",
        "--set",
        "hidden_units=24",
        "--set",
        "learning_rate=0.03",
        "--set",
        "training_beam=2",
    ],
}


def foreign(sentences, prefix, chain=False):
    """Another language: other words and XPOS, and with `chain` another grammar."""
    for sentence in sentences:
        sentence.rows = sentence.words
        for number, word in enumerate(sentence.words):
            word[1], word[4] = prefix + word[1], prefix + word[4]
            if chain:
                word[6:8] = str(number), "flat" if number else "root"
    return sentences


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("transfer")
    files = {
        "target.conllu": toy_treebank(6, 1),
        "sources/near/aa-ud-train.conllu": foreign(toy_treebank(120, 2), ""),
        "sources/bb.conllu": foreign(toy_treebank(60, 3), "xyz"),
        "sources/cc-ud-dev.conllu": foreign(toy_treebank(60, 4), "qqq"),
        "sources/dd.conllu": foreign(toy_treebank(60, 5), "www", chain=True),
        "sources/zz-ud-train.conllu": toy_treebank(5, 1),  # the target's own
    }
    for name, sentences in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(conllu(sentences))
    (folder / "sources" / "ee-ud-test.conllu").write_text("never read")
    (folder / "sources" / "ff.conllu").write_text("broken\n")
    return folder


def transfer(data, output, *options, target=True, status=0):
    files = ["--sources", data / "sources", "--output", output, "--udpipe", "none"]
    files += ["--target", data / "target.conllu", "--treebank", "zz"] if target else []
    return udbox("transfer", *files, *options, status=status, env={"XDG_CACHE_HOME": str(data / "cache")})


@pytest.mark.parametrize(
    ("method", "parser"), list(product(["top3", "similarity", "exhaustive", "auto"], SMALL))
)
def test_each_method_teaches_each_parser_a_language_from_six_sentences(data, tmp_path, method, parser):
    only = ["--only", "aa,dd"] if method in ("auto", "exhaustive") else []
    done = transfer(data, tmp_path / "zz", "--method", method, "--epochs", 4, *SMALL[parser], *only)
    manifest = yaml.safe_load((tmp_path / "zz" / "model.yaml").read_text())
    ranked = [line.split()[0] for line in done.stdout.split("\n")[1:-2]]
    taken = [source["treebank"] for source in manifest["training_data"]["sources"]]
    assert ranked == list(manifest["settings"]["transfer"]["ranking"]) and taken == ranked[: len(taken)]
    assert sorted(ranked) == (["aa", "dd"] if only else ["aa", "bb", "cc", "dd"])
    assert len(taken) == {"top3": 3, "exhaustive": 1}.get(method, 2)
    assert "dd" not in taken if method == "top3" else taken[0] == "aa"
    assert only or re.search(r"warning: a source is read only as far as .*ff.conllu:1", done.stderr)

    task = make_task(tmp_path / "task", {"zz": toy_treebank(30, 9)})
    entry = run(task, tmp_path / "out", "--models", tmp_path / "zz")["zz"]
    assert (entry["rule"], entry["source"]) == ("surprise", "psegmor")
    assert official_scores(task.parent / "truth" / "zz.conllu", tmp_path / "out" / "zz.conllu")["LAS"] > 80


def test_top3_scores_the_sources_own_models_if_all_are_given(data, tmp_path):
    for code in ("aa", "bb"):
        copy_bundle(tmp_path / "models" / code)
    options = ["--method", "top3", "--rank-only", "--models", tmp_path / "models", "--only"]
    assert "source's model" in transfer(data, tmp_path / "zz", *options, "aa,bb").stdout
    done = transfer(data, tmp_path / "zz", *options, "aa,cc")
    assert "source's proxy" in done.stdout and "none is given for cc" in done.stderr
    assert not (tmp_path / "zz").exists()


def test_with_no_target_a_multilingual_model_is_made(data, tmp_path):
    options = ["--treebank", "xx", "--only", "aa,bb", "--epochs", 4, *SMALL["covington"]]
    transfer(data, tmp_path / "xx", *options, "--udpipe", TINY_BUNDLE / "udpipe.model", target=False)
    gold = conllu(map(head_final, foreign(toy_treebank(20, 9), "new")))
    assert official_scores(gold, udbox("parse", "-m", tmp_path / "xx", stdin=gold).stdout)["LAS"] > 70


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--only", "qq"], "there is no source 'qq'; use some of: aa, bb"),
        (["--only", "ff"], "ff.conllu:1: 'broken' is plain text"),
        (["--only", "zz"], "no usable treebank but the target's"),
        (["--parser", "udpipe", "--udpipe", TINY_BUNDLE / "udpipe.model"], "cannot be transferred"),
        (["--sources", "nowhere"], "nowhere: cannot open the folder"),
    ],
)
def test_mistakes_are_refused(data, tmp_path, options, message):
    assert message in transfer(data, tmp_path / "zz", *options, status=2).stderr


def test_a_tagger_gives_only_the_targets_tags_and_delexicalising_spares_the_target():
    target = toy_treebank(5, 1)
    source = borrowed(foreign(toy_treebank(30, 2), "xyz"), record={"treebank": "aa"})

    def mixed(mix):
        return TrainingData({"": [Source(Stored.of(target)), *mix.applied(target, [source])]})

    own = {word[4] for sentence in target for word in sentence.words}
    data = mixed(Mix(False, True, True))
    assert {word[4] for sentence in data.sentences[5:] for word in sentence.words} == {"@aa"}
    trees = load_parser("covington", new_learner(Settings(lstm_units=8), data, 1).export()).parse(
        data.sentences, 600, True
    )
    assert {analysis[2] for tree in trees for analysis in tree.analyses} <= own

    data, settings = mixed(Mix(True, True, True)), Settings(min_count=1, tag_noise=1)
    lexicon = collect_lexicon(data, settings)
    examples = Examples(data, settings, lexicon, lambda key, source, some: np.zeros(count_words(some)))
    own, other = (
        np.vstack([each.ids for each in examples.epoch(np.random.default_rng(1), numbers)])
        for numbers in (range(5), range(5, 35))
    )
    channels = lexicon.channels
    assert (other[:, channels["affix"]] == UNKNOWN).all()
    assert (own[:, channels["word"]] != UNKNOWN).any()
    assert set(own[:, channels["xpos"]].flat) & set(other[:, channels["xpos"]].flat) <= {UNKNOWN}


def test_the_syllabus_keeps_a_sample_unseen_until_it_has_scored_and_then_repeats_it():
    sentences = Stored.of(toy_treebank(1005, 1))
    schedule = Draws(sentences, range(5), [(range(5, 505), 3), (range(505, 1005), 1)], True, 1, 1000)
    drawn = {epoch: Counter(schedule.select(epoch, 10)) for epoch in range(1, 11)}
    assert [drawn[epoch][0] for epoch in drawn] == [0] * 7 + [4] * 3
    assert [epoch for epoch in drawn if schedule.unseen_after(epoch, 10)] == [7]
    first, second = (sum(len(sentences[n].words) for n in drawn[1] if (n >= 505) == side) for side in (0, 1))
    assert 750 <= first < 760 and 250 <= second < 260 and drawn[1] != drawn[2]


def test_one_edit_against_the_full_distance():
    def distance(first, second):
        if not first or not second:
            return len(first + second)
        rest = distance(first[1:], second[1:]) + (first[0] != second[0])
        return min(rest, distance(first[1:], second) + 1, distance(first, second[1:]) + 1)

    words = ["".join(letters) for length in range(5) for letters in product("ab", repeat=length)]
    assert all(within_one_edit(*pair) == (distance(*pair) <= 1) for pair in product(words, words))
    assert similarity({"house", "mouse", "houses", "horse"}, {"house", "louse"}) == 50


def test_head_final_order_keeps_the_tree(english):
    for sentence in [*english, *toy_treebank(20, 1)]:
        heads = checked_heads(moved := head_final(sentence), "moved")

        def arcs(each):
            return sorted(
                (w[1], w[7], each.words[int(w[6]) - 1][1] if w[6] != "0" else "") for w in each.words
            )

        assert arcs(moved) == arcs(sentence) and not any(crossing_arcs(heads))
        for word, head in zip(moved.words, heads, strict=True):
            assert word[7] not in ("obj", "nsubj", "case") or (head > int(word[0])) == (word[7] != "case")


def test_releases_of_2017_and_of_today_are_found_and_their_test_sets_are_not(tmp_path):
    names = """v2.14/UD_English-EWT/en_ewt-ud-train.conllu v2.14/UD_English-EWT/en_ewt-ud-test.conllu
    UD_Czech/cs-ud-train-c.conllu UD_Czech/cs-ud-train-l.conllu
    UD_Czech/cs-ud-dev.conllu UD_Czech/cs-ud-dev.conllu.xz
    UD_Czech/._cs-ud-train.conllu UD_Czech/not-to-release/cs-ud-train.conllu UD_Buryat/bxr-ud-sample.conllu.gz
    UD_German-PUD/de_pud-ud-test.conllu fi.conllu fi_test2.conllu UD_Czech/cs-ud-train-orig.conllu
    hu-ud-test.psegmor.conllu"""
    for name in names.split():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    notes = []
    found = {
        code: [len(each.train), len(each.dev)]
        for code, each in find_treebanks(tmp_path, notes.append).items()
    }
    assert len(notes) == 1 and "cs-ud-train-orig.conllu is passed over" in notes[0]
    assert found == {"bxr": [1, 0], "cs": [2, 1], "en": [1, 0], "fi": [1, 0]}
    (tmp_path / "en-ud-train.conllu").touch()
    with pytest.raises(UsageError, match="en is here twice"):
        find_treebanks(tmp_path)


def test_the_target_is_no_source_under_any_name_and_a_late_defect_spares_the_rest(tmp_path):
    (tmp_path / "mine.conllu").write_text(conllu(toy_treebank(3, 1)))
    (tmp_path / "aa.conllu").write_text(conllu(toy_treebank(2500, 1)) + "1\tbroken\n")
    options = ["--treebank", "zz", "--sources", tmp_path, "--method", "similarity", "--rank-only"]
    done = udbox("transfer", "--target", tmp_path / "mine.conllu", *options)
    assert [line.split() for line in done.stdout.split("\n")[1:-2]] == [["aa", "100.0", "train", "yes"]]
    assert done.stderr.count("read only as far as") == 1


def test_a_model_with_no_tagger_borrows_that_of_its_languages_model(data, tmp_path):
    options = ["--method", "similarity", "--only", "aa", "--epochs", 1, *SMALL["covington"]]
    transfer(data, tmp_path / "af", *options, "--treebank", "af")
    parsed = udbox("parse", "-m", tmp_path / "af", stdin="Die hond slaap.").stdout
    assert [line.split("\t")[3] for line in parsed.splitlines() if "\t" in line] == [
        "DET",
        "NOUN",
        "VERB",
        "PUNCT",
    ]

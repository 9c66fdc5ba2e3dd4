"""DINN's compiled network against DyNet's, its search against brute force, and its training."""

import re
from dataclasses import replace

import numpy as np
import pytest
import yaml

import udbox as api
from support import (
    TINY_BUNDLE,
    TINY_DINN,
    conllu,
    joint_data,
    make_task,
    run,
    sentences_of,
    toy_treebank,
    udbox,
    without_tree,
)
from udbox.features.training_data import TrainingData
from udbox.features.vectors import Vectors
from udbox.formats.sentence import DEPREL, UPOS, XPOS, Sentence
from udbox.parsers import load_parser, new_learner
from udbox.parsers.dinn.beam import Beam
from udbox.parsers.dinn.config import PRESETS
from udbox.parsers.dinn.training import traces
from udbox.parsers.dinn.training.learner import Schedule
from udbox.parsers.dinn.transitions import REDUCE, SHIFT, Derivations
from udbox.parsers.label_rules import LABELS_FILE, LabelRules
from udbox.training.held_out import scores_of
from udbox.util.errors import UsageError

SENTENCES = toy_treebank(30, 3)
VECTORS = Vectors(["do", "il", "."], np.arange(12, dtype=np.float32).reshape(3, 4) / 12)


def random_learner(seed=1, **changes):
    learner = new_learner(
        replace(PRESETS["default"], **{"own_tagger": False, **changes}),
        TrainingData.of(SENTENCES, vectors=VECTORS),
        seed,
    )
    randomise(learner, np.random.default_rng(seed))
    return learner


def randomise(learner, random):
    ops = learner.backend
    ops.restore({name: random.normal(0, 0.3, each.shape) for name, each in ops.weights().items()})


def score_by_the_formula(learner, weights, rows, decisions, correctness=True):
    """Section 4.1's probability of a sequence of decisions, with no caches and no shared states."""
    settings = learner._settings
    units, arcs = settings.hidden_units, learner.decisions
    derivations = Derivations(len(arcs.left), len(arcs.right))
    state, stack, front, previous, hidden, total = derivations.start(len(rows)), [], 0, -1, {}, 0.0
    for decision in decisions:
        words = (stack[::-1] + [None] * settings.stack_words)[: settings.stack_words]
        words += [word if word < len(rows) else None for word in range(front, front + settings.queue_words)]
        inputs = [
            (weights["empty"] if word is None else rows[word]).reshape(-1, units)[role]
            for role, word in enumerate(words)
        ]
        linked = np.concatenate([hidden.get(link, np.zeros(units)) for link in derivations.links(state)])
        hidden[state] = 1 / (
            1 + np.exp(-sum(inputs) - weights["previous"][previous + 1] - linked @ weights["links"])
        )
        scores = hidden[state] @ weights["output"] + weights["output_bias"]
        total += scores[decision] - np.log(np.exp(scores[legal_decisions(derivations, state)]).sum())
        if decision == SHIFT:
            total -= correctness * np.log1p(np.exp(-scores[-1]))
            stack, front = [*stack, front], front + 1
        elif decision < derivations.first_right_arc:
            stack.pop()
        state, previous = derivations.apply(state, decision), decision
    return total


def legal_decisions(derivations, state):
    moves = derivations.legal_moves(state)
    return [each for each in range(derivations.decisions) if moves >> derivations.move_of(each) & 1]


@pytest.mark.parametrize(("units", "correctness"), [(80, True), (7, False), (85, True), (171, True)])
@pytest.mark.slow
def test_a_wide_beam_finds_the_best_of_all_sequences(units, correctness):
    short = [Sentence.from_forms("abc") for _ in range(2)]
    for sentence, heads in zip(short, ([2, 0, 2], [0, 1, 2]), strict=True):
        sentence.set_tree(heads, ["a" if head else "root" for head in heads])
    learner = new_learner(
        replace(PRESETS["default"], hidden_units=units, stack_words=2), TrainingData.of(short), 1
    )
    random, network = np.random.default_rng(units), learner.network
    randomise(learner, random)
    derivations = Derivations(2, 2)
    paths = [(derivations.start(4), ())]
    for state, path in paths:
        paths += [
            (derivations.apply(state, each), (*path, each)) for each in legal_decisions(derivations, state)
        ]
    whole = [path for state, path in paths if not derivations.legal_moves(state)]
    rows = random.normal(0, 1, (4, 6 * units)).astype(np.float32)
    weights = network.parsing_weights()
    scores = [score_by_the_formula(learner, weights, rows, path, correctness) for path in whole]
    assert len(whole) > 200
    assert Beam(network.scorer(), len(paths), correctness).parse(rows)[2] == pytest.approx(
        max(scores), abs=1e-3
    )
    assert min(abs(Beam(network.scorer(), 1, correctness).parse(rows)[2] - each) for each in scores) < 1e-3


def traced(learner, width):
    encoded = learner.lexicon.encode(SENTENCES)
    projected = learner.network.project(encoded.ids, None, 0.0)
    (rows,) = learner.backend.to_numpy([projected])
    gold = np.ascontiguousarray(learner.targets(SENTENCES).T)
    states = traces.trace(learner.network.scorer(), rows, encoded.lengths, *gold, width, 50)
    return projected, np.split(rows, np.cumsum(encoded.lengths)[:-1]), states


def test_dynets_batched_loss_is_the_formulas():
    learner = random_learner(stack_words=5)
    projected, sentences, states = traced(learner, 0)
    paths = np.split(states[:, traces.TARGET], np.flatnonzero(states[:, traces.STEPS] == 0)[1:])
    weights = learner.network.parsing_weights()
    expected = sum(
        score_by_the_formula(learner, weights, *pair) for pair in zip(sentences, paths, strict=True)
    )
    loss = sum(each.scalar_value() for each in learner.network.losses(projected, states, True))
    assert loss == pytest.approx(-expected, rel=1e-4)


def test_search_judges_each_gold_shift_correct_and_only_wrong_prefixes_wrong():
    states = traced(random_learner(), 4)[2]
    is_gold = (states[:, traces.STRAYED] == 0) & (states[:, traces.TARGET] == SHIFT)
    verdicts, words = states[:, traces.VERDICT], sum(len(each.words) for each in SENTENCES)
    assert (verdicts == 1).sum() == words and is_gold[verdicts == 1].all()
    assert (verdicts == -1).sum() > words / 2 and not is_gold[verdicts == -1].any()


def test_the_exported_parser_finds_what_training_would_with_any_cache():
    learner = random_learner()
    beam, parser = Beam(learner.network.scorer(), 10, True), load_parser("dinn", learner.export())
    expected = [beam.parse(rows)[0] for rows in traced(learner, 0)[1]]
    for batch_words in (1, 600):
        assert [tree.heads for tree in parser.projective_trees(SENTENCES, batch_words)] == expected
    labels = {word[7] for sentence in SENTENCES for word in sentence.words} | {"dep"}
    assert any(
        label not in labels for tree in parser.projective_trees(SENTENCES, 600) for label in tree.labels
    )
    assert all(label in labels for tree in parser.parse(SENTENCES, 600) for label in tree.labels)


@pytest.mark.parametrize("preset", PRESETS)
def test_an_epoch_with_search_moves_every_weight(preset):
    learner = new_learner(replace(PRESETS[preset], weight_decay=0), TrainingData.of(SENTENCES), 1)
    before = learner.backend.weights()
    learner.train_epoch(2, 3)
    after = learner.backend.weights()
    assert not any(np.array_equal(before[name], after[name]) for name in before)
    assert ("embedding.upos" in after) == (preset == "default") and "embedding.lemma" in after


def test_the_papers_schedule():
    schedule = Schedule()
    assert [(schedule.review(las), schedule.factor) for las in (50, 60, 59, 59.5, 59.5, 58)] == [
        (True, 1), (True, 1), (True, 0.5), (True, 0.5), (True, 0.5), (True, 0.25),
    ]  # fmt: skip
    assert [schedule.review(las) for las in (57, 56, 55, 54)] == [True, True, True, False]
    schedule = Schedule()
    assert [schedule.review(None) and schedule.cuts for _ in range(8)] == [0, 1, 1, 2, 2, 3, 3, 4]


@pytest.mark.slow
def test_the_paper_preset_takes_eight_epochs_and_no_split_without_a_dev_set(toy_files, tmp_path):
    options = ["--parser", "dinn", "--preset", "paper", "--udpipe", "none", "--treebank", "zz"]
    log = udbox("train", "--train", toy_files[1], "--output", tmp_path / "zz", *options).stderr
    assert re.findall(r"epoch (\d+)/8", log) == list("12345678") and "split" not in log
    assert yaml.safe_load((tmp_path / "zz" / "model.yaml").read_text())["settings"]["kept_epoch"] == 8


@pytest.mark.slow
def test_the_beam_is_set_at_parse_time(tmp_path, english):
    text = conllu(map(without_tree, english))  # a foreign language, in which the model is unsure
    default, ten, one, in_jobs = (
        udbox("parse", "-m", TINY_DINN, *options, stdin=text).stdout
        for options in ([], ["--beam", 10], ["--beam", 1], ["--beam", 1, "--jobs", 2])
    )
    assert default == ten != one == in_jobs
    (path := tmp_path / "in.conllu").write_text(text)
    heads = [[word["head"] for word in each] for each in api.load(TINY_DINN, beam=1).parse_file(path)]
    assert heads == [[int(word[6]) for word in each.words] for each in sentences_of(one)]
    task, options = make_task(tmp_path, {"zz_toy": english}), ["--models", TINY_DINN, "--source", "psegmor"]
    run(task, tmp_path / "out", *options)
    entry = run(task, tmp_path / "out", *options, "--beam", 1, "--resume")["zz_toy"]
    assert (entry["resumed"], entry["beam"]) == (False, 1)
    assert [each.words for each in sentences_of((tmp_path / "out" / "zz_toy.conllu").read_text())] == [
        each.words for each in sentences_of(one)
    ]
    assert "has no beam" in udbox("parse", "-m", TINY_BUNDLE, "--beam", 2, stdin=text).stderr
    with pytest.raises(UsageError, match="from 1 to 100"):
        api.load(TINY_DINN, beam=0)


@pytest.mark.slow
def test_its_own_tagger_learns_and_the_parser_reads_its_tags():
    config = replace(
        PRESETS["default"], hidden_units=16, tagger_lstm_units=8, learning_rate=0.03, batches_per_epoch=12
    )
    data, dev = TrainingData.of(toy_treebank(100, 1)), toy_treebank(30, 2)
    learner, resumed = new_learner(config, data, 1), new_learner(config, data, 1)
    for epoch in range(1, 6):
        saved = learner.weights()
        learner.train_epoch(epoch, 5)
    resumed.restore(saved)
    resumed.train_epoch(5, 5)
    assert resumed.export() == learner.export()

    parser = load_parser("dinn", learner.export())
    scores = scores_of(parser, dev, tag=True)
    assert scores["UPOS"] > 95 and scores["LAS"] > 85
    bare = [Sentence.from_forms(word[1] for word in each.words) for each in dev]
    trees = parser.parse(bare, 600, tag=True)
    assert trees == parser.parse(dev, 7, tag=True)
    for sentence, tree in zip(bare, trees, strict=True):
        sentence.set_analyses(tree.analyses, replace_lemmas=True)
    assert [tree.heads for tree in parser.parse(bare, 600)] == [tree.heads for tree in trees]


SMALL = replace(
    PRESETS["default"], hidden_units=16, tagger_lstm_units=8, learning_rate=0.03, batches_per_epoch=12
)


def trained(config, data, epochs):
    learner = new_learner(config, data, 1)
    for epoch in range(1, epochs + 1):
        learner.train_epoch(epoch, epochs)
    return learner.export()


def other_conventions(sentences):
    for word in (word for sentence in sentences for word in sentence.words):
        word[DEPREL], word[XPOS] = word[DEPREL].replace("nsubj", "csubj"), word[XPOS].lower()
    return sentences


def member(files, key):
    return {name.removeprefix(f"{key}."): data for name, data in files.items()}


@pytest.mark.slow
def test_treebanks_in_one_network_keep_their_own_labels_and_tags_and_pass_them_on():
    data = joint_data(a=toy_treebank(100, 1), b=other_conventions(toy_treebank(100, 2)))
    files = trained(replace(SMALL, embedding_size=16), data, 8)
    for key, dev in (("a", toy_treebank(30, 3)), ("b", other_conventions(toy_treebank(30, 3)))):
        parser = load_parser("dinn", member(files, key))
        assert scores_of(parser, dev, tag=True)["LAS"] > 95
        tags = {analysis[2] for tree in parser.parse(dev, 600, tag=True) for analysis in tree.analyses}
        assert tags == {word[XPOS] for sentence in dev for word in sentence.words}
    config = SMALL.fine_tuning({"embedding_size": 16, "own_tagger": True})
    start = new_learner(config, TrainingData.of(dev, base=member(files, "b")), 1).export()
    assert load_parser("dinn", start).parse(dev, 600) == parser.parse(dev, 600)


@pytest.mark.slow
def test_fine_tuning_starts_as_its_base_and_learns_new_labels():
    base = trained(SMALL, TrainingData.of(toy_treebank(100, 1)), 5)
    config = PRESETS["default"].fine_tuning({**vars(SMALL), "dropout": 0.9})
    assert (config.hidden_units, config.dropout, config.learning_rate) == (16, 0.2, 0.005)
    data = TrainingData.of(other_conventions(toy_treebank(100, 2)), base=base)
    dev, new = toy_treebank(30, 3), other_conventions(toy_treebank(30, 3))
    before, start = load_parser("dinn", base), load_parser("dinn", new_learner(config, data, 1).export())
    for metric, score in scores_of(start, dev).items():
        assert score == pytest.approx(scores_of(before, dev)[metric], abs=3) and score > 85
    assert scores_of(start, dev, tag=True)["UPOS"] == scores_of(before, dev, tag=True)["UPOS"]
    assert scores_of(start, new)["LAS"] < 85
    assert scores_of(load_parser("dinn", trained(config, data, 8)), new, tag=True)["LAS"] > 95
    with pytest.raises(UsageError, match="no valid value for hidden_units"):
        SMALL.fine_tuning({"hidden_units": "many"})


def test_the_search_keeps_the_label_rules_unless_the_preset_has_none():
    """In this language a subject comes before its head, and an object after it."""
    labels = sorted({word[DEPREL] for sentence in SENTENCES for word in sentence.words} - {"root"})
    long = [[word for each in SENTENCES[at::6] for word in each.words] for at in range(6)]

    def arcs(favourite, label_rules=True, lead=2.5, **rules):
        """The head and the dependent's UPOS, wherever a network that favours this label uses it."""
        learner = random_learner(label_rules=label_rules)
        bias = lead * (np.array(learner.decisions.labels[:-1]) == favourite)
        bias[SHIFT if favourite == "nsubj" else REDUCE] = lead  # so that a head has several dependents
        learner.backend.set("decision.bias", bias)
        learner.backend.set("decision.output", learner.backend.get("decision.output") / 10)
        file = replace(LabelRules(labels, {}, [], [], [], [], {}), **rules).to_json()
        parser = load_parser("dinn", learner.export() | {LABELS_FILE: file})
        trees = parser.parse([Sentence(words, words) for words in long], 600)
        return [
            ((number, head), word[UPOS])
            for number, tree in enumerate(trees)
            for word, head, label in zip(long[number], tree.heads, tree.labels, strict=True)
            if label == favourite
        ]

    for label, slot, side, wrong_side in (
        ("nsubj", "subject", "before_head", "after_head"),
        ("obj", "obj", "after_head", "before_head"),
    ):
        tags = {label: ["NOUN"], "dep": ["VERB", "ADJ", "ADP", "DET", "PUNCT"]}
        free, single = arcs(label), arcs(label, single=[slot])
        assert len(dict(free)) < len(free) and 0 < len(dict(single)) == len(single)
        assert arcs(label, **{side: [label]}) == free and not arcs(label, **{wrong_side: [label]})
        assert not arcs(label, labels=["case", "punct"])
        assert arcs(label, label_rules=False, labels=["case", "punct"]) == free
        unsure, of_nouns = ({upos for _, upos in arcs(label, lead=0.7, tags=each)} for each in ({}, tags))
        assert of_nouns == {"NOUN"} != unsure
    assert not PRESETS["paper"].label_rules and not PRESETS["paper"].spelling_noise


@pytest.mark.slow
def test_a_released_bundle_with_no_tagger_of_our_own_is_fine_tuned(toy_files, tmp_path):
    options = ["--train", toy_files[1], "--dev", toy_files[1], "--treebank", "zz", "--epochs", 1]
    udbox("train", "--from", TINY_DINN, *options, "--output", tmp_path / "zz")
    manifest = yaml.safe_load((tmp_path / "zz" / "model.yaml").read_text())
    assert manifest["parser"] == "dinn" and manifest["dev_scores"]["LAS"] > 90

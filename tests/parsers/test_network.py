"""The network that is trained is the one that parsing runs, and DyNet and PyTorch train it alike."""

from dataclasses import replace

import numpy as np
import pytest

from support import joint_data, toy_treebank
from udbox.encoders.mix import mixed
from udbox.encoders.training import Mix
from udbox.features.examples import Minibatch
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source, TrainingData
from udbox.features.vectors import Vectors
from udbox.formats.sentence import DEPREL, Sentence
from udbox.nn.batching import batches
from udbox.nn.runtime.layers import INSTRUCTION_SETS
from udbox.nn.training.backend import Optimiser
from udbox.nn.training.devices import new_backend
from udbox.nn.weights import UNKNOWN
from udbox.parsers import load_config, load_parser, new_learner
from udbox.parsers.covington.config import PRESETS
from udbox.training.held_out import scores_of

SENTENCES = toy_treebank(30, 3)
VECTORS = Vectors(["do", "il", "."], np.arange(12, dtype=np.float32).reshape(3, 4) / 12)


@pytest.fixture(scope="module", params=["default", "paper"])
def learner(request):
    return new_learner(
        replace(PRESETS[request.param], lstm_units=32, dropout=0.0),
        TrainingData.of(SENTENCES, vectors=VECTORS),
        seed=1,
    )


def test_one_epoch_moves_every_weight(learner):
    before = learner.weights()
    learner.train_epoch(1, 2)
    after = learner.weights()
    unmoved = [name for name in before if np.array_equal(before[name], after[name])]
    assert unmoved == [
        name for name in before if name.startswith("lemma")
    ]  # one rule fits the whole language


def test_the_exported_encoder_computes_what_dynet_does(learner):
    random = np.random.default_rng(1)  # weights as large as trained ones, so that the LSTM uses its range
    learner.restore({name: random.normal(0, 0.3, each.shape) for name, each in learner.weights().items()})
    encoded = learner.lexicon.encode(SENTENCES)
    (batch,) = batches(encoded.lengths, range(len(SENTENCES)), 10_000)
    ops = learner.backend
    ops.new_graph()
    encoding = learner.encoder.encode(Minibatch(batch, encoded.ids, None, None, None, {}, 0), seed=1)
    states, for_tagger = ops.to_numpy([encoding.states, ops.side_by_side(encoding.for_tagger)])
    in_dynet = [
        states @ learner.network.projection().T,
        *[for_tagger] * ("tagger.input" in learner.weights()),
    ]
    exported = load_parser("covington", learner.export()).encode(encoded.ids, batch)
    for found, wanted in zip(exported, in_dynet, strict=True):
        error = found.transpose(1, 0, 2)[batch.is_word()] - wanted
        assert np.linalg.norm(error) < 0.08 * np.linalg.norm(wanted)  # every product is in 8 bits


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="needs the extra udbox[gpu]")


class ThreeLayers:
    """Stands for a pretrained encoder. Only its last layer shows a word's UPOS."""

    def vectors(self, sentences, batch_words):
        for number, sentence in enumerate(sentences):
            layers = np.random.default_rng(len(sentence.words)).normal(3, 2, (len(sentence.words), 3, 5))
            layers[:, 2] = [[ord(letter) for letter in word[3].ljust(5)] for word in sentence.words]
            yield number, layers.astype(np.float32)


def test_the_mix_learns_which_layer_helps_and_exports_what_it_computes():
    settings = replace(PRESETS["best"], context_size=4, context_dropout=0.0)
    ops, context = new_backend("cpu", np.random.default_rng(1)), ThreeLayers()
    mix = Mix(ops, TrainingData.of(SENTENCES, context=context), settings, seed=1)
    ops.start_training()
    is_noun = np.array([word[3] == "NOUN" for sentence in SENTENCES for word in sentence.words], np.int32)
    for _ in range(30):
        ops.new_graph()
        ops.step([ops.class_loss(mix.vectors(SENTENCES), is_noun)], len(is_noun), 0.1)
    assert ops.get("mix.shares")[2] > 1 + ops.get("mix.shares")[:2].max()
    ops.new_graph()
    layers = np.concatenate([each for _, each in context.vectors(SENTENCES, 1)])
    assert np.allclose(mixed(layers, mix.export()), *ops.to_numpy([mix.vectors(SENTENCES)]), atol=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "preset", "changes"),
    [
        ("covington", "default", {"lstm_units": 16}),
        ("covington", "paper", {"lstm_units": 16, "pretrained_tags": False}),
        ("covington", "best", {"lstm_units": 16, "context_size": 8, "context_dropout": 0.0}),
        ("dinn", "default", {"own_tagger": False}),
        ("dinn", "paper", {"max_batch_words": 200, "learning_rate": 0.5, "weight_decay": 0.05}),
    ],
)
@pytest.mark.parametrize("borrows", [False, True], ids=["joint", "transfer, by SGD"])
def test_pytorch_takes_the_steps_that_dynet_does(torch, kind, preset, changes, borrows):
    """SGD's steps are the gradients themselves. Adam's make much of any rounding in a tiny one."""
    settings = replace(load_config(kind, preset), dropout=0.0, batches_per_epoch=4, **changes)
    sentences = toy_treebank(80, 3)
    for number, word in enumerate(word for sentence in sentences for word in sentence.words):
        word[4] = str(number)  # so many tags that their softmax is sampled
    data = joint_data(a=sentences[:50], b=sentences[50:])
    if borrows:
        data = TrainingData({"": [*data.treebanks["a"], Source(Stored.of(sentences[50:]), Role.BORROWED)]})
    data = replace(data, context=ThreeLayers())
    in_dynet, in_torch = (
        new_learner(replace(settings, device=each), data, 1) for each in ("cpu", "torch-cpu")
    )
    for learner in (in_dynet, in_torch) if borrows else ():
        learner.backend.start_training(Optimiser(adam=False))
    start, epoch = in_dynet.weights(), 2 if kind == "dinn" else 1  # DINN does not search in the first
    assert in_torch.train_epoch(epoch, 2) == pytest.approx(in_dynet.train_epoch(epoch, 2), rel=1e-3)
    found, wanted = in_torch.weights(), in_dynet.weights()
    for name in wanted:
        error, change = (np.linalg.norm(each[name] - wanted[name]) for each in (found, start))
        assert error <= (0.01 if borrows else 0.2) * change, name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("covington", {"lstm_units": 16, "muon": True}),
        ("dinn", {"hidden_units": 16, "tagger_lstm_units": 8}),
    ],
)
def test_pytorch_learns_the_toy_language(torch, kind, changes):
    settings = replace(load_config(kind, "default"), device="torch-cpu", batches_per_epoch=12, **changes)
    settings = replace(settings, learning_rate=0.03)
    learner = new_learner(settings, TrainingData.of(toy_treebank(100, 1)), seed=1)
    for epoch in range(1, 6):
        learner.train_epoch(epoch, 5)
    scores = scores_of(load_parser(kind, learner.export()), toy_treebank(30, 2), tag=True)
    assert scores["UPOS"] > 95 and scores["LAS"] > 85


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(40, 16), (16, 40)])
@pytest.mark.parametrize("bfloat16", [False, True])
def test_muon_takes_the_steps_of_pytorchs_own_but_in_bfloat16_only_where_that_is_fast(torch, shape, bfloat16):
    random = np.random.default_rng(1)
    ops = new_backend("torch-cpu", random, bfloat16, muon=True)
    ops.add("layer.input", *shape)
    ops.start_training()
    start = ops.get("layer.input")
    theirs = torch.tensor(start, requires_grad=True)
    muon = torch.optim.Muon([theirs], 0.01, 0.1, 0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw")
    for pull in random.normal(0, 0.1, (3, *shape)).astype(np.float32):
        with torch.profiler.profile(record_shapes=True) as profile:
            ops.step([(ops.columns_of("layer.input") * ops.given(pull.T)).sum()], 1, 0.01)
        theirs.grad = torch.from_numpy(pull)
        muon.step()
    wanted = theirs.detach().numpy()
    assert np.linalg.norm(ops.get("layer.input") - wanted) < 0.05 * np.linalg.norm(wanted - start)
    types = {each for event in profile.events() if event.name == "aten::addmm" for each in event.input_dtypes}
    assert ("c10::BFloat16" in types) == (bfloat16 and torch.ops.mkldnn._is_mkldnn_bf16_supported())


@pytest.mark.slow
@pytest.mark.parametrize("lengths", [[1], [7], [3, 40, 1, 40, 12]])
def test_the_lstm_and_the_bags_that_we_wrote_for_pytorch_have_dynets_gradients(torch, lengths):
    (batch,) = batches(np.array(lengths, np.int32), range(len(lengths)), 10_000)
    ids = np.random.default_rng(1).integers(0, 300, (sum(lengths), 9)).astype(np.int32)

    def changes(device):
        ops = new_backend(device, np.random.default_rng(1))
        ops.add_embedding("word", 300, 50)
        ops.add_bilstm("lstm", 50, 19)
        ops.start_training(Optimiser(adam=False, clip=0))
        ops.new_graph()
        start = ops.weights()
        loss = ops.step(
            [ops.class_loss(ops.bilstm("lstm", ops.embed("word", ids), batch), ids[:, 0] % 38)], 1, 1
        )
        return {name: values - start[name] for name, values in ops.weights().items()} | {"loss": float(loss)}

    found, wanted = changes("torch-cpu"), changes("cpu")
    for name in wanted:
        assert np.allclose(found[name], wanted[name], rtol=1e-4, atol=1e-5), name


@pytest.mark.slow
def test_the_gradients_in_8_bits_are_within_a_few_percent(torch):
    (batch,) = batches(np.array([3, 40, 1, 40, 12, 25], np.int32), range(6), 10_000)
    ids = np.random.default_rng(1).integers(0, 300, (121, 9)).astype(np.int32)

    def changes(int8):
        ops = new_backend("torch-cpu", np.random.default_rng(1), int8=int8)
        ops.add_embedding("word", 300, 50)
        ops.add_bilstm("lstm", 50, 37)
        ops.add("tag.input", 30, 74)
        ops.add("tag.hidden_bias", 30)
        ops.add_output("tag", 70, 30)
        ops.start_training(Optimiser(adam=False, clip=0))
        ops.new_graph()
        start, states = ops.weights(), ops.bilstm("lstm", ops.embed("word", ids), batch)
        hidden = ops.linear("tag.input", states, "tag.hidden_bias")
        ops.step(ops.output_losses("tag", 70, hidden, ids[:, 0] % 70, False), 1, 1)
        return {name: values - start[name] for name, values in ops.weights().items()}

    found, wanted = changes(True), changes(False)
    errors = [np.linalg.norm(found[name] - each) / np.linalg.norm(each) for name, each in wanted.items()]
    assert max(errors) < 0.04 and (max(errors) > 0) == ("avx512-vnni" in INSTRUCTION_SETS)


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(400, 256), (256, 400)])
def test_muon_orthogonalises_a_large_matrix_in_blocks(torch, shape):
    ops = new_backend("torch-cpu", np.random.default_rng(1), muon=True)
    ops.add("layer.input", *shape, scale=0)
    ops.start_training()
    pull = np.random.default_rng(2).normal(0, 1, shape) * np.geomspace(0.1, 1, shape[1])
    ops.step([(ops.columns_of("layer.input") * ops.given(pull.T)).sum()], 1, 1 / (0.2 * 400**0.5))
    for block in np.split(ops.get("layer.input"), 2, int(shape[0] > shape[1])):
        values = np.linalg.svd(block, compute_uv=False)
        assert 0.5 < values.min() < values.max() < 1.3


def test_a_model_follows_its_newer_gold_and_learns_from_the_older():
    def renamed(sentences):
        for word in (word for sentence in sentences for word in sentence.words):
            word[DEPREL] = word[DEPREL].replace("obj", "dobj")
        return Stored.of(sentences)

    older, newer = (
        Source(renamed(toy_treebank(300, 1)), is_older=True),
        Source(Stored.of(toy_treebank(60, 2))),
    )
    settings = replace(PRESETS["default"], lstm_units=16, batches_per_epoch=15, learning_rate=0.02)
    learner = new_learner(settings, TrainingData({"qaa": [older, newer]}), seed=1)
    for epoch in range(1, 7):
        learner.train_epoch(epoch, 6)
    files = {name.removeprefix("qaa."): data for name, data in learner.export().items()}
    assert scores_of(load_parser("covington", files), toy_treebank(50, 3), tag=True)["LAS"] > 97


@pytest.mark.slow
def test_pytorchs_dropout_hides_its_share_and_keeps_the_mean(torch):
    ops = new_backend("torch-cpu", np.random.default_rng(1))
    ops.start_epoch(1)
    (kept,) = ops.to_numpy([ops.dropout(ops.given(np.ones((301, 99))), 0.25)])
    assert np.mean(kept == 0) == pytest.approx(0.25, abs=0.01) and kept.mean() == pytest.approx(1, abs=0.02)


def test_a_sentence_is_encoded_to_the_same_bits_in_any_batch(learner):
    parser, encoded = load_parser("covington", learner.export()), learner.lexicon.encode(SENTENCES)

    def first_sentence(members):
        (batch,) = batches(encoded.lengths, members, 10_000)
        outputs = parser.encode(encoded.ids[batch.words], batch)
        return [output[: encoded.lengths[0], members.index(0)].tobytes() for output in outputs]

    assert first_sentence([0]) == first_sentence([5, 0]) == first_sentence(list(range(30)))


def test_a_foreign_column_is_withheld_like_a_blank_one(learner):
    foreign, blank = SENTENCES[0].copy(), SENTENCES[0].copy()
    for number, (one, other) in enumerate(zip(foreign.words, blank.words, strict=True)):
        one[4], other[4] = "NO" if number == 0 else "foreign", "_"  # "NO" is a known tag, by accident
    own, foreign, blank = (learner.lexicon.encode([each]) for each in (SENTENCES[0], foreign, blank))
    assert (foreign.ids == blank.ids).all()
    assert (own.ids[:, learner.lexicon.channels["xpos"]] != UNKNOWN).all()
    assert foreign.foreign.tolist() == [[False, True, False]]
    assert not own.foreign.any() and not blank.foreign.any()


@pytest.mark.slow
def test_words_seen_only_in_the_vectors_are_tagged_by_them():
    """Nothing but its vector says whether a word is a NOUN or a VERB."""
    random = np.random.default_rng(1)
    words = list(dict.fromkeys("".join(random.choice(list("abcdefgh"), 6)) for _ in range(400)))
    is_verb = random.random(len(words)) < 0.5
    values = np.column_stack([is_verb - 0.5, random.normal(0, 0.1, len(words))]).astype(np.float32)
    sentences = toy_treebank(len(words), 1)
    for sentence, word, verb in zip(sentences, words, is_verb, strict=True):
        sentence.words[0][1:4] = word, word, "VERB" if verb else "NOUN"
    settings = replace(PRESETS["default"], lstm_units=16, batches_per_epoch=20)
    learner = new_learner(settings, TrainingData.of(sentences[:300], vectors=Vectors(words, values)), seed=1)
    for epoch in range(1, 9):
        learner.train_epoch(epoch, 8)
    trees = load_parser("covington", learner.export()).parse(sentences[300:], 100, tag=True)
    assert np.mean([tree.analyses[0][1] == "VERB" for tree in trees] == is_verb[300:]) > 0.9


@pytest.mark.slow
@pytest.mark.parametrize("copies", [1, 6])  # fewer steps than Adam's bias correction lasts, and more
def test_a_restored_learner_goes_on_exactly_as_the_first_does(copies):
    settings = replace(PRESETS["default"], lstm_units=8, tagger_units=8, batches_per_epoch=1000, trigrams=0)
    data = TrainingData.of(toy_treebank(10 if copies == 1 else 170, 1))
    first, second = new_learner(settings, data, seed=1), new_learner(settings, data, seed=1)
    for epoch in range(1, copies + 1):
        first.train_epoch(epoch, 8)
    second.restore(first.weights())
    assert first.train_epoch(7, 8) == second.train_epoch(7, 8) and first.export() == second.export()


def test_batches_hold_every_word_once_within_their_size_and_in_whole_units():
    lengths = np.random.default_rng(1).integers(1, 40, 300).astype(np.int32)
    words = np.split(np.arange(lengths.sum()), np.cumsum(lengths)[:-1])
    for size, unit in [(30, 1), (30, 4), (200, 1), (600, 4)]:
        found = list(batches(lengths, np.argsort(lengths), size, unit))
        assert [member for batch in found for member in batch.sentences] == np.argsort(lengths).tolist()
        for batch in found:
            assert np.array_equal(batch.words, np.concatenate([words[each] for each in batch.sentences]))
            assert len(batch.sentences) == 1 or batch.padded().size <= size
    assert sum(len(batch.sentences) % 4 == 0 for batch in found) > len(found) * 2 / 3


def test_a_word_keeps_its_numbers_when_more_words_pass_than_are_remembered(learner):
    before = learner.lexicon.encode(SENTENCES).ids
    flood = Sentence.from_forms(f"w{number}" for number in range(25_000))
    assert np.array_equal(learner.lexicon.encode([flood, *SENTENCES]).ids[25_000:], before)

"""The network that DyNet trains is the one that parsing runs."""

from dataclasses import replace

import numpy as np
import pytest

from support import joint_data, toy_treebank
from udbox.features.training_data import TrainingData
from udbox.features.vectors import Vectors
from udbox.formats.sentence import Sentence
from udbox.nn.batching import batches
from udbox.nn.weights import UNKNOWN
from udbox.parsers import load_parser, new_learner
from udbox.parsers.covington.config import PRESETS

SENTENCES = toy_treebank(30, 3)
VECTORS = Vectors(["do", "il", "."], np.arange(12, dtype=np.float32).reshape(3, 4) / 12)


@pytest.fixture(scope="module", params=["default", "paper"])
def learner(request):
    return new_learner(
        replace(PRESETS[request.param], lstm_units=32), TrainingData.of(SENTENCES, vectors=VECTORS), seed=1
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
    weights, encoding = learner.weights(), learner.network.encode(encoded.ids, batch, 0.0)
    label_inputs = ["label.input"] if "label.input" in weights else ["label.head", "label.dependent"]
    projection = np.vstack([weights[name] for name in ("move.input", *label_inputs)])
    in_dynet = [(projection @ encoding.nodes.npvalue()).T[2:]]
    in_dynet += [] if encoding.for_tagger is None else [encoding.for_tagger.npvalue().T]
    exported = load_parser("covington", learner.export()).encode(encoded.ids, batch)
    for found, wanted in zip(exported, in_dynet, strict=True):
        error = found.transpose(1, 0, 2)[batch.is_word()] - wanted
        assert np.linalg.norm(error) < 0.08 * np.linalg.norm(wanted)  # every product is in 8 bits


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["default", "paper"])
def test_pytorch_takes_the_steps_that_dynet_does(preset):
    pytest.importorskip("torch", reason="needs the extra udbox[gpu]")
    settings = replace(PRESETS[preset], lstm_units=16, dropout=0.0, batches_per_epoch=4)
    sentences = toy_treebank(80, 3)
    for number, word in enumerate(word for sentence in sentences for word in sentence.words):
        word[4] = str(number)  # so many tags that their softmax is sampled
    data = joint_data(a=sentences[:50], b=sentences[50:])
    dynet, torch = (
        new_learner(replace(settings, device=each), data, seed=1) for each in ("cpu", "torch-cpu")
    )
    start = dynet.weights()
    assert torch.train_epoch(1, 2) == pytest.approx(dynet.train_epoch(1, 2), rel=1e-3)
    found, wanted = torch.weights(), dynet.weights()
    for name in wanted:
        assert np.linalg.norm(found[name] - wanted[name]) <= 0.1 * np.linalg.norm(
            wanted[name] - start[name]
        ), name


@pytest.mark.slow
@pytest.mark.parametrize("bfloat16", [False, True])
def test_muon_multiplies_in_bfloat16_only_when_asked_and_the_processor_has_it(bfloat16):
    torch = pytest.importorskip("torch", reason="needs the extra udbox[gpu]")
    settings = replace(PRESETS["default"], lstm_units=16, batches_per_epoch=4, device="torch-cpu", muon=True)
    learner = new_learner(replace(settings, bfloat16=bfloat16), TrainingData.of(SENTENCES), seed=1)
    with torch.profiler.profile(record_shapes=True) as profile:
        first = learner.train_epoch(1, 3)
    types = {each for event in profile.events() if event.name == "aten::addmm" for each in event.input_dtypes}
    assert ("c10::BFloat16" in types) == (bfloat16 and torch.ops.mkldnn._is_mkldnn_bf16_supported())
    assert learner.train_epoch(2, 3) < first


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

"""The 8-bit layers against the same arithmetic in numpy."""

import numpy as np
import pytest

from support import ROOT
from udbox.bundle.reading import Bundle
from udbox.encoders.bilstm import Int8Encoder
from udbox.features.cache import RowCache
from udbox.features.lexicon_file import read_lexicon
from udbox.nn.runtime.layers import INSTRUCTION_SETS, LARGEST_WEIGHT, Dense, Embedding, Lstm, Rows
from udbox.nn.runtime.padding import laid_out
from udbox.nn.runtime.projections import ProjectionCache
from udbox.nn.weights import read_arrays, write_arrays


def random_layer(random, outputs, inputs):
    weights = random.integers(-LARGEST_WEIGHT, LARGEST_WEIGHT + 1, (outputs, inputs), np.int8)
    return weights, random.uniform(0.002, 0.01, outputs).astype("f"), random.normal(0, 1, outputs).astype("f")


@pytest.mark.parametrize("instructions", INSTRUCTION_SETS)
def test_every_instruction_set_sums_exactly(instructions):
    random = np.random.default_rng(1)
    for rows, inputs, outputs in [(1, 1, 1), (4, 128, 512), *random.integers(1, 150, (40, 3))]:
        weights, scales, bias = random_layer(random, outputs, inputs)
        whole = random.integers(-127, 128, (rows, inputs))
        # The extremes, which would overflow a 16-bit pair first; they also make each row's scale 1.
        whole[:, :2], weights[0], weights[-1] = 127, LARGEST_WEIGHT, -LARGEST_WEIGHT
        found = Dense(weights, scales, bias, instructions)(Rows(whole.astype("f")))
        assert np.array_equal(found, bias + (whole @ weights.T).astype("f") * scales)


def test_parts_are_read_side_by_side():
    random = np.random.default_rng(5)
    parts = [
        random.normal(0, spread, (70, width)).astype("f") for spread, width in [(1, 17), (3, 1), (2, 32)]
    ]
    dense = Dense(*random_layer(random, 9, 50))
    assert np.array_equal(dense(Rows(*parts)), dense(Rows(np.hstack(parts))))


def test_rows_may_be_picked_repeated_and_multiplied_a_few_at_a_time():
    random = np.random.default_rng(8)
    values, vector = random.normal(0, 1, (70, 20)).astype("f"), random.normal(0, 1, 5).astype("f")
    dense, order = Dense(*random_layer(random, 130, 25)), random.integers(0, 70, 110, np.int32)
    expected = dense(Rows(np.hstack([values, np.tile(vector, (70, 1))])))[order]
    picked = Rows(values, np.broadcast_to(vector, (70, 5)), order=order)
    for start, end in [(0, 110), (3, 60), (109, 110), (110, 110)]:
        assert np.array_equal(dense(picked, start, end), expected[start:end])


def test_a_row_of_zeros_gives_the_bias_and_no_rows_give_nothing():
    weights, scales, bias = random_layer(np.random.default_rng(1), 5, 3)
    dense = Dense(weights, scales, bias)
    assert np.array_equal(dense(Rows(np.zeros((1, 3), "f")))[0], bias)
    assert dense(Rows(np.zeros((0, 3), "f"))).shape == (0, 5)


@pytest.mark.parametrize("backward", [False, True])
def test_an_lstm_follows_its_equations_and_ignores_padding(backward):
    random, units, lengths = np.random.default_rng(2), 19, np.array([7, 1, 4, 7, 2], np.int32)
    from_input, from_state = random_layer(random, 4 * units, 11), random_layer(random, 4 * units, units)[:2]
    inputs = random.normal(0, 1, (7, 5, 11)).astype("f")
    lstm = Lstm(Dense(*from_input), Dense(*from_state), backward)
    found = lstm(Rows(inputs.reshape(35, 11)), lengths).reshape(7, 5, units)
    for sentence, length in enumerate(lengths):
        state = cell = np.zeros(units)
        for step in range(length)[:: -1 if backward else 1]:
            raw = from_input[0] @ inputs[step, sentence] * from_input[1] + from_input[2]
            raw = (raw + from_state[0] @ state * from_state[1]).reshape(4, units)
            entering, keeping, leaving = 1 / (1 + np.exp(-raw[:3]))
            cell = keeping * cell + entering * np.tanh(raw[3])
            state = leaving * np.tanh(cell)
            assert np.abs(found[step, sentence] - state).max() < 0.02


def test_an_embedding_sums_its_rows():
    table, scales, _ = random_layer(np.random.default_rng(3), 9, 37)
    ids = np.array([[0, 8], [3, 3]], np.int32)
    assert np.array_equal(Embedding(table, scales)(ids), (table * scales[:, None])[ids].sum(axis=1))


def test_what_does_not_fit_is_refused_before_memory_is_touched():
    weights, scales, bias = random_layer(np.random.default_rng(4), 8, 2)
    dense = Dense(weights, scales, bias)
    for misuse in (
        lambda: Rows(np.zeros((2, 3), "f"), np.zeros((1, 3), "f")),
        lambda: Rows(np.zeros((2, 6), "f")[:, ::2]),
        lambda: Rows(np.zeros((2, 3), "f"), order=np.array([2], np.int32)),
        lambda: dense(Rows(np.zeros((1, 2), "f")), 0, 2),
        lambda: Dense(weights, scales[:7]),
        lambda: Dense(np.full((8, 2), 64, np.int8), scales),
        lambda: dense(Rows(np.zeros((1, 3), "f"))),
        lambda: Embedding(weights, scales)(np.array([[8]], np.int32)),
        lambda: Embedding(weights, scales)(np.array([[-1]], np.int32)),
        lambda: Lstm(dense, Dense(weights[:4], scales[:4]), False),
        lambda: Lstm(dense, dense, False)(Rows(np.zeros((3, 2), "f")), np.array([1, 1], np.int32)),
    ):
        with pytest.raises(ValueError, match=r"wrong shape|do not fit"):
            misuse()


@pytest.mark.parametrize("size", [0, 20_000, 1 << 20])
@pytest.mark.parametrize("tag", [False, True])
def test_remembered_projections_change_no_result(size, tag):
    files = Bundle.open(ROOT / "tests/fixtures/bundle-format-2").parser_files()
    lexicon, vocabularies = read_lexicon(files)
    plain, remembering = (Int8Encoder(files["encoder.npz"], lexicon.channels) for _ in range(2))
    remembering.keep_projections(size)
    random = np.random.default_rng(6)
    types = random.integers(0, min(vocabularies.sizes.values()), (300, lexicon.width), np.int32)
    for _ in range(20):
        ids, lengths = types[random.zipf(1.3, (9, 5)) % 300], np.array([2, 5, 9, 9, 9], np.int32)
        found, expected = (each.encode(ids, lengths, None, tag) for each in (remembering, plain))
        assert len(found) == 1 + tag
        assert all(map(np.array_equal, found, expected))


def test_the_cache_keeps_common_words_through_a_flood_of_rare_ones():
    cache, common = ProjectionCache(64 * 4, 2, [1]), np.array([[word, 0] for word in range(8)], np.int32)
    for turn in range(50):
        rare = np.array([[word, turn + 1] for word in range(40)], np.int32)
        keys = np.vstack([common, common, common, rare])
        missing = keys[cache.find(keys) < 0]
        cache.offer(missing, [missing[:, :1].astype("f")])
    assert cache.tables[0].shape == (64, 1)
    assert cache.tables[0][cache.find(common), 0].tolist() == [*range(8)]
    assert cache.find(np.array([[0, 99], [1, 99]], np.int32)).tolist() == [-1, -2]


def test_a_batch_is_laid_out_step_by_step():
    padded, order, words = laid_out(np.array([7, 2], np.int32), np.array([1, 3], np.int32))
    assert padded.tolist() == [[7, 2], [7, 3], [7, 4]]
    assert padded.ravel()[order].tolist() == words.tolist() == [7, 2, 3, 4]
    assert order.tolist() == [0, 1, 3, 5]


def test_a_treebank_s_vector_is_read_like_a_context_that_is_the_same_for_every_word():
    arrays = read_arrays((ROOT / "tests/fixtures/bundle-format-2-best/encoder.npz").read_bytes())
    lexicon, _ = read_lexicon(Bundle.open(ROOT / "tests/fixtures/bundle-format-2-best").parser_files())
    renamed = {**arrays, "channels": np.char.replace(arrays["channels"], "context", "treebank")}
    random, lengths = np.random.default_rng(7), np.array([3, 4], np.int32)
    vector, ids = random.normal(0, 1, 8).astype("f"), random.integers(0, 5, (4, 2, lexicon.width), np.int32)
    expected = Int8Encoder(write_arrays(arrays), lexicon.channels).encode(
        ids, lengths, np.tile(vector, (4, 2, 1)), True
    )
    encoder = Int8Encoder(write_arrays(renamed), lexicon.channels, vector)
    encoder.keep_projections(20_000)
    for _ in range(2):
        assert all(map(np.array_equal, encoder.encode(ids, lengths, None, True), expected))
    with pytest.raises(ValueError, match=r"to fit treebank\.npz"):
        Int8Encoder(write_arrays(renamed), lexicon.channels, vector[:7])


def test_words_are_numbered_alike_from_the_cache_which_stays_small():
    cache = RowCache(lambda key: np.array([len(key), len(key[0])], np.int32).tobytes())
    words = [[str(number), "ab", "c"] for number in range(25_000)] + [["x" * 1000, "ab", "c"]]
    ids = np.zeros((len(words), 5), np.int32)
    cache.fill(ids[:, :2], words, 0, 1)
    assert len(cache) == 5000  # emptied once, and without the long word
    cache.fill(ids[:, 3:], words, 1, 3)
    assert ids.tolist() == [[len(word[0]), 1, 0, 2, 2] for word in words]
    assert cache.matrix(["abc", ("ab", "c")]).tolist() == [[3, 1], [2, 2]]
    with pytest.raises(ValueError, match="wrong shape"):
        cache.fill(ids, words, 0, 1)
    with pytest.raises(IndexError):
        cache.fill(ids[:, :2], words, 2, 4)


def test_coarse_weights_are_packed_tighter_than_numpy_packs_them(tmp_path):
    table = np.random.default_rng(1).normal(0, 2.5, (2000, 80)).round().astype(np.int8)
    np.savez_compressed(tmp_path / "plain.npz", table=table)
    packed = write_arrays({"table": table}, compressed=True)
    assert (read_arrays(packed)["table"] == table).all()
    assert len(packed) < 0.95 * (tmp_path / "plain.npz").stat().st_size

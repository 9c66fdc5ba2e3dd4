"""The 8-bit layers against the same arithmetic in numpy."""

import numpy as np
import pytest

from udbox.nn.runtime.layers import INSTRUCTION_SETS, LARGEST_WEIGHT, Dense, Embedding, Lstm, Rows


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

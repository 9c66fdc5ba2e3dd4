"""The encoder's layers in 8 bits: embeddings, matrix products and an LSTM."""

cimport cython
from libc.stdint cimport int8_t, int32_t, uint8_t
from libc.string cimport memset

import numpy as np

cdef extern from "layers.h":
    enum: TILE_ROWS, TILE_COLUMNS, ZERO, MAX_INSTRUCTION_SETS
    ctypedef void (*Tile)(int32_t *, const uint8_t *, const int8_t *, int)
    ctypedef void (*Pack)(int8_t *, int32_t *, const int8_t *, int)
    ctypedef struct InstructionSet:
        const char *name
        Pack pack
        Tile tile
    ctypedef struct Matrix:
        Tile tile
        int depth, columns
        const int8_t *panels
        const int32_t *zero_sums
        const float *scales
    ctypedef struct Factor:
        const uint8_t *bytes
        const float *scales
        const float **starts
        int count
    ctypedef struct Part:
        const float *values
        int size

    int find_instruction_sets(InstructionSet *found)
    size_t panel_size(int depth)
    void pack_panels(int8_t *panels, int32_t *zero_sums, Pack pack, const int8_t *weights, int columns, int depth)
    void multiply(float *result, const Matrix *matrix, Factor rows)
    float quantise(uint8_t *bytes, const Part *parts, int count)
    void sum_rows(float *sum, const int8_t *table, const float *scales, const int *ids, int count, int size)
    void prefetch(const void *values, size_t size)
    void prefetch_far(const void *values, size_t size)
    void lstm_step(float *output, uint8_t *bytes, float *cell, const float *gates, int units)

cdef enum:
    CACHE_LINE = 64
    NEAR_CACHE = 1 << 15
    ROWS_AT_ONCE = 48  # their bytes and a panel of weights fit the first cache together
    MOST_PARTS = 32
    ROWS_AHEAD = 3

LARGEST_WEIGHT = 63
ROWS_PER_TILE = TILE_ROWS  # a product of fewer rows takes as long

cdef InstructionSet instruction_sets[MAX_INSTRUCTION_SETS]
INSTRUCTION_SETS = tuple([
    instruction_sets[number].name.decode() for number in range(find_instruction_sets(instruction_sets))
])


cdef int rounded_up(int size, int unit) noexcept:
    return (size + unit - 1) // unit * unit


cdef aligned(Py_ssize_t rows, Py_ssize_t columns, dtype, Py_ssize_t item_size):
    """An empty matrix that starts on a cache line, where the widest loads are twice as fast."""
    space = np.empty(rows * columns * item_size + CACHE_LINE, np.uint8)
    cdef uint8_t[::1] view = space
    return np.ndarray((rows, columns), dtype, space, -(<size_t> &view[0]) % CACHE_LINE)


cdef floats(Py_ssize_t rows, Py_ssize_t columns):
    return aligned(rows, columns, np.float32, sizeof(float))


@cython.final
cdef class Rows:
    """A layer's input in 8 bits: the parts, each [rows, any width], side by side. A part may be broadcast.

    With `order`, it has only those rows of the parts.
    """

    cdef int count, width
    cdef uint8_t[:, ::1] bytes
    cdef float[::1] scales

    def __init__(self, *parts, const int[::1] order=None):
        cdef Part own[MOST_PARTS]
        cdef const char *firsts[MOST_PARTS]
        cdef Py_ssize_t strides[MOST_PARTS]
        cdef const float[:, :] part
        cdef int at, row, source, ahead, given = len(parts[0]), count = len(parts)
        for at in range(count):
            part = parts[at]
            is_spread = given and part.shape[1] > 1 and part.strides[1] != sizeof(float)
            if at == MOST_PARTS or part.shape[0] != given or is_spread:
                raise ValueError("the layers do not fit together")
            firsts[at], strides[at], own[at].size = <const char *> &part[0, 0], part.strides[0], part.shape[1]
            self.width += part.shape[1]
        self.count = given if order is None else order.shape[0]
        self.bytes = np.zeros((self.count + TILE_ROWS, rounded_up(self.width, 4)), np.uint8)
        self.scales = np.empty(self.count, np.float32)
        for row in range(self.count):
            source = row if order is None else order[row]
            if not 0 <= source < given:
                raise ValueError("the order and the rows do not fit together")
            ahead = min(row + ROWS_AHEAD, self.count - 1)
            ahead = ahead if order is None else order[ahead]
            for at in range(count):
                own[at].values = <const float *> (firsts[at] + source * strides[at])
                prefetch(firsts[at] + ahead * strides[at], own[at].size * sizeof(float))
            self.scales[row] = quantise(&self.bytes[row, 0], own, count)


@cython.final
cdef class Dense:
    """inputs @ (weights * scales[:, None]).T + bias. weights: [outputs, inputs], within ±LARGEST_WEIGHT."""

    cdef Matrix matrix
    cdef readonly int inputs, outputs
    cdef int8_t[::1] panels
    cdef int32_t[::1] zero_sums
    cdef const float[::1] scales, bias

    def __init__(self, weights, scales, bias=None, instructions=INSTRUCTION_SETS[0]):
        self.outputs, self.inputs = weights.shape
        self.scales, self.bias = scales, np.zeros_like(scales) if bias is None else bias
        if (not self.outputs == self.scales.shape[0] == self.bias.shape[0] or weights.dtype != np.int8
                or weights.min() < -LARGEST_WEIGHT or weights.max() > LARGEST_WEIGHT):
            raise ValueError("a layer's weights have the wrong shape or range")
        depth, columns = rounded_up(self.inputs, 4), rounded_up(self.outputs, TILE_COLUMNS)
        padded = np.zeros((columns, depth), np.int8)
        padded[: self.outputs, : self.inputs] = weights
        cdef const int8_t[:, ::1] whole = padded
        cdef InstructionSet chosen = instruction_sets[<int> INSTRUCTION_SETS.index(instructions)]
        self.panels = aligned(1, columns // TILE_COLUMNS * panel_size(depth), np.int8, 1)[0]
        self.zero_sums = np.empty(columns, np.int32)
        pack_panels(&self.panels[0], &self.zero_sums[0], chosen.pack, &whole[0, 0], columns, depth)
        self.matrix = Matrix(chosen.tile, depth, self.outputs, &self.panels[0], &self.zero_sums[0], &self.scales[0])

    def __call__(self, Rows inputs not None, int start=0, end=None):
        """For the rows from `start` up to `end`."""
        cdef int count = (inputs.count if end is None else end) - start
        if inputs.width != self.inputs or not 0 <= start <= start + count <= inputs.count:
            raise ValueError("the layers do not fit together")
        array = floats(count, self.outputs)
        cdef float[:, ::1] result = array
        self.apply(&result[0, 0], inputs, start, count)
        return array

    cdef void apply(self, float *result, Rows inputs, int start, int count) noexcept:
        cdef const float *starts[ROWS_AT_ONCE]
        cdef Factor rows
        cdef int top
        rows.starts = &starts[0]
        for top in range(ROWS_AT_ONCE):
            starts[top] = &self.bias[0]
        for top in range(0, count, ROWS_AT_ONCE):
            rows.bytes, rows.scales = &inputs.bytes[start + top, 0], &inputs.scales[start + top]
            rows.count = min(<int> ROWS_AT_ONCE, count - top)
            multiply(result + <size_t> top * self.outputs, &self.matrix, rows)


@cython.final
cdef class Embedding:
    """table: [values, size], with a scale for each value."""

    cdef const int8_t[:, ::1] table
    cdef const float[::1] scales
    cdef readonly int size

    def __init__(self, const int8_t[:, ::1] table, const float[::1] scales):
        if table.shape[0] != scales.shape[0]:
            raise ValueError("an embedding has the wrong shape")
        self.table, self.scales, self.size = table, scales, table.shape[1]

    def __call__(self, const int[:, :] ids):
        """For each row of ids, the sum of their vectors."""
        if ids.shape[1] > 1 and ids.strides[1] != sizeof(int):
            ids = np.ascontiguousarray(ids)
        array = floats(ids.shape[0], self.size)
        cdef float[:, ::1] sums = array
        cdef int row, column, value
        cdef bint is_large = self.table.shape[0] * self.size > NEAR_CACHE  # and it is read at random
        for row in range(ids.shape[0] + ROWS_AHEAD):
            for column in range(ids.shape[1] if row < ids.shape[0] else 0):
                value = ids[row, column]
                if not 0 <= value < self.table.shape[0]:
                    raise ValueError("the lexicon and the embeddings do not fit together")
                if is_large:
                    prefetch(&self.table[value, 0], self.size + CACHE_LINE - 1)
                    prefetch(&self.scales[value], 1)
            if row >= ROWS_AHEAD:
                sum_rows(&sums[row - ROWS_AHEAD, 0], &self.table[0, 0], &self.scales[0], &ids[row - ROWS_AHEAD, 0],
                         ids.shape[1], self.size)
        return array


@cython.final
cdef class Lstm:
    """One direction. Its gates are ordered input, forget, output, candidate."""

    cdef readonly Dense from_input
    cdef Dense from_state
    cdef bint backward
    cdef readonly int units

    def __init__(self, Dense from_input not None, Dense from_state not None, bint backward):
        self.from_input, self.from_state, self.backward = from_input, from_state, backward
        self.units = from_state.inputs
        if not from_input.outputs == from_state.outputs == 4 * self.units:
            raise ValueError("an LSTM's weights have the wrong shape")

    def __call__(self, Rows inputs not None, const int[::1] lengths):
        """Inputs and outputs are [steps * sentences, width]. The outputs of padding are zeros."""
        if inputs.width != self.from_input.inputs:
            raise ValueError("the layers do not fit together")
        return self.run(inputs.count, lengths, inputs, None, None, None)

    def from_projections(self, const float[:, ::1] kept not None, const float[:, ::1] fresh not None,
                         const int[::1] places not None, const int[::1] lengths):
        """The same, given what `from_input` makes of each input: kept[place], or if that is negative fresh[~place]."""
        cdef int row
        if not kept.shape[1] == fresh.shape[1] == 4 * self.units:
            raise ValueError("the layers do not fit together")
        for row in range(places.shape[0]):
            if not -fresh.shape[0] <= places[row] < kept.shape[0]:
                raise ValueError("the places and the projections do not fit together")
        return self.run(places.shape[0], lengths, None, kept, fresh, places)

    cdef run(self, int count, const int[::1] lengths, Rows inputs, const float[:, ::1] kept,
             const float[:, ::1] fresh, const int[::1] places):
        cdef int sentences = lengths.shape[0], units = self.units
        cdef int turn, step, first, sentence, row, place
        if not sentences or count % sentences:
            raise ValueError("the layers do not fit together")
        cdef int steps = count // sentences, tiled = sentences + TILE_ROWS
        array = floats(count, units)
        cdef float[:, ::1] outputs = array
        cdef float[:, ::1] gates = floats(sentences, 4 * units), cells = floats(sentences, units)
        cdef uint8_t[:, ::1] states = np.empty((tiled, self.from_state.matrix.depth), np.uint8)
        cdef float[::1] state_scales = np.empty(sentences, np.float32)
        cdef size_t[::1] addresses = np.empty(sentences, np.uintp)
        cdef const float **starts = <const float **> &addresses[0]  # what each sentence's input adds to its gates
        memset(&cells[0, 0], 0, <size_t> sentences * units * sizeof(float))
        memset(&states[0, 0], ZERO, states.shape[0] * states.shape[1])
        for sentence in range(sentences):
            state_scales[sentence], starts[sentence] = 1.0 / 127, &gates[sentence, 0]
        for turn in range(steps):
            step = steps - 1 - turn if self.backward else turn
            row, first = step * sentences, 0
            while first < sentences - 1 and lengths[first] <= step:  # batches are in order of length
                first += 1
            if inputs is None:
                for sentence in range(first, sentences):
                    place = places[row + sentence]
                    starts[sentence] = &kept[place, 0] if place >= 0 else &fresh[~place, 0]
            else:
                self.from_input.apply(&gates[first, 0], inputs, row + first, sentences - first)
            if turn:  # the first state is zero
                multiply(&gates[first, 0], &self.from_state.matrix,
                         Factor(&states[first, 0], &state_scales[first], starts + first, sentences - first))
            for sentence in range(sentences):
                if inputs is None and turn + 1 < steps:  # far off in memory, and the step has time to wait
                    place = places[row + sentence + (-sentences if self.backward else sentences)]
                    prefetch_far(&kept[place, 0] if place >= 0 else &fresh[~place, 0], 4 * units * sizeof(float))
                if step < lengths[sentence]:
                    lstm_step(&outputs[row + sentence, 0], &states[sentence, 0], &cells[sentence, 0],
                              <const float *> &gates[sentence, 0] if turn else starts[sentence], units)
                else:
                    memset(&outputs[row + sentence, 0], 0, units * sizeof(float))
        return array

"""The encoder's layers in 8 bits: embeddings, matrix products and an LSTM."""

cimport cython
from libc.stdint cimport int8_t, int32_t, uint8_t
from libc.string cimport memcpy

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

    int find_instruction_sets(InstructionSet *found)
    size_t panel_size(int depth)
    void pack_panels(int8_t *panels, int32_t *zero_sums, Pack pack, const int8_t *weights, int columns, int depth)
    void multiply(float *result, const Matrix *matrix, const uint8_t *rows, const float *row_scales, int count,
                  const float *start, int start_stride)
    int32_t largest_magnitude(int32_t largest, const float *values, int size)
    float quantise(uint8_t *bytes, const float *values, int size, int32_t largest)
    void add_scaled(float *sum, const int8_t *values, float scale, int size)
    void prefetch(const int8_t *values, int size)
    void lstm_step(float *output, uint8_t *bytes, float *cell, const float *gates, int units)

cdef enum:
    SMALLEST_MAGNITUDE = 0x0d000000  # the bits of 4e-31, so that a row of zeros has a scale
    CACHE_LINE = 64
    ROWS_AT_ONCE = 32  # their bytes and a panel of weights fit the first cache together

LARGEST_WEIGHT = 63
ROWS_PER_TILE = TILE_ROWS  # a product of fewer rows takes as long

cdef InstructionSet instruction_sets[MAX_INSTRUCTION_SETS]
INSTRUCTION_SETS = tuple([
    instruction_sets[number].name.decode() for number in range(find_instruction_sets(instruction_sets))
])


cdef int rounded_up(int size, int unit) noexcept:
    return (size + unit - 1) // unit * unit


cdef aligned(shape, dtype):
    """An empty array that starts on a cache line, where the widest loads are twice as fast."""
    size = np.dtype(dtype).itemsize
    for extent in shape:
        size *= extent
    array = np.empty(size + CACHE_LINE, np.uint8)
    cdef uint8_t[::1] space = array
    skipped = -(<size_t> &space[0]) % CACHE_LINE
    return array[skipped : skipped + size].view(dtype).reshape(shape)


@cython.final
cdef class Rows:
    """A layer's input in 8 bits: the parts, each [rows, any width], side by side."""

    cdef int count, width
    cdef uint8_t[:, ::1] bytes
    cdef float[::1] scales

    def __init__(self, *parts):
        self.count, self.width = len(parts[0]), sum([each.shape[1] for each in parts])
        if any([len(each) != self.count for each in parts]):
            raise ValueError("the layers do not fit together")
        self.bytes = np.zeros((self.count + TILE_ROWS, rounded_up(self.width, 4)), np.uint8)
        self.scales = np.empty(self.count, np.float32)
        cdef int[::1] largest = np.full(self.count, SMALLEST_MAGNITUDE, np.int32)
        cdef const float[:, ::1] part
        cdef int row, left = 0
        for part in parts:
            for row in range(self.count):
                largest[row] = largest_magnitude(largest[row], &part[row, 0], part.shape[1])
        for part in parts:
            for row in range(self.count):
                self.scales[row] = quantise(&self.bytes[row, left], &part[row, 0], part.shape[1], largest[row])
            left += part.shape[1]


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
        self.panels = aligned((columns // TILE_COLUMNS * panel_size(depth),), np.int8)
        self.zero_sums = np.empty(columns, np.int32)
        pack_panels(&self.panels[0], &self.zero_sums[0], chosen.pack, &whole[0, 0], columns, depth)
        self.matrix = Matrix(chosen.tile, depth, self.outputs, &self.panels[0], &self.zero_sums[0], &self.scales[0])

    def __call__(self, Rows inputs not None):
        if inputs.width != self.inputs:
            raise ValueError("the layers do not fit together")
        array = aligned((inputs.count, self.outputs), np.float32)
        cdef float[:, ::1] result = array
        cdef int top
        for top in range(0, inputs.count, ROWS_AT_ONCE):
            multiply(&result[top, 0], &self.matrix, &inputs.bytes[top, 0], &inputs.scales[top],
                     min(<int> ROWS_AT_ONCE, inputs.count - top), &self.bias[0], 0)
        return array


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
        array = np.zeros((ids.shape[0], self.size), np.float32)
        cdef float[:, ::1] sums = array
        cdef int row, column, value
        for row in range(ids.shape[0]):
            for column in range(ids.shape[1]):
                value = ids[row, column]
                if not 0 <= value < self.table.shape[0]:
                    raise ValueError("the lexicon and the embeddings do not fit together")
                if row + 1 < ids.shape[0] and 0 <= ids[row + 1, column] < self.table.shape[0]:
                    prefetch(&self.table[ids[row + 1, column], 0], self.size)
                add_scaled(&sums[row, 0], &self.table[value, 0], self.scales[value], self.size)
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
        array = np.zeros((count, units), np.float32)
        cdef float[:, ::1] outputs = array
        cdef float[:, ::1] cells = np.zeros((sentences, units), np.float32)
        cdef float[:, ::1] gates = aligned((sentences, 4 * units), np.float32)
        cdef uint8_t[:, ::1] states = np.full((tiled, self.from_state.matrix.depth), ZERO, np.uint8)
        cdef float[::1] state_scales = np.full(sentences, 1.0 / 127, np.float32)
        for turn in range(steps):
            step = steps - 1 - turn if self.backward else turn
            row, first = step * sentences, 0
            while first < sentences - 1 and lengths[first] <= step:  # batches are in order of length
                first += 1
            if inputs is None:
                for sentence in range(first, sentences):
                    place = places[row + sentence]
                    memcpy(&gates[sentence, 0], &kept[place, 0] if place >= 0 else &fresh[~place, 0],
                           4 * units * sizeof(float))
            else:
                multiply(&gates[first, 0], &self.from_input.matrix, &inputs.bytes[row + first, 0],
                         &inputs.scales[row + first], sentences - first, &self.from_input.bias[0], 0)
            if turn:  # the first state is zero
                multiply(&gates[first, 0], &self.from_state.matrix, &states[first, 0], &state_scales[first],
                         sentences - first, &gates[first, 0], 4 * units)
            for sentence in range(sentences):
                if step < lengths[sentence]:
                    lstm_step(&outputs[row + sentence, 0], &states[sentence, 0], &cells[sentence, 0],
                              &gates[sentence, 0], units)
        return array

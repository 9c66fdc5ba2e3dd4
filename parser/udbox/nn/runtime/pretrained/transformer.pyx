"""BERT's layers with their products in 8 bits. The constructors trust the shapes that graph.py has checked."""

cimport cython
from libc.stdint cimport int8_t, int32_t, uint8_t
from libc.string cimport memcpy

import numpy as np

from udbox.nn.runtime.layers import INSTRUCTION_SETS, LARGEST_WEIGHT

cdef extern from "transformer.h":
    enum: TILE_ROWS, TILE_COLUMNS, BLOCK_ROWS, MAX_INSTRUCTION_SETS
    ctypedef void (*Tile)(int32_t *, const uint8_t *, const int8_t *, int)
    ctypedef void (*Pack)(int8_t *, int32_t *, const int8_t *, int)
    ctypedef struct InstructionSet:
        Pack pack
        Tile tile
    ctypedef struct Matrix:
        Tile tile
        int depth, columns
        const int8_t *panels
        const int32_t *zero_sums
        const float *scales
    ctypedef struct CProduct "Product":
        Matrix matrix
        int inputs, is_unsigned
        const float *centre
        const float *factor
        const float *bias
    ctypedef struct CNorm "Norm":
        const float *scale
        const float *bias
        float epsilon
    ctypedef struct CLayer "Layer":
        int heads
        CProduct joined, seen, inner, fed
        CNorm middle, last
    ctypedef struct Quantised:
        uint8_t *bytes
        float *steps
    ctypedef struct Workspace:
        float *floats
        float *attention
        size_t stride
        Quantised rows

    int find_instruction_sets(InstructionSet *found)
    int rounded_up(int size, int unit)
    size_t panel_size(int depth)
    size_t workspace_stride(int columns)
    size_t attention_room(int length, int size)
    void pack_product(int8_t *panels, int32_t *zero_sums, int8_t *turned, Pack pack, const int8_t *weights,
                      int inputs, int outputs, int is_unsigned)
    void add_and_normalise(float *state, const float *addend, const CNorm *norm, int width)
    void run_layer(const CLayer *layer, float *states, const int32_t *lengths, int texts, Workspace work)
    void average_rows(float *mean, const float *rows, int count, int width)

cdef enum:
    CACHE_LINE = 64

cdef InstructionSet instruction_sets[MAX_INSTRUCTION_SETS]
find_instruction_sets(instruction_sets)


@cython.final
cdef class Arena:
    """Memory that lasts as long as this object. Each part starts on a cache line."""

    cdef list arrays

    def __cinit__(self):
        self.arrays = []

    cdef void *zeros(self, size_t size) except NULL:
        self.arrays.append(np.zeros(size + CACHE_LINE, np.uint8))
        cdef uint8_t[::1] space = self.arrays[len(self.arrays) - 1]
        return &space[-(<size_t> &space[0]) % CACHE_LINE]

    cdef float *copy(self, values) except NULL:
        """Padded with zeros to whole panels."""
        cdef const float[::1] given = np.array(values, np.float32)  # aligned, unlike a part of a file
        cdef float *floats = <float *> self.zeros((given.shape[0] + TILE_COLUMNS) * sizeof(float))
        memcpy(floats, &given[0], given.shape[0] * sizeof(float))
        return floats


@cython.final
cdef class Product:
    """((inputs - centre) * factor) @ (weights * scales) + bias. weights: [inputs, outputs].

    `is_unsigned` says that no input is below its centre, which gives them all a bit more.
    """

    cdef CProduct c
    cdef Arena arena

    def __init__(self, centre, factor, weights, scales, bias, bint is_unsigned, instructions):
        if weights.min() < -LARGEST_WEIGHT or weights.max() > LARGEST_WEIGHT:
            raise ValueError("a layer's weights have more than 7 bits")
        cdef const int8_t[:, ::1] given = weights
        cdef int inputs = given.shape[0], outputs = given.shape[1]
        cdef int depth = rounded_up(inputs, 4), columns = rounded_up(outputs, TILE_COLUMNS)
        cdef InstructionSet chosen = instruction_sets[<int> INSTRUCTION_SETS.index(instructions)]
        cdef Arena arena = Arena()
        cdef int8_t *panels = <int8_t *> arena.zeros(columns // TILE_COLUMNS * panel_size(depth))
        cdef int32_t *zero_sums = <int32_t *> arena.zeros(columns * sizeof(int32_t))
        cdef int8_t[:, ::1] turned = np.empty((TILE_COLUMNS, depth), np.int8)
        pack_product(panels, zero_sums, &turned[0, 0], chosen.pack, &given[0, 0], inputs, outputs, is_unsigned)
        self.arena, self.c = arena, CProduct(
            Matrix(chosen.tile, depth, outputs, panels, zero_sums, arena.copy(scales)),
            inputs, is_unsigned, arena.copy(centre), arena.copy(factor), arena.copy(bias),
        )


@cython.final
cdef class Norm:
    cdef CNorm c
    cdef Arena arena

    def __init__(self, scale, bias, float epsilon):
        self.arena = Arena()
        self.c = CNorm(self.arena.copy(scale), self.arena.copy(bias), epsilon)


@cython.final
cdef class Layer:
    cdef CLayer c
    cdef tuple parts

    def __init__(self, int heads, Product joined not None, Product seen not None, Norm middle not None,
                 Product inner not None, Product fed not None, Norm last not None):
        self.parts = joined, seen, middle, inner, fed, last
        self.c = CLayer(heads, joined.c, seen.c, inner.c, fed.c, middle.c, last.c)


@cython.final
cdef class Transformer:
    """places: [positions, width], the positions' embeddings. Its output is that of its last `kept` layers."""

    cdef readonly int positions, width
    cdef int kept, capacity
    cdef const float[:, ::1] places
    cdef Norm norm
    cdef list layers
    cdef Arena arena
    cdef Workspace work  # threads can share it, as they hold the GIL for as long as they use it
    cdef float *states

    def __init__(self, places, Norm norm not None, layers, int kept):
        self.places, self.norm, self.layers, self.kept = places.copy(), norm, list(layers), kept
        self.positions, self.width = places.shape

    def __call__(self, const float[:, ::1] embedded not None, const int32_t[::1] lengths not None,
                 const int32_t[:, ::1] spans not None):
        """[spans, kept, width]: the mean over each span, which is a first row and a number of rows.

        embedded: [rows, width], the subwords of texts with these lengths, one text after another.
        """
        cdef int rows = embedded.shape[0], width = self.width, row = 0, text, place, span, level
        self.check(embedded, lengths, spans)
        array = np.empty((spans.shape[0], self.kept, width), np.float32)
        cdef float[:, :, ::1] means = array
        self.reserve(rows)
        cdef float *state
        for text in range(lengths.shape[0]):
            for place in range(lengths[text]):
                state = self.states + <size_t> row * width
                memcpy(state, &embedded[row, 0], width * sizeof(float))
                add_and_normalise(state, &self.places[place, 0], &self.norm.c, width)
                row += 1
        cdef Layer layer
        level = self.kept - len(self.layers)
        for layer in self.layers:
            run_layer(&layer.c, self.states, &lengths[0], lengths.shape[0], self.work)
            for span in range(spans.shape[0] if level >= 0 else 0):
                state = self.states + <size_t> spans[span, 0] * width
                average_rows(&means[span, level, 0], state, spans[span, 1], width)
            level += 1
        return array

    cdef check(self, const float[:, ::1] embedded, const int32_t[::1] lengths, const int32_t[:, ::1] spans):
        cdef Py_ssize_t i, rows = 0
        if embedded.shape[1] != self.width:
            raise ValueError(f"it takes vectors of {self.width} numbers, not of {embedded.shape[1]}")
        for i in range(lengths.shape[0]):
            if not 0 < lengths[i] <= self.positions:
                raise ValueError(f"it takes texts of 1 to {self.positions} subwords, not of {lengths[i]}")
            rows += lengths[i]
        if not 0 < rows == embedded.shape[0] or spans.shape[1] != 2:
            raise ValueError("the texts and their subwords do not fit together")
        for i in range(spans.shape[0]):
            if spans[i, 0] < 0 or not 0 < spans[i, 1] <= rows - spans[i, 0]:
                raise ValueError("the words and their subwords do not fit together")

    cdef reserve(self, int rows):
        if rows <= self.capacity:
            return
        cdef Layer layer
        cdef int widest = 3 * self.width
        for layer in self.layers:
            widest = max(widest, layer.c.fed.inputs)
        cdef size_t capacity = rounded_up(rows, 64), stride = workspace_stride(widest)
        cdef Arena arena = Arena()
        cdef float *states = <float *> arena.zeros(capacity * self.width * sizeof(float))
        cdef Workspace work = Workspace(
            <float *> arena.zeros((capacity + BLOCK_ROWS) * stride * sizeof(float)),
            <float *> arena.zeros(attention_room(self.positions, self.width) * sizeof(float)),
            stride,
            Quantised(<uint8_t *> arena.zeros((capacity + TILE_ROWS) * stride),
                      <float *> arena.zeros(capacity * sizeof(float))),
        )
        self.states, self.work, self.capacity, self.arena = states, work, capacity, arena

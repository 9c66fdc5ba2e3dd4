/* The loops around the 8-bit products. */

#pragma once

#include "activations.h"
#include "int8.h"

typedef struct {
    Tile tile;
    int depth, columns;
    const int8_t *panels;
    const int32_t *zero_sums; /* what the tiles give for a row of zeros */
    const float *scales;
} Matrix;

/* weights: [columns][depth], with the columns padded to whole panels. */
static inline void pack_panels(int8_t *panels, int32_t *zero_sums, Pack pack, const int8_t *weights, int columns,
                               int depth) {
    for (int left = 0; left < columns; left += TILE_COLUMNS, panels += panel_size(depth))
        pack(panels, zero_sums + left, weights + (size_t) left * depth, depth);
}

#if defined(__clang__)
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

static inline void scale_sums(float *to, const float *from, const int32_t *sums, const int32_t *zero_sums,
                              const float *scales, float row_scale, int width) {
    INDEPENDENT for (int i = 0; i < width; i++)
        to[i] = from[i] + (float) (sums[i] - zero_sums[i]) * (scales[i] * row_scale);
}

/* result = start + rows * matrix. `rows` is padded to whole tiles.
   `start` may be `result`; with a stride of 0 it is one row for all. */
WIDE void multiply(float *result, const Matrix *matrix, const uint8_t *rows, const float *row_scales, int count,
                   const float *start, int start_stride) {
    int32_t sums[TILE_ROWS * TILE_COLUMNS] __attribute__((aligned(64)));
    int depth = matrix->depth, columns = matrix->columns;
    for (int left = 0; left < columns; left += TILE_COLUMNS) {
        const int8_t *panel = matrix->panels + left / TILE_COLUMNS * panel_size(depth);
        const int32_t *zero_sums = matrix->zero_sums + left;
        const float *scales = matrix->scales + left;
        for (int top = 0; top < count; top += TILE_ROWS) {
            matrix->tile(sums, rows + (size_t) top * depth, panel, depth);
            for (int row = top; row < count && row < top + TILE_ROWS; row++) {
                float *to = result + (size_t) row * columns + left;
                const float *from = start + (size_t) row * start_stride + left;
                const int32_t *sum = sums + (row - top) * TILE_COLUMNS;
                if (left + TILE_COLUMNS <= columns) /* a constant width needs no loop */
                    scale_sums(to, from, sum, zero_sums, scales, row_scales[row], TILE_COLUMNS);
                else
                    scale_sums(to, from, sum, zero_sums, scales, row_scales[row], columns - left);
            }
        }
    }
}

static inline uint8_t to_byte(float steps) { return (uint8_t) (int32_t) (steps + 128.5f); }

/* As a float's bits: magnitudes compare as those do, and that vectorises. */
WIDE int32_t largest_magnitude(int32_t largest, const float *values, int size) {
    for (int i = 0; i < size; i++) {
        int32_t bits;
        memcpy(&bits, values + i, sizeof bits);
        largest = (bits & INT32_MAX) > largest ? bits & INT32_MAX : largest;
    }
    return largest;
}

/* Each row has its own scale, so that no batch can change a result. Returns it. */
WIDE float quantise(uint8_t *restrict bytes, const float *restrict values, int size, int32_t largest) {
    float limit;
    memcpy(&limit, &largest, sizeof limit);
    FOR_EACH(i, size, bytes[i] = to_byte(values[i] * (127.0f / limit)));
    return limit / 127.0f;
}

WIDE void add_scaled(float *restrict sum, const int8_t *restrict values, float scale, int size) {
    FOR_EACH(i, size, sum[i] += (float) values[i] * scale);
}

/* A table of embeddings is larger than the near caches, and is read at random. */
static inline void prefetch(const int8_t *values, int size) {
    for (int i = 0; i < size; i += 64) __builtin_prefetch(values + i);
    __builtin_prefetch(values + size - 1);
}

/* gates: input, forget, output, candidate. An output is within ±1, so its bytes have the scale 1/127. */
WIDE void lstm_step(float *restrict output, uint8_t *restrict bytes, float *restrict cell,
                    const float *restrict gates, int units) {
    for (int i = 0; i < units; i++) {
        cell[i] = fast_sigmoid(gates[units + i]) * cell[i]
            + fast_sigmoid(gates[i]) * fast_tanh(gates[3 * units + i]);
        output[i] = fast_sigmoid(gates[2 * units + i]) * fast_tanh(cell[i]);
    }
    for (int i = 0; i < units; i++) bytes[i] = to_byte(output[i] * 127.0f);
}

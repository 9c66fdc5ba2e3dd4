/* The pretrained encoder's matrix products: many rows at once, with weights far larger than the near caches. */

#pragma once

#include "layers.h"

/* Each input becomes (x - centre) * factor, and then a byte. Bytes stand for -127 to 127 steps, or if the
   inputs are never negative for 0 to 255. All arrays by column are padded to whole panels. */
typedef struct {
    Matrix matrix;
    int inputs, is_unsigned;
    const float *centre, *factor, *bias;
} Product;

/* Rows in 8 bits, padded to whole tiles, and the size of each row's step. */
typedef struct {
    uint8_t *bytes;
    float *steps;
} Quantised;

static inline int rounded_up(int size, int unit) { return (size + unit - 1) / unit * unit; }

/* turned [TILE_COLUMNS][depth], padded with zeros, from `width` columns of weights [inputs][stride]. */
WIDE void transpose_panel(int8_t *restrict turned, const int8_t *restrict weights, int inputs, int width,
                          size_t stride) {
    size_t depth = rounded_up(inputs, 4);
    int at = 0;
    memset(turned, 0, TILE_COLUMNS * depth);
    for (; width == TILE_COLUMNS && at + 32 <= inputs; at += 32) { /* four bytes at a time */
        int8_t fours[8][TILE_COLUMNS][4];
        for (int step = 0; step < 8; step++)
            for (int column = 0; column < TILE_COLUMNS; column++)
                UNROLLED for (int i = 0; i < 4; i++)
                    fours[step][column][i] = weights[(at + 4 * step + i) * stride + column];
        for (int column = 0; column < TILE_COLUMNS; column++)
            for (int step = 0; step < 8; step++)
                memcpy(turned + column * depth + at + 4 * step, fours[step][column], 4);
    }
    for (; at < inputs; at++)
        for (int column = 0; column < width; column++) turned[column * depth + at] = weights[at * stride + column];
}

/* weights: [inputs][outputs], as ONNX has them. turned: room for [TILE_COLUMNS][depth]. */
static void pack_product(int8_t *panels, int32_t *zero_sums, int8_t *turned, Pack pack, const int8_t *weights,
                         int inputs, int outputs, int is_unsigned) {
    int depth = rounded_up(inputs, 4);
    for (int left = 0; left < outputs; left += TILE_COLUMNS, panels += panel_size(depth)) {
        int width = outputs - left < TILE_COLUMNS ? outputs - left : TILE_COLUMNS;
        transpose_panel(turned, weights + left, inputs, width, outputs);
        pack(panels, zero_sums + left, turned, depth);
        for (int column = 0; is_unsigned && column < width; column++) { /* zero is then the byte 0 */
            int32_t sum = 0;
            for (int at = 0; at < depth; at++) sum += turned[(size_t) column * depth + at];
            zero_sums[left + column] -= ZERO * sum;
        }
    }
}

/* Each row has its own step, so that no batch can change a result. */
WIDE void quantise_row(Quantised rows, int row, const Product *product, const float *restrict values) {
    const float *restrict centre = product->centre, *restrict factor = product->factor;
    uint8_t *restrict bytes = rows.bytes + (size_t) row * product->matrix.depth;
    int32_t size = product->inputs, largest = 0x2b8cbccc; /* the bits of 1e-12; magnitudes compare as bits do */
    for (int i = 0; i < size; i++) {
        float value = (values[i] - centre[i]) * factor[i];
        int32_t bits;
        memcpy(&bits, &value, sizeof bits);
        largest = (bits & INT32_MAX) > largest ? bits & INT32_MAX : largest;
    }
    float step, zero = product->is_unsigned ? 0.5f : ZERO + 0.5f;
    memcpy(&step, &largest, sizeof step);
    rows.steps[row] = step *= product->is_unsigned ? 1.0f / 255 : 1.0f / 127;
    float inverse = 1.0f / step;
    INDEPENDENT for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t) (int32_t) ((values[i] - centre[i]) * factor[i] * inverse + zero);
}

/* result [count][stride] = rows * matrix + bias, in whole panels. A panel stays in the second cache while all
   the rows pass it, and meanwhile the next one is fetched from memory, a little with each tile. */
WIDE void apply_product(float *result, size_t stride, const Product *product, Quantised rows, int count) {
    int32_t sums[TILE_ROWS * TILE_COLUMNS] __attribute__((aligned(64)));
    const Matrix *matrix = &product->matrix;
    int depth = matrix->depth, lines = depth * TILE_COLUMNS / 64, share = lines * TILE_ROWS / count + 1;
    const int8_t *panel = matrix->panels;
    for (int left = 0; left < matrix->columns; left += TILE_COLUMNS, panel += panel_size(depth)) {
        int line = left + TILE_COLUMNS < matrix->columns ? 0 : lines;
        for (int top = 0; top < count; top += TILE_ROWS) {
            for (int end = line + share; line < end && line < lines; line++)
                __builtin_prefetch(panel + panel_size(depth) + 64 * (size_t) line, 0, 2);
            matrix->tile(sums, rows.bytes + (size_t) top * depth, panel, depth);
            for (int row = top; row < count && row < top + TILE_ROWS; row++)
                scale_sums(result + row * stride + left, product->bias + left, sums + (row - top) * TILE_COLUMNS,
                           matrix->zero_sums + left, matrix->scales + left, rows.steps[row], TILE_COLUMNS);
        }
    }
}

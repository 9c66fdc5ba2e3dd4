/* Self-attention within one text, in 32 bits. A vector's lanes are queries or channels, never terms of one sum,
   so every vector width adds in the same order. */

#pragma once

#include "activations.h"
#include "panels.h"

enum { LANES = 16, BLOCK_ROWS = 4 };

/* block [BLOCK_ROWS][LANES] = x * y, where x[row][at] is at row * x_row + at * x_at, and y[at] at at * y_at. */
static inline __attribute__((always_inline)) void multiply_block(
    float *block, const float *x, size_t x_row, size_t x_at, const float *y, size_t y_at, int depth
) {
    Eight sums[BLOCK_ROWS][2] = {{{0}}};
    for (int at = 0; at < depth; at++, x += x_at, y += y_at)
        UNROLLED for (int row = 0; row < BLOCK_ROWS; row++)
            UNROLLED for (int i = 0; i < 2; i++) sums[row][i] += x[row * x_row] * ((const Eight *) y)[i];
    UNROLLED for (int row = 0; row < BLOCK_ROWS; row++)
        UNROLLED for (int i = 0; i < 2; i++) ((Eight *) (block + row * LANES))[i] = sums[row][i];
}

#define FOR_LANES(statement) _Pragma("GCC unroll 1") for (int lane = 0; lane < LANES; lane++) statement

/* Down each lane of scores [length][LANES]. */
static inline __attribute__((always_inline)) void softmax(float *restrict scores, int length) {
    float highest[LANES], total[LANES] = {0}, *end = scores + (size_t) length * LANES;
    memcpy(highest, scores, sizeof highest);
    for (float *row = scores; row < end; row += LANES)
        FOR_LANES(highest[lane] = row[lane] > highest[lane] ? row[lane] : highest[lane]);
    for (float *row = scores; row < end; row += LANES)
        FOR_LANES({
            float below = row[lane] - highest[lane];
            /* No share is so small that its products are subnormal, which some CPUs take long over. */
            total[lane] += row[lane] = exponential(below > -40.0f ? below : -40.0f);
        });
    FOR_LANES(total[lane] = 1.0f / total[lane]);
    for (float *row = scores; row < end; row += LANES) FOR_LANES(row[lane] *= total[lane]);
}

/* In floats. */
static inline size_t attention_room(int length, int size) { return (size_t) (size + length + BLOCK_ROWS) * LANES; }

/* One head of `size` channels, whose results replace its queries. Its keys are `width` floats after those, and
   its values as far again. It reads up to BLOCK_ROWS rows and LANES channels too many, to no effect. */
WIDE void attend(float *queries, size_t stride, int length, int width, int size, float *restrict room) {
    const float *keys = queries + width, *values = keys + width, scale = 1.0f / __builtin_sqrtf((float) size);
    float *turned = room, *scores = room + (size_t) size * LANES, block[BLOCK_ROWS * LANES];
    for (int first = 0; first < length; first += LANES, queries += LANES * stride) {
        int count = length - first < LANES ? length - first : LANES;
        if (count < LANES) memset(turned, 0, (size_t) size * LANES * sizeof *turned);
        for (int query = 0; query < count; query++) {
            const float *row = queries + query * stride;
            for (int at = 0; at < size; at++) turned[at * LANES + query] = row[at] * scale;
            for (int at = size; at < 2 * size; at += LANES) /* the next head's, as a batch outgrows the cache */
                UNROLLED for (int part = 0; part < 3; part++) __builtin_prefetch(row + part * width + at, 0, 2);
        }
        for (int key = 0; key < length; key += BLOCK_ROWS)
            multiply_block(scores + key * LANES, keys + key * stride, stride, 1, turned, LANES, size);
        softmax(scores, length);
        for (int left = 0; left < size; left += LANES)
            for (int top = 0; top < count; top += BLOCK_ROWS) {
                multiply_block(block, scores + top, 1, LANES, values + left, stride, length);
                for (int row = 0; row < BLOCK_ROWS && top + row < count; row++) {
                    float *to = queries + (top + row) * stride + left;
                    if (left + LANES <= size) /* a constant size needs no call */
                        memcpy(to, block + row * LANES, LANES * sizeof *to);
                    else
                        memcpy(to, block + row * LANES, (size - left) * sizeof *to);
                }
            }
    }
}

/* The loops around the 8-bit products. */

#pragma once

#include "activations.h"
#include "avx512.h"
#include "int8.h"
#include "matrix.h"
#if defined(__x86_64__)
#include "layers_avx512.h"
#endif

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

WIDE void multiply_in_tiles(float *result, const Matrix *matrix, const Factor *rows) {
    int32_t sums[TILE_ROWS * TILE_COLUMNS] __attribute__((aligned(64)));
    int depth = matrix->depth, columns = matrix->columns, count = rows->count;
    for (int left = 0; left < columns; left += TILE_COLUMNS) {
        const int8_t *panel = matrix->panels + left / TILE_COLUMNS * panel_size(depth);
        const int32_t *zero_sums = matrix->zero_sums + left;
        const float *scales = matrix->scales + left;
        for (int top = 0; top < count; top += TILE_ROWS) {
            /* Neither is likely to be in the near caches, and a tile takes long enough to fetch them. */
            for (int row = top; row < count && row < top + TILE_ROWS; row++) {
                prefetch(result + (size_t) row * columns + left, TILE_COLUMNS * sizeof(float));
                prefetch(rows->starts[row] + left, TILE_COLUMNS * sizeof(float));
            }
            matrix->tile(sums, rows->bytes + (size_t) top * depth, panel, depth);
            for (int row = top; row < count && row < top + TILE_ROWS; row++) {
                float *to = result + (size_t) row * columns + left;
                const float *from = rows->starts[row] + left;
                const int32_t *sum = sums + (row - top) * TILE_COLUMNS;
                if (left + TILE_COLUMNS <= columns) /* a constant width needs no loop */
                    scale_sums(to, from, sum, zero_sums, scales, rows->scales[row], TILE_COLUMNS);
                else
                    scale_sums(to, from, sum, zero_sums, scales, rows->scales[row], columns - left);
            }
        }
    }
}

/* result [count][columns] = starts + rows * matrix. */
static inline void multiply(float *result, const Matrix *matrix, Factor rows) {
#if defined(__x86_64__)
    if (matrix->tile == tile_avx512_vnni && has_avx512()) {
        multiply_avx512_vnni(result, matrix, &rows);
        return;
    }
#endif
    multiply_in_tiles(result, matrix, &rows);
}

static inline uint8_t to_byte(float steps) { return (uint8_t) (int32_t) (steps + 128.5f); }

/* One row. Each has its own scale, so that no batch can change a result. Returns it. */
WIDE float quantise_plain(uint8_t *restrict bytes, const Part *parts, int count) {
    int32_t largest = SMALLEST_MAGNITUDE, bits;
    for (const Part *part = parts; part < parts + count; part++)
        for (int i = 0; i < part->size; i++) {
            memcpy(&bits, part->values + i, sizeof bits);
            largest = (bits & INT32_MAX) > largest ? bits & INT32_MAX : largest;
        }
    float limit;
    memcpy(&limit, &largest, sizeof limit);
    for (int part = 0; part < count; part++) {
        const float *values = parts[part].values;
        int size = parts[part].size;
        FOR_EACH(i, size, bytes[i] = to_byte(values[i] * (127.0f / limit)));
        bytes += size;
    }
    return limit / 127.0f;
}

/* The sum of the rows `ids` of a table [values][size], each by its scale. A strip's sums stay in a register. */
WIDE void sum_rows_plain(float *restrict sum, const int8_t *restrict table, const float *scales, const int *ids,
                         int count, int size) {
    typedef int32_t Wholes __attribute__((vector_size(32)));
    int at = 0;
    for (; at + 8 <= size; at += 8) {
        Eight strip = {0};
        for (const int *id = ids; id < ids + count; id++) {
            const int8_t *x = table + (size_t) *id * size + at;
            Wholes row = {x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7]};
            strip += __builtin_convertvector(row, Eight) * scales[*id];
        }
        *(Eight *) (sum + at) = strip;
    }
    for (; at < size; at++) {
        sum[at] = 0;
        for (int i = 0; i < count; i++) sum[at] += (float) table[(size_t) ids[i] * size + at] * scales[ids[i]];
    }
}

/* gates: input, forget, output, candidate. An output is within ±1, so its bytes have the scale 1/127. */
WIDE void lstm_step_plain(float *restrict output, uint8_t *restrict bytes, float *restrict cell,
                          const float *restrict gates, int units) {
    for (int i = 0; i < units; i++)
        cell[i] = fast_sigmoid(gates[units + i]) * cell[i]
            + fast_sigmoid(gates[i]) * fast_tanh(gates[3 * units + i]);
    for (int i = 0; i < units; i++) output[i] = fast_sigmoid(gates[2 * units + i]) * fast_tanh(cell[i]);
    for (int i = 0; i < units; i++) bytes[i] = to_byte(output[i] * 127.0f);
}

#define quantise WIDEST(quantise)
#define sum_rows WIDEST(sum_rows)
#define lstm_step WIDEST(lstm_step)

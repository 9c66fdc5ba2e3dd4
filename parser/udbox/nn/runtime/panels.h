/* Weights as the 8-bit products read them, and those products in plain C.

   A row of inputs is unsigned, with 128 for zero, and is padded to a depth that is a multiple of 4. Weights have
   7 bits, because AVX2 adds pairs of products in 16. A panel holds 64 columns of them, and a tile is the
   product of 4 rows and a panel. All sums are exact, so every instruction set gives the same bits. */

#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { TILE_ROWS = 4, TILE_COLUMNS = 64, ZERO = 128 };

/* sums: [TILE_ROWS][TILE_COLUMNS]. rows: [TILE_ROWS][depth]. */
typedef void (*Tile)(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth);

/* Fills a panel from weights [TILE_COLUMNS][depth], and says what its Tile gives for a row of zeros. */
typedef void (*Pack)(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth);

/* In bytes, whole cache lines. AVX2's panels may need all of it; a part that is never written takes no memory. */
static inline size_t panel_size(int depth) { return (size_t) (depth / 4 + 1) * 7 * TILE_COLUMNS; }

/* As [depth / 4][TILE_COLUMNS][4]. */
static void pack_fours(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth) {
    for (int column = 0; column < TILE_COLUMNS; column++, weights += depth) {
        int32_t sum = 0;
        for (int at = 0; at < depth; at++) sum += weights[at];
        zero_sums[column] = sum * ZERO;
        for (int at = 0; at < depth; at += 4) memcpy(panel + at * TILE_COLUMNS + 4 * column, weights + at, 4);
    }
}

static void tile_portable(int32_t *restrict sums, const uint8_t *rows, const int8_t *panel, int depth) {
    memset(sums, 0, TILE_ROWS * TILE_COLUMNS * sizeof *sums);
    for (int at = 0; at < depth; at += 4, panel += 4 * TILE_COLUMNS) {
        int16_t weights[4][TILE_COLUMNS];
        for (int column = 0; column < TILE_COLUMNS; column++)
            for (int i = 0; i < 4; i++) weights[i][column] = panel[4 * column + i];
        for (int row = 0; row < TILE_ROWS; row++) {
            const uint8_t *x = rows + row * depth + at;
            for (int column = 0; column < TILE_COLUMNS; column++)
                sums[row * TILE_COLUMNS + column] +=
                    (int16_t) (x[0] * weights[0][column] + x[1] * weights[1][column])
                    + (int16_t) (x[2] * weights[2][column] + x[3] * weights[3][column]);
        }
    }
}

static inline int32_t four_inputs(const uint8_t *row) {
    int32_t four;
    memcpy(&four, row, sizeof four);
    return four;
}

#define UNROLLED _Pragma("GCC unroll 4")

/* A Tile for pack_fours' layout. It takes `strip` vectors of columns at a time: as many as leave all the sums
   in registers. `add_products(sum, x, w)` adds to each lane the products of its four inputs and weights. */
#define DEFINE_TILE(name, attributes, Lanes, strip, add_products)                                          \
    attributes static void name(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth) {      \
        for (int first = 0; first < TILE_COLUMNS; first += strip * sizeof(Lanes) / 4) {                    \
            Lanes held[TILE_ROWS][strip] = {{{0}}};                                                        \
            for (int at = 0; at < depth; at += 4) {                                                        \
                const Lanes *weights = (const Lanes *) (panel + at * TILE_COLUMNS + 4 * first);            \
                UNROLLED for (int row = 0; row < TILE_ROWS; row++) {                                       \
                    Lanes x = (Lanes) {0} + four_inputs(rows + row * depth + at);                          \
                    UNROLLED for (int i = 0; i < strip; i++) add_products(held[row][i], x, weights[i]);    \
                }                                                                                          \
            }                                                                                              \
            UNROLLED for (int row = 0; row < TILE_ROWS; row++)                                             \
                UNROLLED for (int i = 0; i < strip; i++)                                                   \
                    ((Lanes *) (sums + row * TILE_COLUMNS + first))[i] = held[row][i];                     \
        }                                                                                                  \
    }

/* What the loops around the 8-bit products are given. */

#pragma once

#include "panels.h"

typedef struct {
    Tile tile;
    int depth, columns;
    const int8_t *panels;
    const int32_t *zero_sums; /* what the tiles give for a row of zeros */
    const float *scales;
} Matrix;

/* Rows of bytes, padded to whole tiles. The product of each is added to its own of `starts`, which may be its result. */
typedef struct {
    const uint8_t *bytes;
    const float *scales;
    const float *const *starts;
    int count;
} Factor;

/* One of several vectors that a layer reads side by side. */
typedef struct {
    const float *values;
    int size;
} Part;

/* The bits of 4e-31, so that a row of zeros has a scale. Magnitudes compare as their bits do. */
enum { SMALLEST_MAGNITUDE = 0x0d000000 };

static inline void prefetch(const void *values, size_t size) {
    for (size_t i = 0; i < size; i += 64) __builtin_prefetch((const char *) values + i);
}

/* Only as near as the second cache. */
static inline void prefetch_far(const void *values, size_t size) {
    for (size_t i = 0; i < size; i += 64) __builtin_prefetch((const char *) values + i, 0, 2);
}

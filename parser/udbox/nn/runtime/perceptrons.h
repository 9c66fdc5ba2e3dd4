/* The parsers' loops in 32 bits, which score one state at a time. */

#pragma once

#include "activations.h"
#include "avx512.h"
#if defined(__x86_64__)
#include "perceptrons_avx512.h"
#endif

WIDE void add(float *restrict sum, const float *restrict values, int size) {
    for (int i = 0; i < size; i++) sum[i] += values[i];
}

/* Up to 80 columns, whose sums stay in registers. The last eight may overlap those before them. */
static inline __attribute__((always_inline)) void add_strip(
    float *restrict sum, const float *x, const float *matrix, int rows, int stride, int columns, int eights
) {
    Eight sums[10] = {{0}};
    int last = eights - 1;
    for (int row = 0; row < rows; row++, matrix += stride) {
        for (int i = 0; i < last; i++) sums[i] += x[row] * ((const Eight *) matrix)[i];
        sums[last] += x[row] * *(const Eight *) (matrix + columns - 8);
    }
    Eight end = *(Eight *) (sum + columns - 8) + sums[last];
    for (int i = 0; i < last; i++) ((Eight *) sum)[i] += sums[i];
    *(Eight *) (sum + columns - 8) = end;
}

#define STRIP(eights) case eights: add_strip(sum, x, matrix, rows, stride, width, eights); break;

/* sum += x * matrix. matrix: [rows][stride]. */
WIDE void add_product(float *restrict sum, const float *x, const float *matrix, int rows, int stride) {
    int left = stride, width;
    for (; left >= 8; left -= width, sum += width, matrix += width) {
        width = left <= 80 ? left : left < 88 ? 40 : 80;
        switch ((width + 7) / 8) {
            STRIP(1) STRIP(2) STRIP(3) STRIP(4) STRIP(5) STRIP(6) STRIP(7) STRIP(8) STRIP(9) STRIP(10)
        }
    }
    for (int row = 0; left && row < rows; row++)
        for (int i = 0; i < left; i++) sum[i] += x[row] * matrix[row * stride + i];
}

/* hidden = tanh(the sum of the parts). The vectors are spelt out: a compiler may fuse two plain loops over
   parts into one that is scalar. */
WIDE void activate_sum_plain(float *restrict hidden, const float *const *parts, int count, int size) {
    int at = 0;
    for (; at + 32 <= size; at += 32) {
        Eight sums[4];
        for (int i = 0; i < 4; i++) sums[i] = ((const Eight *) (parts[0] + at))[i];
        for (int part = 1; part < count; part++)
            for (int i = 0; i < 4; i++) sums[i] += ((const Eight *) (parts[part] + at))[i];
        for (int i = 0; i < 4; i++) ((Eight *) (hidden + at))[i] = sums[i];
    }
    for (; at < size; at++) {
        hidden[at] = parts[0][at];
        for (int part = 1; part < count; part++) hidden[at] += parts[part][at];
    }
    for (int i = 0; i < size; i++) hidden[i] = fast_tanh(hidden[i]);
}

/* scores = bias + weights * hidden. Each row of weights is padded with zeros to whole blocks of 16, as
   `hidden` is; the 16 partial sums are what lets one order of additions suit every vector width. */
WIDE void score_classes_plain(float *restrict scores, const float *weights, const float *bias,
                              const float *hidden, int classes, int size) {
    for (int first = 0; first < classes; first += 4) { /* four at once, as each sum waits for the one before */
        Eight low[4] = {{0}}, high[4] = {{0}};
        int count = classes - first < 4 ? classes - first : 4;
        for (int at = 0; at < size; at += 16)
            _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++) {
                const float *row = weights + (size_t) (first + (i < count ? i : 0)) * size;
                low[i] += *(const Eight *) (row + at) * *(const Eight *) (hidden + at);
                high[i] += *(const Eight *) (row + at + 8) * *(const Eight *) (hidden + at + 8);
            }
        _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++) {
            Eight sum = low[i] + high[i];
            if (i < count)
                scores[first + i] = bias[first + i]
                    + (((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7])));
        }
    }
}

#define activate_sum WIDEST(activate_sum)
#define score_classes WIDEST(score_classes)

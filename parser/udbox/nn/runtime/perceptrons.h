/* The perceptrons' two loops. */

#include "wide.h"

typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

/* hidden = tanh(the sum of the parts). The vectors are spelt out: a compiler may fuse two plain loops over
   parts into one that is scalar. */
WIDE void activate_sum(float *restrict hidden, const float *const *parts, int count, int size) {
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
WIDE void score_classes(float *restrict scores, const float *weights, const float *bias, const float *hidden,
                        int classes, int size) {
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

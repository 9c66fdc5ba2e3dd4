/* To and from the 8-bit numbers of training's products. */

#include "wide.h"

/* Magnitudes compare as their bits do. It is never 0, so that it can divide. */
WIDE float largest_of(const float *values, int size) {
    int32_t largest = 0x0d000000, bits;
    for (int i = 0; i < size; i++) {
        memcpy(&bits, values + i, sizeof bits);
        largest = (bits & INT32_MAX) > largest ? bits & INT32_MAX : largest;
    }
    float limit;
    memcpy(&limit, &largest, sizeof limit);
    return limit;
}

WIDE void round_row(int8_t *restrict bytes, const float *restrict values, float factor, int size) {
    FOR_EACH(i, size, bytes[i] = (int8_t) ((int32_t) (values[i] * factor + 128.5f) - 128));
}

WIDE void add_row(float *restrict values, const int32_t *restrict sums, float step, int size) {
    for (int i = 0; i < size; i++) values[i] += (float) sums[i] * step;
}

WIDE void scale_row(float *values, const float *restrict start, float step, int size) {
    for (int i = 0; i < size; i++) {
        int32_t sum;
        memcpy(&sum, values + i, sizeof sum);
        values[i] = start[i] + (float) sum * step;
    }
}

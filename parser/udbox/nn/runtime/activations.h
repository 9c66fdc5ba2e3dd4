/* Activations. Unlike libm's they vectorise, and give the same bits on every system. */

#pragma once

#include "wide.h"

/* Magnitudes compare as their bits do. Given two comparisons, GCC works out each case apart and blends them. */
static inline float clipped(float x, float limit) {
    int32_t bits, most;
    memcpy(&bits, &x, sizeof bits), memcpy(&most, &limit, sizeof most);
    bits = (bits & INT32_MIN) | ((bits & INT32_MAX) < most ? bits & INT32_MAX : most);
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* Lambert's continued fraction: within 1e-4. */
static inline float fast_tanh(float x) {
    x = clipped(x, 4.97f);
    float square = x * x;
    return x * (135135.0f + square * (17325.0f + square * (378.0f + square)))
        / (135135.0f + square * (62370.0f + square * (3150.0f + square * 28.0f)));
}

static inline float fast_sigmoid(float x) { return 0.5f + 0.5f * fast_tanh(0.5f * x); }

/* To six digits. */
static inline float exponential(float x) {
    x = clipped(x, 80.0f);
    int32_t biased = (int32_t) (x * 1.44269504f + 127.5f), bits = biased << 23;
    float rest = x - (float) (biased - 127) * 0.69314718f, power;
    memcpy(&power, &bits, sizeof power);
    return power * (1.0f + rest * (1.0f + rest * (0.5f + rest * (1.0f / 6 + rest * (1.0f / 24
        + rest * (1.0f / 120 + rest * (1.0f / 720)))))));
}

WIDE void apply_sigmoid(float *values, int size) {
    for (int i = 0; i < size; i++) values[i] = 1.0f / (1.0f + exponential(-values[i]));
}

WIDE void exponentials(float *restrict result, const float *restrict values, float less, int size) {
    for (int i = 0; i < size; i++) result[i] = exponential(values[i] - less);
}

/* Loops that are compiled for several CPUs. None reorders a sum or fuses a product, so all round alike. */

#pragma once

#include <stddef.h>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("arch=x86-64-v4", "avx2", "default"), unused)) static
#else
#define WIDE __attribute__((unused)) static
#endif

/* In blocks of 16. Left alone, the compiler takes 64 bytes at a time, and most of a short row one by one. */
#define FOR_EACH(i, size, statement)                                               \
    do {                                                                           \
        int block = 0;                                                             \
        for (; block + 16 <= (size); block += 16)                                  \
            _Pragma("GCC unroll 1") for (int lane = 0; lane < 16; lane++) {        \
                size_t i = (size_t) block + lane;                                  \
                statement;                                                         \
            }                                                                      \
        for (int i = block; i < (size); i++) statement;                            \
    } while (0)

/* Lambert's continued fraction: within 1e-4, and unlike libm's it vectorises. */
static inline float fast_tanh(float x) {
    x = x > 4.97f ? 4.97f : x;
    x = x < -4.97f ? -4.97f : x;
    float square = x * x;
    return x * (135135.0f + square * (17325.0f + square * (378.0f + square)))
        / (135135.0f + square * (62370.0f + square * (3150.0f + square * 28.0f)));
}

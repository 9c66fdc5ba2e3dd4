/* Loops that are compiled for several CPUs. None reorders a sum or fuses a product, so all round alike. */

#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* It is glibc that picks a clone. GCC 11 has no name for the set of AVX-512 that is wanted. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12
#define WIDE __attribute__((target_clones("arch=x86-64-v4", "avx2", "default"), unused)) static
#elif defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("avx2", "default"), unused)) static
#else
#define WIDE __attribute__((unused)) static
#endif

typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

/* For a small constant count, so that an array indexed by `i` stays in registers. */
#define FOR_FIRST(i, count) _Pragma("GCC unroll 6") for (int i = 0; i < (count); i++)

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

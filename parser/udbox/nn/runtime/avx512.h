/* For the loops that are also written out for AVX-512, where a mask stands in for a loop's scalar tail.
   Each gives the bits of its plain version. */

#pragma once

#include "wide.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define AVX512 __attribute__((target("avx512f,avx512bw,avx512vl"), unused)) static
#define AVX512_INLINE __attribute__((always_inline)) inline AVX512
/* Calls name_avx512 or name_plain. */
#define WIDEST(name) (has_avx512() ? name##_avx512 : name##_plain)

static inline int has_avx512(void) { return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"); }

static inline __mmask16 first_lanes(int count) { return count >= 16 ? 0xffff : count > 0 ? (1u << count) - 1 : 0; }

/* As fast_tanh. */
AVX512_INLINE __m512 tanh_lanes(__m512 x) {
    x = _mm512_max_ps(_mm512_set1_ps(-4.97f), _mm512_min_ps(_mm512_set1_ps(4.97f), x));
    __m512 square = x * x;
    return x * (135135.0f + square * (17325.0f + square * (378.0f + square)))
        / (135135.0f + square * (62370.0f + square * (3150.0f + square * 28.0f)));
}
#else
#define WIDEST(name) name##_plain
#endif

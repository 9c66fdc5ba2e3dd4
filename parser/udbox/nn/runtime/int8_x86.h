/* The 8-bit products with AVX2, AVX-VNNI and AVX-512. */

#pragma once

#include <cpuid.h>
#include <immintrin.h>

#include "panels.h"

typedef int32_t Lanes8 __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Lanes16 __attribute__((vector_size(64), aligned(4), may_alias));

#define ADD_AVX_VNNI(sum, x, w) sum = (Lanes8) _mm256_dpbusd_avx_epi32((__m256i) sum, (__m256i) x, (__m256i) w)
#define ADD_AVX512_VNNI(sum, x, w) sum = (Lanes16) _mm512_dpbusd_epi32((__m512i) sum, (__m512i) x, (__m512i) w)

DEFINE_TILE(tile_avx_vnni, __attribute__((target("avx2,avxvnni"))), Lanes8, 2, ADD_AVX_VNNI)
DEFINE_TILE(tile_avx512_vnni, __attribute__((target("avx512f,avx512vnni"))), Lanes16, 4, ADD_AVX512_VNNI)

/* Clang's __builtin_cpu_supports has known it only since version 18. */
static int has_avx_vnni(void) {
    unsigned a, b, c, d;
    return __builtin_cpu_supports("avx2") && __get_cpuid_count(7, 1, &a, &b, &c, &d) && a >> 4 & 1;
}

/* Without VNNI there is one multiplication for the products, and a second to widen their sums from 16 bits to
   32. So they are widened only after a run of steps, each of four inputs. An input is within 128 of ZERO, so a
   run is as long as keeps each 16-bit sum's weights within RUN_WEIGHT in total size: at least two steps, and
   usually four. A sum starts from minus what a row of zeros adds to it. It may wrap around on the way, but it
   ends exact.

   A panel is the runs' lengths; then for each strip of columns its runs, each as those starts and the weights
   of its steps, all two vectors long. */
enum { MAX_STRIP_COLUMNS = 32, RUN_WEIGHT = INT16_MAX / 128, LONGEST_RUN = 127 };

static inline int lengths_size(int depth) { return (depth / 64 + 1) * 64; }

__attribute__((always_inline))
static inline void pack_runs(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth, int columns) {
    int8_t *length = panel - 1, *next = panel + lengths_size(depth);
    int step_bytes = 4 * columns;
    memset(zero_sums, 0, TILE_COLUMNS * sizeof *zero_sums);
    for (int first = 0; first < TILE_COLUMNS; first += columns) {
        uint16_t totals[2 * MAX_STRIP_COLUMNS] = {0}, starts[2 * MAX_STRIP_COLUMNS] = {0};
        int8_t step[4 * MAX_STRIP_COLUMNS], *run = NULL;
        for (int at = 0; at < depth; at += 4) {
            uint16_t sizes[2 * MAX_STRIP_COLUMNS], is_full = !run || *length == LONGEST_RUN;
            for (int i = 0; i < columns; i++) memcpy(step + 4 * i, weights + (first + i) * depth + at, 4);
            for (int i = 0; i < 2 * columns; i++) {
                sizes[i] = __builtin_abs(step[2 * i]) + __builtin_abs(step[2 * i + 1]);
                is_full |= totals[i] + sizes[i] > RUN_WEIGHT;
            }
            if (is_full) {
                memset(totals, 0, step_bytes);
                memset(starts, 0, step_bytes);
                run = next, next += step_bytes, *++length = 0;
            }
            for (int i = 0; i < 2 * columns; i++) {
                totals[i] += sizes[i];
                starts[i] -= ZERO * (step[2 * i] + step[2 * i + 1]);
            }
            memcpy(run, starts, step_bytes);
            memcpy(next, step, step_bytes);
            next += step_bytes, ++*length;
        }
    }
}

#define FOR_STRIP(statement) \
    UNROLLED for (int row = 0; row < TILE_ROWS; row++) UNROLLED for (int i = 0; i < 2; i++) statement

/* `prefix` is that of the intrinsics for a Vector. */
#define ADD_STEP(prefix, sum, w) \
    prefix##_add_epi16(sum, prefix##_maddubs_epi16(prefix##_set1_epi32(four_inputs(inputs + row * stride)), w))

/* `keep`, as in `sum +=`, takes the next run of a strip. Moves `inputs`, `next` and `panel` past it. */
#define TAKE_RUN(Vector, prefix, Lanes, keep)                                                 \
    do {                                                                                      \
        const uint8_t *end = inputs + 4 * *panel++;                                           \
        Vector held[TILE_ROWS][2];                                                            \
        FOR_STRIP(held[row][i] = ADD_STEP(prefix, next[i], next[2 + i]));                     \
        for (inputs += 4, next += 4; inputs < end; inputs += 4, next += 2)                    \
            FOR_STRIP(held[row][i] = ADD_STEP(prefix, held[row][i], next[i]));                \
        FOR_STRIP(keep (Lanes) prefix##_madd_epi16(held[row][i], prefix##_set1_epi16(1)));    \
    } while (0)

__attribute__((target("avx2")))
static void pack_avx2(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth) {
    pack_runs(panel, zero_sums, weights, depth, 16);
}

__attribute__((target("avx2")))
static void tile_avx2(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth) {
    const __m256i *next = (const __m256i *) (panel + lengths_size(depth));
    size_t stride = depth;
    for (int32_t *strip = sums; strip < sums + TILE_COLUMNS; strip += 16) {
        const uint8_t *inputs = rows;
        /* Zeroing the sums first would take a tenth of the time. */
        TAKE_RUN(__m256i, _mm256, Lanes8, ((Lanes8 *) (strip + row * TILE_COLUMNS))[i] =);
        while (inputs < rows + depth) {
            __asm__ volatile("" ::: "memory"); /* there are no registers left to hold the wide sums in */
            TAKE_RUN(__m256i, _mm256, Lanes8, ((Lanes8 *) (strip + row * TILE_COLUMNS))[i] +=);
        }
    }
}

__attribute__((target("avx512f,avx512bw")))
static void pack_avx512(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth) {
    pack_runs(panel, zero_sums, weights, depth, 32);
}

__attribute__((target("avx512f,avx512bw")))
static void tile_avx512(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth) {
    const __m512i *next = (const __m512i *) (panel + lengths_size(depth));
    size_t stride = depth;
    for (int32_t *strip = sums; strip < sums + TILE_COLUMNS; strip += 32) {
        Lanes16 wide[TILE_ROWS][2] = {{{0}}};
        for (const uint8_t *inputs = rows; inputs < rows + depth;) TAKE_RUN(__m512i, _mm512, Lanes16, wide[row][i] +=);
        FOR_STRIP(((Lanes16 *) (strip + row * TILE_COLUMNS))[i] = wide[row][i]);
    }
}

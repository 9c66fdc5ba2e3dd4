/* The 8-bit products with AVX2, AVX-VNNI and AVX-512. */

#pragma once

#include <cpuid.h>
#include <immintrin.h>

#include "panels.h"

typedef int32_t Lanes8 __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Lanes16 __attribute__((vector_size(64), aligned(4), may_alias));

#define ADD_AVX_VNNI(sum, x, w) sum = (Lanes8) _mm256_dpbusd_avx_epi32((__m256i) sum, (__m256i) x, (__m256i) w)
#define ADD_AVX512(sum, x, w) \
    sum += (Lanes16) _mm512_madd_epi16(_mm512_maddubs_epi16((__m512i) x, (__m512i) w), _mm512_set1_epi16(1))
#define ADD_AVX512_VNNI(sum, x, w) sum = (Lanes16) _mm512_dpbusd_epi32((__m512i) sum, (__m512i) x, (__m512i) w)

DEFINE_TILE(tile_avx_vnni, __attribute__((target("avx2,avxvnni"))), Lanes8, 2, ADD_AVX_VNNI)
DEFINE_TILE(tile_avx512, __attribute__((target("avx512f,avx512bw"))), Lanes16, 4, ADD_AVX512)
DEFINE_TILE(tile_avx512_vnni, __attribute__((target("avx512f,avx512vnni"))), Lanes16, 4, ADD_AVX512_VNNI)

/* Clang's __builtin_cpu_supports has known it only since version 18. */
static int has_avx_vnni(void) {
    unsigned a, b, c, d;
    return __builtin_cpu_supports("avx2") && __get_cpuid_count(7, 1, &a, &b, &c, &d) && a >> 4 & 1;
}

/* AVX2 needs one multiplication for the products, and a second to widen their sums from 16 bits to 32. So it
   widens only after a run of steps, each of four inputs. An input is within 128 of ZERO, so a run is as long
   as keeps each 16-bit sum's weights within RUN_WEIGHT in total size: at least two steps, and usually four.
   A sum starts from minus what a row of zeros adds to it. It may wrap around on the way, but it ends exact.

   A panel is the runs' lengths; then for each strip of 16 columns its runs, each as those starts and the
   weights of its steps, all 64 bytes long. */
enum { STRIP_COLUMNS = 16, STRIP_SUMS = 32, STEP_BYTES = 64, RUN_WEIGHT = INT16_MAX / 128, LONGEST_RUN = 127 };

static inline int lengths_size(int depth) { return (depth / STEP_BYTES + 1) * STEP_BYTES; }

static void pack_runs(int8_t *panel, int32_t *zero_sums, const int8_t *weights, int depth) {
    int8_t *length = panel - 1, *next = panel + lengths_size(depth);
    memset(zero_sums, 0, TILE_COLUMNS * sizeof *zero_sums);
    for (int first = 0; first < TILE_COLUMNS; first += STRIP_COLUMNS) {
        uint16_t totals[STRIP_SUMS] = {0}, starts[STRIP_SUMS] = {0};
        int8_t step[STEP_BYTES], *run = NULL;
        for (int at = 0; at < depth; at += 4) {
            uint16_t sizes[STRIP_SUMS], is_full = !run || *length == LONGEST_RUN;
            for (int i = 0; i < STRIP_COLUMNS; i++) memcpy(step + 4 * i, weights + (first + i) * depth + at, 4);
            for (int i = 0; i < STRIP_SUMS; i++) {
                sizes[i] = __builtin_abs(step[2 * i]) + __builtin_abs(step[2 * i + 1]);
                is_full |= totals[i] + sizes[i] > RUN_WEIGHT;
            }
            if (is_full) {
                memset(totals, 0, sizeof totals);
                memset(starts, 0, sizeof starts);
                run = next, next += STEP_BYTES, *++length = 0;
            }
            for (int i = 0; i < STRIP_SUMS; i++) {
                totals[i] += sizes[i];
                starts[i] -= ZERO * (step[2 * i] + step[2 * i + 1]);
            }
            memcpy(run, starts, STEP_BYTES);
            memcpy(next, step, STEP_BYTES);
            next += STEP_BYTES, ++*length;
        }
    }
}

#define FOR_STRIP(statement)                                                          \
    UNROLLED for (int row = 0; row < TILE_ROWS; row++) {                              \
        __m256i x = _mm256_set1_epi32(four_inputs(inputs + row * stride));            \
        UNROLLED for (int i = 0; i < 2; i++) statement;                               \
    }

__attribute__((target("avx2")))
static void tile_avx2(int32_t *sums, const uint8_t *rows, const int8_t *panel, int depth) {
    const __m256i *next = (const __m256i *) (panel + lengths_size(depth));
    size_t stride = depth;
    memset(sums, 0, TILE_ROWS * TILE_COLUMNS * sizeof *sums);
    for (int32_t *strip = sums; strip < sums + TILE_COLUMNS; strip += STRIP_COLUMNS)
        for (const uint8_t *inputs = rows; inputs < rows + depth;) {
            const uint8_t *end = inputs + 4 * *panel++;
            __m256i held[TILE_ROWS][2];
            FOR_STRIP(held[row][i] = _mm256_add_epi16(next[i], _mm256_maddubs_epi16(x, next[2 + i])));
            for (inputs += 4, next += 4; inputs < end; inputs += 4, next += 2)
                FOR_STRIP(held[row][i] = _mm256_add_epi16(held[row][i], _mm256_maddubs_epi16(x, next[i])));
            UNROLLED for (int row = 0; row < TILE_ROWS; row++)
                UNROLLED for (int i = 0; i < 2; i++)
                    ((Lanes8 *) (strip + row * TILE_COLUMNS))[i] +=
                        (Lanes8) _mm256_madd_epi16(held[row][i], _mm256_set1_epi16(1));
            __asm__ volatile("" ::: "memory"); /* there are no registers left to hold the wide sums in */
        }
}

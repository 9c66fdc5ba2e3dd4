/* The loops of layers.h for AVX-512. */

#pragma once

#include "avx512.h"
#include "matrix.h"

#define VNNI __attribute__((target("avx512f,avx512bw,avx512vl,avx512vnni")))

enum { MOST_HELD_ROWS = 6 };

/* A few rows by one panel. The sums are scaled in their registers, and never stored. */
VNNI static inline __attribute__((always_inline)) void multiply_rows(
    float *result, const Matrix *matrix, const Factor *rows, int top, int count, int left, int is_whole
) {
    size_t depth = matrix->depth, columns = matrix->columns;
    const int8_t *panel = matrix->panels + left / TILE_COLUMNS * panel_size(depth);
    const uint8_t *bytes = rows->bytes + top * depth, *end = bytes + depth;
    __m512i held[MOST_HELD_ROWS][4], weights[4];
    FOR_FIRST(i, 4) {
        __m512i start = _mm512_sub_epi32(_mm512_setzero_si512(), _mm512_loadu_si512(matrix->zero_sums + left + 16 * i));
        FOR_FIRST(row, count) {
            held[row][i] = start;
            __builtin_prefetch(rows->starts[top + row] + left + 16 * i);
            __builtin_prefetch(result + (top + row) * columns + left + 16 * i);
        }
    }
    do {
        FOR_FIRST(i, 4) weights[i] = _mm512_load_si512(panel + 64 * i);
        FOR_FIRST(row, count) {
            __m512i x = _mm512_set1_epi32(four_inputs(bytes + row * depth));
            /* With the intrinsic, GCC copies the sums from register to register at every step. */
            FOR_FIRST(i, 4) __asm__("vpdpbusd %2, %1, %0" : "+v"(held[row][i]) : "v"(x), "v"(weights[i]));
        }
        panel += 4 * TILE_COLUMNS;
    } while ((bytes += 4) < end);
    const float *scales = matrix->scales + left;
    FOR_FIRST(row, count) {
        const float *from = rows->starts[top + row] + left, scale = rows->scales[top + row];
        float *to = result + (top + row) * columns + left;
        FOR_FIRST(i, 4) {
            __mmask16 mask = is_whole ? 0xffff : first_lanes((int) columns - left - 16 * i);
            __m512 product = _mm512_cvtepi32_ps(held[row][i]) * (_mm512_maskz_loadu_ps(mask, scales + 16 * i) * scale);
            _mm512_mask_storeu_ps(to + 16 * i, mask, _mm512_maskz_loadu_ps(mask, from + 16 * i) + product);
        }
    }
}

#define ROWS_CASE(count, is_whole) \
    case count: multiply_rows(result, matrix, rows, top, count, left, is_whole); break;

VNNI static void multiply_avx512_vnni(float *result, const Matrix *matrix, const Factor *rows) {
    for (int left = 0; left < matrix->columns; left += TILE_COLUMNS) {
        int is_whole = left + TILE_COLUMNS <= matrix->columns;
        for (int top = 0, count; top < rows->count; top += count) {
            count = rows->count - top;
            if (!is_whole)
                switch (count = count >= 4 ? 4 : 1) { ROWS_CASE(1, 0) ROWS_CASE(4, 0) }
            else /* one or two rows alone would wait for their own sums */
                switch (count = count > 8 ? 6 : count > 6 ? 4 : count) {
                    ROWS_CASE(1, 1) ROWS_CASE(2, 1) ROWS_CASE(3, 1) ROWS_CASE(4, 1) ROWS_CASE(5, 1) ROWS_CASE(6, 1)
                }
        }
    }
}

AVX512_INLINE void store_bytes(uint8_t *bytes, __mmask16 mask, __m512 steps) {
    _mm_mask_storeu_epi8(bytes, mask, _mm512_cvtepi32_epi8(_mm512_cvttps_epi32(steps + 128.5f)));
}

/* Every strip of 16 but the last has a constant mask, which costs nothing. */
#define FOR_STRIPS(at, mask, size, statement)                                \
    do {                                                                     \
        int at = 0;                                                          \
        for (const __mmask16 mask = 0xffff; at + 16 <= (size); at += 16) statement; \
        if (at < (size)) {                                                   \
            const __mmask16 mask = first_lanes((size) - at);                 \
            statement;                                                       \
        }                                                                    \
    } while (0)

AVX512 float quantise_avx512(uint8_t *bytes, const Part *parts, int count) {
    __m512i largest = _mm512_set1_epi32(SMALLEST_MAGNITUDE), magnitude = _mm512_set1_epi32(INT32_MAX);
    for (const Part *part = parts; part < parts + count; part++)
        FOR_STRIPS(at, mask, part->size,
                   largest = _mm512_max_epi32(largest, _mm512_maskz_loadu_epi32(mask, part->values + at) & magnitude));
    int32_t bits = _mm512_reduce_max_epi32(largest);
    float limit;
    memcpy(&limit, &bits, sizeof limit);
    for (int i = 0; i < count; bytes += parts[i++].size) {
        Part part = parts[i];
        FOR_STRIPS(at, mask, part.size,
                   store_bytes(bytes + at, mask, _mm512_maskz_loadu_ps(mask, part.values + at) * (127.0f / limit)));
    }
    return limit / 127.0f;
}

AVX512_INLINE void sum_strip(float *sum, const int8_t *table, const float *scales, const int *ids, int count,
                             size_t size, int vectors, __mmask16 mask) {
    __m512 held[4] = {{0}};
    for (const int *id = ids; id < ids + count; id++)
        FOR_FIRST(i, vectors) {
            __m128i values = _mm_maskz_loadu_epi8(mask, table + *id * size + 16 * i);
            held[i] += _mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(values)) * scales[*id];
        }
    FOR_FIRST(i, vectors) _mm512_mask_storeu_ps(sum + 16 * i, mask, held[i]);
}

AVX512 void sum_rows_avx512(float *restrict sum, const int8_t *table, const float *scales, const int *ids,
                            int count, int size) {
    int at = 0;
    for (; at + 64 <= size; at += 64) sum_strip(sum + at, table + at, scales, ids, count, size, 4, 0xffff);
    for (; at + 32 <= size; at += 32) sum_strip(sum + at, table + at, scales, ids, count, size, 2, 0xffff);
    for (; at < size; at += 16) sum_strip(sum + at, table + at, scales, ids, count, size, 1, first_lanes(size - at));
}

AVX512_INLINE __m512 sigmoid_lanes(__mmask16 mask, const float *values) {
    return 0.5f + 0.5f * tanh_lanes(0.5f * _mm512_maskz_loadu_ps(mask, values));
}

/* In two passes: in one, each vector's chain of operations is too long for the CPU to overlap with the next. */
AVX512 void lstm_step_avx512(float *restrict output, uint8_t *restrict bytes, float *restrict cell,
                             const float *restrict gates, int units) {
    FOR_STRIPS(at, mask, units, _mm512_mask_storeu_ps(cell + at, mask,
        sigmoid_lanes(mask, gates + units + at) * _mm512_maskz_loadu_ps(mask, cell + at)
        + sigmoid_lanes(mask, gates + at) * tanh_lanes(_mm512_maskz_loadu_ps(mask, gates + 3 * units + at))));
    FOR_STRIPS(at, mask, units, {
        __m512 state = sigmoid_lanes(mask, gates + 2 * units + at) * tanh_lanes(_mm512_maskz_loadu_ps(mask, cell + at));
        _mm512_mask_storeu_ps(output + at, mask, state);
        store_bytes(bytes + at, mask, state * 127.0f);
    });
}

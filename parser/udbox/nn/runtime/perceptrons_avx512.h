/* The loops of perceptrons.h that take most of its time. */

#pragma once

#include "avx512.h"

AVX512_INLINE void activate_strip(float *hidden, const float *const *parts, int count, int at, int vectors,
                                  __mmask16 mask) {
    __m512 sums[6];
    FOR_FIRST(i, vectors) sums[i] = _mm512_maskz_loadu_ps(mask, parts[0] + at + 16 * i);
    for (int part = 1; part < count; part++)
        FOR_FIRST(i, vectors) sums[i] += _mm512_maskz_loadu_ps(mask, parts[part] + at + 16 * i);
    FOR_FIRST(i, vectors) _mm512_mask_storeu_ps(hidden + at + 16 * i, mask, tanh_lanes(sums[i]));
}

AVX512 void activate_sum_avx512(float *restrict hidden, const float *const *parts, int count, int size) {
    int at = 0;
    for (; at + 96 <= size; at += 96) activate_strip(hidden, parts, count, at, 6, 0xffff);
    for (; at + 32 <= size; at += 32) activate_strip(hidden, parts, count, at, 2, 0xffff);
    for (; at < size; at += 16) activate_strip(hidden, parts, count, at, 1, first_lanes(size - at));
}

AVX512_INLINE __m128 score_four(const float *weights, const float *hidden, int count, int size) {
    __m512 sums[4] = {{0}};
    for (int at = 0; at < size; at += 16)
        FOR_FIRST(i, 4)
            sums[i] += _mm512_loadu_ps(weights + (size_t) (i < count ? i : 0) * size + at) * _mm512_loadu_ps(hidden + at);
    /* Each class's 16 partial sums become 8, 4, 2 and 1. */
    __m512 first = _mm512_shuffle_f32x4(sums[0], sums[1], 0x44) + _mm512_shuffle_f32x4(sums[0], sums[1], 0xee);
    __m512 second = _mm512_shuffle_f32x4(sums[2], sums[3], 0x44) + _mm512_shuffle_f32x4(sums[2], sums[3], 0xee);
    __m512 all = _mm512_shuffle_f32x4(first, second, 0x88) + _mm512_shuffle_f32x4(first, second, 0xdd);
    all += _mm512_permute_ps(all, 0x4e);
    all += _mm512_permute_ps(all, 0xb1);
    return _mm512_castps512_ps128(_mm512_permutexvar_ps(_mm512_set4_epi32(12, 8, 4, 0), all));
}

AVX512 void score_classes_avx512(float *restrict scores, const float *weights, const float *bias,
                                 const float *hidden, int classes, int size) {
    for (; classes >= 4; classes -= 4, scores += 4, bias += 4, weights += (size_t) 4 * size)
        _mm_storeu_ps(scores, _mm_loadu_ps(bias) + score_four(weights, hidden, 4, size));
    if (classes) {
        __m128 sums = score_four(weights, hidden, classes, size);
        for (int i = 0; i < classes; i++) scores[i] = bias[i] + sums[i];
    }
}

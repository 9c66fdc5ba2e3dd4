# Loops that the compiler vectorises. None reorders a sum, so every CPU gets the same bits.

cdef extern from *:
    """
    #include <stdint.h>
    #include <string.h>

    #if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
    #define KERNEL __attribute__((target_clones("avx2", "default"), unused)) static
    #else
    #define KERNEL __attribute__((unused)) static
    #endif

    /* To six digits; libm's does not vectorise. */
    static inline float exponential(float x) {
        x = x > -80.0f ? x : -80.0f;
        x = x < 80.0f ? x : 80.0f;
        int32_t biased = (int32_t) (x * 1.44269504f + 127.5f), bits = biased << 23;
        float rest = x - (float) (biased - 127) * 0.69314718f, power;
        memcpy(&power, &bits, sizeof power);
        return power * (1.0f + rest * (1.0f + rest * (0.5f + rest * (1.0f / 6 + rest * (1.0f / 24
            + rest * (1.0f / 120 + rest * (1.0f / 720)))))));
    }

    KERNEL void add(float *restrict sum, const float *restrict values, int size) {
        for (int i = 0; i < size; i++) sum[i] += values[i];
    }

    typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

    /* Up to 80 columns, whose sums stay in registers. The last eight may overlap those before them. */
    static inline __attribute__((always_inline)) void add_strip(
        float *restrict sum, const float *x, const float *matrix, int rows, int stride, int columns, int eights
    ) {
        Eight sums[10] = {{0}};
        int last = eights - 1;
        for (int row = 0; row < rows; row++, matrix += stride) {
            for (int i = 0; i < last; i++) sums[i] += x[row] * ((const Eight *) matrix)[i];
            sums[last] += x[row] * *(const Eight *) (matrix + columns - 8);
        }
        Eight end = *(Eight *) (sum + columns - 8) + sums[last];
        for (int i = 0; i < last; i++) ((Eight *) sum)[i] += sums[i];
        *(Eight *) (sum + columns - 8) = end;
    }

    #define STRIP(eights) case eights: add_strip(sum, x, matrix, rows, stride, width, eights); break;

    KERNEL void add_product(float *restrict sum, const float *x, const float *matrix, int rows, int stride) {
        int left = stride, width;
        for (; left >= 8; left -= width, sum += width, matrix += width) {
            width = left <= 80 ? left : left < 88 ? 40 : 80;
            switch ((width + 7) / 8) {
                STRIP(1) STRIP(2) STRIP(3) STRIP(4) STRIP(5) STRIP(6) STRIP(7) STRIP(8) STRIP(9) STRIP(10)
            }
        }
        for (int row = 0; left && row < rows; row++)
            for (int i = 0; i < left; i++) sum[i] += x[row] * matrix[row * stride + i];
    }

    KERNEL void apply_sigmoid(float *values, int size) {
        for (int i = 0; i < size; i++) values[i] = 1.0f / (1.0f + exponential(-values[i]));
    }

    KERNEL void exponentials(float *restrict result, const float *restrict values, float less, int size) {
        for (int i = 0; i < size; i++) result[i] = exponential(values[i] - less);
    }
    """
    float exponential(float x) noexcept
    void add(float *sum, const float *values, int size) noexcept
    void add_product(float *sum, const float *x, const float *matrix, int rows, int columns) noexcept
    void apply_sigmoid(float *values, int size) noexcept
    void exponentials(float *result, const float *values, float less, int size) noexcept

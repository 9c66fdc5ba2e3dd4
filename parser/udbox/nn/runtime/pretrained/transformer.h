/* One of BERT's layers, on a batch of texts that lie row after row. Only attention looks beyond a row. */

#pragma once

#include "attention.h"
#include "products.h"

typedef struct {
    const float *scale, *bias;
    float epsilon;
} Norm;

typedef struct {
    int heads;
    Product joined, seen, inner, fed; /* queries, keys and values; attention's output; the two dense layers */
    Norm middle, last;
} Layer;

/* What a layer works in. `floats` has BLOCK_ROWS rows to spare, and `rows` TILE_ROWS. */
typedef struct {
    float *floats, *attention;
    size_t stride;
    Quantised rows;
} Workspace;

/* Room for the widest product, and an odd number of cache lines, so that the rows fall in different sets. */
static inline size_t workspace_stride(int columns) { return rounded_up(columns, TILE_COLUMNS) + LANES; }

/* `total` becomes the sum of `term` over i, by LANES partial sums at any vector width. */
#define SUM(total, i, size, term)                                                       \
    do {                                                                                \
        float parts[LANES] = {0};                                                       \
        int block = 0;                                                                  \
        for (; block + LANES <= (size); block += LANES)                                 \
            FOR_LANES({ size_t i = (size_t) block + lane; parts[lane] += term; });      \
        total = 0;                                                                      \
        for (int i = block; i < (size); i++) total += term;                             \
        for (int lane = 0; lane < LANES; lane++) total += parts[lane];                  \
    } while (0)

/* state = LayerNorm(state + addend) */
WIDE void add_and_normalise(float *restrict state, const float *restrict addend, const Norm *norm, int width) {
    const float *restrict scale = norm->scale, *restrict bias = norm->bias;
    float mean, squares;
    for (int i = 0; i < width; i++) state[i] += addend[i];
    SUM(mean, i, width, state[i]);
    mean /= (float) width;
    SUM(squares, i, width, (state[i] - mean) * (state[i] - mean));
    float inverse = 1.0f / __builtin_sqrtf(squares / (float) width + norm->epsilon);
    for (int i = 0; i < width; i++) state[i] = (state[i] - mean) * inverse * scale[i] + bias[i];
}

/* With the normal distribution's tail as a polynomial to the power of -16: within 2e-6. */
WIDE void apply_gelu(float *values, int size) {
    for (int i = 0; i < size; i++) {
        float x = __builtin_fabsf(values[i]);
        x = x < 8.0f ? x : 8.0f;
        float power = 1.0f + x * (0.0498673470f + x * (0.0211410061f + x * (0.0032776263f + x * (0.0000380036f
            + x * (0.0000488906f + x * 0.0000053830f)))));
        UNROLLED for (int turn = 0; turn < 4; turn++) power *= power;
        values[i] = (values[i] > 0 ? values[i] : 0) - 0.5f * x / power;
    }
}

/* states: [the sum of lengths][width], in and out. Between two products a row is taken through every step at
   once, while it is in the first cache. */
static void run_layer(const Layer *layer, float *states, const int32_t *lengths, int texts, Workspace work) {
    int width = layer->joined.inputs, size = width / layer->heads, count = 0;
    for (int text = 0; text < texts; text++) count += lengths[text];
    for (size_t row = 0; row < (size_t) count; row++) quantise_row(work.rows, row, &layer->joined, states + row * width);
    apply_product(work.floats, work.stride, &layer->joined, work.rows, count);
    for (int text = 0, row = 0; text < texts; text++) {
        for (int left = 0; left < width; left += size)
            attend(work.floats + row * work.stride + left, work.stride, lengths[text], width, size, work.attention);
        for (int end = row + lengths[text]; row < end; row++)
            quantise_row(work.rows, row, &layer->seen, work.floats + row * work.stride);
    }
    apply_product(work.floats, work.stride, &layer->seen, work.rows, count);
    for (size_t row = 0; row < (size_t) count; row++) {
        add_and_normalise(states + row * width, work.floats + row * work.stride, &layer->middle, width);
        quantise_row(work.rows, row, &layer->inner, states + row * width);
    }
    apply_product(work.floats, work.stride, &layer->inner, work.rows, count);
    for (int row = 0; row < count; row++) {
        apply_gelu(work.floats + row * work.stride, layer->fed.inputs);
        quantise_row(work.rows, row, &layer->fed, work.floats + row * work.stride);
    }
    apply_product(work.floats, work.stride, &layer->fed, work.rows, count);
    for (size_t row = 0; row < (size_t) count; row++)
        add_and_normalise(states + row * width, work.floats + row * work.stride, &layer->last, width);
}

WIDE void average_rows(float *restrict mean, const float *restrict rows, int count, int width) {
    memcpy(mean, rows, width * sizeof *mean);
    for (size_t row = 1; row < (size_t) count; row++)
        for (int i = 0; i < width; i++) mean[i] += rows[row * width + i];
    if (count > 1)
        for (int i = 0; i < width; i++) mean[i] /= (float) count;
}

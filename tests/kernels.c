/* Runs every kernel on seeded input, and prints a hash of the results for each instruction set of this CPU.
   It fails if an 8-bit product differs from the plain sum. */

#include <stdio.h>
#include <stdlib.h>

#include "layers.h"
#include "perceptrons.h"
#include "pretrained/transformer.h"

enum { ROWS = 12, MOST = 640 };

static uint32_t state, hash;
static int8_t weights[MOST * MOST], panels[2 * MOST * MOST] __attribute__((aligned(64)));
static uint8_t bytes[(ROWS + TILE_ROWS) * MOST];
static int32_t zero_sums[MOST];
static float floats[MOST * MOST], results[ROWS * MOST], ones[MOST], zeros[MOST];

static int draw(int least, int most) {
    state = state * 1664525u + 1013904223u;
    return least + (int) ((state >> 8) % (uint32_t) (most - least + 1));
}

static void note(const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *) data)[i]) * 16777619u;
}

/* Inputs with the signs of the first column's weights, or the opposite, come closest to overflowing. */
static void check_product(InstructionSet set, int rows, int depth, int columns, int least, int most) {
    memset(weights, 0, sizeof weights);
    for (int i = 0; i < columns * depth; i++) weights[i] = draw(least, most);
    for (int i = 0; i < rows * depth; i++) {
        int row = i / depth, is_positive = weights[i % depth] > 0;
        bytes[i] = row > 1 ? draw(0, 255) : is_positive == row ? 255 : 0;
    }
    pack_panels(panels, zero_sums, set.pack, weights, columns, depth);
    const float *starts[ROWS];
    for (int row = 0; row < rows; row++) starts[row] = zeros;
    multiply(results, &(Matrix) {set.tile, depth, columns, panels, zero_sums, ones}, (Factor) {bytes, ones, starts, rows});
    for (int i = 0; i < rows * columns; i++) {
        int sum = 0;
        for (int at = 0; at < depth; at++)
            sum += (bytes[i / columns * depth + at] - ZERO) * weights[i % columns * depth + at];
        if (results[i] != (float) sum) {
            fprintf(stderr, "%s, depth %d: %.0f, not %d\n", set.name, depth, results[i], sum);
            exit(1);
        }
    }
    Matrix scaled = {set.tile, depth, columns, panels, zero_sums, floats};
    for (int row = 0; row < rows; row++) starts[row] = results + row * columns;
    multiply(results, &scaled, (Factor) {bytes, floats + MOST, starts, rows});
    note(results, rows * columns * sizeof(float));
}

static void run_float_loops(int size) {
    const float *parts[] = {floats, floats + size, floats + 2 * size};
    float *cell = results + MOST, scales[] = {0, 0.3f};
    scales[0] = quantise(bytes, (const Part[]) {{floats, size}, {floats + 500, 1}, {floats + 700, size}}, 3);
    memset(results, 0, sizeof results);
    note(bytes, 2 * size + 1);
    sum_rows(results, (const int8_t *) bytes, scales, (const int[]) {0, 1, 0}, 3, size);
    add(results, floats + 7, size);
    add_product(results, floats + 3, floats, 9, size);
    exponentials(results + 2 * MOST, results, 1.5f, size);
    apply_sigmoid(results, size);
    for (int step = 0; step < 2; step++) lstm_step(results + 3 * MOST, bytes, cell, floats + step, size);
    note(bytes, size);
    activate_sum(results + 4 * MOST, parts, 3, size);
    score_classes(results + 5 * MOST, floats, floats + 5, results + 4 * MOST, size % 11, (size + 15) / 16 * 16);
    note(results, 6 * MOST * sizeof(float));
}

static Product drawn_product(InstructionSet set, int inputs, int outputs, int is_unsigned, int number) {
    static int8_t kept[4][MOST * MOST] __attribute__((aligned(64))), turned[TILE_COLUMNS * MOST];
    static int32_t sums[4][MOST];
    static float scales[MOST], dips[MOST];
    for (int i = 0; i < MOST; i++) scales[i] = (float) (i % 7 + 1) / 9000, dips[i] = -0.17f;
    for (int i = 0; i < inputs * outputs; i++) weights[i] = draw(-63, 63);
    pack_product(kept[number], sums[number], turned, set.pack, weights, inputs, outputs, is_unsigned);
    Matrix matrix = {set.tile, rounded_up(inputs, 4), outputs, kept[number], sums[number], scales};
    const float *centre = is_unsigned ? dips : floats + 11, *factor = is_unsigned ? ones : floats + 23;
    return (Product) {matrix, inputs, is_unsigned, centre, factor, floats + number};
}

static void run_transformer(InstructionSet set, int width, int heads, int units) {
    enum { SUBWORDS = 43, SPARE = SUBWORDS + BLOCK_ROWS + TILE_ROWS };
    static const int32_t lengths[] = {19, 1, 16, 7};
    static float states[SUBWORDS * MOST], wide[SPARE * MOST], attention[LANES * MOST], steps[SUBWORDS];
    static uint8_t rows[SPARE * MOST];
    Layer layer = {heads, .middle = {floats + 1, floats + 2, 1e-5f}, .last = {floats + 3, floats + 4, 1e-12f}};
    layer.joined = drawn_product(set, width, 3 * width, 0, 0);
    layer.seen = drawn_product(set, width, width, 0, 1);
    layer.inner = drawn_product(set, width, units, 0, 2);
    layer.fed = drawn_product(set, units, width, 1, 3);
    Workspace work = {wide, attention, workspace_stride(units > 3 * width ? units : 3 * width), {rows, steps}};
    memcpy(states, floats + 99, sizeof states);
    run_layer(&layer, states, lengths, 4, work);
    average_rows(results, states, 3, width);
    note(states, SUBWORDS * width * sizeof(float));
    note(results, width * sizeof(float));
}

int main(void) {
    static const int ranges[][2] = {{-63, 63}, {63, 63}, {-63, -63}, {-25, 25}, {0, 1}, {0, 0}, {42, 44}};
    InstructionSet sets[MAX_INSTRUCTION_SETS];
    for (int set = 0, count = find_instruction_sets(sets); set < count; set++) {
        state = hash = 1;
        for (int i = 0; i < MOST * MOST; i++) floats[i] = (float) draw(-30000, 30000) / 7001.0f;
        for (int i = 0; i < MOST; i++) ones[i] = 1;
        for (int turn = 0; turn < 42; turn++) {
            int rows = draw(1, ROWS), depth = turn < 7 ? MOST : turn < 14 ? 4 : 4 * draw(1, 90);
            check_product(sets[set], rows, depth, draw(1, 150), ranges[turn % 7][0], ranges[turn % 7][1]);
        }
        for (int size = 1; size < 200; size += 3) run_float_loops(size);
        run_transformer(sets[set], 128, 2, 512);
        run_transformer(sets[set], 78, 3, 101);
        printf("%s %08x\n", sets[set].name, hash);
    }
    return 0;
}

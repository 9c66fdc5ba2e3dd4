/* Runs every kernel on seeded input, and prints a hash of the results for each instruction set of this CPU.
   It fails if an 8-bit product differs from the plain sum. */

#include <stdio.h>
#include <stdlib.h>

#include "layers.h"
#include "perceptrons.h"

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
        bytes[i] = row > 1 ? draw(1, 255) : is_positive == row ? 255 : 1;
    }
    pack_panels(panels, zero_sums, set.pack, weights, columns, depth);
    multiply(results, &(Matrix) {set.tile, depth, columns, panels, zero_sums, ones}, bytes, ones, rows, zeros, 0);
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
    multiply(results, &scaled, bytes, floats + MOST, rows, results, columns);
    note(results, rows * columns * sizeof(float));
}

static void run_float_loops(int size) {
    const float *parts[] = {floats, floats + size, floats + 2 * size};
    float *cell = results + MOST, scale = quantise(bytes, floats, size, largest_magnitude(0, floats, size));
    memset(results, 0, sizeof results);
    note(bytes, size);
    add_scaled(results, (const int8_t *) bytes, scale, size);
    add(results, floats + 7, size);
    add_product(results, floats + 3, floats, 9, size);
    exponentials(results + 2 * MOST, results, 1.5f, size);
    apply_sigmoid(results, size);
    for (int step = 0; step < 2; step++) lstm_step(results + 3 * MOST, bytes, cell, floats + step, size);
    note(bytes, size);
    activate_sum(results + 4 * MOST, parts, 3, size);
    score_classes(results + 5 * MOST, floats, floats + 5, results + 4 * MOST, 7, (size + 15) / 16 * 16);
    note(results, 6 * MOST * sizeof(float));
}

int main(void) {
    static const int ranges[][2] = {{-63, 63}, {63, 63}, {-63, -63}, {-25, 25}, {0, 1}, {0, 0}, {42, 44}};
    InstructionSet sets[MAX_INSTRUCTION_SETS];
    for (int set = 0, count = find_instruction_sets(sets); set < count; set++) {
        state = hash = 1;
        for (int i = 0; i < MOST * MOST; i++) floats[i] = (float) draw(-30000, 30000) / 7001.0f;
        for (int i = 0; i < MOST; i++) ones[i] = 1;
        for (int turn = 0; turn < 42; turn++) {
            int rows = draw(2, ROWS), depth = turn < 7 ? MOST : turn < 14 ? 4 : 4 * draw(1, 90);
            check_product(sets[set], rows, depth, draw(1, 150), ranges[turn % 7][0], ranges[turn % 7][1]);
        }
        for (int size = 1; size < 200; size += 3) run_float_loops(size);
        printf("%s %08x\n", sets[set].name, hash);
    }
    return 0;
}

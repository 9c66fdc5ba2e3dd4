/* One step of an LSTM for one sentence, and its gradient. The gates are in PyTorch's order. */

#include "activations.h"

/* The gates come as sums, and are left activated. */
WIDE void cell_forward(float *restrict gates, const float *restrict before, float *restrict cell,
                       float *restrict state, int units) {
    float *entry = gates, *forget = entry + units, *candidate = forget + units, *outlet = candidate + units;
    for (int i = 0; i < 2 * units; i++) entry[i] = fast_sigmoid(entry[i]); /* and the forget gate */
    for (int i = 0; i < units; i++) candidate[i] = fast_tanh(candidate[i]);
    for (int i = 0; i < units; i++) outlet[i] = fast_sigmoid(outlet[i]);
    for (int i = 0; i < units; i++) {
        cell[i] = forget[i] * before[i] + entry[i] * candidate[i];
        state[i] = outlet[i] * fast_tanh(cell[i]);
    }
}

/* The gates are replaced by the gradients of their sums, and `to_cell` by that of the cell before. */
WIDE void cell_backward(float *restrict entry, float *restrict forget, float *restrict candidate,
                        float *restrict outlet, const float *restrict before, const float *restrict cell,
                        const float *restrict to_state, float *restrict to_cell, int units) {
    for (int i = 0; i < units; i++) {
        float output = fast_tanh(cell[i]), admitted = entry[i] * candidate[i];
        float gradient = to_cell[i] + to_state[i] * outlet[i] * (1.0f - output * output);
        to_cell[i] = gradient * forget[i];
        candidate[i] = gradient * (entry[i] - admitted * candidate[i]);
        entry[i] = gradient * admitted * (1.0f - entry[i]);
        forget[i] = to_cell[i] * before[i] * (1.0f - forget[i]);
        outlet[i] *= to_state[i] * output * (1.0f - outlet[i]);
    }
}

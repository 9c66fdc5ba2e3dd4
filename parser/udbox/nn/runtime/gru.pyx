"""The two GRUs of a UDPipe tokenizer, which say what ends at each character.

They stay in 32 bits: rounding their weights would change the tokens of existing bundles.
"""

cimport cython
from libc.string cimport memcpy, memset

import numpy as np

from udbox.nn.runtime.kernels cimport add_product, apply_sigmoid

cdef enum:
    CLASSES = 3
    SPARE = 8  # columns after the gates; the classes' scores come from the same product
    LARGEST = 64


@cython.final
cdef class Gru:
    """The candidate's weights are doubled, since tanh(x) = 2 sigmoid(2x) - 1."""

    def __init__(self, weights):
        self.characters, self.size = weights.table.shape
        if self.size > LARGEST:
            raise ValueError("the GRU is too large")
        # Not by a matrix product, whose order of additions depends on the CPU.
        driven = np.zeros((self.characters, 2, 3, self.size), np.float32)
        for column in range(self.size):
            driven += weights.table[:, column, None, None, None] * weights.from_input[..., column]
        driven += weights.input_bias
        driven[:, :, 0] *= 2
        self.driven = driven.reshape(self.characters, 2, -1)
        gates = np.zeros((2, self.size, 2 * self.size + SPARE), np.float32)
        gates[:, :, : 2 * self.size] = weights.from_state[:, 1:].reshape(2, -1, self.size).transpose(0, 2, 1)
        gates[:, :, 2 * self.size : 2 * self.size + CLASSES] = weights.output.transpose(0, 2, 1)
        self.gates = gates
        self.candidate = np.ascontiguousarray(2 * weights.from_state[:, 0].transpose(0, 2, 1))
        self.bias = np.array(weights.output_bias)

    cdef void classify(self, const int *ids, int count, float *scores, unsigned char *classes) noexcept:
        """`scores` is room for [count, CLASSES]. The directions take turns, so one need not wait for itself."""
        cdef float state[2][LARGEST]
        cdef float gates[2][2 * LARGEST + SPARE]
        cdef float candidates[2 * LARGEST]
        cdef const float *driven[2]
        cdef float *own
        cdef int step, way, i, size = self.size
        memset(state, 0, sizeof(state))
        for step in range(count):
            memcpy(scores + step * CLASSES, &self.bias[0], CLASSES * sizeof(float))
        for step in range(count + 1):  # a step also scores the state before it
            for way in range(2):
                driven[way] = &self.driven[ids[max(count - 1 - step, 0) if way else min(step, count - 1)], way, 0]
                for i in range(2 * size):
                    gates[way][i] = driven[way][size + i]
                memset(&gates[way][2 * size], 0, SPARE * sizeof(float))
                add_product(gates[way], state[way], &self.gates[way, 0, 0], size, 2 * size + SPARE)
            for way in range(2):
                own = scores + (count - step if way else step - 1) * CLASSES
                for i in range(CLASSES if step else 0):
                    own[i] += gates[way][2 * size + i]
                apply_sigmoid(gates[way], 2 * size)
            for way in range(2):
                own = candidates + way * size
                for i in range(size):
                    gates[way][i] *= state[way][i]
                    own[i] = driven[way][i]
                add_product(own, gates[way], &self.candidate[way, 0, 0], size, size)
            apply_sigmoid(candidates, 2 * size)
            for way in range(2):
                own = &gates[way][size]
                for i in range(size):
                    state[way][i] += (<float> 1 - own[i]) * (2 * candidates[way * size + i] - <float> 1 - state[way][i])
        for step in range(count):
            own = scores + step * CLASSES
            i = own[1] > own[0]
            classes[step] = 2 if own[2] > own[i] else i

"""A matrix product in 32 bits that rounds alike on every CPU, as BLAS does not."""

import numpy as np

from udbox.nn.runtime.kernels cimport add_product


def affine(const float[:, ::1] inputs, const float[:, ::1] weights, const float[::1] bias):
    """inputs @ weights + bias."""
    if inputs.shape[1] != weights.shape[0] or bias.shape[0] != weights.shape[1]:
        raise ValueError("the inputs, the weights and the bias do not fit together")
    result = np.full((inputs.shape[0], bias.shape[0]), np.asarray(bias))
    cdef float[:, ::1] sums = result
    cdef Py_ssize_t row
    for row in range(inputs.shape[0] if weights.size else 0):
        add_product(&sums[row, 0], &inputs[row, 0], &weights[0, 0], weights.shape[0], weights.shape[1])
    return result

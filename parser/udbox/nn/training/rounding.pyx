"""To and from the 8-bit numbers of training's products. A step is what 1 stands for in a row."""

from libc.stdint cimport int8_t, int32_t

import numpy as np


cdef extern from "rounding.h":
    float largest_of(const float *values, int size) noexcept
    void round_row(int8_t *bytes, const float *values, float factor, int size) noexcept
    void add_row(float *values, const int32_t *sums, float step, int size) noexcept
    void scale_row(float *values, const float *start, float step, int size) noexcept


def rounded(const float[:, ::1] values):
    """Returns the numbers, and each row's step."""
    cdef int row, width = values.shape[1]
    result = np.empty((values.shape[0], width), np.int8), np.empty(values.shape[0], np.float32)
    cdef int8_t[:, ::1] numbers = result[0]
    cdef float[::1] steps = result[1]
    for row in range(values.shape[0]):
        steps[row] = largest_of(&values[row, 0], width) / 127
        round_row(&numbers[row, 0], &values[row, 0], 1 / steps[row], width)
    return result


def rounded_alike(const float[:, ::1] values, const float[::1] factors):
    """Each row times its factor, with one step for all. Returns the numbers and the step."""
    cdef int row, width = values.shape[1]
    cdef double step = 0
    result = np.empty((values.shape[0], width), np.int8)
    cdef int8_t[:, ::1] numbers = result
    for row in range(values.shape[0]):
        step = max(step, <double> largest_of(&values[row, 0], width) * factors[row] / 127)
    for row in reversed(range(values.shape[0])):  # the last are still in the cache
        round_row(&numbers[row, 0], &values[row, 0], factors[row] / step, width)
    return result, step


def add_sums(float[:, ::1] values, const int32_t[:, ::1] sums, const float[::1] steps, float factor):
    cdef int row
    for row in range(values.shape[0]):
        add_row(&values[row, 0], &sums[row, 0], steps[row] * factor, values.shape[1])


def scale_sums(float[:, ::1] values, const float[::1] start, const float[::1] steps, float factor):
    """In place, since memory is slower than the products: `values` comes as the bits of whole numbers."""
    cdef int row
    for row in range(values.shape[0]):
        scale_row(&values[row, 0], &start[0], steps[row] * factor, values.shape[1])

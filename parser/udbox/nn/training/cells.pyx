"""An LSTM's cells in training. The rows are words, step after step, with the longest sentence first in each."""

import numpy as np


cdef extern from "cells.h":
    void cell_forward(float *gates, const float *before, float *cell, float *state, int units) noexcept
    void cell_backward(float *entry, float *forget, float *candidate, float *outlet, const float *before,
                       const float *cell, const float *to_state, float *to_cell, int units) noexcept


cdef class Cells:
    """`earlier` has the row of each word's step before, or -1."""

    cdef float[:, ::1] gates, cells, to_cells
    cdef const long[::1] earlier

    def __init__(self, float[:, ::1] gates, const long[::1] earlier, int sentences):
        self.gates, self.earlier = gates, earlier
        self.cells = np.zeros((1 + gates.shape[0], gates.shape[1] // 4), np.float32)  # the first stays zero
        self.to_cells = np.zeros((sentences, gates.shape[1] // 4), np.float32)

    def forward(self, float[:, ::1] states, int start, int end):
        cdef int row, units = self.cells.shape[1]
        for row in range(start, end):
            cell_forward(&self.gates[row, 0], &self.cells[1 + self.earlier[row], 0], &self.cells[1 + row, 0],
                         &states[row, 0], units)

    def backward(self, const float[:, ::1] to_states, int start, int end):
        cdef int row, units = self.cells.shape[1]
        cdef float *gates
        for row in range(start, end):
            gates = &self.gates[row, 0]
            cell_backward(gates, gates + units, gates + 2 * units, gates + 3 * units,
                          &self.cells[1 + self.earlier[row], 0], &self.cells[1 + row, 0], &to_states[row, 0],
                          &self.to_cells[row - start, 0], units)

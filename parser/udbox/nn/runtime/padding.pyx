"""Laying a batch out step by step, in one call: the network leaves the caches cold for numpy."""

import numpy as np


def laid_out(const int[::1] starts not None, const int[::1] lengths not None):
    """For sentences that begin at `starts` among all words, returns three arrays of places.

    [longest, sentences]: each step's word. Padding repeats the final step.
    [words]: where the batch's words, sentence after sentence, stand in that array, counted step by step.
    [words]: where they stand among all words.
    """
    cdef int sentence, step, count = lengths.shape[0], longest = 0, total = 0
    for sentence in range(count):
        if starts.shape[0] != count or lengths[sentence] < 1:
            raise ValueError("each sentence needs a start and a word")
        longest, total = max(longest, lengths[sentence]), total + lengths[sentence]
    arrays = np.empty((longest, count), np.intp), np.empty(total, np.int32), np.empty(total, np.intp)
    cdef Py_ssize_t[:, ::1] padded = arrays[0]
    cdef int[::1] order = arrays[1]
    cdef Py_ssize_t[::1] words = arrays[2]
    total = 0
    for sentence in range(count):
        for step in range(longest):
            padded[step, sentence] = starts[sentence] + min(step, lengths[sentence] - 1)
        for step in range(lengths[sentence]):
            order[total], words[total] = step * count + sentence, starts[sentence] + step
            total += 1
    return arrays

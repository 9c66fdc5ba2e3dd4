"""Each word's input to the hidden layer in each role: its embeddings times the role matrices."""

cimport cython
from libc.string cimport memset

import numpy as np

from udbox.nn.runtime.kernels cimport add, add_product


@cython.final
cdef class Products:
    """For one kind of feature. embeddings: [values, size]. roles: [size, roles * units].

    The first `capacity` values, which are the commonest, keep their product once it is computed.
    The others are computed alike each time, so the cache changes no result.
    """

    cdef const float[:, ::1] embeddings, roles
    cdef float[:, ::1] cache
    cdef unsigned char[::1] known
    cdef readonly int capacity

    def __init__(self, const float[:, ::1] embeddings, const float[:, ::1] roles, int capacity):
        if embeddings.shape[1] != roles.shape[0]:
            raise ValueError("the embeddings and the role matrices do not fit together")
        self.embeddings, self.roles, self.capacity = embeddings, roles, min(capacity, embeddings.shape[0])
        # Rows take memory only when they are written. The last one is for the values that are not kept.
        self.cache = np.empty((self.capacity + 1, roles.shape[1]), np.float32)
        self.known = np.zeros(self.capacity + 1, np.uint8)

    def add_to(self, float[:, ::1] rows, const int[:, :] ids):
        """rows: [words, roles * units]. ids: [words, values for each word]."""
        cdef int word, column, value, place, size = self.roles.shape[0], width = self.roles.shape[1]
        cdef float *product
        if rows.shape[0] != ids.shape[0] or rows.shape[1] != width:
            raise ValueError("the role matrices have the wrong shape")
        for word in range(ids.shape[0]):
            for column in range(ids.shape[1]):
                value = ids[word, column]
                if not 0 <= value < self.embeddings.shape[0]:
                    raise ValueError("the lexicon and the embeddings do not fit together")
                place = min(value, self.capacity)
                product = &self.cache[place, 0]
                if not self.known[place]:
                    memset(product, 0, width * sizeof(float))
                    add_product(product, &self.embeddings[value, 0], &self.roles[0, 0], size, width)
                    self.known[place] = place < self.capacity
                add(&rows[word, 0], product, width)

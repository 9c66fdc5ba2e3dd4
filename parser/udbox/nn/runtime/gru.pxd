cimport cython


@cython.final
cdef class Gru:
    cdef readonly int characters
    cdef int size
    cdef const float[:, :, ::1] driven, gates, candidate
    cdef const float[::1] bias

    cdef void classify(self, const int *ids, int count, float *scores, unsigned char *classes) noexcept

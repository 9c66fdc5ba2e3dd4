cimport cython

cpdef enum Move:
    SHIFT = 0
    NO_ARC = 1
    LEFT_ARC = 2
    RIGHT_ARC = 3

cdef enum:
    MOVES = 4
    NONE = -1


@cython.final
cdef class Configuration:
    cdef readonly int words, left, right
    cdef bint monotonic
    cdef int *head
    cdef int *leftmost_child
    cdef int *rightmost_child
    cdef int *ancestor

    cpdef bint is_final(self) noexcept
    cpdef bint is_legal(self, int move) noexcept
    cpdef void apply(self, int move) noexcept
    cdef void attach(self, int head, int dependent) noexcept
    cdef void detach(self, int dependent) noexcept
    cdef int leftmost_descendant(self, int node) noexcept
    cdef int last_right_child(self, int node) noexcept
    cdef bint dominates(self, int upper, int lower) noexcept
    cdef int top(self, int node) noexcept

cpdef enum:
    SHIFT = 0
    REDUCE = 1
    LEFT_ARC = 2
    RIGHT_ARC = 3

cdef enum:
    NONE = -1
    # The links: which word of the earlier state is which word of this one.
    QUEUE_QUEUE = 0
    TOP_TOP = 1
    QUEUE_TOP = 2
    LINKS = 3


cdef struct State:
    int parent
    int decision  # the one that led here
    int steps
    int front  # the first word of the queue, from 0
    bint attached  # whether that word has its head
    int top  # the state that shifted the stack's top word; its own `top` is the rest of the stack
    int headless  # words on the stack
    int links[LINKS]
    # For the search.
    float score
    int memory
    bint carried
    int front_slots, top_slots  # bit masks of the relations that these words have, and may have only once
    # For training.
    int target
    bint strayed  # from the oracle's decisions
    int verdict


cdef class Derivations:
    cdef State *states
    cdef readonly int count, words, first_right_arc, decisions
    cdef int capacity

    cpdef int start(self, int words) except -1
    cpdef int move_of(self, int decision) noexcept
    cpdef int legal_moves(self, int state) noexcept
    cpdef int apply(self, int state, int decision) except -1
    cdef void find_stack(self, int state, int *words, int depth) noexcept
    cpdef void read_tree(self, int state, int[::1] heads, int[::1] decisions) noexcept
    cdef State *add(self) except NULL

"""Covington's transition system.

Node 0 is the dummy root. The paper's lists need no storage: with the focus words `left` (i) and
`right` (j), λ1 is 0..i, λ2 is i+1..j-1, and the buffer is j..n. `left` is -1 when λ1 is empty.

In the non-monotonic system (Fernández-González and Gómez-Rodríguez, 2017) an arc is always legal. It
replaces its dependent's head, and breaks any cycle that it closes by taking the head from its own head.
"""

cimport cython
from libc.stdlib cimport free, malloc


@cython.final
cdef class Configuration:
    def __cinit__(self, int words, bint monotonic=True):
        cdef int node, nodes = words + 1
        self.words, self.left, self.right, self.monotonic = words, 0, 1, monotonic
        self.head = <int *> malloc(4 * nodes * sizeof(int))
        if self.head == NULL:
            raise MemoryError
        self.leftmost_child = self.head + nodes
        self.rightmost_child = self.head + 2 * nodes
        self.ancestor = self.head + 3 * nodes
        for node in range(nodes):
            self.head[node] = self.leftmost_child[node] = self.rightmost_child[node] = NONE
            self.ancestor[node] = node

    def __dealloc__(self):
        free(self.head)

    @property
    def heads(self):
        """Each word's head, or -1 where it has none yet."""
        return [self.head[word] for word in range(1, self.words + 1)]

    cpdef bint is_final(self) noexcept:
        return self.right > self.words

    cpdef bint is_legal(self, int move) noexcept:
        cdef int i = self.left, j = self.right
        cdef int dependent = i if move == LEFT_ARC else j
        if move == SHIFT or j > self.words:
            return j <= self.words
        if i < (0 if move == RIGHT_ARC else 1):
            return False
        if move == NO_ARC or not self.monotonic:
            return True
        return self.head[dependent] == NONE and not self.dominates(dependent, i + j - dependent)

    cpdef void apply(self, int move) noexcept:
        """The move must be legal."""
        if move == SHIFT:
            self.left = self.right
            self.right += 1
            return
        if move == LEFT_ARC:
            self.attach(self.right, self.left)
        elif move == RIGHT_ARC:
            self.attach(self.left, self.right)
        self.left -= 1

    cdef void attach(self, int head, int dependent) noexcept:
        if not self.monotonic:
            if self.dominates(dependent, head):
                self.detach(head)
            self.detach(dependent)
        self.head[dependent] = self.ancestor[dependent] = head
        if self.leftmost_child[head] == NONE or dependent < self.leftmost_child[head]:
            self.leftmost_child[head] = dependent
        if dependent > self.rightmost_child[head]:
            self.rightmost_child[head] = dependent

    cdef void detach(self, int dependent) noexcept:
        cdef int word, head = self.head[dependent]
        if head != NONE:
            self.head[dependent] = self.leftmost_child[head] = self.rightmost_child[head] = NONE
            for word in range(1, self.words + 1):
                if self.head[word] == head:
                    self.rightmost_child[head] = word
                    if self.leftmost_child[head] == NONE:
                        self.leftmost_child[head] = word

    cdef int leftmost_descendant(self, int node) noexcept:
        """The end of the chain of leftmost children on the left, which may be the node itself."""
        while node > 0 and 0 < self.leftmost_child[node] < node:
            node = self.leftmost_child[node]
        return node

    cdef int last_right_child(self, int node) noexcept:
        """Or the node itself, if it has no child on its right."""
        return node if node == NONE else max(node, self.rightmost_child[node])

    cdef bint dominates(self, int upper, int lower) noexcept:
        """Whether arcs lead from `upper` to `lower`. In the monotonic system `upper` must be headless."""
        if self.monotonic:
            return self.top(lower) == upper
        while lower != NONE and lower != upper:
            lower = self.head[lower]
        return lower == upper

    cdef int top(self, int node) noexcept:
        """The headless node above this one; halving the paths is quick, but no arc may be undone."""
        while self.ancestor[node] != node:
            self.ancestor[node] = self.ancestor[self.ancestor[node]]
            node = self.ancestor[node]
        return node

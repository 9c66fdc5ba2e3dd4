from udbox.parsers.dinn.oracle cimport Oracle
from udbox.parsers.dinn.scorer cimport Scorer
from udbox.parsers.dinn.transitions cimport Derivations, State


cdef struct Option:
    float score
    int state
    int decision


cdef class Shortlist:
    cdef Option *options
    cdef int count, width
    cdef float bar

    cdef void clear(self) noexcept
    cdef void offer(self, float score, int state, int decision) noexcept


cdef class Beam:
    cdef Scorer scorer
    cdef Derivations derivations
    cdef Shortlist shifts, others
    cdef bint use_correctness
    cdef Oracle oracle
    cdef int first, end
    cdef bint has_rules
    cdef const float[:, ::1] penalties
    cdef const int[::1] slots, tags
    cdef float barred_cost

    cdef int start(self, const float[:, ::1] rows, Oracle oracle) except -1
    cdef int find_shifts(self, int first, int end, bint guided) except -1
    cdef void penalise(self, State *now, float *scores) noexcept
    cdef int take_shifts(self) except -1
    cdef int take(self, Option option) except -1
    cdef void fill_slots(self, State *before, State *after) noexcept

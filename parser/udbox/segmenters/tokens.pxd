cdef inline bint is_space(Py_UCS4 letter) noexcept:
    """U+0020, or one of OTHER_SPACES."""
    return letter in " \u00a0\u1680\u202f\u205f\u3000" or 0x2000 <= <unsigned> letter <= 0x200A

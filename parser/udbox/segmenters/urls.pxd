# What UDPipe's tokenizer takes for a URL or an email address, whatever its network says. `atoms.py` has
# hidden the real ones by then, so this mostly finds "words.With" no space after a stop.
#
# Each function gets the letters, which end with a space, and a position. It returns the position after its
# longest match there, or 0 if there is none.

from libc.string cimport strchr


cdef inline bint is_letter(unsigned letter) noexcept:
    return c"a" <= letter | 32 <= c"z"


cdef inline bint is_digit(unsigned letter) noexcept:
    return c"0" <= letter <= c"9"


cdef inline bint is_among(unsigned letter, const char *marks) noexcept:
    return 0 < letter < 128 and strchr(marks, letter) != NULL


cdef inline Py_ssize_t url_end(const unsigned *letters, Py_ssize_t at) except -1:
    """[scheme://] [user[:password]@] host [:port] [/path]"""
    cdef Py_ssize_t end = at, host
    while is_letter(letters[end]):
        end += 1
    if letters[end] == c" ":
        return 0
    if end - at >= 3 and letters[end] == c":" and letters[end + 1] == c"/" and letters[end + 2] == c"/":
        at = end + 3
    end = name_end(letters, at)
    if end and letters[end] == c":":
        end = name_end(letters, end + 1)
    host = host_end(letters, end + 1) if end and letters[end] == c"@" else 0
    end = host or host_end(letters, at)
    if end and letters[end] == c":":
        end += 1
        while is_digit(letters[end]):
            end += 1
    return path_end(letters, end) if end and letters[end] == c"/" else end


cdef inline Py_ssize_t name_end(const unsigned *letters, Py_ssize_t start) noexcept:
    cdef Py_ssize_t at = start
    while is_letter(letters[at]) or is_digit(letters[at]) or is_among(letters[at], "$-_.+!*'(),%"):
        at += 1
    return at if at > start else 0


cdef inline Py_ssize_t host_end(const unsigned *letters, Py_ssize_t start) noexcept:
    """Labels with dots, of which the last is two letters or more; or else four numbers."""
    cdef Py_ssize_t at = start, label, end = 0
    while True:
        label = at
        while is_letter(letters[at]):
            at += 1
        if label > start and at - label >= 2:
            end = at
        while is_letter(letters[at]) or is_digit(letters[at]) or letters[at] == c"-":
            at += 1
        if at == label or letters[at] != c"." or letters[label] == c"-" or letters[at - 1] == c"-":
            return end or numbers_end(letters, start)
        at += 1


cdef inline Py_ssize_t numbers_end(const unsigned *letters, Py_ssize_t at) noexcept:
    cdef int number, value
    for number in range(4):
        if (number and letters[at] != c".") or not is_digit(letters[at + (number > 0)]):
            return 0
        at += 1 + (number > 0)
        value = letters[at - 1] - c"0"
        while value and is_digit(letters[at]) and 10 * value + letters[at] - c"0" < 256:
            value = 10 * value + letters[at] - c"0"
            at += 1
    return at


cdef inline Py_ssize_t path_end(const unsigned *letters, Py_ssize_t at) except -1:
    """It does not end with punctuation, nor with a bracket that it did not open."""
    from unicodedata import category

    cdef Py_ssize_t end = at, opened = 0
    cdef unsigned letter
    while is_among(letter := letters[at], "$-_.+!*'(),%;/?:@&=") or category(chr(letter))[0] in "LMN":
        at += 1
        if not is_among(letter, ".!',;?:)") or (letter == c")" and opened):
            end = at
        opened += (letter == c"(") - (letter == c")" and opened > 0)
    return end

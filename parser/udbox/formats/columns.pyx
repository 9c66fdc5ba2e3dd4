"""The loops over every column of a sentence: reading, writing and measuring.

Nearly every value of a CoNLL-U file has occurred before, so equal values are mostly read as one string. That
spares an allocation and a hash, and keeps a group of sentences within the CPU's caches.
"""

from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from cpython.unicode cimport (
    PyUnicode_DATA,
    PyUnicode_GET_LENGTH,
    PyUnicode_KIND,
    PyUnicode_New,
    PyUnicode_READ,
    PyUnicode_Substring,
)
from libc.stdint cimport uint8_t, uint16_t, uint32_t

cdef extern from "Python.h":
    Py_UCS4 PyUnicode_MAX_CHAR_VALUE(object text)

ctypedef fused Letter:  # the three widths of a Python string
    uint8_t
    uint16_t
    uint32_t

cdef enum:
    SLOTS = 1 << 14
    LONGEST_SHARED = 100
    COLUMNS = 10
    TAB = 9
    NEWLINE = 10
    SPACE = 32
    HASH = 35
    HYPHEN = 45
    ZERO = 48

cdef list recent = [""] * SLOTS  # by a hash of the letters


cdef inline str shared(str text, const Letter *letters, Py_ssize_t start, Py_ssize_t end, size_t slot):
    cdef str known = <str> recent[slot]
    cdef int kind = PyUnicode_KIND(known)
    cdef void *data = PyUnicode_DATA(known)
    cdef Py_ssize_t at
    if PyUnicode_GET_LENGTH(known) == end - start:
        for at in range(end - start):
            if <uint32_t> PyUnicode_READ(kind, data, at) != letters[start + at]:
                break
        else:
            return known
    known = PyUnicode_Substring(text, start, end)
    if end - start <= LONGEST_SHARED:
        recent[slot] = known
    return known


cdef inline Py_ssize_t number_at(const Letter *letters, Py_ssize_t *at) noexcept:
    """The positive number at `at`, which moves past it; or 0."""
    cdef Py_ssize_t value = 0
    if letters[at[0]] != ZERO:
        while ZERO <= letters[at[0]] <= ZERO + 9 and value < 10_000_000:
            value = value * 10 + letters[at[0]] - ZERO
            at[0] += 1
    return value


cdef inline list row_at(str text, const Letter *letters, Py_ssize_t *position):
    """The line at `position`, which moves to the next; or None unless it has ten columns, none empty."""
    cdef list row = PyList_New(COLUMNS)
    cdef Py_ssize_t at = position[0], start, column
    cdef size_t mixed
    cdef str value
    for column in range(COLUMNS):
        start, mixed = at, 0
        while letters[at] > NEWLINE:
            mixed = mixed * 131 + letters[at]
            at += 1
        if at == start or letters[at] != <Letter> (TAB if column < COLUMNS - 1 else NEWLINE):
            return None
        value = shared(text, letters, start, at, mixed % SLOTS)
        Py_INCREF(value)
        PyList_SET_ITEM(row, column, value)
        at += 1
    position[0] = at
    return row


cdef tuple sentence_at(str text, const Letter *letters, Py_ssize_t at):
    # A string ends with a NUL, which stops each of these loops.
    cdef list comments = [], rows = [], words = [], row
    cdef Py_ssize_t start, last, range_end = 0
    cdef str comment
    while letters[at] == HASH:
        start = at
        while letters[at] != NEWLINE and letters[at] != 0:
            at += 1
        comment = PyUnicode_Substring(text, start, at)
        if letters[at] == 0 or "global.columns" in comment:
            return None
        comments.append(comment)
        at += 1
    while letters[at] != NEWLINE:
        start, last = at, 0
        if number_at(letters, &at) != len(words) + 1:
            return None
        if letters[at] == HYPHEN:
            at += 1
            last = number_at(letters, &at)
            if len(words) < range_end or last <= len(words):
                return None
            range_end = last
        if letters[at] != TAB or letters[at + 1] == SPACE:
            return None
        at = start
        row = row_at(text, letters, &at)
        if row is None:
            return None
        rows.append(row)
        if not last:
            words.append(row)
    return (rows, words, comments, at + 1) if words and range_end <= len(words) else None


def plain_sentence(str text not None, Py_ssize_t at):
    """The rows, words and comments of the sentence at `at`, and the position after its blank line.

    None if it has an error or anything unusual, or runs past the text's end.
    """
    cdef void *letters = PyUnicode_DATA(text)
    cdef int kind = PyUnicode_KIND(text)
    if not 0 <= at < len(text):
        return None
    if kind == 1:
        return sentence_at(text, <const uint8_t *> letters, at)
    if kind == 2:
        return sentence_at(text, <const uint16_t *> letters, at)
    return sentence_at(text, <const uint32_t *> letters, at)


cdef inline Letter *put(Letter *to, str value, Letter after) noexcept:
    cdef int kind = PyUnicode_KIND(value)
    cdef void *data = PyUnicode_DATA(value)
    cdef Py_ssize_t at, size = PyUnicode_GET_LENGTH(value)
    for at in range(size):
        to[at] = <Letter> PyUnicode_READ(kind, data, at)
    to[size] = after
    return to + size + 1


cdef void put_lines(Letter *to, list comments, list rows) noexcept:
    cdef list row
    for value in comments:
        to = put(to, <str> value, <Letter> NEWLINE)
    for row in rows:
        for value in row:
            to = put(to, <str> value, <Letter> TAB)
        (to - 1)[0] = NEWLINE
    to[0] = NEWLINE


cdef inline int measure(list values, Py_ssize_t *size, uint32_t *highest) except -1:
    for value in values:
        if not isinstance(value, str):
            raise TypeError(f"a column or comment is {type(value).__name__}, not str")
        size[0] += PyUnicode_GET_LENGTH(value) + 1
        highest[0] = max(highest[0], <uint32_t> PyUnicode_MAX_CHAR_VALUE(value))
    return 0


cdef int measure_lines(list comments, list rows, Py_ssize_t *size, uint32_t *highest) except -1:
    cdef list row
    measure(comments, size, highest)
    for row in rows:
        if not row:
            raise ValueError("a row has no columns")
        measure(row, size, highest)
    return 0


def joined_lines(list comments not None, list rows not None):
    """A sentence in CoNLL-U, with its blank line."""
    cdef Py_ssize_t size = 1
    cdef uint32_t highest = 127
    measure_lines(comments, rows, &size, &highest)
    text = PyUnicode_New(size, highest)
    if highest <= 0xFF:
        put_lines(<uint8_t *> PyUnicode_DATA(text), comments, rows)
    elif highest <= 0xFFFF:
        put_lines(<uint16_t *> PyUnicode_DATA(text), comments, rows)
    else:
        put_lines(<uint32_t *> PyUnicode_DATA(text), comments, rows)
    return text


def bytes_in_memory(list comments not None, list rows not None):
    """What the characters of `joined_lines` would take."""
    cdef Py_ssize_t size = 1
    cdef uint32_t highest = 127
    measure_lines(comments, rows, &size, &highest)
    return size * (1 if highest <= 0xFF else 2 if highest <= 0xFFFF else 4)


cdef list numerals = [str(number) for number in range(1000)]


def set_arcs(list words not None, Py_ssize_t column, heads, labels):
    """Put each word's head in `column`, and its label in the next."""
    cdef list word, all_heads = list(heads), all_labels = list(labels)
    cdef Py_ssize_t at, head
    if not len(words) == len(all_heads) == len(all_labels):
        raise ValueError("each word needs one head and one label")
    for at in range(len(words)):
        word, head = words[at], all_heads[at]
        if not 0 <= column < len(word) - 1:
            raise IndexError("a row has too few columns")
        word[column] = numerals[head] if 0 <= head < len(numerals) else str(head)
        word[column + 1] = all_labels[at]


def has_value(list rows not None, Py_ssize_t start, Py_ssize_t end):
    """Whether any row has something other than _ in its columns from `start` up to `end`."""
    cdef list row
    cdef Py_ssize_t column
    for row in rows:
        for column in range(max(start, 0), min(end, len(row))):
            if <str?> row[column] != "_":
                return True
    return False


def set_tags(list words not None, Py_ssize_t column, analyses, bint replace_first):
    """Put each word's four values from `column` on. The first replaces only _, unless `replace_first`."""
    cdef list word, all_values = list(analyses)
    cdef Py_ssize_t at
    if len(words) != len(all_values):
        raise ValueError("each word needs one analysis")
    for at in range(len(words)):
        word = words[at]
        if not 0 <= column < len(word) - 3:
            raise IndexError("a row has too few columns")
        first, word[column + 1], word[column + 2], word[column + 3] = all_values[at]
        if replace_first or <str?> word[column] == "_":
            word[column] = first


def outer_rows(list rows not None):
    """The multiword tokens and the words outside them, by the first column."""
    cdef list found = [], row
    cdef Py_ssize_t covered = 0
    cdef str number
    for row in rows:
        if not row:
            raise IndexError("a row has too few columns")
        number = row[0]
        if "-" in number:
            covered = int(number.partition("-")[2])
            found.append(row)
        elif "." not in number and (not covered or int(number) > covered):
            covered = 0
            found.append(row)
    return found


def spelt(tokens, Py_ssize_t form, Py_ssize_t misc, space_after):
    """The tokens' forms, with the spaces between them. `space_after` reads an unusual MISC."""
    cdef list pieces = [], token
    cdef str value
    for token in tokens:
        if not 0 <= form < misc < len(token):
            raise IndexError("a row has too few columns")
        value = token[misc]
        pieces.append(token[form])
        pieces.append(" " if value == "_" else "" if value == "SpaceAfter=No" else space_after(value))
    return "".join(pieces[: len(pieces) - 1])

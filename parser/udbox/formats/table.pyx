"""Tagged CoNLL-U as its bytes and the places of its columns, with no Python object for a word.

Only the usual text is taken. `conllu.Reader` reads the rest, and says what is wrong with it.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memchr, memcmp, memcpy

import numpy as np

cdef enum:
    ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC, COLUMNS

cdef enum:
    SHORTEST_LINE = 2 * COLUMNS
    MOST_LINES = 10_000  # of a sentence
    MOST_BYTES = 1 << 27
    MOST_DIGITS = 10


def read_table(str text not None, int longest):
    """None unless the text is whole sentences, each wholly tagged and of at most `longest` words."""
    cdef Table table = Table()
    if len(text) > MOST_BYTES:
        return None
    table.data = (text if text.endswith("\n\n") else text + "\n").encode()
    return table if table.read(longest) else None


@cython.final
cdef class Table:
    cdef bytes data
    cdef int[:, ::1] starts  # [words, COLUMNS]
    cdef readonly object lengths  # [sentences]
    cdef readonly bint has_empty_nodes
    cdef public object respell  # gives what `distinct` is to give, from FORM or LEMMA and that column's values
    cdef readonly bint has_blank_forms  # once they are respelt

    cdef int read(self, int longest) except -1:
        # The data ends with a NUL, which stops each of these loops.
        cdef const uint8_t *data = self.data
        cdef const uint8_t *line_end
        cdef int size = len(self.data), at = 0, total = 0, words, lines, range_end, last, start
        cdef bint is_word, is_empty_node, has_lemma
        cdef int *row
        cdef list lengths = []
        self.starts = np.empty((size // SHORTEST_LINE + 1, COLUMNS), np.int32)
        while at < size:
            words = lines = range_end = has_lemma = 0
            while data[at] == c"#":
                line_end = <const uint8_t *> memchr(data + at, c"\n", size - at)
                if not line_end or b"global.columns" in data[at : line_end - data]:
                    return False
                at, lines = line_end - data + 1, lines + 1
            while data[at] != c"\n":
                start, row = at, &self.starts[total, 0]
                last = number_at(data, &at)
                is_word = data[at] == c"\t"
                is_empty_node = data[at] == c"." and at > start
                if is_empty_node:
                    at, self.has_empty_nodes = at + 1, True
                    if not number_at(data, &at):
                        return False
                elif last != words + 1:
                    return False
                elif data[at] == c"-":
                    at += 1
                    last = number_at(data, &at)
                    if words < range_end or last <= words:
                        return False
                    range_end = last
                if data[at] != c"\t" or data[at + 1] == c" ":
                    return False
                row[ID] = start
                if not (at := read_columns(data, at + 1, row)):
                    return False
                if not has_value(data, row, UPOS) if is_word else not is_empty_node and has_value(data, row, DEPS):
                    return False
                has_lemma |= is_word and has_value(data, row, LEMMA)
                words, total, lines = words + is_word, total + is_word, lines + 1
            if not has_lemma or words > longest or range_end > words or lines > MOST_LINES:
                return False
            lengths.append(words)
            at += 1
        self.starts, self.lengths = self.starts[:total], np.array(lengths, np.int32)
        return total > 0

    def distinct(self, int start, int end):
        """The different values of the words' columns from `start` up to `end`, and each word's place among
        them. A value is a string, or for several columns a tuple."""
        if not 0 <= start < end < COLUMNS:
            raise IndexError("there are no such columns")
        cdef const uint8_t *data = self.data
        cdef int word, other, at, first, size, count = self.starts.shape[0], bits = (2 * int(count)).bit_length()
        cdef int[::1] holders = np.full(1 << bits, -1, np.int32)  # by hash, the first word that has a value
        array = np.empty(count, np.int32)
        cdef int[::1] numbers = array
        cdef uint64_t slot
        cdef list values = []
        cdef str value
        for word in range(count):
            first = self.starts[word, start]
            size, slot = self.starts[word, end] - first, 0  # with its tab, so that no value begins another
            for at in range(first, first + size):
                slot = slot * 131 + data[at]
            slot = slot * 0x9E3779B97F4A7C15ULL >> (64 - bits)
            while (other := holders[slot]) >= 0:
                at = self.starts[other, start]
                if self.starts[other, end] - at == size and not memcmp(data + at, data + first, size):
                    numbers[word] = numbers[other]
                    break
                slot = (slot + 1) & (holders.shape[0] - 1)
            else:
                holders[slot], numbers[word] = word, len(values)
                value = data[first : first + size - 1].decode()
                values.append(value if end == start + 1 else tuple(value.split("\t")))
        if self.respell is not None and end == start + 1 and start in (FORM, LEMMA):
            values = self.respell(start, values)
            self.has_blank_forms |= "" in values
        return values, array

    def with_arcs(self, const int[::1] heads not None, const int[::1] labels not None, names, bint keep_deps):
        """The text with a new HEAD and DEPREL for each word. `labels` are places in `names`."""
        cdef list encoded = [(f"\t{name}\t" if keep_deps else f"\t{name}\t_\t").encode() for name in names]
        cdef int word, count = self.starts.shape[0], done = 0
        if not heads.shape[0] == labels.shape[0] == count:
            raise ValueError("each word needs one head and one label")
        cdef uint8_t[::1] room = np.empty(len(self.data) + count * (MOST_DIGITS + max(map(len, encoded))), np.uint8)
        cdef uint8_t *to = &room[0]
        cdef const uint8_t *data = self.data
        cdef bytes label
        for word in range(count):
            if heads[word] < 0 or not 0 <= labels[word] < len(encoded):
                raise ValueError("there is no such head or label")
            to = put_number(put(to, data + done, self.starts[word, HEAD] - done), heads[word])
            label = <bytes> encoded[labels[word]]
            to, done = put(to, label, len(label)), self.starts[word, DEPS if keep_deps else MISC]
        to = put(to, data + done, len(self.data) - done)
        return (&room[0])[: to - &room[0]].decode()


cdef inline int number_at(const uint8_t *data, int *at) noexcept:
    """The positive number at `at`, which moves past it; or 0."""
    cdef int value = 0
    if data[at[0]] != c"0":
        while c"0" <= data[at[0]] <= c"9" and value < 10_000_000:
            value = value * 10 + data[at[0]] - c"0"
            at[0] += 1
    return value


cdef inline int read_columns(const uint8_t *data, int at, int *starts) noexcept:
    """The next line's position; or 0 unless this one has all the columns from FORM on, none empty."""
    cdef int column
    for column in range(FORM, COLUMNS):
        starts[column] = at
        while data[at] > c"\n":
            at += 1
        if at == starts[column] or data[at] != (c"\t" if column < MISC else c"\n"):
            return 0
        at += 1
    return at


cdef inline bint has_value(const uint8_t *data, const int *starts, int column) noexcept:
    return data[starts[column]] != c"_" or data[starts[column] + 1] != c"\t"




cdef inline uint8_t *put(uint8_t *to, const uint8_t *data, Py_ssize_t size) noexcept:
    memcpy(to, data, size)
    return to + size


cdef uint8_t *put_number(uint8_t *to, int number) noexcept:
    if number >= 10:
        to = put_number(to, number // 10)
    to[0] = c"0" + number % 10
    return to + 1

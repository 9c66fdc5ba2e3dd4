"""Cutting text into tokens and sentences where a UDPipe tokenizer's network says, as UDPipe would.

The network reads a run of spaces as one, and the text a window at a time. Positions count such items.
"""

cimport cython
from cpython.unicode cimport PyUnicode_Substring

import re
from unicodedata import category

import numpy as np

from udbox.nn.runtime.gru cimport Gru
from udbox.segmenters.tokens cimport is_space
from udbox.segmenters.urls cimport url_end

cdef enum:
    GOES_ON, ENDS_TOKEN, ENDS_SENTENCE

cdef enum:
    SPACE = 32
    PLANE = 1 << 16
    UNSURE = 5  # the last items of a full window, which are read again in the next

_SPACES = re.compile("[ \t\r\n]+")


cdef inline bint is_blank(Py_UCS4 letter) noexcept:
    return letter in " \t\r\n"


@cython.final
cdef class Scanner:
    """`row_of` gives a character's row in the network's table. Its errors pass through `scan`."""

    cdef Gru network
    cdef object row_of
    cdef int window
    cdef bint spaces_in_words
    cdef int[::1] known_rows  # plus 1, by code point
    cdef float[::1] scores
    cdef unsigned char[::1] classes  # of the items from `first` up to `last`

    # The text being scanned.
    cdef str text
    cdef unsigned[::1] letters
    cdef int[::1] rows
    cdef Py_ssize_t[::1] offsets
    cdef Py_ssize_t count, first, last

    def __init__(self, Gru network not None, row_of, int window, bint spaces_in_words):
        if window < 2 * UNSURE + 2:
            raise ValueError("the window is too short")
        self.network, self.row_of, self.window, self.spaces_in_words = network, row_of, window, spaces_in_words
        self.known_rows = np.zeros(PLANE, np.int32)
        self.scores, self.classes = np.empty(3 * window, np.float32), np.empty(window, np.uint8)

    def scan(self, str text not None):
        """Each token's form, whether a space follows it, and whether it ends a sentence."""
        self.read(text + "\n\n")
        cdef list forms = [], spaced = [], ends = []
        cdef Py_ssize_t at = 0, start, end, tokens = 0
        cdef int found
        cdef bint is_plain, is_last
        while at < self.count:
            if self.letters[at] == SPACE:
                self.class_at(at)  # a window may begin here
                at += 1
                continue
            start, is_plain, is_last = at, True, False
            if end := url_end(&self.letters[0], at):
                for at in range(start, min(end, self.last)):
                    is_last |= self.classes[at - self.first] == ENDS_SENTENCE
                at = end
            else:
                found = GOES_ON
                while found == GOES_ON and at < self.count:
                    found = self.class_at(at)
                    is_plain &= self.letters[at] != SPACE
                    at += 1
                is_last = found == ENDS_SENTENCE
            end = self.offsets[at]
            while is_blank(self.text[end - 1]):
                end -= 1
            form = PyUnicode_Substring(self.text, self.offsets[start], end)
            forms.append(form if is_plain else _SPACES.sub(" ", form))
            spaced.append(is_blank(self.text[end]) or is_space(self.text[end]))
            tokens += 1
            is_last |= tokens >= 400 and is_too_long(tokens, category(form[0]))
            ends.append(is_last)
            tokens *= not is_last
        if ends:
            ends[len(ends) - 1] = True
        return forms, spaced, ends

    cdef int read(self, str text) except -1:
        cdef Py_ssize_t at, count = 0
        cdef Py_UCS4 letter
        if self.text is None or len(text) >= self.offsets.shape[0]:
            self.letters, self.rows = np.empty(2 * len(text), np.uint32), np.empty(2 * len(text), np.int32)
            self.offsets = np.empty(2 * len(text), np.intp)
        self.text = text
        for at in range(len(text)):
            letter = text[at]
            if is_blank(letter) or is_space(letter):
                if not count or self.letters[count - 1] == SPACE:
                    continue
                letter = SPACE
            self.letters[count], self.rows[count], self.offsets[count] = letter, self.row(letter), at
            count += 1
        self.offsets[count] = len(text)
        self.count, self.first, self.last = count, 0, 0
        return 0

    cdef int row(self, Py_UCS4 letter) except -1:
        cdef unsigned code = letter
        if code < PLANE and self.known_rows[code]:
            return self.known_rows[code] - 1
        cdef int row = self.row_of(letter)
        if not 0 <= row < self.network.characters:
            raise ValueError("the network has no such row")
        if code < PLANE:
            self.known_rows[code] = row + 1
        return row

    cdef inline int class_at(self, Py_ssize_t at) except -1:
        if at >= self.last:
            self.classify_from(at)
        return self.classes[at - self.first]

    cdef int classify_from(self, Py_ssize_t first) except -1:
        cdef int at, size = min(self.window, self.count - first)
        cdef unsigned char *classes = &self.classes[0]
        self.network.classify(&self.rows[first], size, &self.scores[0], classes)
        for at in range(1, size):  # what ends at a space ends before it
            if self.letters[first + at] == SPACE:
                if classes[at] == ENDS_SENTENCE or at == size - 1 or self.has_blank_line(first + at):
                    classes[at - 1] = ENDS_SENTENCE
                elif classes[at - 1] == GOES_ON and (classes[at] == ENDS_TOKEN or not self.spaces_in_words):
                    classes[at - 1] = ENDS_TOKEN
        if size == self.window:  # the next begins at the last end that is sure, if that is past the middle
            size -= UNSURE + 1
            while size > self.window // 2 and classes[size] == GOES_ON:
                size -= 1
        self.first, self.last = first, first + size
        return 0

    cdef int has_blank_line(self, Py_ssize_t at) except -1:
        if self.offsets[at + 1] - self.offsets[at] < 2:
            return False
        spaces = self.text[self.offsets[at] : self.offsets[at + 1]]
        return "\n\n" in spaces or "\r\n\r\n" in spaces


cdef bint is_too_long(Py_ssize_t tokens, str kind):
    """Whether a sentence must end after so many tokens. `kind` is the last one's Unicode category."""
    return tokens >= (400 if kind == "Po" else 450 if kind[0] == "P" else 500)

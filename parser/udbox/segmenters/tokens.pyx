# cython: boundscheck=True
"""Tokens as spans of a text: the form in which rules cut and join them."""

cimport cython

from collections import namedtuple

from udbox.formats import sentence as conllu
from udbox.formats.misc import has_space_after
from udbox.formats.sentence import NUMERALS, Sentence

cdef Py_ssize_t ID = conllu.ID, FORM = conllu.FORM, MISC = conllu.MISC

Edit = namedtuple("Edit", "start end replacement")


@cython.final
@cython.no_gc
cdef class Token:
    cdef public Py_ssize_t start, end
    cdef public bint ends_sentence
    cdef public object words  # of a multiword token

    def __init__(self, Py_ssize_t start, Py_ssize_t end, bint ends_sentence=False, words=()):
        self.start, self.end, self.ends_sentence, self.words = start, end, ends_sentence, words

    def __eq__(self, other):
        return self.fields() == (<Token> other).fields() if isinstance(other, Token) else NotImplemented

    def __repr__(self):
        return f"Token{self.fields()}"

    cdef tuple fields(self):
        return self.start, self.end, self.ends_sentence, self.words


def to_tokens(sentences, str text not None):
    """The sentences must spell the text, spaces aside."""
    cdef list tokens = [], row
    cdef Py_ssize_t start, end = 0
    cdef Token token = None
    cdef str form
    cdef Py_UCS4 letter
    for sentence in sentences:
        for row in sentence.tokens():
            form, start = row[FORM], skip_spaces(text, end)
            end = start + len(form)
            if not text.startswith(form, start):  # it has other spaces inside
                end = start
                for letter in form:
                    if not is_space(letter):
                        end = skip_spaces(text, end) + 1
            tokens.append(token := Token.__new__(Token))
            token.start, token.end, token.words = start, end, words_of(row, sentence)
        if token is not None:
            token.ends_sentence = True
    return tokens


cdef words_of(list row, sentence):
    """The forms of a multiword token's words. Another token has none."""
    cdef str number = row[ID]
    if "-" not in number:
        return ()
    first, last = map(int, number.split("-"))
    return [word[FORM] for word in sentence.words[first - 1 : last]]


def token_lists(sentences):
    """The `forms`, `spaced`, `ends_sentence` and `words` from which `sentences_of` would make them."""
    cdef list forms = [], spaced = [], ends_sentence = [], row
    cdef dict words = {}
    cdef str misc
    for sentence in sentences:
        for row in sentence.tokens():
            if parts := words_of(row, sentence):
                words[len(forms)] = parts
            misc = row[MISC]
            forms.append(row[FORM])
            spaced.append(misc == "_" or (misc != "SpaceAfter=No" and has_space_after(misc)))
            ends_sentence.append(False)
        if forms:
            ends_sentence[len(forms) - 1] = True
    return forms, spaced, ends_sentence, words


def to_sentences(tokens, str text not None):
    cdef Builder builder = Builder()
    cdef Token token
    for each in tokens:
        token = <Token?> each
        spaced = token.end >= len(text) or is_space(text[token.end])
        builder.add(text[token.start : token.end], spaced, token.words, token.ends_sentence)
    return builder.finished()


def sentences_of(list forms, list spaced, list ends_token, list ends_sentence, dict words):
    """The arguments are those of the second stage's `Units`. With no `ends_token`, each unit is a token."""
    cdef Builder builder = Builder()
    cdef Py_ssize_t at
    cdef str begun = ""
    for at in range(len(forms)):
        if ends_token is not None and not ends_token[at]:
            begun += forms[at] + " " * spaced[at]
        elif begun:
            builder.add(begun + forms[at], spaced[at], (), ends_sentence[at])
            begun = ""
        else:
            builder.add(forms[at], spaced[at], words.get(at) if words else None, ends_sentence[at])
    return builder.finished()


@cython.final
cdef class Builder:
    cdef list sentences, rows, words

    def __init__(self):
        self.sentences, self.rows, self.words = [], [], []

    cdef add(self, str form, bint spaced, parts, bint ends_sentence):
        cdef str misc = "_" if spaced else "SpaceAfter=No"
        if parts:
            self.rows.append(row_of(f"{len(self.words) + 1}-{len(self.words) + len(parts)}", form, misc))
            for part in parts:
                self.add_word(part, "_")
        else:
            self.add_word(form, misc)
        if ends_sentence:
            self.finished()

    cdef add_word(self, str form, str misc):
        cdef list row = row_of(NUMERALS[len(self.words) + 1], form, misc)
        self.rows.append(row)
        self.words.append(row)

    cdef list finished(self):
        if self.rows:
            self.sentences.append(Sentence(self.rows, self.words))
            self.rows, self.words = [], []
        return self.sentences


cdef inline list row_of(str number, str form, str misc):
    return [number, form, "_", "_", "_", "_", "_", "_", "_", misc]


cpdef Py_ssize_t skip_spaces(str text, Py_ssize_t position) except -1:
    while position < len(text) and is_space(text[position]):
        position += 1
    return min(position, len(text))


cpdef Py_ssize_t skip_spaces_back(str text, Py_ssize_t position) except -1:
    position = min(position, len(text))
    while position and is_space(text[position - 1]):
        position -= 1
    return position


@cython.final
cdef class EditedText:
    """A text with some spans replaced, and the way back from its tokens to the original's."""

    cdef readonly str text
    cdef list spans  # for each edit: its start and end in `text`, and then in the original

    def __init__(self, str original not None, edits):
        self.spans = []
        parts, done, growth = [], 0, 0
        for start, end, replacement in edits:
            self.spans.append((start + growth, start + growth + len(replacement), start, end))
            parts += [original[done:start], replacement]
            done, growth = end, growth + len(replacement) - (end - start)
        self.text = "".join([*parts, original[done:]])

    def undo(self, list tokens not None):
        """Tokens that share a replacement become one."""
        cdef list moved = []
        cdef Token token, last = None
        cdef Py_ssize_t start, end
        for each in tokens:
            token = <Token?> each
            start, end = self.original(token.start)[0], self.original(token.end - 1)[1]
            if last is not None and start < last.end:
                last.end, last.ends_sentence, last.words = end, token.ends_sentence, ()
            else:
                moved.append(last := Token(start, end, token.ends_sentence, token.words))
        return moved

    cdef (Py_ssize_t, Py_ssize_t) original(self, Py_ssize_t position):
        """The span that the character at `position` stands for."""
        cdef Py_ssize_t low = 0, high = len(self.spans), middle, after, start, end
        while low < high:
            middle = (low + high) // 2
            if <Py_ssize_t> self.spans[middle][0] <= position:
                low = middle + 1
            else:
                high = middle
        if low:
            _, after, start, end = self.spans[low - 1]
            if position < after:
                return start, end
            position += end - after
        return position, position + 1

"""How a word's letters are seen. Compiled, as every new word of a text passes through it."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData

from unicodedata import category, normalize

from udbox.features.numbering cimport Numbering

APOSTROPHES = str.maketrans(dict.fromkeys("’ʼ´", "'"))


cdef str composed(str form):
    return form if form.isascii() else normalize("NFC", form)


cpdef str normalised(str form):
    """In lower case, with every digit as 0. Python would make two characters of İ."""
    cdef Py_UCS4 letter
    cdef str word = (form if form.isascii() else composed(form).replace("İ", "i")).lower()
    for letter in word:
        if letter.isdecimal():
            return "".join(["0" if each.isdecimal() else each for each in word])
    return word


cdef str shape(str form):
    """The kinds of its letters, with no more than two of a kind in a row."""
    cdef Py_UCS4 letter, kind
    cdef Py_UCS4 kinds[6]
    cdef int count = 0
    for letter in composed(form)[:20]:
        kind = "A" if letter.isupper() else "a" if letter.isalpha() else "0" if letter.isdigit() else letter
        if count < 6 and not (count >= 2 and kinds[count - 1] == kind and kinds[count - 2] == kind):
            kinds[count] = kind
            count += 1
    return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, kinds, count)


cdef str categories(str form):
    """The major Unicode categories of its characters, which say something even of an unseen one."""
    if form.isalpha():
        return "^L"
    return "^" + "".join(sorted({category(letter)[0] for letter in composed(form)[:20]}))


def folded(str form):
    """With one kind of apostrophe."""
    return form if form.isascii() else form.translate(APOSTROPHES)


cdef list PREFIX_MARKS = ["<"], SUFFIX_MARKS = [">"]  # then, as they are needed, with each length


cdef inline str mark(list marks, int length):
    if length == len(marks):
        marks.append(f"{marks[0]}{length}")
    return marks[length]


cdef inline int *put(list texts, int *numbers, Numbering numbering, str mark, str word, int start, int end) except? NULL:
    if numbering is None:
        texts.append(mark + word[start:end])
        return NULL
    numbers[0] = numbering.number(mark, word, start, end)
    return numbers + 1


cdef put_pieces(list texts, int *to, Numbering numbering, str form, counts, bint with_categories):
    """Into `texts`, or with a `numbering` as numbers from `to` on."""
    cdef str word = normalised(form), kinds = shape(form)
    cdef int size = len(word), length, back, prefixes, suffixes, trigrams
    prefixes, suffixes, trigrams = counts
    if with_categories:
        to = put(texts, to, numbering, categories(form), "", 0, 0)
    to = put(texts, to, numbering, "=", kinds, 0, len(kinds))
    for length in range(1, prefixes + 1):
        to = put(texts, to, numbering, mark(PREFIX_MARKS, length), word, 0, min(length, size))
    for length in range(1, suffixes + 1):
        to = put(texts, to, numbering, mark(SUFFIX_MARKS, length), word, max(size - length, 0), size)
    for back in range(1, trigrams + 1):
        length = 3 if back + 3 <= size else 0
        to = put(texts, to, numbering, "#", word, size - back - length, size - back)


def pieces_of(str form not None, counts, bint with_categories):
    """The entries of the affix channel, each marked with its kind. Those that name no letter come first.

    `counts` says how many prefixes, suffixes and trigrams follow the word's shape.
    """
    cdef list texts = []
    put_pieces(texts, NULL, None, form, counts, with_categories)
    return texts


def numbered_pieces(str form not None, tuple counts not None, bint with_categories, Numbering numbering not None):
    """numbering.packed(pieces_of(...)), without making those strings."""
    cdef Py_ssize_t size = 1 + with_categories
    cdef int count
    for count in counts:
        size += max(count, 0)
    cdef bytes numbers = PyBytes_FromStringAndSize(NULL, size * sizeof(int))
    put_pieces(None, <int *> PyBytes_AS_STRING(numbers), numbering, form, counts, with_categories)
    return numbers

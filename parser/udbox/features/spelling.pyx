"""How a word's letters are seen. Compiled, as every new word of a text passes through it."""

from unicodedata import category, normalize

APOSTROPHES = str.maketrans(dict.fromkeys("’ʼ´", "'"))


cdef str composed(str form):
    return form if form.isascii() else normalize("NFC", form)


cpdef str normalised(str form):
    """In lower case, with every digit as 0."""
    cdef Py_UCS4 letter
    cdef str word = composed(form).lower()
    for letter in word:
        if letter.isdecimal():
            return "".join(["0" if each.isdecimal() else each for each in word])
    return word


cdef str shape(str form):
    """The kinds of its letters, with no more than two of a kind in a row."""
    cdef Py_UCS4 letter, kind
    cdef Py_UCS4 kinds[6]
    cdef int count = 0, place
    for letter in composed(form)[:20]:
        kind = "A" if letter.isupper() else "a" if letter.isalpha() else "0" if letter.isdigit() else letter
        if count < 6 and not (count >= 2 and kinds[count - 1] == kind and kinds[count - 2] == kind):
            kinds[count] = kind
            count += 1
    return "".join([kinds[place] for place in range(count)])


def categories(str form):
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


def affixes(str form, int prefixes, int suffixes, int trigrams):
    """The word's shape and its pieces, each marked with its kind."""
    cdef str word = normalised(form)
    cdef int size = len(word), length, back
    cdef list pieces = ["=" + shape(form)]
    for length in range(1, prefixes + 1):
        pieces.append(mark(PREFIX_MARKS, length) + word[:length])
    for length in range(1, suffixes + 1):
        pieces.append(mark(SUFFIX_MARKS, length) + word[max(size - length, 0):])
    for back in range(1, trigrams + 1):
        pieces.append("#" + word[size - back - 3 : size - back] if back + 3 <= size else "#")
    return pieces

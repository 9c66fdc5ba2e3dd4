"""What a pass of the segmenter is, and what it works on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from udbox.formats.sentence import Sentence
from udbox.segmenters.tokens import Token, to_sentences, to_tokens

Span = tuple[int, int]


class Edited(NamedTuple):
    text: str
    undo: Callable[[list[Token]], list[Token]]  # from its tokens to those of the text before the edit
    atoms: list[Span] | None = None  # if they are not to be looked for anew


class Stretch:
    """A paragraph, or a window on a long one, and how the passes so far have cut it.

    `sentences` and `tokens` are two forms of that. Reading one converts the other, which takes time, so a
    pass that wants tokens first asks the text or the sentences whether it has anything to do.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.atoms: list[Span] | None = None  # kept by `atoms_of`
        self.before: dict[TextEdit, Edited] = {}  # the text that each edit replaced, and the way back
        self._sentences: list[Sentence] = []
        self._tokens: list[Token] | None = None

    @property
    def sentences(self) -> list[Sentence]:
        if self._tokens is not None:
            self._sentences, self._tokens = to_sentences(self._tokens, self.text), None
        return self._sentences

    @sentences.setter
    def sentences(self, sentences: list[Sentence]) -> None:
        self._sentences, self._tokens = sentences, None

    @property
    def tokens(self) -> list[Token]:
        if self._tokens is None:
            self._tokens = to_tokens(self._sentences, self.text)
        return self._tokens

    @tokens.setter
    def tokens(self, tokens: list[Token]) -> None:
        self._tokens = tokens


# It is given many stretches so that a network can batch them. None may affect another.
Pass = Callable[[list[Stretch]], None]


@dataclass(eq=False)
class TextEdit:
    """Two passes, between which the others see an edited text. `edit` gives None for no change."""

    edit: Callable[[Stretch], Edited | None]

    def do(self, stretches: list[Stretch]) -> None:
        for stretch in stretches:
            if edited := self.edit(stretch):
                stretch.before[self] = Edited(stretch.text, edited.undo, stretch.atoms)
                stretch.text, stretch.atoms = edited.text, edited.atoms

    def undo(self, stretches: list[Stretch]) -> None:
        for stretch in stretches:
            if before := stretch.before.pop(self, None):
                stretch.tokens = before.undo(stretch.tokens)
                stretch.text, stretch.atoms = before.text, before.atoms

"""Correcting a stretch's tokens and sentences by places in its text."""

from bisect import bisect_left
from operator import attrgetter

from udbox.segmenters.passes import Stretch
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back, to_tokens

_END = attrgetter("end")


class Cuts:
    """It works on a copy of the tokens, so a stretch that needs no change keeps its sentences."""

    def __init__(self, stretch: Stretch) -> None:
        self._stretch, self.text = stretch, stretch.text
        self._tokens = to_tokens(stretch.sentences, stretch.text)
        self.sentence_ends = {token.end for token in self._tokens if token.ends_sentence}

    def set_end(self, at: int, ends_sentence: bool) -> None:
        if (at in self.sentence_ends) != ends_sentence:
            self.cut(at)
            self._tokens[self._place(at)].ends_sentence = ends_sentence
            self.sentence_ends ^= {at}
            self._stretch.tokens = self._tokens

    def cut(self, *places: int) -> None:
        for at in places:
            token = self._tokens[place := self._place(at)]
            if token.start < at < token.end:
                rest = Token(skip_spaces(self.text, at), token.end, token.ends_sentence)
                self._tokens[place : place + 1] = Token(token.start, skip_spaces_back(self.text, at)), rest
                self._stretch.tokens = self._tokens

    def join(self, start: int, end: int) -> None:
        """Make one token of all that the span touches."""
        first, last = self._place(start + 1), self._place(end)
        if first < last:
            *inner, final = self._tokens[first : last + 1]
            self._tokens[first : last + 1] = [Token(inner[0].start, final.end, final.ends_sentence)]
            self.sentence_ends.difference_update(map(_END, inner))
            self._stretch.tokens = self._tokens

    def _place(self, at: int) -> int:
        """Of the token that has the character before `at`."""
        return bisect_left(self._tokens, at, hi=len(self._tokens) - 1, key=_END)

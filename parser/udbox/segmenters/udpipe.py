"""The first stage in UDPipe's own library: for training, and for what `tokenizer.py` leaves to it."""

from ufal import udpipe

from udbox.formats.sentence import ID, Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.util.errors import ModelError


class UDPipeTokenizer:
    def __init__(self, model: UDPipe) -> None:
        self._udpipe = model
        self._tokenizer = model.model.newTokenizer("normalized_spaces")
        if self._tokenizer is None:
            raise ModelError("the UDPipe model has no tokenizer", "use a model that has one", model.path)

    def tokenize(self, text: str) -> list[Sentence]:
        self._tokenizer.setText(text + "\n\n")
        sentences, found = [], udpipe.Sentence()
        while self._tokenizer.nextSentence(found):
            rows = self._udpipe.rows(found)
            sentences.append(Sentence(rows, [row for row in rows if "-" not in row[ID]]))
        return sentences

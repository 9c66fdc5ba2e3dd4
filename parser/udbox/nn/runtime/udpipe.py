"""A UDPipe 1 model, behind guards against the ways in which it loses text or ends the process."""

import os
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from ufal import udpipe

from udbox.formats.sentence import DEPREL, FEATS, FORM, HEAD, ID, LEMMA, UPOS, XPOS, Sentence
from udbox.nn.runtime.udpipe_file import SIGNATURE, tokenizer_model
from udbox.util.errors import ModelError

_LONGEST_TAGGED_FORM = 200


class UDPipe:
    def __init__(self, path: Path, only_tokenizer: bool = False) -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                self._model: Any = (only_tokenizer and _load_tokenizer(file)) or _load_whole(file, path)
        except OSError as error:
            raise ModelError(f"cannot read the file ({error.strerror})", "check its name", path) from None
        if self._model is None:
            raise ModelError(
                "not a UDPipe 1 model, or cut short", "give a whole, unpacked .udpipe file", path
            )
        self._tokenizer = self._model.newTokenizer("normalized_spaces")
        self._writer = udpipe.OutputFormat.newConlluOutputFormat()

    def tokenize(self, text: str) -> list[Sentence]:
        """Segment text that has no NUL. Every Unicode space separates words, and is dropped."""
        if self._tokenizer is None:
            raise ModelError("the UDPipe model has no tokenizer", "use a model that has one", self.path)
        self._tokenizer.setText(text + "\n\n")
        sentences, found = [], udpipe.Sentence()
        while self._tokenizer.nextSentence(found):
            rows = self._rows(found)
            sentences.append(Sentence(rows, [row for row in rows if "-" not in row[ID]]))
        return sentences

    def tag(self, sentence: Sentence, replace_lemmas: bool) -> None:
        tagged, error = udpipe.Sentence(), udpipe.ProcessingError()
        for word in sentence.words:
            tagged.addWord(_safe(word[FORM]))
        if not self._model.tag(tagged, udpipe.Model.DEFAULT, error):
            raise ModelError(f"UDPipe cannot tag: {error.message}", "use a model with a tagger", self.path)
        pairs = zip(sentence.words, self._rows(tagged), strict=True)
        analyses = [
            [row[LEMMA] if row[FORM] == word[FORM] else word[FORM], *row[UPOS : FEATS + 1]]
            for word, row in pairs
        ]
        sentence.set_analyses(analyses, replace_lemmas)

    def has_parser(self) -> bool:
        (sentence := udpipe.Sentence()).addWord("a")
        return bool(self._model.parse(sentence, udpipe.Model.DEFAULT, udpipe.ProcessingError()))

    def parse(self, sentence: Sentence, beam: int) -> tuple[list[int], list[str]]:
        """The heads and labels. A word that is left without a head gets 0."""
        parsed, error = udpipe.Sentence(), udpipe.ProcessingError()
        for word in sentence.words:
            added = parsed.addWord(_safe(word[FORM]))
            added.lemma, added.upostag = _safe(word[LEMMA]), _safe(word[UPOS])
            added.xpostag, added.feats = (
                _safe(word[each]) if word[each] != "_" else "" for each in (XPOS, FEATS)
            )
        if not self._model.parse(parsed, f"beam_search={beam}", error):
            raise ModelError(f"UDPipe cannot parse: {error.message}", "use a model with a parser", self.path)
        rows = self._rows(parsed)
        return [int(row[HEAD]) if row[HEAD].isdigit() else 0 for row in rows], [row[DEPREL] for row in rows]

    def _rows(self, sentence: udpipe.Sentence) -> list[list[str]]:
        """One string from UDPipe is several times faster than reading each word's fields."""
        lines = self._writer.writeSentence(sentence).split("\n")
        return [line.split("\t") for line in lines if line and line[0] != "#"]


def _load_whole(file: IO[bytes], path: Path) -> Any:
    file.seek(0)
    if file.read(len(SIGNATURE)) != SIGNATURE:  # UDPipe aborts on some foreign files
        return None
    return _load(file) or udpipe.Model.load(str(path))  # where /dev/fd is not mounted


def _load_tokenizer(file: IO[bytes]) -> Any:
    if hasattr(os, "memfd_create") and (model := tokenizer_model(file)):
        with suppress(OSError), os.fdopen(os.memfd_create("tokenizer"), "w+b") as part:
            part.write(model)
            return _load(part)
    return None


def _load(file: IO[bytes]) -> Any:
    """The descriptor spares UDPipe names that are not UTF-8."""
    file.seek(0)
    return udpipe.Model.load(f"/dev/fd/{file.fileno()}")


def _safe(text: str) -> str:
    return text[:_LONGEST_TAGGED_FORM].replace("\0", "\ufffd")

"""Loading a UDPipe 1 model, behind guards against the ways in which it loses text or ends the process."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from ufal import udpipe

from udbox.formats.sentence import Row
from udbox.nn.runtime.udpipe_file import SIGNATURE, tokenizer_model
from udbox.util.errors import ModelError

_LONGEST_FIELD = 200


class UDPipe:
    """The one model that UDPipe's tokenizer, tagger and parser share."""

    def __init__(self, path: Path, only_tokenizer: bool = False) -> None:
        self.path = path
        try:
            self.model: Any = (only_tokenizer and _load_tokenizer(path)) or _load_whole(path)
        except OSError as error:
            raise ModelError(f"cannot read the file ({error.strerror})", "check its name", path) from None
        if self.model is None:
            raise ModelError(
                "not a UDPipe 1 model, or cut short", "give a whole, unpacked .udpipe file", path
            )
        self._writer = udpipe.OutputFormat.newConlluOutputFormat()

    def has_tagger(self) -> bool:
        return bool(self.model.tag(_one_word(), udpipe.Model.DEFAULT, udpipe.ProcessingError()))

    def has_parser(self) -> bool:
        return bool(self.model.parse(_one_word(), udpipe.Model.DEFAULT, udpipe.ProcessingError()))

    def rows(self, sentence: udpipe.Sentence) -> list[Row]:
        """One string from UDPipe is several times faster than reading each word's fields."""
        lines = self._writer.writeSentence(sentence).split("\n")
        return [line.split("\t") for line in lines if line and line[0] != "#"]


def safe(field: str) -> str:
    """A column's value as UDPipe can take it: short, and without NUL."""
    return field[:_LONGEST_FIELD].replace("\0", "\ufffd")


def _one_word() -> udpipe.Sentence:
    (sentence := udpipe.Sentence()).addWord("a")
    return sentence


def _load_whole(path: Path) -> Any:
    with path.open("rb") as file:
        if file.read(len(SIGNATURE)) != SIGNATURE:  # UDPipe aborts on some foreign files
            return None
    return _load(path)


def _load_tokenizer(path: Path) -> Any:
    """None if the whole model has to be loaded instead, or is no larger."""
    with path.open("rb") as file:
        model = tokenizer_model(file)
    if model and len(model) < path.stat().st_size:
        with suppress(OSError), tempfile.NamedTemporaryFile() as part:  # the disk may be read-only
            part.write(model)
            part.flush()
            return _load(Path(part.name))
    return None


def _load(path: Path) -> Any:
    """UDPipe opens the file itself, by a name that must be UTF-8.

    /dev/fd would serve for any name, but on macOS it shares our file offset.
    """
    with suppress(UnicodeDecodeError):
        return udpipe.Model.load(os.fsencode(path).decode())
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model").symlink_to(path.absolute())
        return udpipe.Model.load(f"{folder}/model")

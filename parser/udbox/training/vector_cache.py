"""An encoder's vectors for the training and dev sentences, computed once and kept on disk."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from udbox.formats.sentence import FORM, Sentence, in_groups
from udbox.nn.runtime.pretrained.context import Layers
from udbox.pipeline import BATCH_WORDS
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.sentences import checksum, count_words
from udbox.util.output import writing_errors

_PART_WORDS = 20_000  # an interruption loses at most one part


class VectorCache:
    """Half precision, one sentence after another. It is read, not mapped, so that it costs no memory."""

    def __init__(self, encoder: Path, checkpoints: Checkpoints, progress: Progress) -> None:
        self._encoder, self._checkpoints, self._progress = encoder, checkpoints, progress
        self._places: dict[str, tuple[Path, int, list[int]]] = {}  # by forms: file, offset, shape

    def fill(self, sentences: Sequence[Sentence]) -> None:
        new = {key: each for each in sentences if (key := _key(each)) not in self._places}
        parts = [part for part in in_groups(new.values(), _PART_WORDS) if not self._found(part)]
        if not parts:
            return
        from udbox.nn.runtime.pretrained.encoder import Encoder

        encoder, done, total = Encoder(self._encoder), 0, sum(map(count_words, parts))
        self._progress.start("encoder", len(parts))
        for part in parts:
            path, places = self._path(part), {}
            with writing_errors(path), path.open("wb") as file:
                for number, layers in encoder.vectors(part, BATCH_WORDS):
                    places[number] = file.tell(), layers.shape
                    file.write(layers.astype(np.float16).tobytes())
                index = {"size": file.tell(), "places": [places[number] for number in range(len(part))]}
                file.flush()
                os.fsync(file.fileno())
            self._checkpoints.save_bytes(path.stem, json.dumps(index).encode())
            self._found(part)
            done += count_words(part)
            self._progress.step(f"encoder: {done:,} of {total:,} words")

    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[tuple[int, Layers]]:
        for number, sentence in enumerate(sentences):
            path, offset, shape = self._places[_key(sentence)]
            stored = np.fromfile(path, np.float16, int(np.prod(shape)), offset=offset)
            yield number, stored.astype(np.float32).reshape(shape)

    def _found(self, part: list[Sentence]) -> bool:
        """Take up a part if it is on disk and whole."""
        path = self._path(part)
        index = json.loads(self._checkpoints.load_bytes(path.stem) or "{}")
        if not (index and path.is_file() and path.stat().st_size == index["size"]):
            return False
        for sentence, (offset, shape) in zip(part, index["places"], strict=True):
            self._places[_key(sentence)] = path, offset, shape
        return True

    def _path(self, part: list[Sentence]) -> Path:
        name = checksum([f"{_key(sentence)}\n".encode() for sentence in part])[:16]
        return self._checkpoints.folder / f"vectors-{name}.f16"


def _key(sentence: Sentence) -> str:
    return "\t".join([word[FORM] for word in sentence.words])

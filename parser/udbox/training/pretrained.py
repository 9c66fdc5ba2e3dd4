"""A pretrained encoder in training: its export, and its vectors, computed once and kept on disk."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from udbox.bundle.encoders import store_encoder
from udbox.features.stored import Stored
from udbox.formats.sentence import FORM, Sentence, in_groups
from udbox.nn.runtime.pretrained.context import Layers
from udbox.nn.runtime.pretrained.encoder import Encoder
from udbox.pipeline import BATCH_WORDS
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.sentences import checksum, count_words
from udbox.util.output import writing_errors

_PART_WORDS = 20_000  # an interruption loses at most one part


def exported_encoder(name: str, layers: int, output: Path, progress: Progress) -> tuple[Path, dict[str, Any]]:
    """Beside the bundle at `output`. Returns its folder and its entry for the manifest."""
    from udbox.nn.training.pretrained.export import export_encoder
    from udbox.nn.training.pretrained.source import Source

    source = Source(name)
    name = name.partition("@")[0] if source.revision else Path(name).resolve().name
    layers = min(layers, source.layers)
    progress.note(f"exporting {layers} of the {source.layers} layers of {name}")
    folder, digest = store_encoder(output, partial(export_encoder, source, layers))
    progress.note(f"the encoder is in {folder}; keep that with the bundle")
    revision = {"revision": source.revision} if source.revision else {}
    return folder, {"name": name, **revision, "layers": layers, "sha256": digest}


class VectorCache:
    """Half precision, one sentence after another. It is read, not mapped, so that it costs no memory."""

    def __init__(
        self, encoder: Path, checkpoints: Checkpoints, progress: Progress, layer_mix: bool = True
    ) -> None:
        """Without `layer_mix` only the layers' mean is kept."""
        self._encoder, self._checkpoints, self._progress = encoder, checkpoints, progress
        self._layer_mix = layer_mix
        self._loaded: Encoder | None = None
        self._places: dict[str, tuple[Path, int, list[int]]] = {}  # by forms: file, offset, shape
        for path in sorted(checkpoints.folder.glob("vectors-*.f16")):
            self._take_up(path)

    def fill(self, sentences: Sequence[Sentence]) -> None:
        stored = Stored.of(sentences)
        numbers = {key: at for at, each in enumerate(stored) if (key := _key(each)) not in self._places}
        if not (new := stored.where(np.array([*numbers.values()], int))):
            return
        done, total = 0, new.words
        self._progress.start("encoder", -(-total // _PART_WORDS))
        for part in in_groups(new, _PART_WORDS):
            name = checksum([f"{_key(sentence)}\n".encode() for sentence in part])[:16]
            path, places = self._checkpoints.folder / f"vectors-{name}.f16", {}
            with writing_errors(path), path.open("wb") as file:
                for number, kept in self._computed(part):
                    places[_key(part[number])] = file.tell(), kept.shape
                    file.write(kept.astype(np.float16).tobytes())
                index = {"size": file.tell(), "places": places}
                file.flush()
                os.fsync(file.fileno())
            self._checkpoints.save_bytes(path.stem, json.dumps(index).encode())
            self._take_up(path)
            done += count_words(part)
            self._progress.step(f"encoder: {done:,} of {total:,} words")
        self._loaded = None

    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Iterator[tuple[int, Layers]]:
        """Those that `fill` was not given, such as respelt ones, are computed and not kept."""
        if new := [number for number, each in enumerate(sentences) if _key(each) not in self._places]:
            for place, layers in self._computed([sentences[number] for number in new]):
                yield new[place], layers
        for number, sentence in enumerate(sentences):
            if (key := _key(sentence)) not in self._places:
                continue
            path, offset, shape = self._places[key]
            stored = np.fromfile(path, np.float16, int(np.prod(shape)), offset=offset)
            yield number, stored.astype(np.float32).reshape(shape)

    def _computed(self, sentences: Sequence[Sentence]) -> Iterator[tuple[int, Layers]]:
        self._loaded = self._loaded or Encoder(self._encoder)
        for number, layers in self._loaded.vectors(sentences, BATCH_WORDS):
            yield number, layers if self._layer_mix else layers.mean(axis=1, keepdims=True)

    def _take_up(self, path: Path) -> None:
        """A part that is not whole is passed over, and so computed again."""
        index = json.loads(self._checkpoints.load_bytes(path.stem) or "{}")
        if index and path.stat().st_size == index["size"]:
            self._places |= {key: (path, offset, shape) for key, (offset, shape) in index["places"].items()}


def _key(sentence: Sentence) -> str:
    return checksum(["\t".join([word[FORM] for word in sentence.words]).encode()])[:24]

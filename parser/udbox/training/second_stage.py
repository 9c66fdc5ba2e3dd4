"""The second stage's part of a training: the network, and then each treebank's choice of its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from udbox.bundle.manifest import Manifest
from udbox.formats.sentence import Sentence
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE, TreebankRefiner
from udbox.segmenters.refiner_network import RefinerNetwork
from udbox.segmenters.training.exceptions import exception_files
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.segmenters.training.scores import tuned
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.tagging import loaded

FEWEST_WORDS = 3000  # with less, and no other treebank, it cannot beat UDPipe


@dataclass(frozen=True)
class SecondStage:
    epochs: int
    seed: int
    device: str
    checkpoints: Checkpoints
    progress: Progress

    def train(self, treebanks: Mapping[str, Sequence[Sentence]], passes: Sequence[float]) -> dict[str, bytes]:
        """The shared network, and each treebank's file as KEY.NAME, or as NAME if its key is empty."""
        if saved := self.checkpoints.load("refiner"):
            self.progress.note("resuming: the second stage is already trained")
            return {name: data.tobytes() for name, data in saved.items()}
        self.progress.start("second stage", self.epochs)
        trained = train_refiner(
            list(treebanks.values()), passes, self.epochs, self.seed, self.device, self.progress.step
        )
        files = {NETWORK_FILE: trained.network}
        for key, own in zip(treebanks, trained.treebanks, strict=True):
            files[f"{key}.{TREEBANK_FILE}".lstrip(".")] = own.to_json()
        self.checkpoints.save(
            "refiner", {name: np.frombuffer(data, np.uint8) for name, data in files.items()}
        )
        return files


def chosen_parts(
    files: Mapping[str, bytes], udpipe: bytes, dev: Sequence[Sentence]
) -> tuple[bytes | None, dict[str, Any]]:
    """One treebank's file with only the parts that help on `dev`, or None if none does; and a record of that.

    With no dev set it keeps them all.
    """
    own, figures = TreebankRefiner.from_json(files[TREEBANK_FILE]), dict[str, list[float]]()
    if dev:
        tokenize = UDPipeTokenizer(loaded(udpipe)).tokenize
        own, figures = tuned(RefinerNetwork(files[NETWORK_FILE]), own, tokenize, dev)
    record = {"parts": list(own.votes), **({"dev_f1_without_and_with": figures} if dev else {})}
    return own.to_json() if own.votes else None, record


def tokenizer_exceptions(
    manifest: Manifest, udpipe: bytes, record: Any, train: Sequence[Sentence], dev: Sequence[Sentence]
) -> dict[str, bytes]:
    """None for many languages at once, nor where the second stage finds the words, as its `record` says."""
    if "words" in record["parts"] or manifest.is_multilingual:
        return {}
    return exception_files(UDPipeTokenizer(loaded(udpipe)).tokenize, train, dev)

"""The second stage's part of a training: the network, and then each treebank's choice of its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from udbox.formats.sentence import Sentence
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress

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

"""Small parsers that train in seconds, for comparing sources and configs."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from udbox.features.training_data import TrainingData
from udbox.formats.sentence import Sentence
from udbox.parsers import load_config, load_parser, new_learner
from udbox.parsers.protocol import Learner, NetworkConfig
from udbox.training.checkpoints import Checkpoints
from udbox.training.held_out import scores_of
from udbox.training.settings import with_overrides
from udbox.training.transfer.sources import Donor, adapted, borrowed
from udbox.util.errors import OutputError
from udbox.util.version import __version__

SOURCE_WORDS = 10_000
SCORED_WORDS = 3000

_KIND = "covington"  # a proxy measures the data, so one kind serves whichever parser is built
_SETTINGS = (
    "own_tagger=false tag_dropout=0 lstm_layers=1 lstm_units=48 move_units=40 label_units=40 word_size=16 "
    "affix_size=24 prefixes=2 suffixes=3 trigrams=0 upos_size=24 xpos_size=8 feats_size=24 dropout=0.1 "
    "learning_rate=0.012 batches_per_epoch=30 column_dropout=0.1"
)
_EPOCHS = 3


def new_proxy(data: TrainingData, seed: int) -> Learner:
    config = with_overrides(load_config(_KIND, "default"), _SETTINGS.split())
    assert isinstance(config, NetworkConfig)
    return new_learner(config, data, seed)


def trained_proxy(data: TrainingData, seed: int) -> dict[str, bytes]:
    learner = new_proxy(data, seed)
    for epoch in range(1, _EPOCHS + 1):
        learner.train_epoch(epoch, _EPOCHS)
    return learner.export()


def proxy_las(files: dict[str, bytes], sentences: Sequence[Sentence]) -> float:
    return scores_of(load_parser(_KIND, files), sentences)["LAS"]


def source_proxy(source: Donor) -> dict[str, bytes]:
    """A delexicalised parser of the source. It suits every target, so it is kept in the user's cache."""
    own = borrowed(adapted(source.first(SOURCE_WORDS), [], None), delexicalised=True)
    facts = f"{own.sentences.checksum} {_SETTINGS} {_EPOCHS} {__version__}"
    name, cache = hashlib.sha256(facts.encode()).hexdigest()[:32], Checkpoints(_cache_folder())
    if kept := cache.load_files(name):
        return kept
    files = trained_proxy(TrainingData({"": [own]}), seed=1)
    with suppress(OSError, OutputError):  # the cache only saves time
        cache.folder.mkdir(parents=True, exist_ok=True)
        cache.save_files(name, files)
    return files


def _cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    return Path(home, "udbox", "proxies")

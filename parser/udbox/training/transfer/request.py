"""What `udbox transfer` is asked to do, and whether it can be done."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.parsers.protocol import NetworkConfig
from udbox.task import catalogue
from udbox.training.request import TrainingRequest
from udbox.training.settings import settings_of
from udbox.util.errors import UsageError, quoted

METHODS = ("auto", "top3", "similarity", "exhaustive")
SOURCE_SENTENCES = 2000  # as in the Covington paper

_FEWEST_TO_SPLIT = 4


@dataclass(frozen=True)
class TransferRequest:
    training: TrainingRequest  # its `train` is the target, and may be empty
    sources: Path
    method: str = "auto"
    only: Sequence[str] = ()
    source_sentences: int = SOURCE_SENTENCES
    model_folders: Sequence[Path] = ()

    def check(self) -> None:
        if self.method not in METHODS:
            raise UsageError(f"there is no method {quoted(self.method)}", f"use one of {', '.join(METHODS)}")
        if self.method != "auto" and not self.training.train:
            raise UsageError(
                f"{self.method} ranks the sources by the target", "give --target, or use --method auto"
            )
        if self.model_folders and self.method != "top3":
            raise UsageError(
                f"{self.method} does not score the sources' models", "use --models with --method top3"
            )
        self.config(can_tag=True)

    def check_target(self, sentences: int) -> None:
        if self.method == "exhaustive" and sentences < _FEWEST_TO_SPLIT:
            raise UsageError(
                f"exhaustive needs {_FEWEST_TO_SPLIT} sentences to split", "use another --method"
            )

    @property
    def is_multilingual(self) -> bool:
        return catalogue.language_of(self.training.treebank) == catalogue.MULTILINGUAL

    def config(self, can_tag: bool, delexicalised: bool = False) -> NetworkConfig:
        """`can_tag`: whether there is enough of the target to train a tagger of our own."""
        config = self.training.checked_config()
        if not isinstance(config, NetworkConfig):
            raise UsageError(
                f"the {self.training.parser} parser cannot be transferred", "choose another --parser"
            )
        suited = {} if can_tag else {"own_tagger": "false", "tag_dropout": "0"}
        if delexicalised and not can_tag:  # the tags are nearly all that there is
            suited |= {"prefixes": "0", "suffixes": "3" if self.training.train else "0", "trigrams": "0"}
            suited |= {"word_size": "16", "affix_size": "16", "upos_size": "48", "feats_size": "48"}
            suited |= {"xpos_size": "16", "input_dropout": "0.05"}
        overrides = [f"{name}={value}" for name, value in suited.items() if name in settings_of(config)]
        config = replace(self.training, overrides=[*overrides, *self.training.overrides]).checked_config()
        if config.own_tagger and not can_tag:
            raise UsageError(
                "there is too little of the target to train a tagger", "leave own_tagger out of --set"
            )
        assert isinstance(config, NetworkConfig)
        return config

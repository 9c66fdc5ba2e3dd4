"""What `udbox train` is asked to do, and whether it can be done."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from udbox import parsers
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import check_destination
from udbox.nn.training.devices import check_gpu
from udbox.parsers.protocol import Config, NetworkConfig
from udbox.routing.choice import choose_model
from udbox.routing.registry import COMPONENT_FILES
from udbox.task import catalogue
from udbox.training.fine_tuning import fine_tuning_config
from udbox.training.overrides import OLD_NAMES, settings_of, with_overrides
from udbox.training.udpipe import UDPipeSettings, check_udpipe
from udbox.util.errors import UsageError, quoted

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"


@dataclass(frozen=True)
class TrainingRequest:
    train: Sequence[Path]
    treebank: str
    output: Path
    dev: Path | None = None
    parser: str = "covington"
    preset: str = "default"
    udpipe: Path | Literal["train", "none"] = "train"
    epochs: int | None = None
    seed: int = 1
    licence: str | None = None
    credit: str | None = None
    embeddings: Path | None = None
    jackknife: int | None = None
    tagger: str | None = None  # the bundle's default
    overrides: Sequence[str] = ()
    encoder: str | None = None  # a Hugging Face name or a folder
    also: Sequence[tuple[str, Path, Path | None]] = ()  # other treebanks of the bundle: code, train, dev
    base: str | None = None  # a model to fine-tune
    conventions: str | None = None

    @property
    def codes(self) -> list[str]:
        return list(dict.fromkeys(code.lower() for code in (self.treebank, *(each[0] for each in self.also))))

    def checked_config(self) -> Config:
        """The settings to train with; raises for anything that can be refused before the data is read."""
        for code in (code for code in self.codes if not catalogue.CODE_PATTERN.fullmatch(code)):
            raise UsageError(f"{quoted(code)} is not a treebank code", "write it like hu or en_lines")
        config = self.config()
        self.check_tools(config)
        if self.tagger == "own" and not config.own_tagger:
            remedy = (
                "add --set own_tagger=true" if "own_tagger" in settings_of(config) else "leave out --tagger"
            )
            raise UsageError("these settings train no tagger of our own", remedy)
        if self.tagger == "udpipe" and self.udpipe == "none":
            raise UsageError("--tagger udpipe needs a UDPipe model", "leave out one of it and --udpipe none")
        if not self.udpipe_settings(0).udpipe_tagger and (self.tagger == "udpipe" or not config.own_tagger):
            raise UsageError("this bundle would have no tagger", "leave out --set udpipe_tagger=false")
        check_destination(self.output, self.codes, COMPONENT_FILES)
        if isinstance(self.udpipe, Path):
            check_udpipe(self.udpipe)
        self.check_encoder(may_download=True)
        return config

    @cached_property
    def base_bundle(self) -> Bundle:
        assert self.base is not None
        return choose_model(self.base, conventions=self.conventions).bundle

    @property
    def data_conventions(self) -> str:
        return self.conventions or (self.base_bundle.manifest.conventions if self.base else "current")

    def check_encoder(self, may_download: bool) -> None:
        if self.config().encoder_layers:
            from udbox.nn.training.pretrained.source import Source, is_hub_name

            if may_download or not is_hub_name(self.encoder or DEFAULT_ENCODER):
                Source(self.encoder or DEFAULT_ENCODER)

    def config(self) -> Config:
        if self.parser not in parsers.KINDS:
            raise UsageError(f"there is no parser {quoted(self.parser)}", f"use {' or '.join(parsers.KINDS)}")
        if self.preset not in (presets := parsers.presets_of(self.parser)):
            cause = f"the {self.parser} parser has no preset {quoted(self.preset)}"
            raise UsageError(cause, f"use {' or '.join(presets)}")
        udpipe = list(settings_of(UDPipeSettings(1, 1)))
        preset = parsers.load_config(self.parser, self.preset)
        if self.base is not None:
            preset = fine_tuning_config(self.base_bundle, self.parser, self.preset, self.overrides)
        config = with_overrides(preset, self.overrides, udpipe)
        self.udpipe_settings(0)
        return config

    def udpipe_settings(self, words: int) -> UDPipeSettings:
        given = [assignment.partition("=")[0] for assignment in self.overrides]
        names = [OLD_NAMES.get(name, name) for name in given]
        usual = replace(
            UDPipeSettings.for_treebank(words, self.epochs), tokenizer_tuning=self.preset == "best"
        )
        if self.preset == "paper" or self.parser == "udpipe":  # these reproduce the systems of 2017
            usual = replace(usual, tokenizer_noise=0.0, second_stage_epochs=0)
        return with_overrides(usual, self.overrides, names)

    def check_tools(self, config: Config) -> None:
        if self.encoder is not None and not config.encoder_layers:
            raise UsageError(
                "these settings use no pretrained encoder",
                "add --preset best, with encoder_layers above 0, or leave out --encoder",
            )
        if self.encoder == "":
            raise UsageError(
                "the name of --encoder is empty", f"give a folder, or a name like {DEFAULT_ENCODER}"
            )
        if config.encoder_layers and not all(map(find_spec, ("dynet", "onnx", "onnxruntime", "safetensors"))):
            raise UsageError(
                "training on an encoder needs udbox[best]", "install udbox again with that extra"
            )
        alone = {"--embeddings": self.embeddings, "--jackknife": self.jackknife}
        joint = {
            **alone,
            "--from": self.base,
            "--udpipe": self.udpipe != "train",
            "--tagger": self.tagger == "udpipe",
        }
        for first, others in (("--also", joint if self.also else {}), ("--from", alone if self.base else {})):
            for option in (option for option, is_given in others.items() if is_given):
                raise UsageError(f"{first} cannot be used with {option}", "leave out one of them")
        if self.also and (self.parser != "covington" or not config.own_tagger):
            raise UsageError(
                "only Covington with its own tagger can serve several treebanks", "train each treebank alone"
            )
        if getattr(config, "device", "cpu") != "cpu":
            check_gpu(getattr(config, "device", "cpu"))
        elif isinstance(config, NetworkConfig) and not find_spec("dynet"):
            raise UsageError("training needs udbox[train]", "install udbox again with that extra")
        if isinstance(config, NetworkConfig):
            return
        unfit = {
            "--udpipe none": self.udpipe == "none",
            "--embeddings": self.embeddings,
            "--jackknife": self.jackknife,
        }
        for option in (option for option, is_given in unfit.items() if is_given):
            raise UsageError(f"the {self.parser} parser cannot be trained with {option}", "leave that out")

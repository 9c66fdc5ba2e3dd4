"""What `udbox train` is asked to do, and whether it can be done."""

from collections.abc import Mapping, Sequence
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
from udbox.pipeline.choice import Choice
from udbox.routing.choice import choose_model
from udbox.routing.registry import COMPONENT_FILES
from udbox.task import catalogue
from udbox.training.settings import settings_of, with_overrides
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
    text: Sequence[Path] = ()  # for the teacher to label
    teacher: str | None = None
    text_licence: str | None = None
    word_list: Path | None = None  # for the first treebank's segmenter
    word_list_licence: str | None = None
    dictionary: Path | None = None  # of lemmas
    private: bool = False  # the bundle will not be passed on, so its data's licences may conflict

    @property
    def kind(self) -> str:
        return self.parser if self.base is None else self.base_bundle.manifest.parser

    @property
    def encoder_name(self) -> str:
        return self.encoder or DEFAULT_ENCODER

    @property
    def codes(self) -> list[str]:
        return list(dict.fromkeys(code.lower() for code in (self.treebank, *(each[0] for each in self.also))))

    def checked_config(self) -> Config:
        """The settings to train with; raises for anything that can be refused before the data is read."""
        for code in (code for code in self.codes if not catalogue.CODE_PATTERN.fullmatch(code)):
            raise UsageError(f"{quoted(code)} is not a treebank code", "write it like hu or en_lines")
        if self.also and len(self.codes) == 1:
            raise UsageError("--also names the same treebank as --treebank", "give all its files to --train")
        if bool(self.text) != bool(self.teacher) or (self.text_licence and not self.text):
            raise UsageError(
                "--text and --teacher go together", "give both, as in --text FILE --teacher best"
            )
        if self.word_list_licence and not self.word_list:
            raise UsageError("--word-list-licence needs --word-list", "give both, or neither")
        config = self.config()
        self.check_tools(config)
        if self.tagger == "own" and not config.own_tagger:
            remedy = (
                "add --set own_tagger=true" if "own_tagger" in settings_of(config) else "leave out --tagger"
            )
            raise UsageError("these settings train no tagger of our own", remedy)
        if self.dictionary and not config.own_tagger:
            raise UsageError("these settings train no tagger of our own", "leave out --dictionary")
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
        return self.chosen(self.base).bundle

    def chosen(self, name: str) -> Choice:
        """As `parse --model` would, except that a folder of several gives its member for our treebank."""
        choice, language = (
            choose_model(name, conventions=self.conventions),
            catalogue.language_of(self.codes[0]),
        )
        bundle, members = choice.bundle, choice.bundle.whole.treebanks
        own = [key for key, each in members.items() if catalogue.language_of(each.treebank) == language]
        if not own or bundle.path.name != Path(name).name or name in members:
            return choice
        wanted = self.codes[0], self.conventions or catalogue.CURRENT
        key = max(
            own, key=lambda key: (members[key].conventions == wanted[1], members[key].treebank == wanted[0])
        )
        return replace(choice, bundle=bundle.for_treebank(key), language=language, others=())

    @property
    def data_conventions(self) -> str:
        return self.conventions or (self.base_bundle.manifest.conventions if self.base else "current")

    def check_encoder(self, may_download: bool) -> None:
        if self.config().encoder_layers:
            from udbox.nn.training.pretrained.source import Source, is_hub_name

            if may_download or not is_hub_name(self.encoder_name):
                Source(self.encoder_name)

    def config(self) -> Config:
        if self.parser not in parsers.KINDS:
            raise UsageError(f"there is no parser {quoted(self.parser)}", f"use {' or '.join(parsers.KINDS)}")
        if self.preset not in (presets := parsers.presets_of(self.parser)):
            cause = f"the {self.parser} parser has no preset {quoted(self.preset)}"
            raise UsageError(cause, f"use {' or '.join(presets)}")
        udpipe = list(settings_of(UDPipeSettings(1, 1)))
        preset = parsers.load_config(self.parser, self.preset) if self.base is None else self._base_config()
        config = with_overrides(preset, self.overrides, udpipe)
        self.udpipe_settings(0)
        return config

    def _base_config(self) -> Config:
        base = self.base_bundle.manifest
        if self.parser not in (parsers.KINDS[0], base.parser) or self.preset != "default":
            raise UsageError(
                "--from takes the parser and its sizes from that model", "leave out --parser and --preset"
            )
        default = parsers.load_config(base.parser, "default")
        if not isinstance(default, NetworkConfig) or base.encoder or base.settings.get("embeddings"):
            remedy = "name a Covington or DINN model with no pretrained encoder or word vectors"
            raise UsageError("this model cannot be fine-tuned", remedy, self.base_bundle.path)
        for name in (name for name in self._set_names if name in default.fixed_by_base):
            raise UsageError(f"--from takes {name} from that model", f"leave out --set {name}")
        return default.fine_tuning(base.settings)

    @property
    def _set_names(self) -> list[str]:
        return [assignment.partition("=")[0] for assignment in self.overrides]

    def udpipe_settings(self, words: int) -> UDPipeSettings:
        usual = replace(
            UDPipeSettings.for_treebank(words, self.epochs), tokenizer_tuning=self.preset == "best"
        )
        if self.preset == "paper" or self.parser == "udpipe":  # these reproduce the systems of 2017
            usual = replace(usual, tokenizer_noise=0.0, second_stage_epochs=0)
        return with_overrides(usual, self.overrides, self._set_names)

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
        unsegmented = {
            "--udpipe none": self.udpipe == "none",
            "--preset paper": self.preset == "paper",
            "--parser udpipe": self.parser == "udpipe",
        }
        excluded: dict[str, Mapping[str, object]] = {
            "--also": joint if self.also else {},
            "--from": alone if self.base else {},
            "--text": {"--jackknife": self.jackknife} if self.text else {},
            "--word-list": unsegmented if self.word_list else {},
        }
        for first, others in excluded.items():
            for option in (option for option, is_given in others.items() if is_given):
                raise UsageError(f"{first} cannot be used with {option}", "leave out one of them")
        if self.also and not config.own_tagger:
            cause = "only a parser with our own tagger can serve several treebanks"
            raise UsageError(cause, "train each treebank alone")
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
            "--text": self.text,
        }
        for option in (option for option, is_given in unfit.items() if is_given):
            raise UsageError(f"the {self.parser} parser cannot be trained with {option}", "leave that out")

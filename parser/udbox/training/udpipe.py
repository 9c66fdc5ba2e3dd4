"""Training UDPipe. It runs in a worker, as it cannot be interrupted and may abort."""

import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ufal import udpipe

from udbox.features.respelling import with_respelt
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.taggers.udpipe import UDPipeTagger
from udbox.training.progress import Progress
from udbox.training.udpipe_data import crowded_lemmas, flat_lemmas_option, for_udpipe
from udbox.util.errors import InputError, ModelError
from udbox.util.ranges import check_ranges
from udbox.workers.worker import Worker

PUBLISHED_NAME = re.compile(
    r"(?P<treebank>.+)-ud-(?P<version>\d+(\.\d+)*)(-conll1[78])?-(?P<date>\d{6})\.udpipe"
)

_TRIAL_EPOCHS = 10  # a shorter run is a trial, and UDPipe's training is cut short with it
_DIMENSIONS = (16, 24, 64)  # UDPipe has no others
_WITHOUT_XPOS = ";use_xpostag=0;provide_xpostag=0"
_TOKENIZER_EPOCH = re.compile(r"Epoch (\d+),.*?(heldout .*|training acc.*)")
_TAGGER_ITERATION = re.compile(r"Iteration (\d+): done, (.*)")
_PARSER_ITERATION = re.compile(r"Iteration (\d+): (training logprob.*)")


@dataclass(frozen=True)
class UDPipeSettings:
    tokenizer_epochs: int
    tagger_iterations: int
    tagger_xpos: bool = True
    tokenizer_dimension: int = 24
    tokenizer_segment: int = 50  # the characters that it sees at once
    tokenizer_tuning: bool = False  # see segmentation.py
    udpipe_tagger: bool = True  # false leaves it out of a bundle that has a tagger of its own
    tokenizer_noise: float = 0.0  # the share of the sentences that it also reads respelt
    second_stage_epochs: int = 0

    @classmethod
    def for_treebank(cls, words: int, parser_epochs: int | None) -> "UDPipeSettings":
        """A tokenizer epoch sees a fixed amount of text, so a larger treebank needs more of them."""
        tokenizer, tagger = min(max(words // 3000, 20), 60), 8
        second = min(max(800_000 // max(words, 1), 10), 25)
        if parser_epochs is not None and parser_epochs < _TRIAL_EPOCHS:
            tokenizer, tagger, second = parser_epochs, min(tagger, parser_epochs), parser_epochs
        return cls(tokenizer, tagger, tokenizer_noise=0.25, second_stage_epochs=second)

    def check(self) -> None:
        check_ranges(self, {"tokenizer_segment": (10, 1000), "second_stage_epochs": (0, 1000)})
        if self.tokenizer_dimension not in _DIMENSIONS:
            raise ValueError(f"tokenizer_dimension must be one of {', '.join(map(str, _DIMENSIONS))}")

    def options(self) -> dict[str, str]:
        tokenizer = (
            f"epochs={self.tokenizer_epochs};dimension={self.tokenizer_dimension};batch_size=50;"
            f"segment_size={self.tokenizer_segment};"
            "learning_rate=0.005;learning_rate_final=0.0005;dropout=0.1"
        )
        tagger = f"iterations={self.tagger_iterations}" + ("" if self.tagger_xpos else _WITHOUT_XPOS)
        return {
            "tokenizer": tokenizer if self.tokenizer_epochs else "none",
            "tagger": tagger if self.udpipe_tagger else "none",
        }


def train_udpipe(
    train: Sequence[Sentence],
    dev: Sequence[Sentence],
    settings: UDPipeSettings,
    progress: Progress,
    tagger_from: bytes = b"",
) -> bytes:
    """`tagger_from` is a model whose tagger is kept."""

    def show(line: str) -> None:
        if match := _TOKENIZER_EPOCH.match(line):
            progress.step(f"tokenizer epoch {match[1]}/{settings.tokenizer_epochs}: {match[2]}")
        elif match := _TAGGER_ITERATION.match(line):
            progress.step(f"tagger iteration {match[1]}/{settings.tagger_iterations}: {match[2]}")

    if (
        settings.tokenizer_epochs
        and sum(len(sentence.text()) for sentence in train) <= settings.tokenizer_segment
    ):
        raise InputError(
            "there is too little text to train a tokenizer", "add sentences, or use --udpipe none"
        )
    options = {"tokenizer": settings.options()["tokenizer"]} if tagger_from else settings.options()
    trains_tagger = settings.udpipe_tagger and not tagger_from
    progress.start("UDPipe", settings.tokenizer_epochs + settings.tagger_iterations * trains_tagger)
    if settings.tokenizer_epochs:
        train = with_respelt(train, settings.tokenizer_noise)
    return _train_in_worker(train, dev, options, tagger_from, show)


def train_udpipe_parser(
    train: Sequence[Sentence],
    dev: Sequence[Sentence],
    base: bytes,
    options: str,
    epochs: int,
    progress: Progress,
) -> bytes:
    """`base` with a parser added, which learns from the tags that `base` predicts."""

    def show(line: str) -> None:
        if match := _PARSER_ITERATION.match(line):
            progress.step(f"parser iteration {match[1]}/{epochs}: {match[2]}")

    progress.start("UDPipe's parser", epochs)
    return _train_in_worker(train, dev, {"parser": options}, base, show)


def _train_in_worker(
    train: Sequence[Sentence],
    dev: Sequence[Sentence],
    options: dict[str, str],
    base: bytes,
    show: Callable[[str], None],
) -> bytes:
    with tempfile.TemporaryDirectory() as folder, Worker(on_log=show) as worker:
        paths = {name: Path(folder, name) for name in ("train", "dev")}
        crowded = crowded_lemmas(train)
        if options.get("tagger", "none") != "none":
            options = {**options, "tagger": options["tagger"] + flat_lemmas_option(crowded)}
        for path, sentences in zip(paths.values(), (train, dev), strict=True):
            path.write_text(
                "".join(for_udpipe(each, "parser" in options, crowded) for each in sentences),
                encoding="utf-8",
            )
        if base:
            Path(folder, "base").write_bytes(base)
            options = {**dict.fromkeys(("tokenizer", "tagger"), f"from_model=file:{folder}/base"), **options}
        output = Path(folder, "model")
        arguments = {name: str(path) for name, path in {**paths, "output": output}.items()}
        result = worker.call(f"{__name__}:train_job", {**arguments, **options})
        if result.outcome != "ok":
            raise InputError(f"UDPipe could not train: {result.reason}", "use --udpipe FILE or --udpipe none")
        return output.read_bytes()


def untrained_tokenizer(train: Sequence[Sentence]) -> bytes:
    """A model that has all that UDPipe counts from the text, such as contractions, and random weights."""
    options = {"tokenizer": "epochs=0;dimension=16;segment_size=50;early_stopping=0", "tagger": "none"}
    return _train_in_worker(train, [], options, b"", lambda line: None)


def check_udpipe(path: Path) -> bool:
    """Load a user's model where an abort does no harm, and tell whether it has a parser."""
    with Worker() as worker:
        result = worker.call(f"{__name__}:check_job", {"path": str(path)})
    if result.outcome == "bad-model":
        raise ModelError(result.reason)
    if result.outcome != "ok":
        raise ModelError("UDPipe cannot load this model", "give a whole, unpacked .udpipe file", path)
    return bool(result.value)


def check_job(path: str) -> bool:
    model = UDPipe(Path(path))
    for sentence in UDPipeTokenizer(model).tokenize("a"):
        if model.has_tagger():
            UDPipeTagger(model).tag(sentence, replace_lemmas=True)
    return model.has_parser()


def train_job(train: str, dev: str, output: str, tokenizer: str, tagger: str, parser: str = "none") -> None:
    error = udpipe.ProcessingError()
    model = udpipe.Trainer.train(
        "morphodita_parsito", _read(train), _read(dev), tokenizer, tagger, parser, error
    )
    if error.occurred():
        raise InputError(error.message)
    Path(output).write_bytes(model)


def _read(path: str) -> udpipe.Sentences:
    reader, error = udpipe.InputFormat.newConlluInputFormat(), udpipe.ProcessingError()
    reader.setText(Path(path).read_text(encoding="utf-8"))
    sentences, sentence = udpipe.Sentences(), udpipe.Sentence()
    while reader.nextSentence(sentence, error):
        sentences.push_back(sentence)
    if error.occurred():
        raise InputError(error.message)
    return sentences

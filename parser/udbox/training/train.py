"""`udbox train`: check everything first, then UDPipe, then the parser, then the bundle."""

from dataclasses import replace
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.features.stored import Stored
from udbox.features.training_data import Source, TrainingData
from udbox.formats.sentence import Sentence
from udbox.parsers import load_parser
from udbox.parsers.protocol import NetworkConfig, UDPipeConfig
from udbox.task import catalogue
from udbox.training.assembly import Assembly, planned_manifest
from udbox.training.corpus import Corpus
from udbox.training.fine_tuning import SEGMENTER_WORDS, with_base
from udbox.training.finishing import finishing_files
from udbox.training.joint.train import train_joint_bundle
from udbox.training.loop import Trained, scores_of
from udbox.training.overrides import settings_of
from udbox.training.progress import Progress
from udbox.training.request import TrainingRequest
from udbox.training.sentences import MAX_TRAINING_SENTENCE_WORDS, learnable
from udbox.training.tagging import loaded, retagged
from udbox.training.udpipe import check_udpipe, train_udpipe_parser
from udbox.util.errors import UsageError

__all__ = ["MAX_TRAINING_SENTENCE_WORDS", "train_bundle"]


def train_bundle(request: TrainingRequest, progress: Progress) -> Bundle:
    config = request.checked_config()
    wraps = (
        isinstance(config, UDPipeConfig) and isinstance(request.udpipe, Path) and check_udpipe(request.udpipe)
    )
    if wraps:
        unused = (
            "; --train, --epochs and --set play no part"
            if request.train or request.epochs or request.overrides
            else ""
        )
        progress.note(f"{request.udpipe} has a parser, which is used as it is{unused}")
        request = replace(request, train=[])
    elif not request.train and isinstance(config, UDPipeConfig) and isinstance(request.udpipe, Path):
        raise UsageError("this UDPipe model has no parser", "give --train, to train one", request.udpipe)
    elif not request.train:
        raise UsageError("there is nothing to train on", "give --train FILE")
    if request.also:
        assert isinstance(config, NetworkConfig)
        return train_joint_bundle(request, config, progress)
    corpus = Corpus.read(request, progress)
    epochs = request.epochs or (0 if corpus.dev else config.epochs_without_dev) or config.epochs(corpus.words)
    manifest = planned_manifest(request, config, corpus, epochs)
    if request.base is not None:
        manifest = with_base(manifest, request.base_bundle)
    if wraps:
        known = catalogue.find(request.treebank)
        manifest = replace(
            manifest,
            train_sentences=(known and known.train_sentences) or 0,
            settings={
                key: value
                for key, value in manifest.settings.items()
                if key not in ("epochs", *settings_of(config))
            },
        )
    with Assembly.begun(request, manifest, corpus, progress) as assembly:
        if isinstance(config, NetworkConfig):
            return _train_network(assembly, config, epochs)
        assert isinstance(config, UDPipeConfig)
        return _train_in_udpipe(assembly, config, 0 if wraps else epochs)


def _train_network(assembly: Assembly, config: NetworkConfig, epochs: int) -> Bundle:
    request, corpus = assembly.request, assembly.corpus
    train, dev = corpus.train, corpus.dev
    base = request.base_bundle if request.base is not None else None
    if base and request.udpipe == "train" and corpus.words < SEGMENTER_WORDS:
        assembly.keep_segmenter(base)
    model = assembly.udpipe(train)
    folds = request.jackknife
    jackknifed = Stored.of(learnable(assembly.udpipe_training.jackknifed(train, folds))) if folds else None
    source = Source(Stored.of(learnable(train)), retagged=jackknifed)
    data = TrainingData({"": [source]}, corpus.vectors, base=base.parser_files() if base else None)

    tags_itself = assembly.manifest.tagger == "own"
    loop = assembly.loop(config)
    scored = retagged(dev, model) if model and not tags_itself else dev
    trained = loop.train(data, scored, epochs) if dev else loop.without_dev(data, epochs)
    if request.preset != "paper":  # which stays as the paper has it
        added = finishing_files(request.parser, trained.files, train, scored, loop.context)
        trained = replace(trained, files=trained.files | added)

    tags = "predicted" if tags_itself or (model if dev else jackknifed) else "gold"
    measured_on = f"{'dev set' if dev else 'held-out fifth of the training set'}, gold words, {tags} tags"
    return assembly.finish(trained, model, measured_on, train)


def _train_in_udpipe(assembly: Assembly, config: UDPipeConfig, epochs: int) -> Bundle:
    """With no epochs, the given model's parser is kept."""
    train, dev = learnable(assembly.corpus.train), assembly.corpus.dev
    model = assembly.udpipe(train)
    assert model
    if epochs:
        model = train_udpipe_parser(
            train, dev, model, config.udpipe_options(epochs), epochs, assembly.progress
        )
    parser = load_parser(assembly.request.parser, {}, lambda: loaded(model))
    scores = scores_of(parser, retagged(dev, model)) if dev else {}
    sample = train or [Sentence.from_forms(["word"] * 20 + ["."])]
    return assembly.finish(Trained({}, epochs, scores), model, "dev set, gold words, predicted tags", sample)

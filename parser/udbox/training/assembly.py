"""What every way of training shares: the manifest, the checkpoints, UDPipe, and writing the bundle."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from udbox.bundle.encoders import ENCODERS_FOLDER
from udbox.bundle.manifest import UDPIPE_FILE, Manifest
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE, count_seen, notable_share, seen_file
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import Sentence
from udbox.parsers.protocol import Config, NetworkConfig
from udbox.routing.registry import COMPONENT_FILES
from udbox.segmenters.refiner import TREEBANK_FILE
from udbox.segmenters.training.rule_files import rule_files
from udbox.task import catalogue
from udbox.training.checkpoints import Checkpoints, checkpoints_for
from udbox.training.corpus import Corpus
from udbox.training.encoder import exported_encoder
from udbox.training.fine_tuning import segmenter_files
from udbox.training.loop import Loop, Trained
from udbox.training.overrides import settings_of
from udbox.training.progress import Progress
from udbox.training.request import TrainingRequest
from udbox.training.second_stage import FEWEST_WORDS, SecondStage
from udbox.training.sentences import checksum, scripts_of, sentence_checksum
from udbox.training.tagging import UDPipeTraining
from udbox.training.udpipe import PUBLISHED_NAME
from udbox.training.vector_cache import VectorCache
from udbox.util.errors import UdboxError
from udbox.util.sizes import format_size
from udbox.util.version import __version__
from udbox.workers.footprint import measure_footprint


def planned_manifest(request: TrainingRequest, config: Config, corpus: Corpus, epochs: int) -> Manifest:
    udpipe, licence = None, request.licence or "not stated"
    if isinstance(request.udpipe, Path):
        if PUBLISHED_NAME.fullmatch(request.udpipe.name.lower()):
            licence += "; the published UDPipe model in this bundle is CC BY-NC-SA"
        udpipe = {"taken_from": request.udpipe.name}
    elif request.udpipe == "train":
        udpipe = request.udpipe_settings(corpus.words).options()
    embeddings, segmenting = None, request.udpipe_settings(corpus.words)
    if request.embeddings and corpus.vectors:
        words, dimensions = corpus.vectors.values.shape
        embeddings = {"file": request.embeddings.name, "words": words, "dimensions": dimensions}
    files = zip(request.train, corpus.treebanks, strict=True)
    return Manifest(
        parser=request.parser,
        treebank=request.treebank.lower(),
        tagger=request.tagger or ("own" if config.own_tagger else "udpipe"),
        train_sentences=len(corpus.train),
        training_data={
            "words": corpus.words,
            "files": [{"name": path.name, "sha256": sentence_checksum(treebank)} for path, treebank in files],
            "licence": licence,
            "credit": request.credit or "not stated",
        },
        settings={
            "preset": request.preset,
            "epochs": epochs,
            **settings_of(config),
            "jackknife": request.jackknife,
            "embeddings": embeddings,
            "udpipe": udpipe,
            "tokenizer_noise": segmenting.tokenizer_noise,
            "second_stage_epochs": segmenting.second_stage_epochs,
        },
        seed=request.seed,
        conventions=request.data_conventions,
        dev_scores={},
    )


@dataclass
class Assembly:
    request: TrainingRequest
    manifest: Manifest
    corpus: Corpus
    checkpoints: Checkpoints
    progress: Progress
    encoder: Path | None = None
    segmenter: dict[str, bytes] = field(default_factory=dict)  # another bundle's files, if they are kept

    @classmethod
    @contextmanager
    def begun(
        cls, request: TrainingRequest, manifest: Manifest, corpus: Corpus, progress: Progress
    ) -> Iterator["Assembly"]:
        for code in (
            code for code in request.codes if not catalogue.is_known(code) and not manifest.is_multilingual
        ):
            unknown = f"{code!r} is not a treebank that udbox knows{catalogue.hint(code)}"
            progress.note(f"note: the model will serve lcode {catalogue.language_of(code)!r}; {unknown}")
        encoder = None
        if layers := request.config().encoder_layers:
            encoder, entry = exported_encoder(request, layers, progress)
            manifest = replace(manifest, encoder=entry)
        # The manifest holds all that decides the result, except how the data is to be credited.
        sources = {key: value for key, value in manifest.training_data.items() if key == "sources"}
        plan = replace(manifest, training_data={**corpus.checksums(), **sources}).to_yaml() + __version__
        with checkpoints_for(request.output, checksum([plan.encode()]), progress) as checkpoints:
            yield cls(request, manifest, corpus, checkpoints, progress, encoder)

    def loop(self, config: NetworkConfig) -> Loop:
        request, tags_itself = self.request, self.manifest.tagger == "own"
        mixes = getattr(config, "layer_mix", True)
        context = VectorCache(self.encoder, self.checkpoints, self.progress, mixes) if self.encoder else None
        return Loop(
            request.parser, config, request.seed, tags_itself, self.checkpoints, self.progress, context
        )

    @property
    def udpipe_training(self) -> UDPipeTraining:
        return UDPipeTraining(
            self.request.udpipe_settings(self.corpus.words), self.checkpoints, self.progress
        )

    def keep_segmenter(self, base: Bundle) -> None:
        self.segmenter = segmenter_files(base)
        if self.segmenter:
            self.progress.note(f"there is too little text for a tokenizer, so that of {base.name} is kept")
            settings = {**self.manifest.settings, "udpipe": {"taken_from": base.name}}
            self.manifest = replace(self.manifest, settings=settings)

    def udpipe(self, train: Sequence[Sentence]) -> bytes | None:
        """The bundle's tokenizer and tagger: trained on these sentences, given, or none."""
        if self.segmenter:
            return self.segmenter[UDPIPE_FILE]
        if self.request.udpipe == "train":
            model, settings = self.udpipe_training.tuned(train, self.corpus.dev)
            self.manifest = replace(
                self.manifest, settings={**self.manifest.settings, "udpipe": settings.options()}
            )
            return model
        return self.corpus.given_udpipe

    @property
    def second_stage(self) -> SecondStage:
        epochs, device = (
            self.udpipe_training.settings.second_stage_epochs,
            self.manifest.settings.get("device"),
        )
        return SecondStage(epochs, self.request.seed, device or "cpu", self.checkpoints, self.progress)

    def _second_stage(self, udpipe: bytes) -> tuple[dict[str, bytes], dict[str, Any]]:
        if self.segmenter:
            return self.segmenter, {}
        train, files = self.corpus.train, {}
        if self.second_stage.epochs and self.corpus.words >= FEWEST_WORDS:
            files = self.second_stage.train({"": train}, [1.0])
        rules = self.request.preset != "paper" and self.request.parser != "udpipe"
        scripts = scripts_of(train) if self.manifest.is_multilingual else None
        own, record = rule_files(udpipe, files, train, self.corpus.dev, rules, scripts)
        for part, (before, after) in (
            record.get("second_stage", {}).get("dev_f1_without_and_with", {}).items()
        ):
            verdict = (
                f"{after:.2f} with the second stage" if after > before else "no better with the second stage"
            )
            self.progress.note(f"{part}: dev F1 {before:.2f} with UDPipe alone, {verdict}")
        return (files if TREEBANK_FILE in own else {}) | own, record

    def finish(
        self,
        trained: Trained,
        udpipe: bytes | None,
        measured_on: str,
        sample: Sequence[Sentence],
        borrowed: Sequence[Sentence] = (),
    ) -> Bundle:
        """`sample` is for measuring the footprint, if there is no dev set. `borrowed` was learnt too."""
        refiner, record = self._second_stage(udpipe) if udpipe else ({}, {})
        base = self.request.base_bundle.read(SEEN_FILE) if self.request.base else None
        if base and notable_share(*count_seen(base, self.corpus.dev or self.corpus.train)):
            measured_on += "; too high, as the base was trained on these sentences"
        manifest = replace(
            self.manifest,
            scripts=scripts_of(self.corpus.train),
            provenance={**self.manifest.provenance, **record},
            settings={**self.manifest.settings, "kept_epoch": trained.epoch},
            dev_scores={**trained.scores, "measured_on": measured_on} if trained.scores else {},
        )
        files = {**trained.files, **({UDPIPE_FILE: udpipe} if udpipe else {}), **refiner}
        files[SEEN_FILE] = seen_file([*self.corpus.train, *borrowed], base)
        try:
            with tempfile.TemporaryDirectory() as folder:
                if self.encoder:
                    Path(folder, ENCODERS_FOLDER).symlink_to(self.encoder.parent)
                bundle = write_bundle(Path(folder, "bundle"), manifest, files)
                manifest = replace(manifest, footprint=measure_footprint(bundle, self.corpus.dev or sample))
            self.progress.note(
                f"a worker needs about {format_size(max(manifest.footprint.values()))} for this model"
            )
        except (UdboxError, OSError) as error:  # no reason to lose the training
            self.progress.note(f"the bundle records no footprint: {error}")
        return write_bundle(self.request.output, manifest, files, COMPONENT_FILES)

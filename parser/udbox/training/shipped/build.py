"""The stages of building the shipped bundles. Each leaves its result in the work folder."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from udbox.bundle.manifest import UDPIPE_FILE, Manifest
from udbox.bundle.reading import Bundle
from udbox.features.respelling import with_respelt
from udbox.nn.weights import Arrays, read_arrays, write_arrays
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.training import gru
from udbox.segmenters.training.udpipe_weights import with_tagger, with_weights
from udbox.training.checkpoints import Checkpoints, checkpoints_for
from udbox.training.joint.members import PACKED, write_joint_bundle
from udbox.training.joint.shared import JointTreebank, train_parser, train_second_stage
from udbox.training.loop import Loop
from udbox.training.overrides import settings_of, with_overrides
from udbox.training.progress import Progress
from udbox.training.second_stage import SecondStage
from udbox.training.sentences import checksum, count_words
from udbox.training.shipped.data import CURRENT, DataFolder
from udbox.training.shipped.plan import Plan
from udbox.training.tagging import UDPipeTraining
from udbox.training.udpipe import UDPipeSettings, untrained_tokenizer

SEED = 1
_TOKENIZER_STEPS, _LONG_TOKENIZER_STEPS = 400, 8000
_SEGMENTER_PROVENANCE = ("tokenizer", "second_stage", "udpipe_tagger")


@dataclass(frozen=True)
class Build:
    plan: Plan
    work: Path
    device: str
    progress: Progress
    segmenters_from: Path | None = (
        None  # a folder of these bundles, whose segmenters are then not trained again
    )

    @property
    def data(self) -> DataFolder:
        return DataFolder(self.work / "data")

    def train_tokenizers(self, pool: Executor) -> None:
        """In PyTorch, all at once. Without it, `assemble` has UDPipe train each."""
        path = self.work / "tokenizers.npz"
        if self.device == "cpu" or self.segmenters_from or path.exists():
            return
        served = {key for each in self.plan.bundles.values() for key in each.serves.split()}
        keys = sorted(served - set(self.plan.tokenizer_from))
        texts = dict(zip(keys, pool.map(self._tokenizer_text, keys), strict=True))
        arrays: Arrays = {}
        for size, steps in sorted(set(map(self._tokenizer_shape, keys))):
            group = [key for key in keys if self._tokenizer_shape(key) == (size, steps)]
            trained = gru.train_tokenizers([texts[key] for key in group], size, steps, SEED, self.device)
            for key, weights in zip(group, trained, strict=True):
                arrays |= {f"{key}:{name}": values for name, values in weights.items()}
            self.progress.note(f"trained {len(group)} tokenizers of size {size}")
        _write(path, write_arrays(arrays, compressed=True))

    def train_networks(self, name: str) -> None:
        if (path := self.work / f"{name}.zip").exists():
            return
        treebanks, bundle = self.plan.treebanks(name, self.data), self.plan.bundles[name]
        config = self.plan.config(name, self.device)
        with checkpoints_for(path, checksum([repr((bundle, config)).encode()]), self.progress) as saved:
            files = train_parser(
                treebanks, Loop("covington", config, SEED, True, saved, self.progress), bundle.epochs
            )
            if bundle.second_stage_epochs and not self.segmenters_from:
                stage = SecondStage(bundle.second_stage_epochs, SEED, self.device, saved, self.progress)
                files |= train_second_stage(treebanks, stage)
            write_archive(path, files)

    def assemble(self, name: str, models: Path) -> None:
        if (done := self.work / f"{name}.done").exists():
            return
        files, bundle = read_archive(self.work / f"{name}.zip"), self.plan.bundles[name]
        settings = {
            "preset": "default",
            "epochs": bundle.epochs,
            "kept_epoch": bundle.epochs,
            **settings_of(self.plan.config(name, self.device)),
            "second_stage_epochs": bundle.second_stage_epochs,
        }
        library = "DyNet" if self.device == "cpu" else "PyTorch"
        provenance = {
            "built_by": f"scripts/build-models --device {self.device} {name}",
            "networks": f"tagger, parser and second stage trained in {library}, on all the data named here",
        }
        manifest = Manifest("covington", name, 0, {}, settings, SEED, {}, tagger="own", provenance=provenance)
        treebanks, udpipe_of = self.plan.treebanks(name, self.data), self._udpipe
        if self.segmenters_from:
            earlier = Bundle.open(self.segmenters_from / name)
            files |= _second_stage_in(earlier, treebanks)
            udpipe_of = partial(_udpipe_in, earlier)
        if not bundle.compressed:
            files |= {key: write_arrays(read_arrays(files[key])) for key in files if key.endswith(".npz")}
        packed = PACKED if bundle.compressed else ()
        write_joint_bundle(models / name, manifest, treebanks, files, udpipe_of, self.progress, packed=packed)
        done.touch()

    @cached_property
    def _tokenizers(self) -> Arrays:
        return read_arrays((self.work / "tokenizers.npz").read_bytes())

    def _udpipe(self, treebank: JointTreebank) -> tuple[bytes, Mapping[str, object]]:
        key = treebank.code + CURRENT * (treebank.conventions == "current")
        source = self.plan.tokenizer_from.get(key, key)
        train = treebank.train if source == key else self.plan.treebank(source, self.data).train
        usual = UDPipeSettings.for_treebank(count_words(train), None)
        size, steps = self._tokenizer_shape(source)
        usual = replace(usual, tokenizer_dimension=size, udpipe_tagger=False)
        if self.device == "cpu":
            model = self._udpipe_training(usual).model(train, [], f"{source}-tokenizer")
            how = f"by UDPipe, with {usual.options()['tokenizer']}"
        else:
            weights = {
                name.partition(":")[2]: each
                for name, each in self._tokenizers.items()
                if name.startswith(f"{source}:")
            }
            model = with_weights(untrained_tokenizer(with_respelt(train, usual.tokenizer_noise)), weights)
            how = f"in PyTorch, for {steps} steps at size {size}"
        provenance = {"tokenizer": f"UDPipe's GRU, trained on {source} with spelling noise {how}"}
        if (changes := self.plan.udpipe_tagger.get(key)) is not None:
            settings = replace(with_overrides(usual, changes), udpipe_tagger=True, tokenizer_epochs=0)
            tagger, provenance["udpipe_tagger"] = self._tagger(key, treebank, settings)
            model = with_tagger(model, tagger)
        return model, provenance

    def _tagger(self, key: str, treebank: JointTreebank, settings: UDPipeSettings) -> tuple[bytes, str]:
        """It takes long, so a bundle of an earlier release can be put in the work folder to supply it."""
        if (earlier := self.work / "earlier" / key).exists():
            bundle = Bundle.open(earlier)
            digest = bundle.manifest.files[UDPIPE_FILE]
            how = f"kept from the earlier bundle {key}, whose {UDPIPE_FILE} has SHA-256 {digest}"
            return bundle.udpipe_path().read_bytes(), how
        settings = replace(settings, tokenizer_epochs=1, tokenizer_noise=0.0)
        model = self._udpipe_training(settings).model(treebank.train, [], f"{key}-tagger")
        return model, f"trained by UDPipe, with {settings.options()['tagger']}"

    def _udpipe_training(self, settings: UDPipeSettings) -> UDPipeTraining:
        return UDPipeTraining(settings, Checkpoints(self.work), self.progress)

    def _tokenizer_text(self, key: str) -> gru.Text:
        return gru.encoded(self.plan.treebank(key, self.data).train, SEED)

    def _tokenizer_shape(self, key: str) -> tuple[int, int]:
        """Its size, and how many steps it trains for."""
        size = 64 if key.removesuffix(CURRENT).partition("_")[0] in self.plan.wide_tokenizer else 24
        return size, _LONG_TOKENIZER_STEPS if key in self.plan.long_tokenizer else _TOKENIZER_STEPS


def _second_stage_in(bundle: Bundle, treebanks: Sequence[JointTreebank]) -> dict[str, bytes]:
    files = {NETWORK_FILE: bundle.read(NETWORK_FILE)}
    for each in (each for each in treebanks if not each.is_auxiliary):
        files[each.stored(TREEBANK_FILE)] = bundle.for_treebank(each.key or None).read(TREEBANK_FILE)
    return {name: data for name, data in files.items() if data}


def _udpipe_in(bundle: Bundle, treebank: JointTreebank) -> tuple[bytes, Mapping[str, object]]:
    member = bundle.whole.treebanks[treebank.key] if treebank.key else bundle.whole
    kept = {name: each for name, each in member.provenance.items() if name in _SEGMENTER_PROVENANCE}
    return bundle.for_treebank(treebank.key or None).udpipe_path().read_bytes(), kept


def write_archive(path: Path, files: Mapping[str, bytes]) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_LZMA) as archive:
        for name, data in files.items():
            archive.writestr(name, data, zipfile.ZIP_STORED if len(data) > 1e6 else None)
    _write(path, buffer.getvalue())


def read_archive(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: Path, data: bytes) -> None:
    path.with_suffix(".partial").write_bytes(data)
    path.with_suffix(".partial").replace(path)

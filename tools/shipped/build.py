"""The recipes of the small bundles. Each stage of their build leaves its result in the work folder."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from shipped.data import CURRENT, DataFolder
from shipped.plan import Plan
from shipped.word_lists import with_word_lists
from udbox.bundle.reading import Bundle
from udbox.features.respelling import with_respelt
from udbox.nn.weights import Arrays, read_arrays, write_arrays
from udbox.segmenters.training import gru
from udbox.segmenters.training.udpipe_weights import with_tagger, with_weights
from udbox.training.assembler import Assembler
from udbox.training.checkpoints import Checkpoints
from udbox.training.pretrained import VectorCache
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Recipe
from udbox.training.sentences import checksum
from udbox.training.settings import with_overrides
from udbox.training.train import with_segmenter_of
from udbox.training.trainer import Trained, Trainer
from udbox.training.udpipe import UDPipeSettings, untrained_tokenizer
from udbox.training.udpipe_models import UDPipeTraining

SEED = 1
_TOKENIZER_STEPS, _LONG_TOKENIZER_STEPS = 400, 8000
_SEGMENTER_PROVENANCE = ("tokenizer", "second_stage", "segmenter_rules", "udpipe_tagger")


@dataclass(frozen=True)
class Build:
    plan: Plan
    work: Path
    device: str
    progress: Progress
    segmenters_from: Path | None = None  # a folder of these bundles, whose segmenters are kept

    @property
    def data(self) -> DataFolder:
        return DataFolder(self.work / "data")

    def train_tokenizers(self, pool: Executor) -> None:
        """In PyTorch, all at once. With DyNet alone, UDPipe trains each as it is needed."""
        if self.device == "cpu" or self.segmenters_from or self._tokenizers:
            return
        served = {key for each in self.plan.bundles.values() for key in each.serves.split()}
        keys = sorted(served - set(self.plan.tokenizer_from))
        texts = dict(zip(keys, pool.map(self._tokenizer_text, keys), strict=True))
        for size, steps in sorted(set(map(self._tokenizer_shape, keys))):
            group = [key for key in keys if self._tokenizer_shape(key) == (size, steps)]
            trained = gru.train_tokenizers([texts[key] for key in group], size, steps, SEED, self.device)
            for key, weights in zip(group, trained, strict=True):
                self._tokenizers.update({f"{key}:{name}": values for name, values in weights.items()})
            self.progress.note(f"trained {len(group)} tokenizers of size {size}")
        Checkpoints(self.work).save("tokenizers", self._tokenizers)

    def bundle(self, name: str, models: Path) -> None:
        if (done := self.work / f"{name}.done").exists():
            return
        recipe = self.recipe(name, models)
        trained = self.trained(recipe)
        if not recipe.packed:
            arrays = {key: read_arrays(data) for key, data in trained.files.items() if key.endswith(".npz")}
            trained.files |= {key: write_arrays(each) for key, each in arrays.items()}
        Assembler(recipe, trained, self.progress).write()
        done.touch()

    def recipe(self, name: str, models: Path) -> Recipe:
        plan = self.plan.bundles[name]
        return Recipe(
            self._with_segmenters(name, list(with_word_lists(self.plan.members(name, self.data)))),
            "covington",
            self.plan.config(name, self.device),
            plan.epochs,
            models / name,
            seed=SEED,
            second_stage_epochs=plan.second_stage_epochs,
            packed=plan.compressed,
            provenance={"built_by": f"scripts/build-models --device {self.device} {name}"},
        )

    def trained(self, recipe: Recipe, context: VectorCache | None = None) -> Trained:
        """The checkpoints stay, so that a bundle can be assembled again."""
        folder = self.work / f"{recipe.output.name}-{recipe.fingerprint()[:12]}"
        folder.mkdir(exist_ok=True)
        return Trainer(recipe, Checkpoints(folder), self.progress, context).train()

    def _with_segmenters(self, name: str, members: Sequence[Member]) -> list[Member]:
        def kept(earlier: Bundle, member: Member) -> Member:
            own = earlier.for_treebank(member.key or None)
            record = (earlier.whole.treebanks[member.key] if member.key else earlier.whole).provenance
            provenance = {entry: record[entry] for entry in record if entry in _SEGMENTER_PROVENANCE}
            return replace(with_segmenter_of(own, member), provenance=provenance)

        earlier = Bundle.open(self.segmenters_from / name) if self.segmenters_from else None
        return [
            each if each.is_auxiliary else kept(earlier, each) if earlier else self._with_udpipe(each)
            for each in members
        ]

    @cached_property
    def _tokenizers(self) -> Arrays:
        return Checkpoints(self.work).load("tokenizers") or {}

    def _with_udpipe(self, member: Member) -> Member:
        key = member.code + CURRENT * (member.conventions == "current")
        source = self.plan.tokenizer_from.get(key, key)
        text = (member if source == key else self.plan.member(source, self.data)).text
        size, steps = self._tokenizer_shape(source)
        usual = replace(
            UDPipeSettings.for_treebank(text.words, None), tokenizer_dimension=size, udpipe_tagger=False
        )
        if self.device == "cpu":
            model = self._udpipe_training(usual).model(text, [], f"{source}-tokenizer")
            how = f"by UDPipe, with {usual.options()['tokenizer']}"
        else:
            names = [name for name in self._tokenizers if name.startswith(f"{source}:")]
            weights = {name.partition(":")[2]: self._tokenizers[name] for name in names}
            model = with_weights(untrained_tokenizer(with_respelt(text, usual.tokenizer_noise)), weights)
            how = f"in PyTorch, for {steps} steps at size {size}"
        provenance = {"tokenizer": f"UDPipe's GRU, trained on {source} with spelling noise {how}"}
        if (changes := self.plan.udpipe_tagger.get(key)) is not None:
            settings = replace(with_overrides(usual, changes), udpipe_tagger=True)
            tagger, provenance["udpipe_tagger"] = self._tagger(key, member, settings)
            model = with_tagger(model, tagger)
        return replace(member, udpipe=model, provenance=provenance)

    def _tagger(self, key: str, member: Member, settings: UDPipeSettings) -> tuple[bytes, str]:
        """It takes long, so an earlier bundle can be put in the work folder to supply it."""
        if (earlier := self.work / "earlier" / key).exists():
            model = Bundle.open(earlier).udpipe_path().read_bytes()
            return model, f"kept from the earlier bundle {key}, whose model has SHA-256 {checksum([model])}"
        settings = replace(settings, tokenizer_epochs=1, tokenizer_noise=0.0)
        model = self._udpipe_training(settings).model(member.own, [], f"{key}-tagger")
        return model, f"trained by UDPipe, with {settings.options()['tagger']}"

    def _udpipe_training(self, settings: UDPipeSettings) -> UDPipeTraining:
        return UDPipeTraining(settings, Checkpoints(self.work), self.progress)

    def _tokenizer_text(self, key: str) -> gru.Text:
        return gru.encoded(self.plan.member(key, self.data).text, SEED)

    def _tokenizer_shape(self, key: str) -> tuple[int, int]:
        """Its size, and how many steps it trains for."""
        size = 64 if key.removesuffix(CURRENT).partition("_")[0] in self.plan.wide_tokenizer else 24
        return size, _LONG_TOKENIZER_STEPS if key in self.plan.long_tokenizer else _TOKENIZER_STEPS

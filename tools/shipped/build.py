"""The recipes of the small bundles. Each stage of their build leaves its result in the work folder."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from shipped.data import DataFolder
from shipped.dictionaries import dictionary_for
from shipped.lessons import taught
from shipped.plan import Plan, key_of, language_of
from shipped.text import Lines, mixed_texts, plainly_tokenized
from shipped.word_lists import with_word_lists
from udbox.bundle.encoders import store_encoder
from udbox.bundle.licences import SHARE_ALIKE, binding, combined_licence
from udbox.bundle.manifest import UDPIPE_FILE
from udbox.bundle.reading import Bundle
from udbox.features.respelling import with_respelt
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source
from udbox.nn.training.pretrained import hub, source
from udbox.nn.training.pretrained.export import export_encoder
from udbox.nn.weights import read_arrays, write_arrays
from udbox.segmenters.folding import Spelling
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.training import gru
from udbox.segmenters.training.udpipe_weights import with_weights
from udbox.task.catalogue import MULTILINGUAL
from udbox.training.assembler import Assembler, segmenter_files
from udbox.training.checkpoints import Checkpoints
from udbox.training.pretrained import VectorCache
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Pretrained, Recipe
from udbox.training.sampling import Passes
from udbox.training.trainer import Trained, Trainer
from udbox.training.udpipe import UDPipeSettings, untrained_tokenizer
from udbox.util.output import sha256_of

SEED = 1
_PLAIN_WORDS, _HELD_OUT_EVERY = 60_000, 15  # for the segmenter of a language with no treebank
_UNSEEN_SCRIPTS = {MULTILINGUAL: 0.3}  # see gru.Text
_PROVENANCE = "provenance.json"


@dataclass(frozen=True)
class Build:
    plan: Plan
    work: Path
    device: str
    progress: Progress
    text: Path = Path()  # with a folder of raw text for each language

    @property
    def data(self) -> DataFolder:
        return DataFolder(self.work / "data")

    @cached_property
    def encoder(self) -> Pretrained:
        """Its entry for a manifest leaves the export's checksum to `udbox download`."""
        name, layers = self.plan.teaching.encoder, self.plan.teaching.settings["encoder_layers"]
        weights = source.Source(name)
        folder, _ = store_encoder(self.work / "teacher", partial(export_encoder, weights, layers))
        checksums = {each: sha256_of(weights.folder / each) for each in hub.FILES}
        entry = {"name": name, "revision": weights.revision, "layers": layers, "source": checksums}
        return Pretrained(folder, entry)

    def bundle(self, name: str, models: Path) -> None:
        """`models` has the teachers."""
        recipe = self.recipe(name, models)
        trained = self.trained(recipe)
        if not recipe.packed:
            trained.files |= _unpacked(trained.files)
            members = [replace(each, kept=each.kept and _unpacked(each.kept)) for each in recipe.members]
            recipe = replace(recipe, members=members)
        Assembler(recipe, trained, self.progress).write()

    def recipe(self, name: str, models: Path) -> Recipe:
        plan, members = self.plan.bundles[name], self.plan.members(name, self.data)
        stated = [each.licence for each in members if each.sources]
        licence = binding(combined_licence(stated or [SHARE_ALIKE])) or SHARE_ALIKE
        texts = self._texts(name, licence)
        members = [each if each.sources else _with_plain_text(each, texts[key_of(each)]) for each in members]
        recipe = Recipe(
            list(with_word_lists(members)),
            "covington",
            self.plan.config(name, self.device),
            plan.epochs,
            models / name,
            seed=SEED,
            sampling=partial(Passes.of, balance=plan.balance),
            second_stage_epochs=plan.second_stage_epochs,
            packed=plan.compressed,
            settings={"balance": plan.balance},
            provenance={"built_by": f"scripts/build-models --device {self.device} {name}"},
        )
        members = []
        for member in self._with_segmenters(recipe, plan.tokenizer_steps):
            if not member.learnt:  # what it held out has no trees
                member = replace(member, sources=[])
            elif not member.is_auxiliary:
                member = replace(
                    member, dictionary=dictionary_for(member.code, licence, self.text, self.work)
                )
            if own := texts.get(key_of(member)):
                key = key_of(member) if member.sources else member.code
                shipped = Bundle.open(models / self.plan.teacher_of(licence), key)
                member = taught(member, own, shipped, self.encoder.folder, self.work, self.progress)
            members.append(member)
        return replace(recipe, members=members)

    def trained(self, recipe: Recipe, context: VectorCache | None = None) -> Trained:
        """The networks stay in the work folder, so that a bundle can be assembled again."""
        checkpoints = self._checkpoints(recipe)
        if files := checkpoints.load_files("trained"):
            return Trained(files, recipe.epochs, context=context)
        trained = Trainer(recipe, checkpoints, self.progress, context).train()
        checkpoints.save_files("trained", trained.files)
        return trained

    def _checkpoints(self, recipe: Recipe) -> Checkpoints:
        (folder := self.work / f"{recipe.output.name}-{recipe.fingerprint()[:12]}").mkdir(exist_ok=True)
        return Checkpoints(folder)

    def _texts(self, name: str, licence: str) -> dict[str, Lines]:
        """By key, each source with its lines. Members that share a language's text get different lines."""
        wanted = {
            key: (self.plan.text_of.get(key, language_of(key)), words)
            for key, words in self.plan.bundles[name].text.items()
        }
        texts: dict[str, Lines] = {key: [] for key in wanted}
        for folder in dict.fromkeys(folder for folder, _ in wanted.values()):
            shares = {key: words for key, (own, words) in wanted.items() if own == folder}
            for text, words in mixed_texts(self.text, folder, total := sum(shares.values()), licence):
                lines, done = text.lines(words), 0
                for key, share in shares.items():
                    own = lines[len(lines) * done // total : len(lines) * (done := done + share) // total]
                    texts[key] += [(text, own)] * bool(own)
        return texts

    def _with_segmenters(self, recipe: Recipe, steps: int) -> list[Member]:
        """They come first, as the teacher labels the words that they find."""
        facts = {"tokenizer_steps": steps, "from": self.plan.tokenizer_from}
        apart = replace(recipe, config=type(recipe.config)(), epochs=0, settings=facts)
        checkpoints = self._checkpoints(apart)
        if not (files := checkpoints.load_files("segmenters")):
            recipe = replace(recipe, members=self._with_tokenizers(recipe.members, steps))
            trained, records = Trainer(recipe, checkpoints, self.progress).train_segmenters(), {}
            for member in recipe.served:
                own = member.view(trained.files)
                kept, record = segmenter_files(recipe, member, own, self.progress)
                kept |= {name: own[name] for name in (UDPIPE_FILE, *[NETWORK_FILE] * (TREEBANK_FILE in kept))}
                files |= {f"{member.key}:{name}": data for name, data in kept.items()}
                records[member.key] = {**member.provenance, **record}
            files[_PROVENANCE] = json.dumps(records).encode()
            checkpoints.save_files("segmenters", files)

        def with_segmenter(member: Member) -> Member:
            prefix, record = f"{member.key}:", json.loads(files[_PROVENANCE])[member.key]
            kept = {
                name.removeprefix(prefix): data for name, data in files.items() if name.startswith(prefix)
            }
            return replace(member, udpipe=kept.pop(UDPIPE_FILE), kept=kept, provenance=record)

        return [each if each.is_auxiliary else with_segmenter(each) for each in recipe.members]

    def _with_tokenizers(self, members: Sequence[Member], steps: int) -> list[Member]:
        """UDPipe's GRUs, trained side by side."""
        own = {key_of(each): each for each in members if not each.is_auxiliary}
        origins = {key: self.plan.tokenizer_from.get(key, key) for key in own}
        texts = {key: (own.get(key) or self.plan.member(key, self.data)).text for key in origins.values()}
        sizes = {key: 64 if language_of(key) in self.plan.wide_tokenizer else 24 for key in texts}
        for size in sorted(set(sizes.values())):
            group = [key for key in texts if sizes[key] == size]
            encoded = [gru.encoded(texts[key], SEED, _UNSEEN_SCRIPTS.get(key, 0)) for key in group]
            trained = gru.train_tokenizers(encoded, size, steps, SEED, self.device)
            for origin, weights in zip(group, trained, strict=True):
                noise = UDPipeSettings.for_treebank(texts[origin].words, None).tokenizer_noise
                model = with_weights(untrained_tokenizer(with_respelt(texts[origin], noise)), weights)
                how = f"UDPipe's GRU, trained on {origin} with spelling noise: {steps} steps at size {size}"
                for key in (key for key in own if origins[key] == origin):
                    own[key] = replace(own[key], udpipe=model, provenance={"tokenizer": how})
            self.progress.note(f"trained {len(group)} tokenizers of size {size}")
        return [own.get(key_of(each), each) for each in members]


def _unpacked(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {
        name: write_arrays(read_arrays(data)) if name.endswith(".npz") else data
        for name, data in files.items()
    }


def _with_plain_text(member: Member, texts: Lines) -> Member:
    sentences = plainly_tokenized(line for _, lines in texts for line in lines)
    text = Stored.of(map(Spelling(language_of(member.code)).sentence, sentences))
    is_held_out = np.arange(len(text := text.sample(_PLAIN_WORDS))) % _HELD_OUT_EVERY == 0
    sources = [Source(text.where(is_held_out), Role.HELD_OUT)]
    return replace(member, sources=sources, segmenter_text=text.where(~is_held_out))

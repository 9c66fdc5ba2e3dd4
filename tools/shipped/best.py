"""The recipe of models/best: one network on a pretrained encoder, for every treebank."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from shipped.build import SEED, Build
from shipped.plan import BestPlan, first_words, neutral
from udbox.bundle.encoders import CHECK_FILE, store_encoder
from udbox.bundle.manifest import Member as Record
from udbox.bundle.writing import write_bundle
from udbox.encoders.bilstm import TREEBANK_FILE
from udbox.features.stored import Stored, Words
from udbox.features.training_data import Source
from udbox.nn.runtime.pretrained.check import check_file
from udbox.nn.training.pretrained import hub, source
from udbox.nn.training.pretrained.export import export_encoder
from udbox.parsers.label_rules import LABELS_FILE
from udbox.routing.registry import BEST, COMPONENT_FILES, models_in
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import CLASSES_FILE, TAG_SET_FILE
from udbox.task import catalogue
from udbox.training.assembler import PACKED, Assembler
from udbox.training.checkpoints import Checkpoints
from udbox.training.download import download
from udbox.training.footprint import measure_footprint
from udbox.training.pretrained import VectorCache
from udbox.training.recipe import Member, Pretrained, Recipe
from udbox.training.sampling import Passes
from udbox.util.output import sha256_of

_NEUTRAL_WORDS = 400  # of each treebank, for the languages that have none


@dataclass(frozen=True)
class BestBuild:
    build: Build
    plan: BestPlan

    def bundle(self, models: Path) -> None:
        """It serves a treebank only if it beats the small model in `models` on the held-out sentences."""
        build, code = self.build, catalogue.MULTILINGUAL
        whole = [replace(build.plan.member(key, build.data), key=key) for key in build.plan.served]
        sampled = [self.plan.sampled(each) for each in whole]
        shares = Stored.joined(neutral(first_words(each.own, _NEUTRAL_WORDS)) for each in sampled)
        recipe = self._recipe([*sampled, Member(code, [Source(shares)], key=code)], models)
        trained = build.trained(recipe, self._vectors())

        # The network saw a sample, but the lemmatiser and the label rules take the whole training set.
        assembler = Assembler(replace(recipe, members=whole), trained, build.progress)
        small = {each.name: each.manifest for name in build.plan.bundles for each in models_in(models / name)}
        files, records = assembler.files, {}
        for member, sample in zip(whole, sampled, strict=True):
            name, rival = member.stored(TAG_SET_FILE), small[member.key]
            files[name] = TagSet.from_json(files[name]).with_lemmas_of(Words(member.own)).to_json()
            provenance = {"segmenter_of": member.key, "network_words": sample.own.words}
            record = assembler.finish(replace(member, provenance=provenance))
            ours, theirs = record.dev_scores.get("LAS"), rival and rival.dev_las
            is_served = ours > theirs if ours and theirs else member.code in self.plan.untested
            build.progress.note(f"{member.key}: the small model's LAS is {theirs}; served: {is_served}")
            if is_served:
                records[member.key] = replace(
                    record, dev_scores={**record.dev_scores, "small_model_LAS": theirs}
                )
        records |= {code: self._without_data(code, files) for code in self.plan.no_data}

        manifest = assembler.manifest(records)
        everyone = replace(
            manifest, treebanks=dict.fromkeys([*small, code, *records], records[manifest.treebank])
        )
        kept = {name: data for name, data in files.items() if everyone.owner_of(name) in (None, *records)}
        kept[CHECK_FILE] = check_file(self._encoder.folder)
        written = write_bundle(recipe.output, manifest, kept, COMPONENT_FILES, PACKED)
        ready = download(BEST, [models], build.work, source.Source(self.plan.encoder).folder, build.progress)
        footprint = measure_footprint(
            ready, next(each.dev for each in whole if each.key == manifest.treebank)
        )
        write_bundle(recipe.output, replace(manifest, footprint=footprint), written.stored_files())

    def _recipe(self, members: list[Member], models: Path) -> Recipe:
        return Recipe(
            members,
            "covington",
            self.plan.config(self.build.device),
            self.plan.epochs,
            models / BEST,
            preset="best",
            seed=SEED,
            sampling=partial(Passes.of, balance=self.plan.balance),
            encoder=self._encoder,
            settings={"balance": self.plan.balance},
            provenance={"built_by": f"scripts/build-models --device {self.build.device} {BEST}"},
        )

    def _without_data(self, code: str, files: dict[str, bytes]) -> Record:
        like, segmenter = self.plan.no_data[code].split()
        for name, key in (
            *((TREEBANK_FILE, like), (LABELS_FILE, like)),
            *((TAG_SET_FILE, catalogue.MULTILINGUAL), (CLASSES_FILE, catalogue.MULTILINGUAL)),
        ):
            if data := files.get(f"{key}.{name}"):
                files[f"{code}.{name}"] = data
        data_record = {"words": 0, "licence": "none", "credit": "no treebank of this language was used"}
        provenance = {"segmenter_of": segmenter, "treebank_vector_of": like}
        return Record(
            code, 0, data_record, scripts=catalogue.languages()[code].scripts, provenance=provenance
        )

    @cached_property
    def _encoder(self) -> Pretrained:
        """Its entry for the manifest leaves the export's checksum to `udbox download`."""
        weights, layers = source.Source(self.plan.encoder), self.plan.config(self.build.device).encoder_layers
        folder, _ = store_encoder(self.build.work / BEST, partial(export_encoder, weights, layers))
        checksums = {name: sha256_of(weights.folder / name) for name in hub.FILES}
        entry = {
            "name": self.plan.encoder,
            "revision": weights.revision,
            "layers": layers,
            "source": checksums,
        }
        return Pretrained(folder, entry)

    def _vectors(self) -> VectorCache:
        """They take long, and serve any settings that have the same layers."""
        config = self.plan.config(self.build.device)
        folder = self.build.work / f"vectors-{config.encoder_layers}{'-mixed' * config.layer_mix}"
        folder.mkdir(exist_ok=True)
        return VectorCache(self._encoder.folder, Checkpoints(folder), self.build.progress, config.layer_mix)

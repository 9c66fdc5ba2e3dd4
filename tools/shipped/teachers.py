"""The recipes of the teachers: one network on a pretrained encoder for the treebanks of each licence."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from shipped.build import SEED, Build
from shipped.plan import NO_TREEBANK, first_words, neutral
from udbox.bundle.encoders import CHECK_FILE
from udbox.bundle.manifest import PACKED_SUFFIX
from udbox.bundle.manifest import Member as Record
from udbox.bundle.writing import write_bundle
from udbox.encoders.bilstm import TREEBANK_FILE
from udbox.features.stored import Stored, Words
from udbox.features.training_data import LemmaWords, Source, own_sentences
from udbox.nn.runtime.pretrained.check import check_file
from udbox.nn.training.pretrained import source
from udbox.parsers.label_rules import LABELS_FILE
from udbox.routing.registry import COMPONENT_FILES
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import CLASSES_FILE, TAG_SET_FILE
from udbox.task import catalogue
from udbox.task.catalogue import MULTILINGUAL
from udbox.training.assembler import PACKED, Assembler
from udbox.training.checkpoints import Checkpoints
from udbox.training.download import download
from udbox.training.footprint import measure_footprint
from udbox.training.pretrained import VectorCache
from udbox.training.recipe import Member, Recipe
from udbox.training.sampling import Passes

_NEUTRAL_WORDS = 400  # of each treebank, for the languages that have none


@dataclass(frozen=True)
class TeacherBuild:
    build: Build
    name: str

    def bundle(self, models: Path) -> None:
        """Its footprint is measured with the segmenters of the small bundles in `models`."""
        build, whole = self.build, self.members()
        recipe = self.recipe(whole, models)
        trained = build.trained(recipe, self.vectors())

        # The network saw a sample, but the lemmatiser and the label rules take the whole training set.
        assembler = Assembler(replace(recipe, members=whole), trained, build.progress)
        files, records, links = assembler.files, {}, dict[str, str]()
        for member, sample in zip(whole, recipe.members, strict=False):
            if not member.is_auxiliary:
                tag_set = TagSet.from_json(files[member.stored(TAG_SET_FILE)])
                files[member.stored(TAG_SET_FILE)] = _with_tables_of(member, tag_set).to_json()
                provenance = {"segmenter_of": member.key, "network_words": sample.own.words}
                records[member.key] = assembler.finish(replace(member, provenance=provenance))
        no_data = build.plan.teachers[self.name].no_data
        for code, (like, segmenter) in ((code, each.split()) for code, each in no_data.items()):
            records[code] = _without_data(code, like, segmenter)
            for name in (name for name in (TREEBANK_FILE, LABELS_FILE) if f"{like}.{name}" in files):
                files[f"{code}.{name}"] = files[f"{like}.{name}"]
        if no_data:  # they share the tags of no treebank
            first, *others = no_data
            for name, suffix in ((TAG_SET_FILE, PACKED_SUFFIX), (CLASSES_FILE, "")):
                files[f"{first}.{name}"] = files.pop(f"{MULTILINGUAL}.{name}")
                links |= {f"{code}.{name}{suffix}": f"{first}.{name}{suffix}" for code in others}
            del files[f"{MULTILINGUAL}.{TREEBANK_FILE}"]
        manifest = replace(assembler.manifest(records), links=links)
        files[CHECK_FILE] = check_file(self.build.encoder.folder)
        written = write_bundle(recipe.output, manifest, files, COMPONENT_FILES, PACKED)
        weights = source.Source(build.plan.teaching.encoder).folder
        ready, *_ = download(self.name, [models], build.work, weights, build.progress)
        footprint = measure_footprint(ready, next(each.dev for each in whole if each.key == ready.key))
        write_bundle(recipe.output, replace(manifest, footprint=footprint), written.stored_files())

    def recipe(self, whole: list[Member], models: Path) -> Recipe:
        plan, device = self.build.plan, self.build.device
        members, balance = [*map(plan.sampled, whole)], plan.teaching.balance
        if plan.teachers[self.name].no_data:
            latest = max(each.conventions for each in members)
            shares = (first_words(each.own, _NEUTRAL_WORDS) for each in members if each.conventions == latest)
            mixed = Source(Stored.joined(map(neutral, shares)), licence=plan.teachers[self.name].licence)
            members.append(Member(MULTILINGUAL, [mixed], key=MULTILINGUAL))
        return Recipe(
            members,
            "covington",
            plan.teacher_config(self.name, device),
            plan.teachers[self.name].epochs,
            models / self.name,
            preset="best",
            seed=SEED,
            sampling=partial(Passes.of, balance=balance),
            encoder=self.build.encoder,
            settings={"balance": balance},
            provenance={"built_by": f"scripts/build-models --device {device} {self.name}"},
        )

    def members(self) -> list[Member]:
        plan, data = self.build.plan, self.build.data
        others = plan.teachers[self.name].learns_from.split()
        keys = plan.taught_by(self.name, data)
        return [replace(plan.member(key, data), key=key, is_auxiliary=key in others) for key in keys]

    def vectors(self) -> VectorCache:
        """They take long, and serve any teacher that has the same layers."""
        config = self.build.plan.teacher_config(self.name, self.build.device)
        folder = self.build.work / f"vectors-{config.encoder_layers}{'-mixed' * config.layer_mix}"
        folder.mkdir(exist_ok=True)
        return VectorCache(
            self.build.encoder.folder, Checkpoints(folder), self.build.progress, config.layer_mix
        )


def _with_tables_of(member: Member, tag_set: TagSet) -> TagSet:
    tag_set = tag_set.with_lemmas_of(LemmaWords(member.sources))
    tag_set.combine(Words(own_sentences(member.sources, "xpos", "feats")))
    return tag_set


def _without_data(code: str, like: str, segmenter: str) -> Record:
    data = {**NO_TREEBANK, "licence": "none"}
    provenance = {"segmenter_of": segmenter, "treebank_vector_of": like}
    return Record(code, 0, data, scripts=catalogue.languages()[code].scripts, provenance=provenance)

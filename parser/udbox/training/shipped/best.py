"""Building models/best: one network on a pretrained encoder, for every treebank."""

import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from udbox import segmenters
from udbox.bundle.encoders import CHECK_FILE, store_encoder
from udbox.bundle.manifest import Manifest
from udbox.bundle.member import Member
from udbox.bundle.seen import SEEN_FILE, seen_file
from udbox.bundle.writing import write_bundle
from udbox.encoders.bilstm import TREEBANK_FILE
from udbox.nn.runtime.pretrained.check import check_file
from udbox.nn.training.pretrained.export import export_encoder
from udbox.nn.training.pretrained.hub import FILES as SOURCE_FILES
from udbox.nn.training.pretrained.source import Source
from udbox.parsers.label_rules import LABELS_FILE
from udbox.routing.registry import COMPONENT_FILES, models_in
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import CLASSES_FILE, TAG_SET_FILE
from udbox.task import catalogue
from udbox.training.checkpoints import Checkpoints, checkpoints_for
from udbox.training.download import download
from udbox.training.joint.members import PACKED, described, finished
from udbox.training.joint.shared import JointTreebank, train_parser
from udbox.training.loop import Loop
from udbox.training.overrides import settings_of
from udbox.training.sentences import checksum, count_words
from udbox.training.shipped.build import SEED, Build, read_archive, write_archive
from udbox.training.shipped.plan import BestPlan, first_words, neutral
from udbox.training.vector_cache import VectorCache
from udbox.util.output import sha256_of
from udbox.workers.footprint import measure_footprint

NAME = "best"

_NEUTRAL_WORDS = 400  # of each treebank, for the languages that have none


@dataclass(frozen=True)
class BestBuild:
    build: Build
    plan: BestPlan

    def train_networks(self) -> None:
        if (path := self.build.work / f"{NAME}.zip").exists():
            return
        treebanks = [self.plan.sampled(self._treebank(key)) for key in self.build.plan.served]
        shares = [sentence for each in treebanks for sentence in first_words(each.train, _NEUTRAL_WORDS)]
        code = catalogue.MULTILINGUAL
        treebanks.append(JointTreebank(code, code, neutral(copy.deepcopy(shares))))
        config, progress = self.plan.config(self.build.device), self.build.progress
        fingerprint = checksum([repr((self.plan.epochs, self.plan.most_words, config)).encode()])
        with checkpoints_for(path, fingerprint, progress) as saved:
            loop = Loop("covington", config, SEED, True, saved, progress, self.vectors)
            write_archive(path, train_parser(treebanks, loop, self.plan.epochs, self.plan.balance))

    def assemble(self, models: Path) -> None:
        """It serves a treebank only if it beats the small model in `models` on the held-out sentences."""
        small = {
            model.name: model.manifest
            for name in self.build.plan.bundles
            for model in models_in(models / name)
            if model.manifest
        }
        files, manifest = read_archive(self.build.work / f"{NAME}.zip"), self._manifest()
        treebanks, members = [], {}
        for key in self.build.plan.served:
            treebank = self._treebank(key)
            member = self._member(treebank, manifest, files)
            ours, theirs = member.dev_scores.get("LAS"), small[key].dev_las
            is_served = ours > theirs if ours and theirs else treebank.code in self.plan.untested
            self.build.progress.note(f"{key}: LAS {ours}, the small model's {theirs}; served: {is_served}")
            treebanks.append(replace(treebank, is_auxiliary=not is_served))
            if is_served:
                members[key] = replace(member, dev_scores={**member.dev_scores, "small_model_LAS": theirs})
        members |= {code: self._member_without_data(code, files) for code in self.plan.no_data}
        everyone = replace(
            manifest, treebanks=dict.fromkeys([*small, *members], next(iter(members.values())))
        )
        kept = {name: data for name, data in files.items() if everyone.owner_of(name) in (None, *members)}
        kept[CHECK_FILE] = check_file(self.encoder[0])
        kept[SEEN_FILE] = seen_file(each for one in treebanks for each in one.train)
        manifest = described(manifest, treebanks, members)
        trained = write_bundle(models / NAME, manifest, kept, COMPONENT_FILES, PACKED)
        whole = download(
            NAME, [models], self.build.work, Source(self.plan.encoder).folder, self.build.progress
        )
        footprint = measure_footprint(whole, self._treebank(manifest.treebank).dev)
        write_bundle(models / NAME, replace(manifest, footprint=footprint), trained.stored_files())

    def _member(self, treebank: JointTreebank, manifest: Manifest, files: dict[str, bytes]) -> Member:
        """The network saw a sample, but the lemmatiser and the label rules take the whole training set."""
        name, words = treebank.stored(TAG_SET_FILE), [word for each in treebank.train for word in each.words]
        files[name] = TagSet.from_json(files[name]).with_lemmas_of(words).to_json()
        self.vectors.fill(treebank.dev)
        provenance = {
            "segmenter_of": treebank.key,
            "network_words": count_words(self.plan.sampled(treebank).train),
        }
        member = finished(treebank, manifest, files, provenance, self.vectors)
        for name in segmenters.FILES:  # they come from the small model
            files.pop(treebank.stored(name), None)
        return member

    def _member_without_data(self, code: str, files: dict[str, bytes]) -> Member:
        like, segmenter = self.plan.no_data[code].split()
        for name, source in (
            *((TREEBANK_FILE, like), (LABELS_FILE, like)),
            *((TAG_SET_FILE, catalogue.MULTILINGUAL), (CLASSES_FILE, catalogue.MULTILINGUAL)),
        ):
            if data := files.get(f"{source}.{name}"):
                files[f"{code}.{name}"] = data
        data_record = {"words": 0, "licence": "none", "credit": "no treebank of this language was used"}
        provenance = {"segmenter_of": segmenter, "treebank_vector_of": like}
        return Member(
            code, 0, data_record, scripts=catalogue.languages()[code].scripts, provenance=provenance
        )

    def _manifest(self) -> Manifest:
        config, device = self.plan.config(self.build.device), self.build.device
        settings = {"preset": "best", "epochs": self.plan.epochs, "kept_epoch": self.plan.epochs}
        settings |= {**settings_of(config), "balance": self.plan.balance}
        manifest = Manifest(
            "covington", NAME, 0, {}, settings, SEED, {}, tagger="own", encoder=self.encoder[1]
        )
        return replace(manifest, provenance={"built_by": f"scripts/build-models --device {device} {NAME}"})

    def _treebank(self, key: str) -> JointTreebank:
        return self.build.plan.treebank(key, self.build.data, is_alone=False)

    @cached_property
    def encoder(self) -> tuple[Path, dict[str, Any]]:
        """Its folder, and its entry for the manifest, which leaves the checksum to `udbox download`."""
        source, layers = Source(self.plan.encoder), self.plan.config(self.build.device).encoder_layers
        folder, _ = store_encoder(self.build.work / NAME, lambda into: export_encoder(source, layers, into))
        checksums = {name: sha256_of(source.folder / name) for name in SOURCE_FILES}
        return folder, {
            "name": self.plan.encoder,
            "revision": source.revision,
            "layers": layers,
            "source": checksums,
        }

    @cached_property
    def vectors(self) -> VectorCache:
        config = self.plan.config(self.build.device)
        folder = self.build.work / f"vectors-{config.encoder_layers}{'-mixed' * config.layer_mix}"
        folder.mkdir(exist_ok=True)
        return VectorCache(self.encoder[0], Checkpoints(folder), self.build.progress, config.layer_mix)

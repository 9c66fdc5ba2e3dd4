"""From trained networks to a bundle: each member's rules, its scores, and the manifest."""

import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from udbox.bundle.encoders import ENCODERS_FOLDER
from udbox.bundle.licences import combined_licence
from udbox.bundle.manifest import UDPIPE_FILE, Manifest
from udbox.bundle.manifest import Member as Record
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE, count_seen, notable_share, seen_file
from udbox.bundle.writing import write_bundle
from udbox.features.stored import Stored
from udbox.features.training_data import LemmaWords, Role, Source
from udbox.formats.sentence import Sentence
from udbox.parsers import files_of, load_parser
from udbox.parsers.label_rules import LABELS_FILE, LabelRules
from udbox.routing.registry import COMPONENT_FILES
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.training.rule_files import rule_files
from udbox.segmenters.word_list import WORD_LIST_FILE
from udbox.taggers.dictionary import DICTIONARY_FILE
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import TAG_SET_FILE
from udbox.task import catalogue
from udbox.training.checkpoints import checkpoints_for
from udbox.training.dictionary import DictionarySource
from udbox.training.footprint import measure_footprint
from udbox.training.held_out import calibration_files, scores_of
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Recipe
from udbox.training.sentences import scripts_of
from udbox.training.settings import settings_of
from udbox.training.trainer import Trained, Trainer
from udbox.training.udpipe_models import loaded
from udbox.util.errors import UdboxError
from udbox.util.sizes import format_size

PACKED = ("tags.json", "lexicon.json", "labels.json", "prefixes.json", TREEBANK_FILE, DICTIONARY_FILE)

_LABEL_RULE_WORDS = 5000  # fewer do not show what a treebank never does


def build(recipe: Recipe, progress: Progress) -> Bundle:
    with checkpoints_for(recipe.output, recipe.fingerprint(), progress) as checkpoints:
        return Assembler(recipe, Trainer(recipe, checkpoints, progress).train(), progress).write()


class Assembler:
    def __init__(self, recipe: Recipe, trained: Trained, progress: Progress) -> None:
        self._recipe, self._trained, self._progress = recipe, trained, progress
        gold = (source for each in recipe.members for source in each.learnt)
        seen = Stored.joined(source.sentences for source in gold if source.role != Role.MODEL_LABELLED)
        self._seen_by_base = recipe.base.read(SEEN_FILE) if recipe.base else None
        self.files = {**trained.files, SEEN_FILE: seen_file(seen, self._seen_by_base)}

    def write(self) -> Bundle:
        recipe, files = self._recipe, self.files
        manifest = self.manifest({member.key: self.finish(member) for member in recipe.served})
        if not any(name.endswith(TREEBANK_FILE) for name in files):
            files.pop(NETWORK_FILE, None)
        # The treebank that the folder is named after keeps the path of `--udpipe models/en/udpipe.model`.
        if f"{recipe.output.name}.{UDPIPE_FILE}" in files:
            files[UDPIPE_FILE] = files.pop(f"{recipe.output.name}.{UDPIPE_FILE}")
        manifest = replace(manifest, links=shared_word_lists(files))
        # Nearly all of a worker's memory is what the members share, so one measurement serves for all.
        footprint = self._footprint(manifest)
        members = {key: replace(each, footprint=footprint) for key, each in manifest.treebanks.items()}
        manifest = replace(manifest, footprint=footprint, treebanks=members)
        return write_bundle(recipe.output, manifest, files, COMPONENT_FILES, PACKED * recipe.packed)

    def finish(self, member: Member) -> Record:
        """Add a member's own files to `files`, and score it with them."""
        recipe, own = self._recipe, member.view(self.files)
        added, provenance = segmenter_files(recipe, member, own, self._progress)
        self.files.pop(member.stored(TREEBANK_FILE), None)  # it is among those added, if it helps
        if WORD_LIST_FILE in own and WORD_LIST_FILE not in added:
            self._progress.note("the word list is left out, as the segmenter gains nothing by it")
            del self.files[member.stored(WORD_LIST_FILE)]
        if (
            recipe.has_rules
            and LABELS_FILE in files_of(recipe.parser)
            and member.own.words >= _LABEL_RULE_WORDS
        ):
            added[LABELS_FILE] = LabelRules.collect(member.own).to_json()
        if (source := member.dictionary) and (data := self._dictionary_file(member, source, own)):
            added[DICTIONARY_FILE] = data
            licences = [*member.other_licences, source.licence]
            member = replace(
                member, other_licences=licences, record={**member.record, "dictionary": source.record}
            )
        (dev, is_tagged), scores = self._trained.as_read(recipe, member), self._trained.scores
        if dev:
            parser = load_parser(
                recipe.parser, own | added, lambda: loaded(own[UDPIPE_FILE]), self._trained.context
            )
            added |= calibration_files(parser, dev) if recipe.has_rules else {}
            scores = scores_of(parser, dev, recipe.tagger == "own")
        self.files |= {member.stored(name): data for name, data in added.items()}
        if options := self._trained.udpipe.get(member.key):
            provenance["udpipe"] = options
        return Record(
            member.code,
            len(member.own),
            _training_data(member),
            self._dev_scores(member, scores, is_tagged) if scores else {},
            member.conventions,
            scripts_of(member.own),
            provenance={**member.provenance, **provenance},
        )

    def manifest(self, records: Mapping[str, Record]) -> Manifest:
        """`records` are those of the members that the bundle serves, by key."""
        recipe, first = self._recipe, next(iter(records.values()))
        settings = {"preset": recipe.preset, "epochs": recipe.epochs, "kept_epoch": self._trained.epoch}
        if recipe.epochs:
            settings |= settings_of(recipe.config)
        settings |= {"second_stage_epochs": recipe.second_stage_epochs, **recipe.settings}
        manifest = Manifest(
            parser=recipe.parser,
            treebank=next(iter(records)),
            train_sentences=sum(len(member.own) for member in recipe.members),
            training_data=_shared_data(recipe, records),
            settings=settings,
            seed=recipe.seed,
            dev_scores={},
            tagger=recipe.tagger,
            encoder=dict(recipe.encoder.entry) if recipe.encoder else {},
            provenance=dict(recipe.provenance),
        )
        if "" not in records:
            return replace(manifest, treebanks=dict(records))
        return replace(
            manifest,
            treebank=first.treebank,
            train_sentences=first.train_sentences or _published_size(recipe),
            training_data=first.training_data,
            dev_scores=first.dev_scores,
            conventions=first.conventions,
            scripts=first.scripts,
            provenance={**recipe.provenance, **first.provenance},
        )

    def _dictionary_file(self, member: Member, source: DictionarySource, own: Mapping[str, bytes]) -> bytes:
        words = LemmaWords(member.sources)
        dictionary = source.beside(TagSet.from_json(own[TAG_SET_FILE]).lemmatiser.tables, words)
        tags = ", ".join(sorted(dictionary.tags))
        verdict = f"is used for {tags}" if tags else "is left out: its lemmas are not the treebank's"
        self._progress.note(f"{source.record['name']} {verdict}")
        return dictionary.to_json() if tags else b""

    def _dev_scores(self, member: Member, scores: Mapping[str, float], is_tagged: bool) -> dict[str, Any]:
        measured_on = f"{self._recipe.held_out_name}, gold words, {'predicted' if is_tagged else 'gold'} tags"
        if self._seen_by_base and notable_share(*count_seen(self._seen_by_base, member.dev or member.own)):
            measured_on += "; too high, as the base was trained on these sentences"
        elif any(source.record.get("teacher", {}).get("saw_held_out") for source in member.sources):
            measured_on += "; too high, as the teacher was trained on these sentences"
        if member.key:
            self._progress.note(f"{member.key}: LAS {scores['LAS']:.2f} ({measured_on})")
        words = {"words": member.dev.words} if member.dev else {}
        return {**scores, **words, "gold_tags": not is_tagged, "measured_on": measured_on}

    def _footprint(self, manifest: Manifest) -> dict[str, int]:
        recipe, first = self._recipe, self._recipe.served[0]
        sample = first.dev or Stored.joined(source.sentences for source in first.sources)
        try:
            with tempfile.TemporaryDirectory() as folder:
                if recipe.encoder:
                    Path(folder, ENCODERS_FOLDER).symlink_to(recipe.encoder.folder.absolute().parent)
                bundle = write_bundle(
                    Path(folder, "bundle"), manifest, self.files, (), PACKED * recipe.packed
                )
                footprint = measure_footprint(bundle, sample or [Sentence.from_forms(["word"] * 20 + ["."])])
        except (UdboxError, OSError) as error:  # no reason to lose the training
            self._progress.note(f"the bundle records no footprint: {error}")
            return {}
        self._progress.note(f"a worker needs about {format_size(max(footprint.values()))} for this model")
        return footprint


def shared_word_lists(files: dict[str, bytes]) -> dict[str, str]:
    """Takes each that repeats another out of `files`, and gives the links that stand for them."""
    lists = [name for name in files if name.endswith(WORD_LIST_FILE)]
    first = {files[name]: name for name in reversed(lists)}
    return {name: first[files.pop(name)] for name in lists if first[files[name]] != name}


def segmenter_files(
    recipe: Recipe, member: Member, own: Mapping[str, bytes], progress: Progress
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Those beside UDPipe's model, and what the manifest says of them. `own` is the member's view."""
    if member.kept is not None or UDPIPE_FILE not in own:
        return dict(member.kept or {}), {}
    language, dev = catalogue.language_of(member.code), list(member.dev)
    files, record = rule_files(
        own[UDPIPE_FILE], own, member.text, dev, recipe.has_rules, language, recipe.relatives(member)
    )
    for part, (before, after) in record.get("second_stage", {}).get("dev_f1_without_and_with", {}).items():
        verdict = f"{after:.2f}" if after > before else "no better"
        progress.note(f"{part}: dev F1 {before:.2f} with UDPipe alone, {verdict} with the second stage")
    return files, record


def _training_data(member: Member) -> dict[str, Any]:
    def listed(*roles: Role) -> list[dict[str, Any]]:
        return [_entry(each) for each in member.sources if each.role in roles and each.record]

    lists = {"files": listed(Role.GOLD), "sources": listed(Role.MODEL_LABELLED, Role.BORROWED)}
    data = {"words": member.own.words, "licence": member.licence, "credit": "not stated", **member.record}
    return data | {name: entries for name, entries in lists.items() if entries}


def _entry(source: Source) -> dict[str, Any]:
    sentences = source.sentences
    facts = {"role": str(source.role), "sentences": len(sentences), "words": sentences.words}
    facts |= {"weight": round(source.weight, 3), "licence": source.licence, "sha256": sentences.checksum}
    return {**source.record, **facts}


def _shared_data(recipe: Recipe, served: Mapping[str, Record]) -> dict[str, Any]:
    others = [
        {"treebank": each.key, **_training_data(each)} for each in recipe.members if each.key not in served
    ]
    licences = [str(each.training_data["licence"]) for each in served.values() if each.train_sentences]
    return {
        "words": sum(member.own.words for member in recipe.members),
        "licence": combined_licence([*(member.licence for member in recipe.members), *licences]),
        "credit": "the makers of the treebanks that this file names",
        **({"sources": others} if others else {}),
    }


def _published_size(recipe: Recipe) -> int:
    """A published parser that is only wrapped was trained on its whole treebank."""
    known = None if recipe.epochs else catalogue.find(recipe.members[0].code)
    return (known and known.train_sentences) or 0

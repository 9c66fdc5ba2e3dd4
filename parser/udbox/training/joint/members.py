"""From shared networks to a bundle: each treebank's own files, its scores, and the manifest."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from udbox.bundle.encoders import ENCODERS_FOLDER
from udbox.bundle.manifest import UDPIPE_FILE, Manifest
from udbox.bundle.member import Member
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE, seen_file
from udbox.bundle.writing import write_bundle
from udbox.nn.runtime.pretrained.context import Context
from udbox.parsers import load_parser
from udbox.routing.registry import COMPONENT_FILES
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.training.rule_files import rule_files
from udbox.training.finishing import finishing_files
from udbox.training.joint.shared import JointTreebank
from udbox.training.licences import strictest_licence
from udbox.training.loop import scores_of
from udbox.training.progress import Progress
from udbox.training.sentences import count_words, scripts_of
from udbox.workers.footprint import measure_footprint

MEASURED_ON = "held-out sentences, gold words, predicted tags"

PACKED = ("tags.json", "lexicon.json", "labels.json", "prefixes.json", TREEBANK_FILE)


def write_joint_bundle(
    output: Path,
    manifest: Manifest,
    treebanks: Sequence[JointTreebank],
    shared: Mapping[str, bytes],
    udpipe_of: Callable[[JointTreebank], tuple[bytes, Mapping[str, object]]],
    progress: Progress,
    context: Context | None = None,
    packed: Sequence[str] = PACKED,
) -> Bundle:
    """`udpipe_of` gives a treebank's UDPipe model and its provenance. The first treebank is the default."""
    files, members = {**shared, SEEN_FILE: seen_file(each for one in treebanks for each in one.train)}, {}
    served = [each for each in treebanks if not each.is_auxiliary]
    for treebank in served:
        udpipe, provenance = udpipe_of(treebank)
        # The treebank that the folder is named after keeps the path of `--udpipe models/en/udpipe.model`.
        files[UDPIPE_FILE if treebank.key == output.name else treebank.stored(UDPIPE_FILE)] = udpipe
        members[treebank.key] = member = finished(treebank, manifest, files, provenance, context)
        if member.dev_scores:
            progress.note(
                f"{treebank.key or treebank.code}: LAS {member.dev_scores['LAS']:.2f} ({MEASURED_ON})"
            )
    if not any(name.endswith(TREEBANK_FILE) for name in files):
        files.pop(NETWORK_FILE, None)
    manifest = described(manifest, treebanks, members)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ENCODERS_FOLDER).symlink_to(output.absolute().parent / ENCODERS_FOLDER)
        # Nearly all of a worker's memory is what the treebanks share, so one measurement serves for all.
        bundle = write_bundle(Path(folder, "bundle"), manifest, files, compress=packed)
        footprint = measure_footprint(bundle, served[0].dev or served[0].train)
    members = {key: replace(member, footprint=footprint) for key, member in manifest.treebanks.items()}
    manifest = replace(manifest, footprint=footprint, treebanks=members)
    return write_bundle(output, manifest, files, COMPONENT_FILES, packed)


def finished(
    treebank: JointTreebank,
    manifest: Manifest,
    files: dict[str, bytes],
    provenance: Mapping[str, object],
    context: Context | None,
) -> Member:
    """Settles the treebank's own entries of `files`."""
    own, provenance = treebank.view(files), dict(provenance)
    files.pop(treebank.stored(TREEBANK_FILE), None)
    known = scripts_of(treebank.train) if manifest.is_multilingual else None
    added, record = rule_files(own[UDPIPE_FILE], own, treebank.train, treebank.dev, known_scripts=known)
    provenance |= record
    added |= finishing_files(manifest.parser, own, treebank.train, treebank.dev, context)
    files |= {treebank.stored(name): data for name, data in added.items()}
    scores: dict[str, object] = {}
    if treebank.dev:
        found = scores_of(load_parser(manifest.parser, own | added, context=context), treebank.dev, tag=True)
        scores = {**found, "words": count_words(treebank.dev), "measured_on": MEASURED_ON}
    data = {"words": count_words(treebank.train), **treebank.training_data}
    scripts = scripts_of(treebank.train)
    return Member(
        treebank.code, len(treebank.train), data, scores, treebank.conventions, scripts, provenance=provenance
    )


def described(manifest: Manifest, treebanks: Sequence[JointTreebank], members: dict[str, Member]) -> Manifest:
    first = next(iter(members.values()))
    if not treebanks[0].key:
        return replace(
            manifest,
            treebank=first.treebank,
            train_sentences=first.train_sentences,
            training_data=first.training_data,
            dev_scores=first.dev_scores,
            scripts=first.scripts,
            provenance={**manifest.provenance, **first.provenance},
        )
    sources = [
        {"treebank": each.key, "words": count_words(each.train), **each.training_data}
        for each in treebanks
        if each.is_auxiliary
    ]
    data = {
        "words": sum(count_words(each.train) for each in treebanks),
        "licence": strictest_licence(
            [str(each.training_data.get("licence", "not stated")) for each in treebanks]
        ),
        "credit": "the makers of the treebanks that this file names",
        **({"sources": sources} if sources else {}),
    }
    sentences = sum(len(each.train) for each in treebanks)
    return replace(
        manifest,
        treebank=next(iter(members)),
        train_sentences=sentences,
        training_data=data,
        treebanks=members,
    )

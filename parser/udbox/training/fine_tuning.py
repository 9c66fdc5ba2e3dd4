"""`udbox train --from`: the settings, the segmenter and the licence that a new bundle takes from its base."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from udbox.bundle.manifest import UDPIPE_FILE, Manifest
from udbox.bundle.reading import Bundle
from udbox.encoders.bilstm import ENCODER_FILE
from udbox.parsers import load_config
from udbox.parsers.protocol import Config
from udbox.segmenters import REFINER_FILES
from udbox.segmenters.exceptions import EXCEPTIONS_FILE
from udbox.segmenters.spacing import SPACING_FILE
from udbox.training.licences import strictest_licence
from udbox.training.overrides import OLD_NAMES, settings_of, with_overrides
from udbox.util.errors import UsageError

SEGMENTER_WORDS = 8000  # with fewer, the base's segmenter is kept

# The settings that give the weights their shapes and their meaning.
_KEPT = (
    *("word_size", "affix_size", "upos_size", "xpos_size", "feats_size", "treebank_size"),
    *("prefixes", "suffixes", "trigrams", "categories", "whole_feats"),
    *("lstm_layers", "lstm_units", "own_tagger", "tagger_units", "move_units", "label_units"),
    *("slots", "distance_features", "slot_dependents", "labelled_moves", "monotonic"),
)
_SCHEDULE = (
    "learning_rate=0.004",
    "training_words=300000",
    "min_epochs=6",
    "max_epochs=30",
    "batches_per_epoch=20",
)


def fine_tuning_config(base: Bundle, parser: str, preset: str, overrides: Sequence[str]) -> Config:
    manifest = base.manifest
    if (parser, preset) != ("covington", "default"):
        raise UsageError(
            "--from takes the parser and its sizes from that model", "leave out --parser and --preset"
        )
    if (
        manifest.parser != parser
        or ENCODER_FILE not in manifest.files
        or manifest.encoder
        or manifest.settings.get("embeddings")
    ):
        remedy = "name a Covington model of format 2 or later, with no pretrained encoder or word vectors"
        raise UsageError("this model cannot be fine-tuned", remedy, base.path)
    for name in (OLD_NAMES.get(name, name) for name, _, _ in (each.partition("=") for each in overrides)):
        if name in _KEPT:
            raise UsageError(f"--from takes {name} from that model", f"leave out --set {name}")
    stored = {"categories": False} | {
        OLD_NAMES.get(name, name): value for name, value in manifest.settings.items()
    }
    default = load_config(parser, preset)
    kept = [f"{name}={stored[name]}" for name in settings_of(default) if name in _KEPT and name in stored]
    return with_overrides(default, [*kept, *_SCHEDULE])


def segmenter_files(base: Bundle) -> dict[str, bytes]:
    if not base.manifest.has_udpipe:
        return {}
    refiner = {name: data for name in REFINER_FILES if (data := base.read(name))}
    return {
        UDPIPE_FILE: base.udpipe_path().read_bytes(),
        **(refiner if len(refiner) == len(REFINER_FILES) else {}),
        **{name: data for name in (EXCEPTIONS_FILE, SPACING_FILE) if (data := base.read(name))},
    }


def with_base(manifest: Manifest, base: Bundle) -> Manifest:
    """The base's licence binds the new bundle too."""
    licence = str(base.whole.training_data.get("licence", "not stated"))
    record: dict[str, Any] = {
        "model": base.name,
        "sha256": base.manifest.files[ENCODER_FILE],
        "licence": licence,
        "credit": base.manifest.training_data.get("credit", "not stated"),
    }
    data = {
        **manifest.training_data,
        "licence": strictest_licence([manifest.training_data["licence"], licence]),
    }
    return replace(
        manifest, training_data=data, provenance={**manifest.provenance, "fine_tuned_from": record}
    )

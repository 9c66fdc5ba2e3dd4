"""Turning trained weights into a bundle's files: encoder and tagger in 8 bits, the perceptrons in 32."""

import numpy as np
from numpy.typing import NDArray

from udbox.encoders.bilstm import ENCODER_FILE, TREEBANK_FILE
from udbox.features.lexicon import Lexicon
from udbox.nn.training.quantisation import quantised
from udbox.nn.weights import DIRECTIONS, UNKNOWN, Weights, write_arrays
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.loading import SWITCHES
from udbox.parsers.covington.parser import LEXICON_FILE, MIX_FILE, PERCEPTRONS_FILE
from udbox.parsers.covington.perceptrons import SITUATIONS
from udbox.parsers.covington.training.layout import channels_by_layer, embedding_sizes, first_layers
from udbox.taggers.inventory import Inventory
from udbox.taggers.tag_set import OUTPUTS
from udbox.taggers.tagger import CLASSES_FILE, TAG_SET_FILE, TAGGER_FILE


def export(
    weights: Weights, lexicon: Lexicon, settings: Settings, mix: Weights | None = None
) -> dict[str, bytes]:
    """The files that all treebanks share."""
    projection = np.vstack([weights[name] for name in first_layers(settings)])
    perceptrons = {
        "slots": np.array(settings.slots),
        "monotonic": np.array(settings.monotonic),
        "second_chances": np.array(settings.attach_headless),
        **{name: np.array(True) for name in SWITCHES if getattr(settings, name)},
        # Not a matrix product: BLAS would round it differently from one machine to the next.
        "special": (weights["special"].T[:, None, :] * projection).sum(axis=2),
        "move_situations": weights["move.situations"].T[np.arange(SITUATIONS) * settings.distance_features],
        "move_output": weights["move.output"].T,
        "move_bias": weights["move.bias"],
        "label_hidden_bias": weights["label.hidden_bias"],
        "label_output": weights["label.output"].T,
        "label_bias": weights["label.bias"],
    }
    return {
        ENCODER_FILE: _encoder(weights, projection, settings),
        PERCEPTRONS_FILE: write_arrays(perceptrons),
        LEXICON_FILE: lexicon.to_json(),
        **({TAGGER_FILE: _tagger(weights, settings)} if settings.own_tagger else {}),
        **({MIX_FILE: write_arrays(mix)} if mix else {}),
    }


def export_treebank(weights: Weights, inventory: Inventory | None, key: str, number: int) -> dict[str, bytes]:
    """One treebank's own files: its embedding, its tag set, and its classes' rows in the shared tagger."""
    files = {TAG_SET_FILE: inventory.tag_sets[key].to_json()} if inventory else {}
    if (table := weights.get("embedding.treebank")) is not None:
        files[TREEBANK_FILE] = write_arrays({"vector": table[UNKNOWN] + table[number + 2]})
    if inventory and key:
        files[CLASSES_FILE] = write_arrays(inventory.rows(key), compressed=True)
    return files


def _encoder(weights: Weights, projection: NDArray[np.float32], settings: Settings) -> bytes:
    embedded = [name.removeprefix("embedding.") for name in weights if name.startswith("embedding.")]
    external = weights["embedding.external"].shape[1] if "external" in embedded else 0
    layers = channels_by_layer(settings, list(embedding_sizes(settings, external, "treebank" in embedded)))
    arrays = {
        "channels": np.array([" ".join(each) for each in layers]),
        **quantised("projection", projection),
    }
    for channel in (channel for channel in embedded if channel != "treebank"):
        largest = 2 ** (settings.embedding_bits - 1) - 1
        arrays |= quantised(channel, weights[f"embedding.{channel}"], largest=largest)
    for name in (f"lstm{layer}.{way}" for layer in range(len(layers)) for way in DIRECTIONS):
        arrays |= quantised(f"{name}.input", weights[f"{name}.input"], weights[f"{name}.bias"])
        arrays |= quantised(f"{name}.state", weights[f"{name}.state"])
    return write_arrays(arrays, compressed=settings.embedding_bits < 8)


def _tagger(weights: Weights, settings: Settings) -> bytes:
    arrays = quantised("hidden", weights["tagger.input"], weights["tagger.hidden_bias"])
    for name in OUTPUTS:
        arrays |= quantised(name, weights[f"{name}.output"], weights[f"{name}.bias"])
    return write_arrays(arrays, compressed=settings.embedding_bits < 8)

"""Turning trained weights into a bundle's files: encoder and tagger in 8 bits, the perceptrons in 32."""

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import Lexicon
from udbox.nn.runtime.encoder import DIRECTIONS, ENCODER_FILE
from udbox.nn.training.quantisation import quantised
from udbox.nn.weights import Weights, write_arrays
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.parser import LEXICON_FILE, MIX_FILE, PERCEPTRONS_FILE
from udbox.parsers.covington.perceptrons import SITUATIONS
from udbox.parsers.covington.training.layout import channels_by_layer
from udbox.taggers.tag_set import OUTPUTS, TagSet
from udbox.taggers.tagger import TAG_SET_FILE, TAGGER_FILE


def export(
    weights: Weights, lexicon: Lexicon, tag_set: TagSet | None, settings: Settings, mix: Weights | None = None
) -> dict[str, bytes]:
    projection = np.vstack([weights["move.input"], weights["label.head"], weights["label.dependent"]])
    perceptrons = {
        "slots": np.array(settings.slots),
        "monotonic": np.array(settings.monotonic),
        "second_chances": np.array(settings.attach_headless),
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
        **({TAGGER_FILE: _tagger(weights), TAG_SET_FILE: tag_set.to_json()} if tag_set else {}),
        **({MIX_FILE: write_arrays(mix)} if mix else {}),
    }


def _encoder(weights: Weights, projection: NDArray[np.float32], settings: Settings) -> bytes:
    embedded = [name.removeprefix("embedding.") for name in weights if name.startswith("embedding.")]
    layers = channels_by_layer(settings, embedded + ["context"] * bool(settings.encoder_layers))
    arrays = {
        "channels": np.array([" ".join(each) for each in layers]),
        **quantised("projection", projection),
    }
    for channel in embedded:
        arrays |= quantised(channel, weights[f"embedding.{channel}"], largest=127)
    for name in (f"lstm{layer}.{way}" for layer in range(len(layers)) for way in DIRECTIONS):
        arrays |= quantised(f"{name}.input", weights[f"{name}.input"], weights[f"{name}.bias"])
        arrays |= quantised(f"{name}.state", weights[f"{name}.state"])
    return write_arrays(arrays)


def _tagger(weights: Weights) -> bytes:
    arrays = quantised("hidden", weights["tagger.input"], weights["tagger.hidden_bias"])
    for name in OUTPUTS:
        arrays |= quantised(name, weights[f"{name}.output"], weights[f"{name}.bias"])
    return write_arrays(arrays)

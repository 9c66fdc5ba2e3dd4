"""A bundle's files as weights again, to fine-tune from."""

from collections.abc import Mapping

import numpy as np

from udbox.encoders.bilstm import ENCODER_FILE, TREEBANK_FILE
from udbox.nn.weights import UNKNOWN, Arrays, Floats, Weights, read_arrays
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.parser import PERCEPTRONS_FILE
from udbox.parsers.covington.training.layout import first_layers
from udbox.taggers.inventory import Inventory
from udbox.taggers.tag_set import OUTPUTS, TagSet
from udbox.taggers.tagger import CLASSES_FILE, TAG_SET_FILE, TAGGER_FILE


def starting_weights(
    fresh: Weights, files: Mapping[str, bytes], inventory: Inventory | None, settings: Settings
) -> Weights:
    """`fresh` has the shapes, and the values for new classes. A new word or tag starts as the unknown one."""
    encoder, perceptrons = read_arrays(files[ENCODER_FILE]), read_arrays(files[PERCEPTRONS_FILE])
    weights = dict(fresh)
    for name, values in fresh.items():
        if name == "embedding.treebank":
            weights[name] = np.zeros_like(values)
            weights[name][UNKNOWN] = read_arrays(files[TREEBANK_FILE])["vector"]
        elif name.startswith("embedding."):
            known = _matrix(encoder, name.removeprefix("embedding."))
            weights[name] = np.vstack([known, np.tile(known[UNKNOWN], (len(values) - len(known), 1))])
        elif name.startswith("lstm"):
            is_bias = name.endswith(".bias")
            weights[name] = (
                encoder[name.replace(".bias", ".input.bias")] if is_bias else _matrix(encoder, name)
            )

    projection = _matrix(encoder, "projection")
    names = first_layers(settings)
    ends = np.cumsum([len(fresh[name]) for name in names[:-1]])
    weights.update(zip(names, np.split(projection, ends), strict=True))
    # The bundle has the two special nodes only after the projection.
    weights["special"] = np.linalg.lstsq(projection, perceptrons["special"].T, rcond=None)[0]
    for name in (
        "move.situations",
        "move.output",
        "move.bias",
        "label.hidden_bias",
        "label.output",
        "label.bias",
    ):
        known = perceptrons[name.replace(".", "_")].T
        weights[name] = np.concatenate([known, fresh[name][len(known) :]])
    return weights | (_tagger(fresh, files, inventory) if inventory else {})


def _tagger(fresh: Weights, files: Mapping[str, bytes], inventory: Inventory) -> Weights:
    arrays, classes = read_arrays(files[TAGGER_FILE]), TagSet.from_json(files[TAG_SET_FILE]).classes
    rows = read_arrays(files[CLASSES_FILE]) if CLASSES_FILE in files else {}
    weights = {"tagger.input": _matrix(arrays, "hidden"), "tagger.hidden_bias": arrays["hidden.bias"]}
    for output in OUTPUTS:
        matrix, bias = fresh[f"{output}.output"].copy(), fresh[f"{output}.bias"].copy()
        known = _matrix(arrays, output)
        for each, row in zip(classes[output], rows.get(output, range(len(known))), strict=True):
            if (number := inventory.numbers[output].get(each)) is not None:
                matrix[number], bias[number] = known[row], arrays[f"{output}.bias"][row]
        weights |= {f"{output}.output": matrix, f"{output}.bias": bias}
    return weights


def _matrix(arrays: Arrays, name: str) -> Floats:
    return np.asarray(arrays[f"{name}.table"] * arrays[f"{name}.scales"][:, None], np.float32)

"""The files that hold a trained model, and the checks that they pass when they are read."""

from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta

from udbox.features.lexicon_file import Columns, Vocabularies
from udbox.nn.weights import Arrays, Weights, checked
from udbox.parsers import MAX_BEAM
from udbox.parsers.dinn.decisions import Decisions
from udbox.parsers.dinn.projectivity import plain
from udbox.parsers.dinn.scorer import MAX_ROLE_WORDS

DESIGN_FILE = "design.json"
NETWORK_FILE = "network.npz"
TREEBANK_ROW_FILE = "treebank-row.npz"  # where treebanks share a network: what this one adds to each word


_RoleWords = Annotated[int, Meta(ge=1, le=MAX_ROLE_WORDS)]


class Design(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    left_labels: list[str]
    right_labels: list[str]
    stack_words: _RoleWords
    queue_words: _RoleWords
    beam: Annotated[int, Meta(ge=1, le=MAX_BEAM)]
    correctness: bool
    label_rules: bool = False  # whether the search keeps the bundle's

    @property
    def decisions(self) -> Decisions:
        return Decisions(self.left_labels, self.right_labels)

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def from_json(cls, data: bytes) -> "Design":
        design = msgspec.json.decode(data, type=cls)
        for labels in (design.left_labels, design.right_labels):
            msgspec.convert([*map(plain, labels)], Columns)  # a lifted arc's mark is no part of its column
        return design


def checked_weights(arrays: Arrays, design: Design, vocabularies: Vocabularies) -> Weights:
    """Raises ValueError unless they have the shapes that Scorer and Products describe."""
    decisions = len(design.decisions)
    units = len(checked(arrays, "output", np.float32, None, decisions + 1, against=DESIGN_FILE))
    row = (design.stack_words + design.queue_words) * units
    checked(arrays, "empty", np.float32, row, against=DESIGN_FILE)
    checked(arrays, "previous", np.float32, decisions + 1, units)
    checked(arrays, "links", np.float32, 3 * units, units)
    checked(arrays, "output_bias", np.float32, decisions + 1)
    for channel in {name.partition(".")[2] for name in arrays if "." in name}:
        if channel not in vocabularies.sizes:
            raise ValueError(f"it reads {channel!r}, for which {vocabularies.file} has no vocabulary")
        size = vocabularies.sizes[channel]
        table = checked(arrays, f"embedding.{channel}", np.float32, size, None, against=vocabularies.file)
        checked(arrays, f"roles.{channel}", np.float32, table.shape[1], row)
    return arrays

"""A SentencePiece vocabulary in little memory.

`tokenizers` makes a trie of it, which for XLM-R's 250,000 subwords takes 400 MiB. So here it only normalises
a word, and the search for the likeliest subwords is ours.
"""

import json
import re
from typing import Any

from udbox.nn.runtime.pretrained.pieces import Pieces

_SPACE = "\u2581".encode()
_BYTES = [f"<0x{byte:02X}>" for byte in range(256)]
_BYTE_SCORE = 100.0  # so high that text which looks like one of those names is still spelt letter by letter
_BEFORE_VOCABULARY = re.compile(rb'"vocab"\s*:\s*(?=\[)')  # other kinds of model have an object there


class Unigram:
    def __init__(self, design: dict[str, Any], pieces: Pieces) -> None:
        """`design` is the rest of what tokenizer.json holds."""
        self.pieces, self._unknown = pieces, design["model"]["unk_id"]
        bytes_alone = [[name, _BYTE_SCORE] for name in [*_BYTES, "<unk>"]]
        spelling = {"type": "Unigram", "unk_id": len(_BYTES), "vocab": bytes_alone, "byte_fallback": True}
        # The same tokenizer, but its ids are the bytes of the normalised text.
        self.speller_json = json.dumps({**design, "added_tokens": [], "model": spelling})

    def encode(self, spelt: list[int]) -> list[int]:
        """From the speller's ids to subwords."""
        first, *others = bytes(spelt).split(_SPACE)
        words = [first, *(_SPACE + word for word in others)]
        return [number for word in words for number in self.pieces.likeliest(word, self._unknown)]


def read_unigram(tokenizer_json: bytes) -> Unigram | None:
    """None unless the subwords are SentencePiece's usual ones, each within a word."""
    if not (before := _BEFORE_VOCABULARY.search(tokenizer_json)):
        return None
    pieces = Pieces(tokenizer_json, before.end())
    design = json.loads(tokenizer_json[: before.end()] + b"[]" + tokenizer_json[pieces.end :])
    model, splitting = design["model"], design.get("pre_tokenizer") or {}
    steps = splitting.get("pretokenizers", [splitting])
    is_usual = (
        model.get("vocab") == []
        and isinstance(model.get("unk_id"), int)
        and 0 <= model["unk_id"] < pieces.count
        and not model.get("byte_fallback")
        and [step.get("type") for step in steps] in (["Metaspace"], ["WhitespaceSplit", "Metaspace"])
        and (steps[-1].get("split", True), steps[-1]["replacement"]) == (True, _SPACE.decode())
        and all(token["special"] and token["id"] < pieces.count for token in design["added_tokens"])
    )
    return Unigram(design, pieces) if is_usual else None

"""A SentencePiece vocabulary in little memory.

`tokenizers` makes a trie of it, which for XLM-R's 250,000 subwords takes 400 MiB. So here it only normalises
a word, and the search for the likeliest subwords is ours.
"""

import json
from array import array
from typing import Any

_SPACE = "\u2581"
_UNKNOWN_PENALTY = 10.0  # below the lowest score, as in SentencePiece
_BYTES = [f"<0x{byte:02X}>" for byte in range(256)]


class Unigram:
    def __init__(self, design: dict[str, Any]) -> None:
        """`design` is what tokenizer.json holds."""
        model = design["model"]
        self.numbers = {piece: number for number, (piece, _) in enumerate(model["vocab"])}
        self.count = len(model["vocab"])
        self._scores = array("d", [score for _, score in model["vocab"]])
        self._unknown, self._unknown_score = model["unk_id"], min(self._scores) - _UNKNOWN_PENALTY
        self._longest = max(map(len, self.numbers))
        # With scores so high, text that looks like one of these names is still spelt letter by letter.
        bytes_alone = [[name, 10 * _UNKNOWN_PENALTY] for name in [*_BYTES, "<unk>"]]
        spelling = {"type": "Unigram", "unk_id": len(_BYTES), "vocab": bytes_alone, "byte_fallback": True}
        # The same tokenizer, but its ids are the bytes of the normalised text.
        self.speller_json = json.dumps({**design, "added_tokens": [], "model": spelling})

    @staticmethod
    def suits(design: dict[str, Any]) -> bool:
        """Whether the subwords are SentencePiece's usual ones, each within a word."""
        model, splitting = design["model"], design.get("pre_tokenizer") or {}
        steps = splitting.get("pretokenizers", [splitting])
        return (
            isinstance(model.get("unk_id"), int)
            and not model.get("byte_fallback")
            and [step.get("type") for step in steps] in (["Metaspace"], ["WhitespaceSplit", "Metaspace"])
            and (steps[-1].get("split", True), steps[-1]["replacement"]) == (True, _SPACE)
            and all(
                token["special"] and token["id"] < len(model["vocab"]) for token in design["added_tokens"]
            )
        )

    def encode(self, spelt: list[int]) -> list[int]:
        """From the speller's ids to subwords."""
        first, *others = bytes(spelt).decode().split(_SPACE)
        words = [first, *(_SPACE + word for word in others)]
        return [number for word in words for number in self._likeliest(word)]

    def _likeliest(self, word: str) -> list[int]:
        """Viterbi's search. Of equals it keeps the longer last subword, and it joins unknown letters."""
        best = [
            (0.0, 0, 0),
            *[(-float("inf"), 0, 0)] * len(word),
        ]  # by end: score, last subword's start and id
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                number = self.numbers.get(word[start:end])
                if number is not None or end == start + 1:
                    score = best[start][0] + (self._unknown_score if number is None else self._scores[number])
                    if score > best[end][0]:
                        best[end] = score, start, self._unknown if number is None else number
        backwards: list[int] = []
        end = len(word)
        while end:
            _, end, number = best[end]
            if number != self._unknown or backwards[-1:] != [number]:
                backwards.append(number)
        return backwards[::-1]

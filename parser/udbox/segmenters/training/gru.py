"""Training the networks of many UDPipe tokenizers at once. UDPipe needs minutes for each."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import regex
from numpy.typing import NDArray

from udbox.features.respelling import respelt
from udbox.formats.sentence import Sentence
from udbox.nn.training.backend import Backend, Optimiser, Value
from udbox.nn.training.devices import new_backend
from udbox.nn.weights import Arrays, Floats, Ids
from udbox.segmenters.refiner_features import UNSPACED_LETTERS, units_of
from udbox.segmenters.training.refiner_examples import starts_paragraph
from udbox.segmenters.training.udpipe_weights import unknown_character

SEGMENT = 50  # characters, as UDPipe reads them
_COPIES = 4  # of the text as typed, each in another order, beside one respelt
_BATCH, _LEARNING_RATE = 32, 0.02
_STEPS = 16  # in a unit of an embedding: coarse values compress well
_SPACED_LETTER = regex.compile(rf"(?![{UNSPACED_LETTERS}])[\p{{Lo}}\p{{M}}]")
_END_OF_TOKEN, _END_OF_SENTENCE = 1, 2
_GATES = ("candidate", "reset", "update")  # in UDPipe's order


@dataclass(frozen=True)
class Text:
    characters: NDArray[np.int32]  # the code point of each embedding
    unknown: NDArray[np.int32]  # for each, the embedding that stands for unseen ones of its category
    rarity: NDArray[np.float32]  # for each, how often to use that one in its place
    is_spaced_letter: NDArray[np.bool_]  # for each: of a script with spaces between words, and no capitals
    ids: NDArray[np.int32]
    outcomes: NDArray[np.int8]
    unseen_script_share: float  # of the segments, in which all such letters are hidden


def encoded(sentences: Sequence[Sentence], seed: int, unseen_script_share: float = 0) -> Text:
    random = np.random.default_rng(seed)
    typed, copies = _labelled(sentences), _labelled(respelt(sentences, seed))
    parts = [
        *typed,
        *copies,
        *(typed[at] for _ in range(_COPIES - 1) for at in random.permutation(len(typed))),
    ]
    codes = np.frombuffer("".join(text for text, _ in parts).encode("utf-32-le"), np.int32)
    seen, ids, counts = np.unique(codes, return_inverse=True, return_counts=True)
    substitutes = [unknown_character(unicodedata.category(chr(code))) for code in seen.tolist()]
    extra, unknown = np.unique(substitutes, return_inverse=True)
    return Text(
        np.concatenate([seen, extra]).astype(np.int32),
        np.pad(unknown + len(seen), (0, len(extra))).astype(np.int32),
        np.pad(1 / (1 + counts / _COPIES) + 0.002 * (seen != ord(" ")), (0, len(extra))).astype(np.float32),
        np.pad([bool(_SPACED_LETTER.match(chr(code))) for code in seen.tolist()], (0, len(extra))),
        ids.astype(np.int32),
        np.frombuffer(b"".join(outcomes for _, outcomes in parts), np.int8),
        unseen_script_share,
    )


def _labelled(sentences: Sequence[Sentence]) -> list[tuple[str, bytes]]:
    """Each sentence's text, and what ends at each of its characters."""
    labelled = []
    for sentence, is_last in zip(sentences, [*map(starts_paragraph, sentences[1:]), False], strict=True):
        units, text, outcomes = units_of([sentence], False), "", bytearray()
        for form, spaced, ends in zip(units.forms, units.spaced, units.ends_sentence, strict=True):
            # As in UDPipe's own training, the end of a paragraph teaches nothing about a plain space.
            gap = "\n" if ends and is_last else " " * spaced
            text += form + gap
            outcomes += bytes(
                [*[0] * (len(form) - 1), _END_OF_SENTENCE if ends else _END_OF_TOKEN, *[0] * len(gap)]
            )
        labelled.append((text, bytes(outcomes)))
    return labelled


def train_tokenizers(texts: Sequence[Text], size: int, steps: int, seed: int, device: str) -> list[Arrays]:
    """Each text's weights, for `udpipe_weights.with_weights`. The networks share nothing but their steps."""
    random = np.random.default_rng(seed)
    ops, groups = new_backend(device, random), 2 * len(texts)  # a GRU for each direction and text
    bounds = np.cumsum([0, *(len(text.characters) for text in texts)])
    ops.add("table", size, bounds[-1], scale=0.5)
    for name, outputs, inputs in [*((gate, size, 2 * size) for gate in _GATES), ("output", 3, size)]:
        ops.add(name, outputs, groups * inputs, scale=(3 / size) ** 0.5)
        ops.add(f"{name}.bias", outputs, groups, scale=0)
    ops.start_training(Optimiser(beta_2=0.98, clip=0))
    for step in range(steps):
        segments = [_segments(text, random) for text in texts]
        ids = np.hstack([own + first for (own, _), first in zip(segments, bounds, strict=False)])
        wanted = np.hstack([outcomes for _, outcomes in segments])
        loss = ops.class_loss(_scores(ops, ids, groups, size), wanted.ravel())
        ops.step([loss], _BATCH, _LEARNING_RATE * min((step + 1) / 30, 1.02 - step / steps))

    def by_group(name: str) -> Floats:
        """[groups, inputs, outputs]"""
        return np.stack(np.split(ops.get(name).T, groups))

    from_input, from_state = np.split(np.dstack([by_group(gate) for gate in _GATES]), 2, axis=1)
    weights = {
        "input": from_input,
        "bias": np.dstack([by_group(f"{gate}.bias") for gate in _GATES]),
        "state": from_state[..., :size],
        "gates": from_state[..., size:],
        "output": by_group("output"),
        "output_bias": by_group("output.bias"),
    }
    tables = np.split(np.round(ops.get("table").T * _STEPS) / _STEPS, bounds[1:-1])
    return [
        {
            "characters": text.characters,
            "table": tables[number].astype(np.float16),
            **{name: values[number :: len(texts)].astype(np.float16) for name, values in weights.items()},
        }
        for number, text in enumerate(texts)
    ]


def _segments(text: Text, random: np.random.Generator) -> tuple[Ids, Ids]:
    """The ids and the outcomes of a batch: [SEGMENT, _BATCH]."""
    places = random.integers(len(text.ids) - SEGMENT, size=_BATCH) + np.arange(SEGMENT)[:, None]
    ids = text.ids[places]
    is_hidden = random.random(ids.shape) < text.rarity[ids]
    # A script that was never seen most likely has spaces, though most rare letters are Chinese.
    is_hidden |= text.is_spaced_letter[ids] & (random.random(_BATCH) < text.unseen_script_share)
    return np.where(is_hidden, text.unknown[ids], ids), text.outcomes[places].astype(np.int32)


def _scores(ops: Backend, ids: Ids, groups: int, size: int) -> Value:
    """UDPipe's two GRUs, side by side. ids: [SEGMENT, texts * _BATCH]."""
    ops.new_graph()
    both = np.hstack([ids, ids[::-1]])
    rows, owners = both.shape[1], np.repeat(np.arange(groups), _BATCH)
    biases = {name: ops.select(ops.columns_of(f"{name}.bias"), owners) for name in (*_GATES, "output")}

    def layer(name: str, inputs: Value) -> Value:
        return ops.grouped_linear(name, inputs, groups, biases[name])

    state, scores = ops.given(np.zeros((rows, size), np.float32)), []
    for embedded in ops.split(ops.select(ops.columns_of("table"), both.ravel()), [rows] * SEGMENT):
        inputs = ops.side_by_side([embedded, state])
        reset, update = (ops.sigmoid(layer(gate, inputs)) for gate in _GATES[1:])
        candidate = ops.tanh(layer("candidate", ops.side_by_side([embedded, ops.times(reset, state)])))
        state = candidate + ops.times(update, state - candidate)
        scores.append(layer("output", state))
    forward, backward = np.hsplit(np.arange(both.size).reshape(both.shape), 2)
    stacked = ops.stacked(scores)
    return ops.select(stacked, forward.ravel()) + ops.select(stacked, backward[::-1].ravel())

"""Training the networks of many UDPipe tokenizers at once, in PyTorch. UDPipe needs minutes for each."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.features.respelling import respelt
from udbox.formats.sentence import Sentence
from udbox.nn.weights import Arrays
from udbox.segmenters.refiner_features import units_of
from udbox.segmenters.training.refiner_examples import starts_paragraph
from udbox.segmenters.training.udpipe_weights import unknown_character

SEGMENT = 50  # characters, as UDPipe reads them
_COPIES = 4  # of the text as typed, each in another order, beside one respelt
_BATCH, _LEARNING_RATE = 32, 0.02
_END_OF_TOKEN, _END_OF_SENTENCE = 1, 2


@dataclass(frozen=True)
class Text:
    characters: NDArray[np.int32]  # the code point of each embedding
    unknown: NDArray[np.int32]  # for each, the embedding that stands for unseen ones of its category
    rarity: NDArray[np.float32]  # for each, how often to use that one in its place
    ids: NDArray[np.int32]
    outcomes: NDArray[np.int8]


def encoded(sentences: Sequence[Sentence], seed: int) -> Text:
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
        ids.astype(np.int32),
        np.frombuffer(b"".join(outcomes for _, outcomes in parts), np.int8),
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
    import torch

    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_float32_matmul_precision("high")
    count, bounds = len(texts), np.cumsum([0, *(len(text.characters) for text in texts)])

    def joined(name: str, shifted: bool = False) -> Any:
        parts = [
            getattr(text, name) + (int(at) if shifted else 0) for text, at in zip(texts, bounds, strict=False)
        ]
        return torch.from_numpy(np.concatenate(parts)).to(device)

    def uniform(*shape: int, scale: float = (3 / size) ** 0.5) -> Any:
        return ((torch.rand(shape, device=device) * 2 - 1) * scale).requires_grad_()

    ids, unknown, rarity, outcomes = (
        joined("ids", True),
        joined("unknown", True),
        joined("rarity"),
        joined("outcomes"),
    )
    lengths = torch.tensor([[len(text.ids)] for text in texts], device=device)
    starts = lengths.cumsum(0) - lengths
    # Each is [directions * texts, inputs, outputs]. The outputs are the candidate, the reset and the update.
    weights = {
        "input": uniform(2 * count, size, 3 * size),
        "bias": uniform(2 * count, 1, 3 * size, scale=0),
        "state": uniform(2 * count, size, size),
        "gates": uniform(2 * count, size, 2 * size),
        "output": uniform(2 * count, size, 3),
        "output_bias": uniform(2 * count, 1, 3, scale=0),
    }
    table = uniform(int(bounds[-1]), size, scale=0.5)
    optimiser = torch.optim.Adam([table, *weights.values()], betas=(0.9, 0.98), fused=True)
    for step in range(steps):
        first = starts + (torch.rand(count, _BATCH, device=device) * (lengths - SEGMENT)).long()
        places = first[:, None, :] + torch.arange(SEGMENT, device=device)[:, None]
        read = ids[places]
        read = torch.where(torch.rand(read.shape, device=device) < rarity[read], unknown[read], read)
        scores = _scores(table.index_select(0, read.ravel()).view(*read.shape, size), weights)
        wanted = outcomes[places].long()[..., None]
        (-scores.log_softmax(-1).gather(-1, wanted).sum() / _BATCH).backward()
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min((step + 1) / 30, 1.02 - step / steps)
        optimiser.step()
        optimiser.zero_grad()
    found = {name: each.detach().cpu().numpy() for name, each in {**weights, "table": table}.items()}
    return [
        {
            "characters": text.characters,
            "table": found["table"][bounds[number] : bounds[number + 1]].astype(np.float16),
            **{name: found[name][number::count].astype(np.float16) for name in weights},
        }
        for number, text in enumerate(texts)
    ]


def _scores(embedded: Any, weights: dict[str, Any]) -> Any:
    """UDPipe's two GRUs. embedded: [texts, SEGMENT, batch, size]."""
    import torch

    count, _, batch, size = embedded.shape
    both = torch.cat([embedded, embedded.flip(1)]).flatten(1, 2)
    driven = torch.baddbmm(weights["bias"], both, weights["input"]).view(2 * count, SEGMENT, batch, -1)
    state, states = embedded.new_zeros(2 * count, batch, size), []
    for step in driven.unbind(1):
        for_candidate, for_gates = step.split([size, 2 * size], -1)
        reset, update = torch.baddbmm(for_gates, state, weights["gates"]).sigmoid().chunk(2, -1)
        state = torch.lerp(
            torch.baddbmm(for_candidate, reset * state, weights["state"]).tanh(), state, update
        )
        states.append(state)
    hidden = torch.stack(states, 1).flatten(1, 2)
    scores = torch.baddbmm(weights["output_bias"], hidden, weights["output"]).view(
        2, count, SEGMENT, batch, 3
    )
    return scores[0] + scores[1].flip(1)

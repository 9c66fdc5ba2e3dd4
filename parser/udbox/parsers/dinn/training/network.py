"""The network and its losses, for training."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from udbox.encoders.training import grown, served
from udbox.features.lexicon import Lexicon
from udbox.features.training_data import TrainingData
from udbox.nn.training.backend import RULED_OUT, Backend, Value
from udbox.nn.weights import Ids, Weights, read_arrays, write_arrays
from udbox.parsers.dinn.config import Settings
from udbox.parsers.dinn.decisions import Decisions
from udbox.parsers.dinn.files import DESIGN_FILE, NETWORK_FILE, TREEBANK_ROW_FILE, Design
from udbox.parsers.dinn.scorer import Scorer
from udbox.parsers.dinn.training import traces
from udbox.parsers.dinn.transitions import LEFT_ARC, RIGHT_ARC, SHIFT

_LINKS = traces.FIRST_ROLE - traces.FIRST_LINK


class Network:
    def __init__(
        self, ops: Backend, data: TrainingData, lexicon: Lexicon, decisions: Decisions, settings: Settings
    ) -> None:
        self._ops, self._data, self._settings = ops, data, settings
        self._lexicon, self._decisions = lexicon, decisions
        self._frozen = {"external": np.pad(data.vectors.values, ((2, 0), (0, 0)))} if data.vectors else {}
        channels = _channels(lexicon, settings)
        if data.base:
            stored = read_arrays(data.base[NETWORK_FILE])
            channels = [each for each in lexicon.channels if f"embedding.{each}" in stored]
        self._sizes = dict.fromkeys(channels, settings.embedding_size)
        self._sizes |= {channel: table.shape[1] for channel, table in self._frozen.items()}
        roles, units = settings.stack_words + settings.queue_words, settings.hidden_units
        for channel in (channel for channel in channels if channel not in self._frozen):
            ops.add_embedding(channel, lexicon.size(channel), settings.embedding_size)
        ops.add("roles", roles * units, sum(self._sizes.values()))
        ops.add("empty", roles * units, scale=0)
        ops.add("previous", units, 1 + len(decisions), scale=0)
        ops.add("links", units, _LINKS * units)
        scale = (6 / (len(decisions) + 1 + units)) ** 0.5  # Glorot's, for the two as one layer
        ops.add_output("decision", len(decisions), units, scale)
        ops.add_output("correctness", 1, units, scale)
        self._has_treebanks = data.is_joint or TREEBANK_ROW_FILE in (data.base or ())
        if self._has_treebanks:
            ops.add("treebanks", roles * units, len(data.treebanks), scale=0)
        if data.base:
            self._start_from(data.base)
        if data.is_mixed:
            ops.start_neutral()
        moves = [*range(LEFT_ARC), *[LEFT_ARC] * len(decisions.left), *[RIGHT_ARC] * len(decisions.right)]
        is_legal = np.arange(16)[:, None] >> np.array(moves) & 1
        self._penalties = np.where(is_legal, 0, RULED_OUT).astype(np.float32)  # for each mask of legal moves

    def project(self, ids: Ids, treebanks: Ids, dropout: float) -> Value:
        """Start a graph with each word's input in each role: [words, roles * units]."""
        ops = self._ops

        def embedded(channel: str) -> Value:
            own = ids[:, self._lexicon.channels[channel]]
            return (
                ops.given(self._frozen[channel][own[:, 0]])
                if channel in self._frozen
                else ops.embed(channel, own)
            )

        ops.new_graph()
        rows = ops.linear("roles", ops.dropout(ops.side_by_side([*map(embedded, self._sizes)]), dropout))
        return rows + ops.select(ops.columns_of("treebanks"), treebanks) if self._has_treebanks else rows

    def scorer(self) -> Scorer:
        """The compiled network, with the weights as they are now."""
        weights, settings = self._scorer_weights(), self._settings
        arcs = len(self._decisions.left), len(self._decisions.right)
        return Scorer(weights, *arcs, settings.stack_words, settings.queue_words)

    def losses(self, projected: Value, trace: Ids, correctness: bool) -> list[Value]:
        ops, trace, losses = self._ops, _by_steps(trace), []
        hidden = self._hidden(projected, trace)
        is_learnt = (trace[:, traces.TARGET] >= 0) & (trace[:, traces.LEGAL] != 1 << SHIFT)
        states = np.flatnonzero(is_learnt & (trace[:, traces.STRAYED] <= self._settings.train_on_errors))
        if len(states):
            scores = ops.linear("decision.output", ops.select(hidden, states), "decision.bias")
            scores += ops.select(ops.given(self._penalties), trace[states, traces.LEGAL])
            losses.append(ops.class_loss(scores, trace[states, traces.TARGET]))
        if correctness:
            states = np.flatnonzero(trace[:, traces.VERDICT])
            scores = ops.linear("correctness.output", ops.select(hidden, states), "correctness.bias")
            is_correct = (trace[states, traces.VERDICT] > 0).astype(np.int32)
            losses.append(
                ops.class_loss(ops.side_by_side([scores * 0.0, scores]), is_correct)
            )  # the logistic
        return losses

    def _hidden(self, projected: Value, trace: Ids) -> Value:
        """All states that are the same number of steps into their parses are computed together."""
        ops = self._ops
        words = ops.stacked([ops.columns_of("empty"), projected])
        driven = ops.slot_sum(words, trace[:, traces.FIRST_ROLE :] + 1)
        driven += ops.select(ops.columns_of("previous"), trace[:, traces.PREVIOUS] + 1)
        by_steps = ops.split(driven, np.bincount(trace[:, traces.STEPS]).tolist())
        live, levels = ops.given(np.zeros((1, self._settings.hidden_units), np.float32)), []
        for inputs, (linked, kept) in zip(by_steps, _levels(trace), strict=True):
            levels.append(ops.sigmoid(inputs + ops.linear("links", ops.select(live, linked))))
            live = ops.stacked([ops.select(live, kept), levels[-1]])
        return ops.stacked(levels)

    def export(self) -> dict[str, bytes]:
        files = {NETWORK_FILE: write_arrays(self.parsing_weights())}
        if self._has_treebanks:
            rows = dict(zip(self._data.treebanks, self._ops.get("treebanks").T, strict=True))
            for key, prefix in served(self._data).items():
                files[prefix + TREEBANK_ROW_FILE] = write_arrays({"row": rows[key]})
        return files

    def parsing_weights(self) -> Weights:
        """As `Scorer` and `Products` take them."""
        ops, arrays = self._ops, self._scorer_weights()
        roles = np.split(ops.get("roles").T, np.cumsum(list(self._sizes.values()))[:-1])
        for channel, matrix in zip(self._sizes, roles, strict=True):
            name = f"embedding.{channel}"
            arrays[name] = self._frozen[channel] if channel in self._frozen else ops.get(name)
            arrays[f"roles.{channel}"] = np.ascontiguousarray(matrix)
        return arrays

    def _scorer_weights(self) -> Weights:
        get = self._ops.get
        arrays = {name: get(name).T for name in ("empty", "previous", "links")}
        arrays["output"] = np.concatenate([get("decision.output"), get("correctness.output")]).T
        arrays["output_bias"] = np.concatenate([get("decision.bias"), get("correctness.bias")])
        return {name: np.ascontiguousarray(values) for name, values in arrays.items()}

    def _start_from(self, base: Mapping[str, bytes]) -> None:
        """A decision that the base lacks keeps its random start."""
        ops, design = self._ops, Design.from_json(base[DESIGN_FILE])
        arrays = read_arrays(base[NETWORK_FILE])
        for channel in self._sizes:
            ops.set(
                f"embedding.{channel}", grown(arrays[f"embedding.{channel}"], self._lexicon.size(channel))
            )
        ops.set("roles", np.concatenate([arrays[f"roles.{channel}"] for channel in self._sizes]).T)
        if TREEBANK_ROW_FILE in base:
            row = read_arrays(base[TREEBANK_ROW_FILE])["row"]
            ops.set("treebanks", np.column_stack([row] * len(self._data.treebanks)))
        ops.set("empty", arrays["empty"])
        ops.set("links", arrays["links"].T)
        ops.set("correctness.output", arrays["output"].T[-1:])
        ops.set("correctness.bias", arrays["output_bias"][-1:])
        known = np.array([*range(LEFT_ARC), *map(self._decisions.number, design.decisions.arcs)])
        previous, output, bias = map(ops.get, ("previous", "decision.output", "decision.bias"))
        previous[:, [0, *known + 1]] = arrays["previous"].T
        output[known], bias[known] = arrays["output"].T[:-1], arrays["output_bias"][:-1]
        ops.set("previous", previous)
        ops.set("decision.output", output)
        ops.set("decision.bias", bias)


def _channels(lexicon: Lexicon, settings: Settings) -> list[str]:
    """Those that are worth an embedding in this treebank."""
    has_xpos = lexicon.size("xpos") > 3  # the two reserved numbers, and "_"
    wanted = {
        "affix": settings.prefixes + settings.suffixes + settings.trigrams > 0,
        "lemma": lexicon.size("lemma") > 2,
        "upos": settings.upos_with_xpos or not has_xpos,
        "xpos": has_xpos,
        "feats": lexicon.size("feats") > 2,
    }
    return [channel for channel in lexicon.channels if wanted.get(channel, True)]


def _by_steps(trace: Ids) -> Ids:
    order = np.argsort(trace[:, traces.STEPS], kind="stable")
    new_rows = np.append(np.argsort(order), -1)
    trace = trace[order]
    trace[:, traces.FIRST_LINK : traces.FIRST_ROLE] = new_rows[
        trace[:, traces.FIRST_LINK : traces.FIRST_ROLE]
    ]
    return trace


def _levels(trace: Ids) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """For each number of steps: the rows that its states link to among the live states, and the rows that
    later states still link to. Row 0 holds zeros, for no link.

    Gathering from all earlier states instead would take time quadratic in a sentence's length.
    """
    steps, links = trace[:, traces.STEPS], trace[:, traces.FIRST_LINK : traces.FIRST_ROLE] + 1
    last_use = np.full(len(trace) + 1, -1)
    np.maximum.at(last_use, links, steps[:, None])
    last_use[0] = len(trace)
    live: NDArray[np.int64] = np.zeros(1, np.int64)
    for step, (start, end) in enumerate(pairwise(np.searchsorted(steps, np.arange(steps[-1] + 2)).tolist())):
        kept = np.flatnonzero(last_use[live] > step)
        yield np.searchsorted(live, links[start:end]), kept
        live = np.concatenate([live[kept], np.arange(start, end) + 1])

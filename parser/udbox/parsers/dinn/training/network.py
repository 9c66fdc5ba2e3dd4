"""The network in DyNet, for training. Matrices hold one word, or one state, in each column."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import Lexicon
from udbox.features.vectors import Vectors
from udbox.nn.training.parameters import Expression, Parameters, dy, transposed
from udbox.nn.weights import Ids, Weights
from udbox.parsers.dinn.config import Settings
from udbox.parsers.dinn.decisions import Decisions
from udbox.parsers.dinn.scorer import Scorer
from udbox.parsers.dinn.training import traces
from udbox.parsers.dinn.transitions import LEFT_ARC, RIGHT_ARC, SHIFT

_LINKS = traces.FIRST_ROLE - traces.FIRST_LINK
_RULED_OUT = -1e4
_SCORER_PARTS = ("empty", "previous", "links", "output", "output_bias")


class Network(Parameters):
    def __init__(
        self,
        lexicon: Lexicon,
        decisions: Decisions,
        vectors: Vectors | None,
        settings: Settings,
        random: np.random.Generator,
    ) -> None:
        super().__init__(random)
        self._lexicon, self._decisions, self._settings = lexicon, decisions, settings
        self._frozen = {"external": np.pad(vectors.values, ((2, 0), (0, 0)))} if vectors else {}
        self._sizes = dict.fromkeys(_channels(lexicon, settings), settings.embedding_size)
        self._sizes |= {channel: table.shape[1] for channel, table in self._frozen.items()}
        self._roles, units = settings.stack_words + settings.queue_words, settings.hidden_units
        for channel in self._sizes:
            if channel not in self._frozen:
                self._add_embedding(channel, lexicon.size(channel), settings.embedding_size)
        self._add("roles", self._roles * units, sum(self._sizes.values()))
        self._add("empty", self._roles * units, scale=0)
        self._add("previous", units, 1 + len(decisions), scale=0)
        self._add("links", units, _LINKS * units)
        self._add("output", len(decisions) + 1, units)
        self._add("output_bias", len(decisions) + 1, scale=0)
        self._optimise(settings.adam)
        moves = [*range(LEFT_ARC), *[LEFT_ARC] * len(decisions.left), *[RIGHT_ARC] * len(decisions.right)]
        is_legal = np.arange(16)[:, None] >> np.array(moves) & 1
        self._penalties = (_RULED_OUT * (1 - is_legal)).ravel().tolist()  # for each mask of legal moves

    def parsing_weights(self) -> Weights:
        """As `Scorer` and `Products` take them."""
        weights = self.weights()
        arrays = {part: weights[part].T for part in _SCORER_PARTS}
        roles = np.split(weights["roles"].T, np.cumsum(list(self._sizes.values()))[:-1])
        for channel, matrix in zip(self._sizes, roles, strict=True):
            name = f"embedding.{channel}"
            arrays[name] = weights[name] if name in weights else self._frozen[channel]
            arrays[f"roles.{channel}"] = matrix
        return {name: np.ascontiguousarray(values) for name, values in arrays.items()}

    def project(self, ids: Ids, dropout: float) -> Expression:
        """Start a graph with each word's input in each role: [roles * units, words]."""
        dy.renew_cg()
        channels = self._lexicon.channels
        words = dy.concatenate(
            [self._look_up(name, ids[:, channels[name]], self._frozen.get(name)) for name in self._sizes]
        )
        return self._parameters["roles"] * (dy.dropout(words, dropout) if dropout else words)

    def scorer(self) -> Scorer:
        """The compiled network, with the weights as they are now."""
        weights = {part: transposed(self._parameters[part]) for part in _SCORER_PARTS}
        arcs = len(self._decisions.left), len(self._decisions.right)
        return Scorer(weights, *arcs, self._settings.stack_words, self._settings.queue_words)

    def losses(self, projected: Expression, trace: Ids, correctness: bool) -> list[Expression]:
        trace = _by_steps(trace)
        hidden = self._hidden(projected, trace)
        output, bias, size = self._parameters["output"], self._parameters["output_bias"], len(self._decisions)
        losses = []
        learnt = (trace[:, traces.TARGET] >= 0) & (trace[:, traces.LEGAL] != 1 << SHIFT)
        if len(
            states := np.flatnonzero(learnt & (trace[:, traces.STRAYED] <= self._settings.train_on_errors))
        ):
            penalties = dy.colwise_add(dy.reshape(dy.inputVector(self._penalties), (size, 16)), bias[:size])
            scores = output[:size] * dy.select_cols(hidden, states.tolist())
            scores += dy.select_cols(penalties, trace[states, traces.LEGAL].tolist())
            scores = dy.reshape(scores, (size,), batch_size=len(states))
            targets = trace[states, traces.TARGET].tolist()
            losses.append(dy.sum_batches(dy.pickneglogsoftmax_batch(scores, targets)))
        if correctness:
            states = np.flatnonzero(trace[:, traces.VERDICT])
            scores = dy.colwise_add(output[size:] * dy.select_cols(hidden, states.tolist()), bias[size:])
            signs = dy.inputVector(trace[states, traces.VERDICT].tolist())
            losses.append(-dy.sum_elems(dy.log_sigmoid(dy.cmult(dy.reshape(scores, (len(states),)), signs))))
        return losses

    def learn(self, losses: list[Expression], learning_rate: float, shrinkage: float) -> float:
        """Take one step, scale the weights by `shrinkage`, and return the sum of the losses."""
        loss = self._step(losses, self._settings.max_batch_words, learning_rate)
        if shrinkage != 1:
            for parameter in self._parameters.values():
                parameter.scale(shrinkage)
        return loss

    def _hidden(self, projected: Expression, trace: Ids) -> Expression:
        """All states that are the same number of steps into their parses are computed together."""
        units, roles = self._settings.hidden_units, self._roles
        with_empty = dy.concatenate_cols([self._parameters["empty"], projected])
        by_role = dy.reshape(with_empty, (units, int(np.prod(with_empty.dim()[0])) // units))
        columns = (trace[:, traces.FIRST_ROLE :] + 1) * roles + np.arange(roles)
        inputs = [dy.select_cols(by_role, role) for role in columns.T.tolist()]
        inputs.append(dy.select_cols(self._parameters["previous"], (trace[:, traces.PREVIOUS] + 1).tolist()))
        driven, links = dy.esum(inputs), self._parameters["links"]
        live, levels = dy.zeros((units, 1)), []
        for states, linked, kept in _levels(trace):
            earlier = dy.reshape(dy.select_cols(live, linked), (_LINKS * units, len(states)))
            levels.append(dy.logistic(dy.affine_transform([dy.select_cols(driven, states), links, earlier])))
            live = dy.concatenate_cols([dy.select_cols(live, kept), levels[-1]])
        return dy.concatenate_cols(levels)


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


def _levels(trace: Ids) -> Iterator[tuple[list[int], list[int], list[int]]]:
    """For each number of steps: its states, their links' columns in the matrix of live states, and the
    columns that later states still link to. Column 0 holds zeros, for no link.

    Gathering from all earlier states instead would take time quadratic in a sentence's length.
    """
    steps, links = trace[:, traces.STEPS], trace[:, traces.FIRST_LINK : traces.FIRST_ROLE] + 1
    last_use = np.full(len(trace) + 1, -1)
    np.maximum.at(last_use, links, steps[:, None])
    last_use[0] = len(trace)
    live: NDArray[np.int64] = np.zeros(1, np.int64)
    for step, (start, end) in enumerate(pairwise(np.searchsorted(steps, np.arange(steps[-1] + 2)).tolist())):
        kept = np.flatnonzero(last_use[live] > step)
        yield list(range(start, end)), np.searchsorted(live, links[start:end].ravel()).tolist(), kept.tolist()
        live = np.concatenate([live[kept], np.arange(start, end) + 1])

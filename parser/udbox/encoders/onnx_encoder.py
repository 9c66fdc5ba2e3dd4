"""The BiLSTM of a bundle of format 1, which holds it as an ONNX graph."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from udbox.encoders.bilstm import States
from udbox.features.lexicon_file import Vocabularies
from udbox.nn.runtime.onnx_session import open_session
from udbox.nn.runtime.onnx_weights import graph_weights
from udbox.nn.weights import Floats, Ids, checked


class OnnxEncoder:
    """Its attributes and methods are those of Int8Encoder."""

    context_width = 0

    def __init__(self, graph: bytes, columns: Mapping[str, slice], vocabularies: Vocabularies) -> None:
        weights = graph_weights(graph)
        channels = {tuple(range(each.start, each.stop)): name for name, each in columns.items()}
        for before, name in pairwise(weights):  # an embedding table follows the columns that it reads
            if weights[name].dtype == np.float16:
                if (channel := channels.get(tuple(weights[before].ravel().tolist()))) is None:
                    raise ValueError(f"an embedding reads columns that {vocabularies.file} does not have")
                checked(
                    weights, name, np.float16, vocabularies.sizes[channel], None, against=vocabularies.file
                )
        self._encoder = open_session(graph)
        one_word = np.zeros((1, 1, max(each.stop for each in columns.values())), np.int32)
        rows, *for_tagger = self.encode(one_word, np.ones(1, np.int32), None, True)
        self.width = checked({"output": rows}, "output", np.float32, 1, 1, None).shape[2]
        self.tagger_width = for_tagger[0].shape[2] if for_tagger else 0

    def keep_projections(self, size: int) -> None:
        """The graph has no such cache."""

    def encode(self, ids: Ids, lengths: Ids, context: Floats | None, tag: bool) -> list[Floats]:
        return list(self._encoder.run(None, {"ids": ids, "lengths": lengths}))

    def states(self, ids: Ids, lengths: Ids, context: Floats | None, tag: bool, order: Ids) -> States:
        rows, *others = (each.reshape(-1, each.shape[2]) for each in self.encode(ids, lengths, context, tag))
        return States(lambda start, end: rows[order[start:end]], others[0][order] if tag else None)

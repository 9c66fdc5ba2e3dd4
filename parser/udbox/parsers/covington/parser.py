"""Parsing with a trained model: the encoder gives each word a row, and the decoder builds the trees."""

from collections.abc import Mapping, Sequence
from itertools import compress, pairwise, starmap
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from udbox.features.batching import Batch, batches
from udbox.features.lexicon import TAG_COLUMNS, Lexicon
from udbox.formats.sentence import FORM, UPOS, Sentence
from udbox.nn.runtime.encoder import ENCODER_FILE, TREEBANK_FILE, Int8Encoder
from udbox.nn.runtime.layers import ROWS_PER_TILE
from udbox.nn.runtime.pretrained.context import Context, mixed
from udbox.nn.weights import Ids, read_arrays
from udbox.parsers.covington.decoder import decode
from udbox.parsers.covington.perceptrons import LabelScorer, MoveScorer, Sentences
from udbox.parsers.protocol import Tree
from udbox.taggers.tag_set import OUTPUTS
from udbox.taggers.tagger import Tagger

if TYPE_CHECKING:
    from udbox.nn.runtime.onnx_encoder import OnnxEncoder

PERCEPTRONS_FILE = "perceptrons.npz"
LEXICON_FILE = "lexicon.json"
MIX_FILE = "mix.npz"


class CovingtonParser:
    beam: int | None = None

    def __init__(self, files: Mapping[str, bytes], context: Context | None = None) -> None:
        self._context = context
        if context:
            self._mix = read_arrays(files[MIX_FILE])
        elif MIX_FILE in files:
            raise ValueError("no pretrained encoder is named")
        self._lexicon = Lexicon.from_json(files[LEXICON_FILE])
        self._labels = [*self._lexicon.labels, "root"]  # the decoder gives the root label -1
        arrays = read_arrays(files[PERCEPTRONS_FILE])
        self._special = arrays["special"]
        self._monotonic = bool(arrays.get("monotonic", True))
        self._second_chances = bool(arrays["second_chances"])
        self._moves = MoveScorer(
            int(arrays["slots"]), arrays["move_situations"], arrays["move_output"], arrays["move_bias"]
        )
        self._labeller = LabelScorer(
            self._moves.slots * self._moves.hidden,
            arrays["label_hidden_bias"],
            arrays["label_output"],
            arrays["label_bias"],
        )
        self._encoder = _load_encoder(files, self._lexicon)
        self._tagger = Tagger(files) if Tagger.is_in(files) else None

    @property
    def can_tag(self) -> bool:
        return self._tagger is not None

    @property
    def tagger(self) -> Tagger:
        assert self._tagger
        return self._tagger

    def placeholders(self) -> dict[str, str]:
        # With its own tagger the network leans on words, and foreign ones mislead it more than tags help.
        commonest = self.tagger.tag_set.commonest_forms() if self.can_tag and not self._context else {}
        return {upos: form for upos, form in commonest.items() if upos not in ("PUNCT", "_")}

    def parse(self, sentences: Sequence[Sentence], batch_words: int, tag: bool = False) -> list[Tree]:
        if not sentences:
            return []
        words = [word for sentence in sentences for word in sentence.words]
        encoded = self._lexicon.encode(sentences, read_tags=not tag)
        is_verb = np.array([word[UPOS] == "VERB" for word in words], np.uint8)
        context = self._mixed(sentences, batch_words)
        heads, labels = np.empty((2, len(words)), np.int32)
        classes = np.empty((len(words), len(OUTPUTS)), np.int64)
        by_length = np.argsort(encoded.lengths, kind="stable").tolist()
        for batch in batches(encoded.lengths, by_length, batch_words, ROWS_PER_TILE):
            rows, *for_tagger = self.encode(
                encoded.ids[batch.words], batch, None if context is None else context[batch.words], tag
            )
            if tag:
                classes[batch.words], is_verb[batch.words] = self._tag(for_tagger[0], batch)
            heads[batch.words], labels[batch.words] = decode(
                Sentences(self._special, rows.reshape(-1, rows.shape[2]), batch.lengths, True),
                self._moves,
                self._labeller,
                is_verb[batch.words],
                self._monotonic,
                self._second_chances,
            )
        all_heads, all_labels = heads.tolist(), [self._labels[label] for label in labels.tolist()]
        analyses = (
            self.tagger.tag_set.analyses((word[FORM] for word in words), classes.tolist()) if tag else []
        )
        spans = starmap(slice, pairwise([0, *np.cumsum(encoded.lengths).tolist()]))
        return [
            Tree(all_heads[span], all_labels[span], tuple(compress(TAG_COLUMNS, foreign)), analyses[span])
            for span, foreign in zip(spans, encoded.foreign.tolist(), strict=True)
        ]

    def encode(
        self, ids: Ids, batch: Batch, context: NDArray[np.float32] | None = None, tag: bool = True
    ) -> list[NDArray[np.float32]]:
        """Each word's input to the slots, and if `tag` to any tagger: [steps, sentences, width]."""
        places = np.ascontiguousarray(batch.padded().T)
        context = None if context is None else context[places]
        return self._encoder.encode(ids[places], batch.lengths, context, tag and self.can_tag)

    def _mixed(self, sentences: Sequence[Sentence], batch_words: int) -> NDArray[np.float32] | None:
        if self._context is None:
            return None
        found = {
            number: mixed(layers, self._mix)
            for number, layers in self._context.vectors(sentences, batch_words)
        }
        return np.concatenate([found[number] for number in range(len(sentences))])

    def _tag(
        self, features: NDArray[np.float32], batch: Batch
    ) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """The words' classes, and which words are verbs."""
        classes = self.tagger.classify(features.transpose(1, 0, 2)[batch.is_word()])
        return classes, (np.array(self.tagger.tag_set.classes["upos"]) == "VERB")[
            classes[:, OUTPUTS.index("upos")]
        ]


def _load_encoder(files: Mapping[str, bytes], lexicon: Lexicon) -> "Int8Encoder | OnnxEncoder":
    if ENCODER_FILE in files:
        treebank = read_arrays(files[TREEBANK_FILE])["vector"] if TREEBANK_FILE in files else None
        return Int8Encoder(files[ENCODER_FILE], lexicon.channels, treebank)
    from udbox.nn.runtime.onnx_encoder import OnnxEncoder  # ONNX Runtime takes 40 MiB

    return OnnxEncoder(files["encoder.onnx"])


def load(
    files: Mapping[str, bytes], udpipe: object = None, context: Context | None = None
) -> CovingtonParser:
    return CovingtonParser(files, context)

"""Our own tagger on a BiLSTM of its own, for a parser that has none to share."""

from collections.abc import Mapping, Sequence

import numpy as np

from udbox.encoders.bilstm import CACHE_BYTES_PER_BATCH_WORD, ENCODER_FILE, load_encoder
from udbox.features.lexicon_file import read_lexicon
from udbox.formats.sentence import FORM, UPOS, Sentence
from udbox.nn.batching import batches
from udbox.nn.runtime.layers import ROWS_PER_TILE, Rows
from udbox.nn.weights import reading
from udbox.taggers.tag_set import Analysis
from udbox.taggers.tagger import TAG_SET_FILE, TAGGER_FILE, Tagger

TAGGER_LEXICON_FILE = "tagger-lexicon.json"
FILES = (TAGGER_LEXICON_FILE, ENCODER_FILE, TAGGER_FILE, TAG_SET_FILE)


class StandaloneTagger:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._lexicon, vocabularies = read_lexicon(files, TAGGER_LEXICON_FILE)
        self._encoder = load_encoder(files, self._lexicon, vocabularies)
        with reading(files, ENCODER_FILE):
            if self._encoder.context_width:
                raise ValueError("it reads a pretrained encoder's vectors")
        self._tagger = Tagger(files, self._encoder.tagger_width)

    def tag(
        self, sentences: Sequence[Sentence], batch_words: int, keep_upos: bool = False
    ) -> list[list[Analysis]]:
        """Only the forms are read, unless their UPOS is to be kept."""
        self._encoder.keep_projections(batch_words * CACHE_BYTES_PER_BATCH_WORD)
        encoded = self._lexicon.encode(sentences, read_tags=False)
        found: dict[int, list[Analysis]] = {}
        by_length = np.argsort(encoded.lengths, kind="stable").tolist()
        for batch in batches(encoded.lengths, by_length, batch_words, ROWS_PER_TILE):
            ids = encoded.ids[batch.words[batch.padded().T]]
            _, features = self._encoder.encode(np.ascontiguousarray(ids), batch.lengths, None, True)
            words = [word for number in batch.sentences for word in sentences[number].words]
            forms, given = [word[FORM] for word in words], [word[UPOS] for word in words if keep_upos]
            analyses = self._tagger.tag(Rows(features.transpose(1, 0, 2)[batch.is_word()]), forms, given)
            ends = np.cumsum(batch.lengths).tolist()
            for number, start, end in zip(batch.sentences, [0, *ends], ends, strict=False):
                found[number] = analyses[start:end]
        return [found[number] for number in range(len(sentences))]

"""What a parser learns from."""

from collections.abc import Sequence
from dataclasses import dataclass

from udbox.features.vectors import Vectors
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.context import Context


@dataclass(frozen=True)
class TrainingData:
    gold: Sequence[Sentence]
    retagged: Sequence[Sentence] | None = (
        None  # the same with predicted tags, to be read in place of gold ones
    )
    vectors: Vectors | None = None
    borrowed: int = 0  # so many sentences at the end are other treebanks', whose tags a tagger must not give
    delexicalised: bool = False  # whether their words, but for punctuation, are read as unknown ones
    context: Context | None = None  # of the gold sentences, if the config has encoder_layers

    @property
    def own_words(self) -> int:
        return sum(len(sentence.words) for sentence in self.gold[: len(self.gold) - self.borrowed])

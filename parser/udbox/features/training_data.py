"""What a parser learns from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from udbox.features.vectors import Vectors
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.context import Context


@dataclass(frozen=True)
class TrainingData:
    gold: Sequence[Sentence]
    retagged: Sequence[Sentence] | None = None  # the same with predicted tags, read in place of gold ones
    vectors: Vectors | None = None
    borrowed: int = 0  # so many sentences at the end are other treebanks', whose tags a tagger must not give
    delexicalised: bool = False  # whether their words, but for punctuation, are read as unknown ones
    context: Context | None = None  # of the gold sentences, if the config has encoder_layers
    respelt: bool = False  # whether the second half of `gold` is the first half in other spellings
    treebanks: Mapping[str, range] = field(default_factory=dict)  # each one's sentences, if there are several
    auxiliary: frozenset[str] = frozenset()  # the treebanks that are learnt from, but not served
    base: Mapping[str, bytes] | None = None  # the files of a parser to fine-tune

    @property
    def originals(self) -> Sequence[Sentence]:
        return self.gold[: len(self.gold) // 2] if self.respelt else self.gold

    @property
    def own_words(self) -> int:
        return sum(len(each.words) for each in self.originals[: len(self.originals) - self.borrowed])

"""What a bundle still takes from its treebank: rules for labels, and confidences."""

from collections.abc import Mapping, Sequence

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.context import Context
from udbox.parsers import files_of, load_parser
from udbox.parsers.label_rules import LABELS_FILE, LabelRules
from udbox.training.calibration import calibration_files
from udbox.training.sentences import count_words

_FEWEST_WORDS = 5000  # fewer do not show what a treebank never does


def finishing_files(
    kind: str,
    files: Mapping[str, bytes],
    train: Sequence[Sentence],
    dev: Sequence[Sentence],
    context: Context | None = None,
) -> dict[str, bytes]:
    added = {}
    if LABELS_FILE in files_of(kind) and count_words(train) >= _FEWEST_WORDS:
        added[LABELS_FILE] = LabelRules.collect(train).to_json()
    return added | calibration_files(load_parser(kind, {**files, **added}, context=context), dev)

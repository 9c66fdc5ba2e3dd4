"""Choosing a treebank's files for the segmenter."""

import pytest

from support import TINY_BUNDLE, copy_bundle, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import FORM, MISC
from udbox.pipeline import Pipeline
from udbox.segmenters.training.rule_files import rule_files
from udbox.segmenters.training.scores import segmentation_scores

UDPIPE = (TINY_BUNDLE / "udpipe.model").read_bytes()


def spaced(count, seed):
    """A treebank with a space before its punctuation."""
    sentences = toy_treebank(count, seed)
    for sentence in sentences:
        sentence.comments.clear()
        for row in sentence.rows:
            row[MISC] = "_"
    return sentences


def test_the_recorded_score_is_that_of_the_bundles_own_segmenter(tmp_path):
    dev = toy_treebank(20, 2)
    dev[0].words[0][FORM] = "(Balus"  # only marks.json cuts it
    files, record = rule_files(UDPIPE, {}, spaced(100, 1), dev)
    assert set(files) == {"marks.json", "spacing.json", "exceptions.json"}
    bundle = Bundle.open(copy_bundle(tmp_path / "qaa"))
    plain = segmentation_scores(Pipeline(bundle).segmenter, dev)["tokens"]
    bundle = write_bundle(bundle.path, bundle.whole, bundle.stored_files() | files)
    shipped = segmentation_scores(Pipeline(bundle).segmenter, dev)["tokens"]
    _, recorded = record["segmenter_rules"]["dev_f1_without_and_with"]["exceptions.json"]
    assert recorded == round(shipped, 2) != round(plain, 2)


@pytest.mark.parametrize(
    ("count", "options", "expected"),
    [
        (50, {}, {"marks.json", "spacing.json", "exceptions.json"}),
        (50, {"language": "xx"}, {"marks.json", "spacing.json"}),
        (50, {"rules": False}, set()),
        (0, {}, set()),
    ],
)
def test_which_files_are_written_with_no_dev_set(count, options, expected):
    files, record = rule_files(UDPIPE, {}, spaced(count, 1), [], **options)
    assert set(files) == expected and record == {}

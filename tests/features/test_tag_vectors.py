"""Pretrained embeddings of XPOS and FEATS."""

from dataclasses import replace

import numpy as np
import pytest

from support import toy_treebank
from udbox.features.tag_vectors import tag_vectors
from udbox.features.training_data import TrainingData
from udbox.parsers import new_learner
from udbox.parsers.covington.config import PRESETS


def test_tags_with_the_same_neighbours_get_like_vectors():
    """Tags 0 and 1 never meet, and neither do 2 and 3. Tag 8 occurs once, and 9 never."""
    random = np.random.default_rng(1)
    sentences = [[4 + tag // 2, tag, 6 + tag // 2] for tag in random.integers(0, 4, 400)] + [[4, 8, 6]]
    lengths = np.full(len(sentences), 3, np.int32)
    vectors = tag_vectors(np.array(sentences, np.int32).ravel(), lengths, 10, 8, random)
    distances = np.linalg.norm(vectors[:4, None] - vectors[:4], axis=2)
    assert max(distances[0, 1], distances[2, 3]) < distances[:2, 2:].min() / 3
    assert not vectors[8:].any()


@pytest.mark.parametrize("whole_feats", [False, True])
def test_training_starts_from_them_for_xpos_and_whole_feats_and_moves_them(whole_feats):
    def differing(one, other):
        return {name for name in one if name.startswith("embedding") and (one[name] != other[name]).any()}

    settings = replace(PRESETS["paper"], lstm_units=8, batches_per_epoch=3, whole_feats=whole_feats)
    data = TrainingData.of(toy_treebank(20, 1))
    plain, learner = (
        new_learner(replace(settings, pretrained_tags=each), data, seed=1) for each in (False, True)
    )
    start, pretrained = learner.weights(), {"embedding.xpos", *["embedding.feats"] * whole_feats}
    assert differing(plain.weights(), start) == pretrained
    learner.train_epoch(1, 2)
    assert differing(start, learner.weights()) >= pretrained

"""BIST-Covington (Vilares and Gómez-Rodríguez, 2017): a greedy non-projective parser over a BiLSTM."""

FILES = (
    "encoder.npz",
    "lexicon.json",
    "mix.npz",
    "perceptrons.npz",
    "treebank.npz",
    "labels.json",
    "confidence.json",
)

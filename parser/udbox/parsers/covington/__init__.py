"""BIST-Covington (Vilares and Gómez-Rodríguez, 2017): a greedy non-projective parser over a BiLSTM."""

FILES = (
    "encoder.npz",
    "encoder.onnx",
    "lexicon.json",
    "mix.npz",
    "perceptrons.npz",
    "treebank.npz",
    "labels.json",
    "confidence.json",
)

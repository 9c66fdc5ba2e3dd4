"""DINN (Moor, Merlo, Henderson and Wang, 2017): arc-eager parsing with an incremental network and a beam."""

# The last two are its tagger's.
FILES = (
    "design.json",
    "lexicon.json",
    "network.npz",
    "treebank-row.npz",
    "labels.json",
    "confidence.json",
    "tagger-lexicon.json",
    "encoder.npz",
)

"""DINN (Moor, Merlo, Henderson and Wang, 2017): arc-eager parsing with an incremental network and a beam."""

FILES = ("design.json", "lexicon.json", "network.npz")

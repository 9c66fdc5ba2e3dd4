"""Words as numbers: vocabularies, spelling, noise and word vectors."""

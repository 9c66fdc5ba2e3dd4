"""Each word's contextual vectors, from a frozen pretrained encoder."""

"""Tags and lemmas: our own tagger, and UDPipe's."""

FILES = ("tagger.npz", "tags.json", "classes.npz", "dictionary.json")

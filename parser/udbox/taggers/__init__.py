"""Tags and lemmas: our own tagger, and UDPipe's."""

FILES = ("tagger.npz", "tagger.onnx", "tags.json", "classes.npz")

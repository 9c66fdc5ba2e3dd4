"""From text to sentences and words: UDPipe's tokenizer, and what refines it."""

REFINER_FILES = ("refiner.npz", "refiner.json")
FILES = (*REFINER_FILES, "exceptions.json", "marks.json", "prefixes.json", "spacing.json", "words.npz")

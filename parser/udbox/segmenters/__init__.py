"""From text to sentences and words: UDPipe's tokenizer, and what refines it."""

FILES = ("refiner.npz", "refiner.json")

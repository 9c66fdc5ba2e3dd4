"""Each word's contextual vectors, from a frozen pretrained encoder."""

FILES = ("design.json", "subwords.npy", "tokenizer.json", "transformer.onnx")
DESIGN_FILE, TABLE_FILE, TOKENIZER_FILE, GRAPH_FILE = FILES

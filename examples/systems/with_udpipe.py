"""with_udpipe.py MODEL: raw text on standard input, UDPipe 1's trees on standard output."""

import sys

from ufal.udpipe import Model, Pipeline, ProcessingError

model = Model.load(sys.argv[1]) or sys.exit(f"cannot load {sys.argv[1]}")
pipeline, error = Pipeline(model, "tokenize", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu"), ProcessingError()
trees = pipeline.process(sys.stdin.buffer.read().decode(), error)
if error.occurred():
    sys.exit(error.message)
sys.stdout.buffer.write(trees.encode())

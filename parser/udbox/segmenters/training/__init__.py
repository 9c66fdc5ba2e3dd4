"""Training the second stage, and UDPipe's tokenizer in PyTorch."""

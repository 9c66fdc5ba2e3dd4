"""Training the second stage, and UDPipe's tokenizer on a GPU."""

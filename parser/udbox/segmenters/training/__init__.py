"""Learning the segmenter's rules, its second stage, and UDPipe's tokenizer in PyTorch."""

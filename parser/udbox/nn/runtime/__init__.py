"""Running networks: the 8-bit kernels and layers, the pretrained encoder, and UDPipe."""

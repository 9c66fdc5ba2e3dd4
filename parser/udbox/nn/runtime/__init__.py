"""Running networks: the 8-bit kernels and layers, ONNX Runtime, and UDPipe."""

"""Exporting a pretrained encoder to ONNX."""

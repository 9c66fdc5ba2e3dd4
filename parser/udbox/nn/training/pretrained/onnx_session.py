"""ONNX Runtime as udbox uses it: one thread, quiet, and with its telemetry off."""

import os
from typing import Any

# Its official builds otherwise store a device id and report to their maker. This must precede the import.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime


def open_session(graph: bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # one would be kept for every shape of batch
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

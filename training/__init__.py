import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before `saving` imports ONNX Runtime

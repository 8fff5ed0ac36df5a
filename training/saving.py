"""A trained network as the file that the gate loads."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn

from pressrun.gate.pieces import padded, pieces_of, windows


def save(network: nn.Module, path: Path, in_bytes: list[str]) -> None:
    """`in_bytes` names the ONNX operators whose weights are rounded to one byte each."""
    sample = padded([windows(pieces_of(text))[0] for text in ("One sentence.", "And a second, longer one.")])
    with TemporaryDirectory() as folder:
        exact = Path(folder, "exact.onnx")
        torch.onnx.export(
            network.eval(),
            (torch.tensor(sample),),
            exact,
            input_names=["pieces"],
            output_names=["logits"],
            dynamic_axes={"pieces": {0: "rows", 1: "length"}, "logits": {0: "rows"}},
            dynamo=False,
        )
        # Seven bits, because x86 processors without VNNI overflow on eight.
        quantize_dynamic(
            exact,
            path,
            op_types_to_quantize=in_bytes,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
        )

"""Two networks that tell what a passage is: the screen, which is fast and rough, and the reader, which is neither.

Both come from `python -m training`. They run in this process, on one thread, and draw no random numbers.
"""

import os
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from pressrun.gate.pieces import MODEL, padded

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

LABELS = ("fine", "health", "money", "law", "guarantee", "chatter", "placeholder")
_ROWS_AT_ONCE = 32

Row = tuple[int, ...]
Logits = NDArray[np.float32]  # one for each label


def screen(rows: Sequence[Row]) -> dict[Row, Logits]:
    by_length = sorted(set(rows), key=len)
    found: dict[Row, Logits] = {}
    for start in range(0, len(by_length), _ROWS_AT_ONCE):
        batch = by_length[start : start + _ROWS_AT_ONCE]
        found.update(zip(batch, _run("screen", padded(batch)), strict=True))
    return found


def read(row: Row) -> Logits:
    """One row at a time: the reader rounds a batch's numbers to one scale, so its rows would sway each other."""
    logits: Logits = _run("reader", [row])[0]
    return logits


def odds(logits: Logits, labels: Sequence[str]) -> NDArray[np.float32]:
    """The log odds that the label is one of these, for one row of logits or for each of many."""
    chosen = np.array([label in labels for label in LABELS])
    these: NDArray[np.float32] = np.logaddexp.reduce(logits[..., chosen], -1)
    others: NDArray[np.float32] = np.logaddexp.reduce(logits[..., ~chosen], -1)
    return these - others


def _run(name: str, rows: Sequence[Row]) -> NDArray[np.float32]:
    logits: NDArray[np.float32] = _network(name).run(None, {"pieces": np.array(rows, dtype=np.int64)})[0]
    return logits


@cache
def _network(name: str) -> "InferenceSession":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it reports to its maker unless told this before it loads
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a pool of threads would not survive the fork of an Airflow worker
    return onnxruntime.InferenceSession(MODEL / f"{name}.onnx", options, providers=["CPUExecutionProvider"])

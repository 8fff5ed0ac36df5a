"""Train the gate's classifier, and write it to include/gate/model.

    python -m training FOLDER

FOLDER holds published, well-edited posts as Markdown or HTML, at any depth. Measure the result on other posts.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import torch
from transformers import AutoTokenizer

from pressrun.gate import classifier
from pressrun.gate.classifier import LABELS
from pressrun.gate.pieces import MODEL
from training.corpus import labelled_lines, published_passages
from training.fitting import Plan, fit
from training.networks import READERS_BASE, Reader, Screen
from training.saving import save

_SCREEN = Plan(rounds=18, batch=128, rate=3e-3, hidden_pieces=0.08, revisited=1.0, memory=0.99)
_READER = Plan(rounds=5, batch=64, rate=1.3e-4, hidden_pieces=0.06, revisited=0.2, memory=0.985)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    numbers = AutoTokenizer.from_pretrained(READERS_BASE).get_vocab()
    (MODEL / "pieces.txt").write_text("".join(f"{piece}\n" for piece in sorted(numbers, key=numbers.get)), "utf-8")
    published = list(published_passages(folder))
    if not published:
        parser.error(f"{folder} has no posts")
    examples = [*labelled_lines(held_back=False), *dict.fromkeys(published)]
    random.seed(0)
    torch.manual_seed(0)

    screen = Screen()
    learned = fit(screen, examples, _SCREEN)
    screen.freeze()
    reader = Reader()
    fit(reader, examples, _READER, easy=learned.intersection(published))  # the screen will spare it most of those
    save(screen, MODEL / "screen.onnx", in_bytes=["Gather"])
    save(reader, MODEL / "reader.onnx", in_bytes=["Gather", "MatMul"])
    _report()


def _report() -> None:
    """How the saved reader labels the lines that it was not shown."""
    given = Counter((one.label, int(classifier.read(one.pieces).argmax())) for one in labelled_lines(held_back=True))
    print(f"{'labelled as':12}" + "".join(f"{label:>12}" for label in LABELS))
    for right, label in enumerate(LABELS):
        print(f"{label:12}" + "".join(f"{given[right, guess]:12}" for guess in range(len(LABELS))))


if __name__ == "__main__":
    main()

"""The training loop."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from pressrun.gate.pieces import END, MASKED, UNKNOWN, padded, pieces_of
from training.corpus import Example

_SMOOTHING = 0.02  # some labels are wrong, and published posts do make claims
_LEARNED = 0.97  # the chance given to the right label
_STEPS_BETWEEN_AVERAGES = 10


class Plan(NamedTuple):
    rounds: int
    batch: int
    rate: float
    hidden_pieces: float  # the share that is replaced, so that no one word carries a label
    revisited: float  # the share of the learned examples that a later round shows again
    memory: float  # of the running average of the weights, which is what is kept: the last step's are noisier


def fit(network: nn.Module, examples: Sequence[Example], plan: Plan, easy: Iterable[Example] = ()) -> set[Example]:
    """Returns the examples that it has learned. Those in `easy` count as learned until it gets one wrong."""
    head = list(network.head.parameters())
    body = [weights for name, weights in network.named_parameters() if not name.startswith("head.")]
    peaks = (plan.rate, max(plan.rate, 1e-3))  # the head starts from nothing
    optimizer = torch.optim.AdamW([{"params": body}, {"params": head}], weight_decay=0.05, fused=True)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(plan.memory))
    learned = set(easy)
    network.train()
    for number in range(plan.rounds):
        shown = [example for example in examples if example not in learned or random.random() < plan.revisited]
        batches = _batches(shown, plan.batch)
        for step, batch in enumerate(batches):
            done = (number + step / len(batches)) / plan.rounds
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * min(0.02 + 20 * done, 1.02 - done)
            labels = torch.tensor([example.label for example in batch])
            pieces = torch.tensor(padded([_vary(example.pieces) for example in batch]))
            logits = network(_hide_some(pieces, plan.hidden_pieces))
            losses = functional.cross_entropy(logits, labels, label_smoothing=_SMOOTHING, reduction="none")
            optimizer.zero_grad()
            (losses * torch.tensor([example.weight for example in batch])).mean().backward()
            optimizer.step()
            if step % _STEPS_BETWEEN_AVERAGES == 0:
                average.update_parameters(network)
            for example, chance in zip(batch, logits.softmax(1)[range(len(batch)), labels].tolist(), strict=True):
                (learned.add if chance > _LEARNED else learned.discard)(example)
        print(
            f"{type(network).__name__}, round {number + 1}: {len(shown):,} shown, {len(learned):,} learned", flush=True
        )
    network.load_state_dict(average.module.state_dict())
    network.eval()
    return learned


def _batches(examples: list[Example], size: int) -> list[list[Example]]:
    """Examples of like length go together, to save padding."""
    examples = sorted(examples, key=lambda example: len(example.pieces) * random.uniform(0.9, 1.1))
    batches = [examples[start : start + size] for start in range(0, len(examples), size)]
    return random.sample(batches, len(batches))


def _vary(pieces: tuple[int, ...]) -> tuple[int, ...]:
    """A heading or a list item says the same without its full stop."""
    return (*pieces[:-2], END) if [pieces[-2]] == pieces_of(".") and random.random() < 0.1 else pieces


def _hide_some(pieces: Tensor, share: float) -> Tensor:
    return torch.where((torch.rand(pieces.shape) < share) & (pieces > MASKED), UNKNOWN, pieces)

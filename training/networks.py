"""The two networks. Each takes rows of word pieces, padded with zeros, and gives a logit for each label."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, BertModel

from pressrun.gate.classifier import LABELS
from pressrun.gate.pieces import END, START

# The two share one vocabulary. The first tunes better, and the second has the better vectors for single pieces.
READERS_BASE = "intfloat/e5-small-v2"
_SCREENS_BASE = "sentence-transformers/all-MiniLM-L6-v2"
_LAYERS = 8  # of the reader's base, which has twelve; the rest add time and little else
_MEANING = 300  # numbers that the screen is told about each piece
_WIDTH, _HIDDEN = 48, 80


def _base(name: str) -> BertModel:
    return AutoModel.from_pretrained(name).eval()


class Screen(nn.Module):
    """Two convolutions over fixed vectors of the pieces: rough, and fast enough for every sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.meanings = _meanings()
        self.narrow = nn.Sequential(nn.Linear(_MEANING, 192), nn.SiLU(), nn.Linear(192, _WIDTH), nn.Tanh())
        self.table: nn.Embedding | None = None
        self.near, self.far = nn.Linear(3 * _WIDTH, _HIDDEN), nn.Linear(3 * _HIDDEN, _HIDDEN)
        self.whole = nn.Linear(_HIDDEN, _HIDDEN)
        self.head = nn.Sequential(nn.Dropout(0.25), nn.Linear(_HIDDEN, 64), nn.ReLU(), nn.Linear(64, len(LABELS)))

    def forward(self, pieces: Tensor) -> Tensor:
        present = (pieces > 0).unsqueeze(-1).float()
        near = self.near(_with_neighbours(self._vectors(pieces) * present, 1)).relu() * present
        far = self.far(_with_neighbours(near, 2)) + self.whole(near.max(1).values).unsqueeze(1)
        return self.head(((near + far.relu()) * present).max(1).values)

    def freeze(self) -> None:
        """Work out each piece's vector once, so that the saved network holds the small table alone."""
        self.table = nn.Embedding.from_pretrained(self.narrow(self.meanings).detach())

    def _vectors(self, pieces: Tensor) -> Tensor:
        if self.table is not None:
            return self.table(pieces)
        distinct, places = pieces.unique(return_inverse=True)
        meanings = self.meanings[distinct]
        noise = 0.6 * torch.randn_like(meanings) if self.training else 0
        return functional.embedding(places, self.narrow(meanings + noise))


def _with_neighbours(rows: Tensor, distance: int) -> Tensor:
    padded = functional.pad(rows, (0, 0, distance, distance))
    return torch.cat([padded[:, : -2 * distance], rows, padded[:, 2 * distance :]], -1)


@torch.no_grad()
def _meanings() -> Tensor:
    """Each piece as the base model takes it in, which keeps its grammar, and as it understands it alone."""
    base = _base(_SCREENS_BASE)
    taken_in = base.embeddings.word_embeddings.weight
    alone = torch.tensor([(START, piece, END) for piece in range(len(taken_in))])
    understood = torch.cat([base(rows).last_hidden_state.mean(1) for rows in alone.split(512)])
    both = torch.cat([functional.normalize(taken_in), functional.normalize(understood)], 1)
    directions, spreads, _ = torch.linalg.svd(both - both.mean(0), full_matrices=False)
    meanings = directions[:, :_MEANING] * spreads[:_MEANING].sqrt()
    return meanings / meanings.std()


class Reader(nn.Module):
    """The base model, tuned: far better than the screen, and far slower."""

    def __init__(self) -> None:
        super().__init__()
        base = _base(READERS_BASE)
        self.embeddings = base.embeddings.requires_grad_(False)
        self.layers = base.encoder.layer[:_LAYERS]
        self.heads = base.config.num_attention_heads
        self.head = nn.Linear(base.config.hidden_size, len(LABELS))

    def forward(self, pieces: Tensor) -> Tensor:
        """The base model's own steps, but with the matrix products and the activation that train fastest on a CPU."""
        present = (pieces > 0).unsqueeze(-1).float()
        unseen = (present.transpose(1, 2).unsqueeze(1) - 1) * 1e4
        state = self.embeddings(pieces)
        for layer in self.layers:
            own, output = layer.attention.self, layer.attention.output
            query, key, value = (
                self._by_head(self._apply_linear(part, state)) for part in (own.query, own.key, own.value)
            )
            attended = (query @ key.transpose(2, 3) * own.attention_head_size**-0.5 + unseen).softmax(-1) @ value
            state = output.LayerNorm(state + self._apply_linear(output.dense, attended.transpose(1, 2).flatten(2)))
            inner = functional.silu(1.702 * self._apply_linear(layer.intermediate.dense, state)) / 1.702
            state = layer.output.LayerNorm(state + self._apply_linear(layer.output.dense, inner))
        return self.head((state * present).sum(1) / present.sum(1))

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.reshape(rows.shape[0], -1, self.heads, self.head.in_features // self.heads).transpose(1, 2)

    def _apply_linear(self, linear: nn.Linear, rows: Tensor) -> Tensor:
        if not self.training:
            return linear(rows)
        return functional.linear(rows.bfloat16(), linear.weight.bfloat16()).float() + linear.bias

"""Layers that several networks share. A mask is False where a row is padded, and padding comes last."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .parts import PADDING


def masked_mean(vectors: Tensor, mask: Tensor) -> Tensor:
    weights = mask.float()[..., None]
    return (vectors * weights).sum(1) / weights.sum(1).clamp(min=1)


def masked_softmax(relevance: Tensor, mask: Tensor) -> Tensor:
    """Over the last axis. A row that is all padding gives numbers, which the next layer's mask then drops."""
    return relevance.masked_fill(~mask, -1e9).softmax(-1)


def convolve(layer: nn.Conv1d, signal: Tensor, mask: Tensor) -> Tensor:
    """One output for each place that a filter can start at. Padding is zero, in `signal` and in the result."""
    return functional.relu(layer(functional.pad(signal, (0, layer.kernel_size[0] - 1)))) * mask.float()[:, None]


def backwards(vectors: Tensor, mask: Tensor) -> Tensor:
    """Reverses each row, and leaves its padding last."""
    counts = mask.long()
    places = counts.sum(1, keepdim=True) - counts.cumsum(1)
    return vectors.gather(1, places[..., None].expand_as(vectors))


class BothWays(nn.Module):
    """A recurrent layer in each direction. PyTorch's own needs packed rows to skip padding, at a tenth of the speed."""

    def __init__(self, kind: type[nn.LSTM] | type[nn.GRU], inputs: int, units: int) -> None:
        super().__init__()
        self.ahead = kind(inputs, units, batch_first=True)
        self.back = kind(inputs, units, batch_first=True)

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        return torch.cat([self.ahead(vectors)[0], backwards(self.back(backwards(vectors, mask))[0], mask)], 2)


def by_document(encode: Callable[[Tensor], Tensor], words: Tensor, rows: list[int] | None) -> tuple[Tensor, Tensor]:
    """A vector for each sentence of each document, and their mask. Without `rows`, all are one document's."""
    if rows is None:
        return encode(words)[None], (words[:, 0] != PADDING)[None]
    # Sentences differ a hundredfold in length, so those of like length are encoded together.
    lengths = (words != PADDING).sum(1)
    order = lengths.argsort(stable=True)
    groups = [some for some in torch.split(order, lengths.log2().ceil().long().bincount().tolist()) if len(some)]
    vectors = torch.cat([encode(words[some, : int(lengths[some[-1]])]) for some in groups])
    padded = pad_sequence(list(torch.split(vectors[order.argsort()], rows)), batch_first=True)
    places = torch.arange(padded.shape[1], device=words.device)
    return padded, places < torch.tensor(rows, device=words.device)[:, None]

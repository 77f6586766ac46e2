"""Lim's CNN: a convolution, a max pool, a convolution with twice the filters, and a global max pool."""

from torch import Tensor, nn
from torch.nn import functional

from .base import DocumentNetwork
from .layers import convolve
from .parts import Parts

WIDTH = 3
POOL = 3


class Cnn(DocumentNetwork):
    def __init__(self, parts: Parts) -> None:
        filters = parts.settings.units
        super().__init__(parts, 2 * filters)
        self.first = nn.Conv1d(self.dimensions, filters, WIDTH)
        self.second = nn.Conv1d(filters, 2 * filters, WIDTH)

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        signal = convolve(self.first, vectors.transpose(1, 2), mask)
        pooled = functional.max_pool1d(functional.pad(signal, (0, POOL - 1)), POOL)
        return convolve(self.second, pooled, mask[:, ::POOL]).amax(2)

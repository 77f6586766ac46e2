"""Lim's n-gram CNN, after Kim (2014): filters of three widths side by side, each with a global max pool."""

import torch
from torch import Tensor, nn

from .base import DocumentNetwork
from .layers import convolve
from .parts import Parts

WIDTHS = (3, 4, 5)


class NgramCnn(DocumentNetwork):
    def __init__(self, parts: Parts) -> None:
        filters = parts.settings.units
        super().__init__(parts, len(WIDTHS) * filters)
        self.filters = [nn.Conv1d(self.dimensions, filters, width) for width in WIDTHS]
        self.layers = nn.ModuleList(self.filters)

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        signal = vectors.transpose(1, 2)
        return torch.cat([convolve(layer, signal, mask).amax(2) for layer in self.filters], 1)

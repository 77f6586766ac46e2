"""Lim's perceptron. The thesis does not say how a text's vectors meet: here each passes alone, before a mean."""

from torch import Tensor, nn

from .base import DocumentNetwork
from .layers import masked_mean
from .parts import Parts


class Mlp(DocumentNetwork):
    def __init__(self, parts: Parts) -> None:
        units = parts.settings.units
        super().__init__(parts, units)
        layers = [nn.Linear(inputs, units) for inputs in (self.dimensions, units, units)]
        for layer in layers:
            nn.init.kaiming_normal_(layer.weight)
        self.layers = nn.Sequential(*(step for layer in layers for step in (layer, nn.ReLU())))

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        return masked_mean(self.layers(vectors), mask)

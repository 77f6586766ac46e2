"""Stochastic weight averaging: the mean of the weights at the end of each late epoch."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn


@dataclass
class Average:
    means: dict[str, Tensor] = field(default_factory=dict)
    count: int = 0

    @torch.no_grad()
    def add(self, network: nn.Module) -> None:
        self.count += 1
        for name, weights in network.named_parameters():
            if weights.requires_grad:
                self.means[name] = self.means.get(name, weights).to(weights.device).lerp(weights, 1 / self.count)

    @contextmanager
    def lent_to(self, network: nn.Module) -> Iterator[None]:
        """Training goes on from the network's own weights afterwards."""
        own = {name: network.get_parameter(name).detach().clone() for name in self.means}
        network.load_state_dict(self.means, strict=False)
        try:
            yield
        finally:
            network.load_state_dict(own, strict=False)

"""Lim's LSTM and BiLSTM: one layer, whose state after the last word or sentence stands for the document."""

import torch
from torch import Tensor, nn

from .base import DocumentNetwork
from .layers import backwards
from .parts import Parts


class LastState(nn.Module):
    def __init__(self, inputs: int, parts: Parts) -> None:
        super().__init__()
        settings = parts.settings
        self.lstm = nn.LSTM(inputs, settings.units, batch_first=True)
        # An act's subject comes first. With these gates, memory starts out as long as the text (Tallec and Ollivier).
        steps = settings.sentences if settings.by_sentence else settings.words
        spans = (1 + torch.rand(settings.units) * steps).log()
        self.lstm.get_parameter("bias_ih_l0").data[: 2 * settings.units] = torch.cat([-spans, spans])

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        states: Tensor = self.lstm(vectors)[0]
        last = mask.long().sum(1) - 1
        return states.gather(1, last[:, None, None].expand(-1, 1, self.lstm.hidden_size))[:, 0]


class Lstm(DocumentNetwork):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, parts.settings.units)
        self.ahead = LastState(self.dimensions, parts)

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        state: Tensor = self.ahead(vectors, mask)
        return state


class BiLstm(DocumentNetwork):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, 2 * parts.settings.units)
        self.ahead = LastState(self.dimensions, parts)
        self.back = LastState(self.dimensions, parts)

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        return torch.cat([self.ahead(vectors, mask), self.back(backwards(vectors, mask), mask)], 1)

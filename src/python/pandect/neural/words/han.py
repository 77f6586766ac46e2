"""The hierarchical attention network of Yang et al. (2016): a BiGRU and attention over words, then over sentences."""

import torch
from torch import Tensor, nn

from .base import DocumentNetwork
from .layers import BothWays, masked_softmax
from .parts import PADDING, Parts

EVERY_LABEL = -1


class Reader(nn.Module):
    def __init__(self, inputs: int, units: int) -> None:
        super().__init__()
        self.gru = BothWays(nn.GRU, inputs, units)
        self.relevance = nn.Sequential(nn.Linear(2 * units, 2 * units), nn.Tanh(), nn.Linear(2 * units, 1, bias=False))

    def read(self, vectors: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """A vector for each row, and the share of it that each place gave."""
        states = self.gru(vectors, mask)
        shares = masked_softmax(self.relevance(states)[..., 0], mask)
        return (shares[:, None] @ states)[:, 0], shares


class Han(DocumentNetwork):
    graph_outputs = ("logits", "attention")

    def __init__(self, parts: Parts) -> None:
        units = parts.settings.units
        super().__init__(parts, 2 * units)
        self.of_words = Reader(self.dimensions, units)
        self.of_sentences = Reader(2 * units, units)

    def encode_sentences(self, words: Tensor) -> Tensor:
        return self.of_words.read(self.embedding(words), words != PADDING)[0]

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        return self.of_sentences.read(vectors, mask)[0]

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        mask = words != PADDING
        sentences, in_sentence = self.of_words.read(self.embedding(words), mask)
        document, of_sentence = self.of_sentences.read(sentences[None], mask[None, :, 0])
        shares = (in_sentence * of_sentence[0, :, None]).reshape(1, -1)
        return self.label(document), torch.cat([torch.full((1, 1), float(EVERY_LABEL)), shares], 1)

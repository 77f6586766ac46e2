"""What a network of words is built from, and the vectors that it starts with."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ..corpus import Corpus
from ..settings import Settings

PADDING = 0
# The layers' starting weights suit numbers of about this size, and pretrained vectors differ tenfold in theirs.
SPREAD = 0.5


@dataclass(frozen=True)
class Parts:
    corpus: Corpus
    settings: Settings
    pretrained: Tensor | None
    """A row for each word, which is zero if it has no vector."""

    def embedding(self) -> nn.Embedding:
        if self.pretrained is None:
            table = torch.zeros(self.corpus.words.count, self.settings.dimensions)
            # A word that training never reads stays zero, and so adds no noise later.
            read = sorted({word for document in self.corpus.training for row in document.windows for word in row})
            table[read] = 0.2 * SPREAD * torch.randn(len(read), self.settings.dimensions)
        else:
            table = self.pretrained.clone()
            has_vector = table.any(1)
            table[has_vector] -= table[has_vector].mean(0)
            table *= SPREAD / table[has_vector].square().mean().sqrt().clamp(min=1e-9)
        embedding = nn.Embedding(len(table), table.shape[1], padding_idx=PADDING, _weight=table)
        return embedding.requires_grad_(self.pretrained is None or self.settings.tune_vectors)

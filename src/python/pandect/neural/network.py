"""An encoder and a head: word pieces in, logits out."""

from collections.abc import Sequence
from typing import ClassVar

import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpus import Batch, Corpus, Example, first_windows, in_batches
from .heads import make_head
from .learner import Network
from .pretrained import load_encoder
from .settings import Settings

# The heads' starting weights and rate suit states of about this length.
STATE_LENGTH = 5


class Transformer(Network):
    graph_input = "pieces"
    free_axes: ClassVar[dict[int, str]] = {1: "length"}
    centres: Tensor
    scales: Tensor

    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        super().__init__()
        self.encoder = load_encoder(settings.checkpoint, settings.dropout)
        config = self.encoder.config
        self.head = make_head(settings.head, corpus, config.hidden_size, config.num_hidden_layers)
        self.dropout = nn.Dropout(settings.dropout)
        self.register_buffer("centres", torch.zeros(self.head.depth, config.hidden_size))
        self.register_buffer("scales", torch.ones(self.head.depth))

    def forward(self, pieces: Tensor, mask: Tensor | None = None) -> Tensor:
        logits: Tensor = self.head(self._layers(pieces, mask), mask)
        return logits

    def logits(self, batch: Batch) -> Tensor:
        return self.forward(batch.pieces, batch.mask)

    def loss(self, batch: Batch) -> Tensor:
        return self.head.loss(self._layers(batch.pieces, batch.mask), batch)

    def parameter_groups(self, settings: Settings) -> list[dict[str, object]]:
        return [
            {"params": list(self.encoder.parameters()), "lr": settings.rate},
            {"params": list(self.head.parameters()), "lr": settings.head_rate or settings.rate},
        ]

    def prepare_export(self) -> None:
        self.encoder.set_attn_implementation("eager")

    def start(self, corpus: Corpus, settings: Settings) -> None:
        if settings.from_names:
            self.start_from_names(corpus)

    @torch.no_grad()
    def start_from_names(self, corpus: Corpus) -> None:
        """Centres and scales the states, whose size differs by checkpoint, and points each label at its name."""
        self.eval()
        sample = corpus.batch(first_windows(corpus.training, 32), self.centres.device)
        for at, layer in enumerate(self._layers(sample.pieces, sample.mask)):
            states = layer[sample.mask]
            self.centres[at] = states.mean(0)
            self.scales[at] = STATE_LENGTH / (states - states.mean(0)).norm(dim=1).mean()

        names = [Example(label.name or [0], []) for label in corpus.trained]
        vectors = torch.cat(
            [self._mean_states(corpus.batch(some, self.centres.device)) for some in in_batches(names, 32)]
        )
        self.head.start_from(functional.normalize(vectors - vectors.mean(0), dim=1))

    def _mean_states(self, batch: Batch) -> Tensor:
        states = self._layers(batch.pieces, batch.mask)[-1]
        return (states * batch.mask[..., None]).sum(1) / batch.mask.sum(1, keepdim=True)

    def _layers(self, pieces: Tensor, mask: Tensor | None) -> Sequence[Tensor]:
        layers = self.encoder(input_ids=pieces, attention_mask=mask, output_hidden_states=True).hidden_states
        last = layers[-self.head.depth :]
        return [self.dropout((states - self.centres[at]) * self.scales[at]) for at, states in enumerate(last)]

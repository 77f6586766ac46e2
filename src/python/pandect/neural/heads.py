"""The three ways from an encoder's states to one logit for each label."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .._messages import Error, option
from .corpus import Batch, Corpus
from .learner import cross_entropy


class LabelLayer(nn.Module):
    """A vector and a bias for each label."""

    def __init__(self, documents: Sequence[int], corpus: Corpus, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(len(documents), width) * 0.02)
        self.bias = nn.Parameter(corpus.log_odds(documents))


class Head(nn.Module):
    """`layers` are the states after each of the encoder's last `depth` layers, in order."""

    depth = 1

    def __init__(self, corpus: Corpus, width: int) -> None:
        super().__init__()
        self.output = LabelLayer([label.documents for label in corpus.trained], corpus, width)

    @torch.no_grad()
    def start_from(self, names: Tensor) -> None:
        """`names` has a unit vector for each label, so that a text which resembles a name starts out ahead."""
        self.output.weight.copy_(3 * names)
        self.output.bias.sub_(1)

    def loss(self, layers: Sequence[Tensor], batch: Batch) -> Tensor:
        return cross_entropy(self(layers, batch.mask), batch.gold)


class FirstPiece(Head):
    """Kampili's: a linear layer on the state of [CLS]."""

    def forward(self, layers: Sequence[Tensor], mask: Tensor | None) -> Tensor:
        return functional.linear(layers[-1][:, 0], self.output.weight, self.output.bias)


class LabelAttention(Head):
    """Each label attends to the pieces that concern it, and judges by those."""

    # Any label beyond a document's best so many is nearly certain to be wrong, and has next to no gradient.
    CONTENDERS = 96

    def __init__(self, corpus: Corpus, width: int) -> None:
        super().__init__(corpus, width)
        self.queries = nn.Parameter(torch.randn_like(self.output.weight) * 0.02)

    @torch.no_grad()
    def start_from(self, names: Tensor) -> None:
        self.queries.copy_(names)
        self.output.weight.copy_(2 * names)
        self.output.bias.sub_(2)

    def forward(self, layers: Sequence[Tensor], mask: Tensor | None) -> Tensor:
        return _attend(layers[-1], mask, self.queries, self.output.weight) + self.output.bias

    def loss(self, layers: Sequence[Tensor], batch: Batch) -> Tensor:
        states = layers[-1]
        with torch.no_grad():
            # One row at a time stays in the processor's cache.
            logits = torch.cat([self([row[None]], mask[None]) for row, mask in zip(states, batch.mask, strict=True)])
            count = min(self.CONTENDERS + int(batch.gold.sum(1).max()), logits.shape[1])
            chosen = logits.masked_fill(batch.gold > 0, torch.inf).topk(count).indices
        queries, weights = (functional.embedding(chosen, table) for table in (self.queries, self.output.weight))
        logits = _attend(states, batch.mask, queries, weights) + self.output.bias[chosen]
        return cross_entropy(logits, batch.gold.gather(1, chosen))


def _attend(states: Tensor, mask: Tensor | None, queries: Tensor, weights: Tensor) -> Tensor:
    """Scoring each piece before averaging gives the same logits, and never holds labels x width for a document."""
    relevance = states @ queries.transpose(-1, -2)
    if mask is not None:
        relevance = relevance.masked_fill(~mask[..., None], -torch.inf)
    return (relevance.softmax(1) * (states @ weights.transpose(-1, -2))).sum(1)


class ByLevel(Head):
    """The last layers predict successive levels of the hierarchy from [CLS], the very last one the finest.

    A corpus may list only a document's finest labels, so each layer also learns which branches of its level lie above
    them. If there are more levels than layers, the top ones share the first.
    """

    label_layers: Tensor
    branch_layers: Tensor
    lineage: Tensor

    def __init__(self, corpus: Corpus, width: int, layers: int) -> None:
        super().__init__(corpus, width)
        trained = corpus.trained
        branches = sorted({ancestor for label in trained for ancestor in label.ancestors})
        if not branches:
            raise Error(f"{option('head')} levels needs a hierarchy; give the labels' parents with {option('labels')}")
        levels = 1 + max(len(label.ancestors) for label in trained)
        self.depth = min(levels, layers)
        layer_of = [max(len(label.ancestors) + self.depth - levels, 0) for label in corpus.labels]
        self.register_buffer("label_layers", torch.tensor(layer_of[: len(trained)]))
        self.register_buffer("branch_layers", torch.tensor([layer_of[branch] for branch in branches]))

        # For each label, the branches that it is or lies under. A spare column takes the padding.
        column = {branch: at for at, branch in enumerate(branches)}
        paths = [
            [column[step] for step in (*label.ancestors, at) if step in column] for at, label in enumerate(trained)
        ]
        self.register_buffer("lineage", torch.tensor([(path + [len(branches)] * levels)[:levels] for path in paths]))
        below = torch.tensor([label.documents for label in trained]).repeat_interleave(levels)
        self.guide = LabelLayer(self.lineage.flatten().bincount(below)[: len(branches)].tolist(), corpus, width)

    def forward(self, layers: Sequence[Tensor], mask: Tensor | None) -> Tensor:
        return _from_own_layer(layers, self.output, self.label_layers)

    def loss(self, layers: Sequence[Tensor], batch: Batch) -> Tensor:
        rows, labels = batch.gold.nonzero(as_tuple=True)
        above = batch.gold.new_zeros(len(batch.gold), len(self.branch_layers) + 1)
        above[rows[:, None], self.lineage[labels]] = 1
        guidance = cross_entropy(_from_own_layer(layers, self.guide, self.branch_layers), above[:, :-1])
        return super().loss(layers, batch) + guidance


def _from_own_layer(layers: Sequence[Tensor], labels: LabelLayer, own_layer: Tensor) -> Tensor:
    firsts = torch.stack([states[:, 0] for states in layers], 1)
    is_own = own_layer == torch.arange(len(layers), device=own_layer.device)[:, None]
    return ((firsts @ labels.weight.T) * is_own.float()).sum(1) + labels.bias


def make_head(name: str, corpus: Corpus, width: int, layers: int) -> Head:
    if name == "levels":
        return ByLevel(corpus, width, layers)
    return LabelAttention(corpus, width) if name == "attention" else FirstPiece(corpus, width)

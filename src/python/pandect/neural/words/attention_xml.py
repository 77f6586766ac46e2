"""AttentionXML (You et al., 2019): a network for each level of a label tree, each scoring what the last one passed."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ..corpus import Batch, Corpus
from ..learner import Learner, cross_entropy
from ..settings import Settings
from .base import WordNetwork
from .layers import BothWays, masked_softmax
from .parts import PADDING, Parts

# No logit goes beyond this. A label that the search does not reach has the lowest.
SUREST = 20
EXPLAINED_LABELS = 64


class Scorer(nn.Module):
    """What all nodes of a level share: the BiLSTM, and the layers from an attended vector to a logit."""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        units, dropout = parts.settings.units, parts.settings.dropout
        self.embedding = parts.embedding()
        self.word_dropout = nn.Dropout(0.4 * dropout)
        self.lstm = BothWays(nn.LSTM, self.embedding.embedding_dim, units)
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Sequential(nn.Linear(2 * units, units), nn.ReLU(), nn.Linear(units, 1, bias=False))

    def score(self, words: Tensor, queries: Tensor) -> tuple[Tensor, Tensor]:
        """A logit for each query, and its attention to each word."""
        mask = words != PADDING
        states = self.dropout(self.lstm(self.word_dropout(self.embedding(words)), mask))
        shares = masked_softmax(queries @ states.transpose(1, 2), mask[:, None])
        return self.output(shares @ states)[..., 0], shares


class Level(Learner):
    """Its nodes are numbered from 0. One more, `size`, fills up the shorter lists of children."""

    longest_gradient = WordNetwork.longest_gradient
    node_of_label: Tensor
    children_of: Tensor

    def __init__(self, parts: Parts, node_of_label: Tensor, parents: Tensor, above: Sequence["Level"]) -> None:
        super().__init__()
        # In a tuple, the levels above are neither trained nor saved with this one.
        self.above = tuple(above)
        self.size = len(parents)
        self.beam = min(parts.settings.beam, above[-1].size) if above else 1
        self.scorer = Scorer(parts)
        self.queries = nn.Embedding(self.size + 1, 2 * parts.settings.units)
        nn.init.normal_(self.queries.weight, std=0.03)
        # The paper has none. Without it, all nodes tie on a text of one word.
        documents = node_of_label.bincount(torch.tensor([label.documents for label in parts.corpus.trained]))
        self.biases = nn.Parameter(parts.corpus.log_odds([*documents.tolist(), 0]))
        children = torch.split(parents.argsort(stable=True), parents.bincount().tolist())
        # The filler above has only fillers below.
        table = pad_sequence([*children, parents[:0]], batch_first=True, padding_value=self.size)
        self.register_buffer("children_of", table)
        self.register_buffer("node_of_label", node_of_label)
        if above:
            self.beam = min(self.beam, above[-1].candidates)
        self.candidates: int = self.beam * table.shape[1]
        self.passed_down: dict[tuple[int, ...], Tensor] = {}

    @torch.no_grad()
    def start(self, corpus: Corpus, settings: Settings) -> None:
        if not self.above:
            return
        self.scorer.load_state_dict(self.above[-1].scorer.state_dict())
        for query, children in zip(self.above[-1].queries.weight, self.children_of, strict=True):
            self.queries.weight[children[children < self.size]] += query

    def score(self, words: Tensor, nodes: Tensor) -> tuple[Tensor, Tensor]:
        logits, shares = self.scorer.score(words, self.queries(nodes))
        return logits + self.biases[nodes], shares

    def search(self, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The nodes that the beam reaches, the odds against each, and each one's attention."""
        parents, against_parent = self._beam(words)
        nodes = self.children_of[parents].flatten(1)
        logits, shares = self.score(words, nodes)
        own = (-logits.clamp(-SUREST, SUREST)).exp()
        inherited = against_parent[..., None].expand(-1, -1, self.children_of.shape[1]).flatten(1)
        # A path's probability is the product of its steps'. As odds against, that keeps its precision near 1.
        against = (own + inherited + own * inherited).clamp(max=math.exp(SUREST))
        return nodes, against.masked_fill(nodes == self.size, 2 * math.exp(SUREST)), shares

    def spread(self, nodes: Tensor, against: Tensor) -> Tensor:
        """A logit for every node of the level."""
        lowest = (0 * against[:, :1] - SUREST).expand(-1, self.size + 1)
        return lowest.scatter(1, nodes, -against.log())[:, : self.size]

    def logits(self, batch: Batch) -> Tensor:
        return self.spread(*self.search(batch.pieces)[:2])

    def gold(self, batch: Batch) -> Tensor:
        empty = batch.gold.new_zeros(len(batch.gold), self.size)
        return empty.index_add(1, self.node_of_label, batch.gold).clamp(max=1)

    def loss(self, batch: Batch) -> Tensor:
        nodes = self.children_of[self._training_parents(batch)].flatten(1)
        logits, _ = self.score(batch.pieces, nodes)
        is_real = nodes < self.size
        right = self.gold(batch).gather(1, nodes * is_real) * is_real
        return cross_entropy(logits.masked_fill(~is_real, -1e4), right)

    def _beam(self, words: Tensor) -> tuple[Tensor, Tensor]:
        if not self.above:
            root = 0 * words[:, :1]
            return root.long(), root.float()
        nodes, against, _ = self.above[-1].search(words)
        best = against.topk(self.beam, largest=False)
        return nodes.gather(1, best.indices), best.values

    @torch.no_grad()
    def _training_parents(self, batch: Batch) -> Tensor:
        """The right ones, and then the best of the beam."""
        if not self.above:
            return self._beam(batch.pieces)[0]
        texts = [tuple(example.pieces) for example in batch.examples]
        if any(text not in self.passed_down for text in texts):
            self.passed_down.update(zip(texts, self._beam(batch.pieces)[0], strict=True))
        beams = torch.stack([self.passed_down[text] for text in texts])
        right = nn.functional.pad(self.above[-1].gold(batch), (0, 1))
        ranks = torch.linspace(0.9, 0.1, self.beam, device=beams.device).expand_as(beams)
        return right.scatter_add(1, beams, ranks).topk(max(self.beam, int(right.sum(1).max()))).indices


class AttentionXml(WordNetwork):
    graph_outputs = ("logits", "attention")

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        below_top = [torch.tensor(parents) for parents in parts.corpus.words.parents]
        nodes_of_label = [torch.arange(parts.corpus.trained_labels)]
        for parents in reversed(below_top):
            nodes_of_label.insert(0, parents[nodes_of_label[0]])
        top = torch.zeros(int(nodes_of_label[0].max()) + 1, dtype=torch.long)
        self.levels: list[Level] = []
        for node_of_label, parents in zip(nodes_of_label, [top, *below_top], strict=True):
            self.levels.append(Level(parts, node_of_label, parents, self.levels))
        self.layers = nn.ModuleList(self.levels)

    def stages(self) -> Sequence[Learner]:
        return self.levels

    def logits(self, batch: Batch) -> Tensor:
        return self.levels[-1].logits(batch)

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        last = self.levels[-1]
        labels, against, shares = last.search(words)
        best = against[0].topk(min(EXPLAINED_LABELS, last.candidates), largest=False).indices
        return last.spread(labels, against), torch.cat([labels[0, best, None].float(), shares[0, best]], 1)

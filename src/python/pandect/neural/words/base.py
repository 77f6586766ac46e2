"""What Lim's networks have in common: vectors in, one vector for the document, and a layer from that to the labels."""

from typing import ClassVar

from torch import Tensor, nn
from torch.nn import functional

from ..corpus import Batch
from ..learner import Network
from .layers import by_document, masked_mean
from .parts import PADDING, Parts


class WordNetwork(Network):
    graph_input = "words"
    free_axes: ClassVar[dict[int, str]] = {0: "rows", 1: "length"}
    longest_gradient = 5.0


class DocumentNetwork(WordNetwork):
    def __init__(self, parts: Parts, document_width: int) -> None:
        super().__init__()
        self.by_sentence = parts.settings.by_sentence
        self.is_single_label = parts.corpus.words.single_label
        self.embedding = parts.embedding()
        self.dimensions = self.embedding.embedding_dim
        self.dropout = nn.Dropout(parts.settings.dropout)
        self.output = nn.Linear(document_width, parts.corpus.trained_labels)
        self.output.bias.data = parts.corpus.log_odds([label.documents for label in parts.corpus.trained])

    def encode(self, vectors: Tensor, mask: Tensor) -> Tensor:
        """From a vector for each word or sentence, zero where it is padding, to one for each document."""
        raise NotImplementedError

    def encode_sentences(self, words: Tensor) -> Tensor:
        return masked_mean(self.embedding(words), words != PADDING)

    def label(self, documents: Tensor) -> Tensor:
        logits: Tensor = self.output(self.dropout(documents))
        return logits.log_softmax(1) if self.is_single_label else logits

    def forward(self, words: Tensor) -> Tensor | tuple[Tensor, Tensor]:
        return self._logits(words, None)

    def logits(self, batch: Batch) -> Tensor:
        return self._logits(batch.pieces, [len(example.rows) for example in batch.examples])

    def cost(self, logits: Tensor, gold: Tensor) -> Tensor:
        return functional.cross_entropy(logits, gold) if self.is_single_label else super().cost(logits, gold)

    def _logits(self, words: Tensor, rows: list[int] | None) -> Tensor:
        if self.by_sentence:
            return self.label(self.encode(*by_document(self.encode_sentences, words, rows)))
        return self.label(self.encode(self.embedding(words), words != PADDING))

"""A corpus as the core numbers it, and its batches."""

import hashlib
import json
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .settings import Settings


@dataclass(frozen=True)
class Label:
    name: list[int]
    documents: int
    ancestors: list[int]


@dataclass(frozen=True)
class Document:
    windows: list[list[int]]
    labels: list[int]
    importance: float


@dataclass(frozen=True)
class Example:
    """One window or a text's first sentence, and its document's labels."""

    pieces: list[int]
    labels: list[int]
    later_sentences: list[list[int]] = field(default_factory=list)

    @property
    def rows(self) -> list[list[int]]:
        return [self.pieces, *self.later_sentences]

    def size(self) -> tuple[int, int]:
        return len(self.later_sentences), len(self.pieces)


@dataclass(frozen=True)
class Batch:
    examples: Sequence[Example]
    pieces: Tensor
    """The rows of all the examples."""
    mask: Tensor
    """False where a row is padded."""
    gold: Tensor
    """1 for each right label that has training documents."""


@dataclass(frozen=True)
class Words:
    """Empty for a transformer."""

    count: int = 0
    single_label: bool = False
    vector_rows: list[int] = field(default_factory=list)
    """For each word, its place among the pretrained vectors, or -1."""
    parents: list[list[int]] = field(default_factory=list)
    """For each level of the label tree below the top, each node's parent."""


@dataclass(frozen=True)
class Corpus:
    labels: list[Label]
    training: list[Document]
    dev: list[Document]
    words: Words = Words()

    @classmethod
    def of(cls, numbers: bytes) -> "Corpus":
        stored = json.loads(numbers)
        return cls(
            [Label(**label) for label in stored["labels"]],
            [Document(**document) for document in stored["training"]],
            [Document(**document) for document in stored["dev"]],
            Words(**stored.get("words") or {}),
        )

    @cached_property
    def trained_labels(self) -> int:
        """Those with a training document come first."""
        return sum(label.documents > 0 for label in self.labels)

    @property
    def trained(self) -> list[Label]:
        return self.labels[: self.trained_labels]

    def log_odds(self, documents: Sequence[int]) -> Tensor:
        """Of labels with so many training documents. A bias that starts there saves the first epoch."""
        return torch.logit((torch.tensor(documents) + 0.5) / (len(self.training) + 1), eps=1e-6)

    def fingerprint(self) -> str:
        """Leaves out dev and a transformer's later windows, which may change between two runs."""
        if self.words.count:
            return hashlib.sha256(repr((self.labels, self.training, self.words)).encode()).hexdigest()
        rows = [(document.windows[0], document.labels) for document in self.training]
        return hashlib.sha256(repr((self.labels, rows)).encode()).hexdigest()

    def batch(self, examples: Sequence[Example], device: torch.device) -> Batch:
        gold = torch.zeros(len(examples), self.trained_labels)
        for row, example in enumerate(examples):
            gold[row, [label for label in example.labels if label < self.trained_labels]] = 1
        rows = [torch.tensor(row) for example in examples for row in example.rows]
        pieces = pad_sequence(rows, batch_first=True, padding_value=-1)
        return Batch(examples, pieces.clamp(min=0).to(device), (pieces >= 0).to(device), gold.to(device))


def in_batches(examples: Sequence[Example], size: int) -> list[Sequence[Example]]:
    return [examples[first : first + size] for first in range(0, len(examples), size)]


def first_windows(documents: Sequence[Document], most: int, by_sentence: bool = False) -> list[Example]:
    """Of at most so many documents, evenly spread. Windows that are sentences are all read."""
    some = documents[:: -(-len(documents) // most) or 1]
    return [Example(one.windows[0], one.labels, one.windows[1:] if by_sentence else []) for one in some]


def plan_epoch(corpus: Corpus, settings: Settings, epoch: int) -> list[Sequence[Example]]:
    """Depends only on its arguments, so a resumed run finds its place."""
    chance = random.Random(f"{settings.seed} {epoch}")
    repeats = Counter(tuple(document.labels) for document in corpus.training)
    examples = []
    for document in corpus.training:
        share = repeats[tuple(document.labels)] ** -0.5 if settings.thin_repeats else 1
        for _ in range(int(document.importance * share + chance.random())):
            if not settings.is_transformer:
                examples.append(Example(document.windows[0], document.labels, document.windows[1:]))
                continue
            later = document.windows[1:] if chance.random() < settings.later_windows else []
            examples.append(Example(chance.choice(later or document.windows[:1]), document.labels))
    chance.shuffle(examples)

    # Rows of like length share a batch, so that little time goes into padding.
    batches = []
    for pool in in_batches(examples, 20 * settings.batch):
        batches += in_batches(sorted(pool, key=Example.size), settings.batch)
    chance.shuffle(batches)
    return batches

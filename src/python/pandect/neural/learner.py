"""What the training loop and the export need of a network."""

from collections.abc import Sequence
from typing import ClassVar

from torch import Tensor, nn
from torch.nn import functional

from .corpus import Batch, Corpus
from .settings import Settings


def cross_entropy(logits: Tensor, gold: Tensor) -> Tensor:
    """Binary, summed over labels and averaged over documents."""
    return functional.binary_cross_entropy_with_logits(logits, gold, reduction="sum") / len(gold)


class Learner(nn.Module):
    """What one run of the training loop fits."""

    longest_gradient: ClassVar[float | None] = None

    def start(self, corpus: Corpus, settings: Settings) -> None:
        """Sets the starting weights. It is not called for a run that resumes."""

    def parameter_groups(self, settings: Settings) -> list[dict[str, object]]:
        return [{"params": [weights for weights in self.parameters() if weights.requires_grad], "lr": settings.rate}]

    def logits(self, batch: Batch) -> Tensor:
        raise NotImplementedError

    def gold(self, batch: Batch) -> Tensor:
        """1 for each of those logits that is right."""
        return batch.gold

    def cost(self, logits: Tensor, gold: Tensor) -> Tensor:
        return cross_entropy(logits, gold)

    def loss(self, batch: Batch) -> Tensor:
        return self.cost(self.logits(batch), self.gold(batch))


class Network(Learner):
    """Its `forward` becomes the graph: one text's rows of numbers in, and logits out, with any attention after them."""

    graph_input: ClassVar[str]
    free_axes: ClassVar[dict[int, str]]
    graph_outputs: ClassVar[tuple[str, ...]] = ("logits",)

    def stages(self) -> Sequence[Learner]:
        """They are trained in turn."""
        return [self]

    def prepare_export(self) -> None:
        pass

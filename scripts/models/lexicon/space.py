"""Words as vectors, and a map that brings translations closer together than the encoder has them."""

from dataclasses import dataclass

import torch
from torch.nn.functional import cross_entropy, normalize

from .spelling import fold

DIMENSIONS = 320
EPOCHS = 3
BATCH = 1024
RIVALS = 2048
SHARPNESS = 16


@dataclass(frozen=True)
class Space:
    rows: dict[str, int]
    vectors: torch.Tensor

    @staticmethod
    def centred(spellings: list[str], encoded: torch.Tensor) -> "Space":
        """Taking off the mean removes most of what only tells the language."""
        vectors = encoded.float()
        rows = {fold(spelling): row for row, spelling in enumerate(spellings)}
        return Space(rows, normalize(vectors.sub_(vectors.mean(0))).bfloat16())

    def of(self, words: list[str]) -> torch.Tensor:
        """Zero for a word that has no vector."""
        rows = torch.tensor([self.rows.get(word, -1) for word in words])
        return self.vectors[rows] * (rows >= 0)[:, None]

    def mapped(self, projection: torch.Tensor) -> "Space":
        return Space(self.rows, normalize((self.vectors @ projection.bfloat16()).float()).bfloat16())


def fit_projection(foreign: torch.Tensor, english_rows: torch.Tensor, english: torch.Tensor) -> torch.Tensor:
    """Each row of `foreign` should come nearer to its row of `english` than to others. One map serves all languages."""
    chance = torch.Generator().manual_seed(0)
    spread, directions = torch.linalg.eigh(torch.cov(torch.cat([foreign, english]).float().T))
    start = directions * (spread / spread.mean()).clamp(min=0.1) ** -0.25
    projection = torch.nn.Parameter(start[:, -DIMENSIONS:].contiguous())
    optimiser = torch.optim.Adam([projection], 1e-3)
    for _ in range(EPOCHS):
        for batch in torch.split(torch.randperm(len(foreign), generator=chance), BATCH):
            rivals = torch.randint(len(english), (RIVALS,), generator=chance)
            rows, places = torch.unique(torch.cat([english_rows[batch], rivals]), return_inverse=True)
            with torch.autocast("cpu", torch.bfloat16):
                cosines = normalize(foreign[batch] @ projection) @ normalize(english[rows] @ projection).T
            cross_entropy(SHARPNESS * cosines.float(), places[: len(batch)]).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            optimiser.zero_grad()
    return projection.detach()

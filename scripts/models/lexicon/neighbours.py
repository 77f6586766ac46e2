"""Finds the likely English for each word among its neighbours, by CSLS (Conneau et al., 2018)."""

import torch

from .space import Space
from .vocabulary import Frequencies

CANDIDATES = 6
CROWD = 10
SAMPLE = 12_000
CROWDING_WEIGHT = 0.5
FREQUENCY_WEIGHT = 0.035
SHARPNESS = 25
# A word whose best neighbour scores only this is as likely to have no translation.
DOUBTFUL_SCORE = 0.2
GROUP = 32
BATCH = 512
# A common word seldom stands for a rare one that is only spelled like it.
RARITY_WEIGHT = 0.05
RARITY_ALLOWED = 10
RARITY_CHECKED = 4096

Chances = dict[str, float]


def greatest(scores: torch.Tensor, count: int) -> tuple[torch.Tensor, torch.Tensor]:
    """As `topk` along rows, but several times faster, since it first finds the best groups of columns."""
    groups = scores.shape[1] // GROUP
    best = scores[:, : groups * GROUP].view(-1, GROUP, groups).amax(1).topk(count).indices
    columns = (best[:, :, None] + groups * torch.arange(GROUP)).flatten(1)
    values, places = scores.gather(1, columns).float().topk(count)
    return values, columns.gather(1, places)


def find_neighbours(
    foreign: Space, english: Space, frequencies: Frequencies, targets: Frequencies
) -> dict[str, Chances]:
    """A word's chances add up to less than 1 by the chance that none of them is right."""
    words = list(targets)
    vectors = english.of(words)
    sample = foreign.vectors[:: max(len(foreign.vectors) // SAMPLE, 1)].T.contiguous()
    # A word in a crowded place is near to everything, which says nothing.
    crowding = torch.cat([greatest(batch @ sample, CROWD)[0].mean(1) for batch in torch.split(vectors, BATCH)])
    commonness = (torch.tensor(list(targets.values())).clamp(1e-7, 1e-3) / 1e-5).log()
    bonus = (FREQUENCY_WEIGHT * commonness - CROWDING_WEIGHT * crowding).bfloat16()

    columns = vectors.T.contiguous()
    own = torch.tensor([frequencies.get(word, 1e-7) for word in foreign.rows]).log()
    allowed = (RARITY_ALLOWED * torch.tensor(list(targets.values()))).log()
    found = []
    for first in range(0, len(own), BATCH):
        scores = torch.addmm(bonus, foreign.vectors[first : first + BATCH], columns)
        if first < RARITY_CHECKED:
            scores -= (own[first : first + BATCH, None] - allowed).relu_().mul_(RARITY_WEIGHT)
        found.append(greatest(scores, CANDIDATES))
    scores = torch.nn.functional.pad(torch.cat([scores for scores, _ in found]), (0, 1), value=DOUBTFUL_SCORE)
    chances = (SHARPNESS * scores).softmax(1)[:, :-1].tolist()
    numbers = torch.cat([numbers for _, numbers in found]).tolist()
    return {
        word: {words[number]: chance for number, chance in zip(numbers[row], chances[row], strict=True)}
        for word, row in foreign.rows.items()
    }

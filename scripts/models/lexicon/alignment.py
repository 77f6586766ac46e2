"""Links each English word of a bitext to the foreign word that it comes from, by IBM model 1."""

import collections
from dataclasses import dataclass

import numpy as np
import torch

from .bitext import Bitext
from .english import JOINERS
from .space import Space

REACH = 6
ROUNDS = 4
# Before any count, a pair of words is trusted by the cosine of their vectors.
SHARPNESS = 8
PRIOR_COUNT = 1.0
UNLINKED_WEIGHT = 0.1
LONGEST_RENDERING = 4

Renderings = dict[str, collections.Counter[str]]


@dataclass(frozen=True)
class Alignment:
    bitext: Bitext
    # For each foreign word, its places in the English text.
    links: list[list[int]]

    def rendering(self, first: int, last: int) -> str | None:
        """The English for these foreign words. None if it is scattered, and empty if there is none."""
        english = self.bitext.english
        places = sorted(place for links in self.links[first : last + 1] for place in links)
        content = [place for place in places if english[place] not in JOINERS and english[place].isalpha()]
        if not content:
            return next((english[place] for place in places if english[place] in JOINERS), "")
        span = range(content[0], content[-1] + 1)
        if len(span) > LONGEST_RENDERING + last - first or any(
            english[place] not in JOINERS and place not in content for place in span
        ):
            return None
        return " ".join(english[span.start : span.stop])

    def renderings(self) -> Renderings:
        counts: Renderings = collections.defaultdict(collections.Counter)
        for place, word in enumerate(self.bitext.foreign):
            if word.isalpha() and (rendering := self.rendering(place, place)) is not None:
                counts[word][rendering] += 1
        return counts


def number_words(words: list[str]) -> tuple[list[str], np.ndarray]:
    numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
    return list(numbers), np.array([numbers[word] for word in words])


def align(bitext: Bitext, foreign_space: Space, english_space: Space) -> Alignment:
    foreign_words, foreign = number_words(bitext.foreign)
    english_words, english = number_words(bitext.english)
    expected, first, end = np.array(bitext.places).T[:, :, None]
    offsets = np.arange(-REACH, REACH + 1)
    window = expected + offsets
    nearness = (np.exp(-abs(offsets) / 4) * ((window >= first) & (window < end))).astype(np.float32)
    window = window.clip(0, len(foreign) - 1)
    pairs, cells = np.unique(foreign[window] * len(english_words) + english[:, None], return_inverse=True)
    foreign_of, english_of = np.divmod(pairs, len(english_words))

    left, right = foreign_space.of(foreign_words), english_space.of(english_words)
    batches = zip(*(torch.split(torch.tensor(numbers), 4096) for numbers in (foreign_of, english_of)), strict=True)
    cosines = torch.cat([(left[rows] * right[columns]).sum(1) for rows, columns in batches]).float().numpy()
    cosines[np.array(foreign_words, object)[foreign_of] == np.array(english_words, object)[english_of]] = 1
    prior = PRIOR_COUNT * np.exp(SHARPNESS * (cosines - 1))

    chances = prior
    unlinked = UNLINKED_WEIGHT * (np.bincount(english) / len(english))[english]
    for _ in range(ROUNDS):
        shares = chances.astype(np.float32)[cells] * nearness
        shares /= (shares.sum(1) + unlinked)[:, None]
        counts = np.bincount(cells.ravel(), shares.ravel())
        chances = (counts + prior) / (np.bincount(foreign_of, counts) + PRIOR_COUNT)[foreign_of]

    best = window[np.arange(len(window)), shares.argmax(1)]
    sources: list[int] = np.where(shares.max(1) > 0.4, best, -1).tolist()
    links: list[list[int]] = [[] for _ in bitext.foreign]
    for place, source in enumerate(sources):
        if source >= 0:
            links[source].append(place)
    return Alignment(bitext, links)

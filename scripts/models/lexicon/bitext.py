"""Puts translations side by side, so that each English word has a few foreign words that it may come from."""

import bisect
import collections
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .sources import as_in_texts
from .spelling import fold

TOKEN = re.compile(r"[^\W_]+|[^\w\s'’-]")
BREAK = "."
LONGEST_TEXT = 30_000
ANCHOR_LETTERS = 5
MOST_ANCHOR_REPEATS = 6
WIDEST_GAP = 25


@dataclass
class Bitext:
    foreign: list[str] = field(default_factory=list)
    english: list[str] = field(default_factory=list)
    # For each English word: the place in `foreign` where it is expected, and the stretch that it must come from.
    places: list[tuple[int, int, int]] = field(default_factory=list)

    def add(self, foreign: list[str], english: list[str], expected: list[int]) -> None:
        start = len(self.foreign)
        self.foreign += [*foreign, BREAK]
        self.english += [*english, BREAK]
        self.places += [(start + place, start, len(self.foreign) - 1) for place in expected]
        self.places.append((len(self.foreign) - 1, len(self.foreign) - 1, len(self.foreign)))


def tokens_in(text: str) -> list[str]:
    return list(map(fold, TOKEN.findall(text)))


def pair_names(pairs: list[tuple[str, str]]) -> Bitext:
    bitext = Bitext()
    for pair in pairs:
        foreign, english = (tokens_in(as_in_texts(name)) for name in pair)
        bitext.add(foreign, english, [len(foreign) // 2] * len(english))
    return bitext


def find_anchors(first: list[str], second: list[str]) -> list[tuple[int, int]]:
    """The longest common subsequence of the rarer words, by Hunt and Szymanski's method."""
    places = collections.defaultdict(list)
    for place, word in enumerate(second):
        places[word].append(place)
    ends: list[int] = []
    last_links: list[int] = []
    links: list[tuple[int, int, int]] = []
    for place, word in enumerate(first):
        for other in reversed(places[word]) if len(places[word]) <= MOST_ANCHOR_REPEATS else ():
            length = bisect.bisect_left(ends, other)
            links.append((place, other, last_links[length - 1] if length else -1))
            ends[length : length + 1] = [other]
            last_links[length : length + 1] = [len(links) - 1]
    anchors = []
    link = last_links[-1] if links else -1
    while link >= 0:
        place, other, link = links[link]
        anchors.append((place, other))
    return anchors[::-1]


def close_runs(anchors: list[tuple[int, int]]) -> Iterator[list[tuple[int, int]]]:
    """A wide or uneven gap between two anchors means that one text has something that the other lacks."""
    run = anchors[:1]
    for before, after in itertools.pairwise(anchors):
        narrow, wide = sorted((after[0] - before[0], after[1] - before[1]))
        if wide > WIDEST_GAP or wide > 1.5 * narrow + 5:
            yield run
            run = []
        run.append(after)
    yield run


def pair_texts(pairs: list[tuple[str, str]], rough: dict[str, str]) -> Bitext:
    """`rough` translates the foreign words well enough to find the same places in both texts."""
    bitext = Bitext()
    for foreign_text, english_text in pairs:
        foreign = tokens_in(foreign_text[:LONGEST_TEXT])
        english = tokens_in(english_text[: min(len(foreign_text), LONGEST_TEXT)])
        anchors = find_anchors(
            [rough.get(word, word)[:ANCHOR_LETTERS] for word in foreign], [word[:ANCHOR_LETTERS] for word in english]
        )
        for run in (run for run in close_runs(anchors) if len(run) >= 4):
            expected = [
                before[0] - run[0][0] + round(step * (after[0] - before[0]) / (after[1] - before[1]))
                for before, after in itertools.pairwise(run)
                for step in range(after[1] - before[1])
            ]
            bitext.add(foreign[run[0][0] : run[-1][0]], english[run[0][1] : run[-1][1]], expected)
    return bitext

"""Learns a language's endings: they are what differs between forms that have the same translation."""

import collections
import itertools

from .english import bag_of
from .neighbours import Chances
from .spelling import LONGEST_ENDING, SHORTEST_STEM, shared_start

MOST_FORMS = 12
# Of the commonest ending's count.
LEAST_SHARE = 0.02


def learn_endings(neighbours: dict[str, Chances]) -> list[str]:
    families = collections.defaultdict(list)
    for word, chances in neighbours.items():
        best = next(iter(chances))
        if chances[best] > 0.3 and len(word) >= SHORTEST_STEM:
            families[word[:SHORTEST_STEM], bag_of(best)].append(word)
    counts: collections.Counter[str] = collections.Counter()
    for forms in families.values():
        pairs = itertools.permutations(forms[:MOST_FORMS], 2)
        counts.update(sorted({word[shared_start(word, other) :] for word, other in pairs}))
    endings = {ending: count for ending, count in counts.items() if 0 < len(ending) <= LONGEST_ENDING}
    least = LEAST_SHARE * max(endings.values())
    return sorted(ending for ending, count in endings.items() if count >= least)

"""Words as the core's lexicon sees them: src/lexicon/clauses.cpp and dictionary.cpp have the same rules."""

import functools
import re
import unicodedata
from collections.abc import Iterable, Sequence

RUN = re.compile(r"[^\W_]+")
ACCENT = re.compile("[\u0300-\u036f]")
SHORTEST_STEM = 4
LONGEST_ENDING = 5


@functools.lru_cache(2**20)
def fold(word: str) -> str:
    """In lower case and without accents, which capitals and scans often lack."""
    return ACCENT.sub("", unicodedata.normalize("NFKD", word)).casefold()


def spellings_in(text: str) -> list[str]:
    """The runs of letters, in lower case and with their accents."""
    return [run for run in RUN.findall(text.lower()) if run.isalpha()]


def words_in(text: str) -> list[str]:
    """The folded words and numbers."""
    return list(map(fold, RUN.findall(text)))


def shared_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many letters or bytes two words begin with alike."""
    shortest = min(len(first), len(second))
    return next((place for place in range(shortest) if first[place] != second[place]), shortest)


class Stemmer:
    """Takes off the longest of a language's endings that leaves enough of the word."""

    def __init__(self, endings: Iterable[str]) -> None:
        self.endings = frozenset(endings)
        self.stem = functools.cache(self._stem)

    def _stem(self, word: str) -> str:
        cuts = range(max(SHORTEST_STEM, len(word) - LONGEST_ENDING), len(word))
        return next((word[:cut] for cut in cuts if word[cut:] in self.endings), word)

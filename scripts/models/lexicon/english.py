"""The English that other languages are put into: its words, and how it usually orders them."""

import collections
import functools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from .sources import LANGUAGES, Concept, as_in_texts
from .spelling import fold
from .vocabulary import Frequencies, listed_frequencies

JOINERS = frozenset({"a", "an", "at", "by", "for", "in", "of", "on", "the", "to"})
CLAUSE = re.compile(r"\b[^\W\d_]+\b(?:[ -]+[^\W\d_]+\b)*")
CHARACTERS_OF_A_CORPUS = 40_000_000
FUNCTION_WORDS = 60
WORDS = 26_000
COMPOUNDS = 16_000
COLLOCATIONS = 60_000
LEAST_COUNT = 4


@dataclass(frozen=True)
class English:
    # The words and phrases that one foreign word may stand for, commonest first.
    targets: Frequencies
    # How much commoner each word is in legal texts than elsewhere.
    legality: dict[str, float]
    collocations: list[str]


def singular(word: str) -> str:
    """As in src/lexicon/english.cpp."""
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s") or word


@functools.lru_cache(2**18)
def bag_of(phrase: str) -> tuple[str, ...]:
    """Equal for phrases that differ only in order, number and joiners."""
    return tuple(sorted(singular(word) for word in phrase.split() if word not in JOINERS))


def plain(name: str) -> str:
    """Empty if the name has figures or punctuation."""
    text = fold(as_in_texts(name))
    return " ".join(text.replace("-", " ").split()) if CLAUSE.fullmatch(text) else ""


def clauses_in(texts: list[str]) -> list[list[str]]:
    """Each only once, since legal texts repeat themselves."""
    length = CHARACTERS_OF_A_CORPUS // len(texts)
    found = dict.fromkeys(clause for text in texts for clause in CLAUSE.findall(text[:length].lower()))
    return [list(map(fold, clause.replace("-", " ").split())) for clause in found]


def phrases_in(clause: list[str], function_words: frozenset[str]) -> Iterator[str]:
    """Of two or three words, and the joiners between them."""
    places = [place for place, word in enumerate(clause) if word not in JOINERS]
    for number, first in enumerate(places):
        if clause[first] not in function_words:
            for last in places[number + 1 : number + 3]:
                if clause[last] in function_words or last - first > 4:
                    break
                yield " ".join(clause[first : last + 1])


def usual_wordings(counts: collections.Counter[str]) -> list[str]:
    """The commonest wording of each bag of words."""
    wordings: dict[tuple[str, ...], str] = {}
    for phrase, _ in counts.most_common():
        wordings.setdefault(bag_of(phrase), phrase)
    return list(wordings.values())


def foreign_words(general: Frequencies) -> set[str]:
    """A French word in an English act stands for France, and must not be what other words become."""
    lists = (listed_frequencies(language).items() for language in LANGUAGES)
    return {fold(word) for listed in lists for word, frequency in listed if frequency > 8 * general.get(word, 1e-7)}


def learn_english(corpora: list[list[str]], thesaurus: list[Concept]) -> English:
    general = listed_frequencies("en")
    function_words = frozenset([*list(general)[:FUNCTION_WORDS], "shall"])
    names = [plain(concept.names["en"]) for concept in thesaurus]
    synonyms = [plain(synonym) for concept in thesaurus for synonym in concept.english_synonyms]
    legal: Frequencies = collections.defaultdict(float)
    phrases: collections.Counter[str] = collections.Counter()
    for clauses in map(clauses_in, [*corpora, names + synonyms]):
        counts = collections.Counter(word for clause in clauses for word in clause)
        total = counts.total() * (len(corpora) + 1)
        for word, count in counts.items():
            legal[word] += count / total
        phrases.update(phrase for clause in clauses for phrase in phrases_in(clause, function_words))
    phrases = collections.Counter({phrase: count for phrase, count in phrases.items() if count >= LEAST_COUNT})

    named = {word for name in names for word in name.split()}
    foreign = foreign_words(general) - named - set(list(general)[:3000])
    words = {
        word: legal.get(word, 0) + 0.2 * general.get(word, 0)
        for word in sorted({*legal, *general} - foreign)
        if word.isascii() and (len(word) > 1 or word in JOINERS)
    }
    chosen = sorted(words, key=lambda word: (word not in named, -words[word]))[:WORDS]
    targets = {word: words[word] for word in chosen}

    wordings = [phrase for phrase in usual_wordings(phrases) if all(word in targets for word in phrase.split())]
    total = phrases.total()
    pairs = [phrase for phrase in wordings if phrase.count(" ") == 1]
    pairs.sort(key=lambda pair: -phrases[pair] / math.prod(targets[word] for word in pair.split()) ** 0.4)
    for phrase in [*pairs[:COMPOUNDS], *(name for name in names if 1 <= name.count(" ") <= 2)]:
        targets[phrase] = (phrases[phrase] + LEAST_COUNT) / total

    terms = [name for name in names + synonyms if 2 <= len(bag_of(name)) <= 4]
    collocations: dict[tuple[str, ...], str] = {}
    for phrase in terms + wordings[:COLLOCATIONS]:
        collocations.setdefault(bag_of(phrase), phrase)
    return English(
        targets=dict(sorted(targets.items(), key=lambda item: -item[1])),
        legality={word: (legal.get(word, 0) + 1e-7) / (general.get(word, 0) + 1e-6) for word in chosen},
        collocations=sorted(collocations.values()),
    )

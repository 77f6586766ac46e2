"""The words by which the core tells languages apart."""

import importlib
import itertools

from .english import English
from .spelling import fold
from .vocabulary import Frequencies, has_list, listed_frequencies

COMMON_WORDS = 5000
# Where frequencies are guessed, more words are needed to cover as much of a text.
GUESSED_WORDS = 12_000
MOST_LISTS = 4
ENGLISH_WORDS = 12_000
# A text in one of these would otherwise pass for its nearest relative among the EU's languages.
OTHER_LANGUAGES = ("ca", "id", "is", "mk", "nb", "ru", "tr", "uk", "vi")


def commonest(frequencies: Frequencies, count: int = COMMON_WORDS) -> list[str]:
    """The core does not look at lone letters."""
    words = dict.fromkeys(fold(word) for word in itertools.islice(frequencies, 2 * count) if len(word) > 1)
    return list(words)[:count]


def stop_words(language: str) -> list[str]:
    try:
        return sorted(importlib.import_module(f"spacy.lang.{language}.stop_words").STOP_WORDS)
    except ModuleNotFoundError:
        return []


def common_words(language: str, frequencies: Frequencies, named: set[str], lists: list[Frequencies]) -> list[str]:
    """`named` has the words of the language's names, and `lists` the words of every language."""
    english = listed_frequencies("en")
    own = {
        word: frequency
        for word, frequency in itertools.islice(frequencies.items(), 4 * GUESSED_WORDS)
        if word in named or english.get(word, 0) < 3 * frequency
    }
    if has_list(language):
        return commonest(own)
    # Guessed frequencies favour the common words of all the world's languages, which stray into many lists.
    own = {word: own[word] for word in own if word in named or sum(word in words for words in lists) <= MOST_LISTS}
    return commonest(dict.fromkeys(stop_words(language), 1.0) | own, GUESSED_WORDS)


def english_words(english: English) -> list[str]:
    return commonest({word: frequency for word, frequency in english.targets.items() if " " not in word}, ENGLISH_WORDS)


def other_languages() -> list[list[str]]:
    return [commonest(listed_frequencies(language)) for language in OTHER_LANGUAGES]

"""Gathers the words of a language, and chooses those that are worth encoding."""

import collections
import functools
from collections.abc import Iterable
from pathlib import Path

import wordfreq

from .encoder import Encoder
from .ocr_words import read_ocr_words
from .sources import LANGUAGES
from .spelling import fold, spellings_in

Frequencies = dict[str, float]

WORDFREQ_CODES = {"hr": "sh"}
LISTED_WORDS = 200_000
NAMES_WEIGHT = 0.2
ENCODED_WORDS = 60_000
# Past the commonest words, two forms of a word are enough, since the others are found by their stem.
WORDS_WITH_ALL_FORMS = 12_000
FORMS = 2


def has_list(language: str) -> bool:
    return WORDFREQ_CODES.get(language, language) in wordfreq.available_languages()


@functools.cache
def listed_frequencies(language: str) -> Frequencies:
    """Commonest first. Empty if wordfreq has no list for the language."""
    if not has_list(language):
        return {}
    code = WORDFREQ_CODES.get(language, language)
    listed: Frequencies = {}
    for centibels, words in enumerate(wordfreq.read_cBpack(wordfreq.available_languages()[code])):
        if len(listed) < LISTED_WORDS:
            # The lists are case-folded, which loses the final sigma that the encoder expects.
            spelled = (word.upper().lower() if word.endswith("σ") else word for word in words)
            listed.update((word, 10 ** (-centibels / 100)) for word in spelled if word.isalpha())
    return listed


def frequencies_in(texts: Iterable[str], least_count: int = 1) -> Frequencies:
    counts = collections.Counter(word for text in texts for word in spellings_in(text))
    total = counts.total()
    return {word: count / total for word, count in counts.items() if count >= least_count}


def general_frequencies(language: str, encoder: Encoder, ocr_models: Path) -> Frequencies:
    listed = listed_frequencies(language)
    if len(listed) >= LISTED_WORDS:
        return listed
    known = set(map(fold, listed))
    others = [
        word for word in read_ocr_words(ocr_models / f"{LANGUAGES[language]}.traineddata") if fold(word) not in known
    ]
    # By Zipf's law, from where the list ends.
    first_rank, first_frequency = (len(listed), min(listed.values())) if listed else (10, 0.005)
    ranked = enumerate(encoder.commonest_first(others), first_rank)
    return listed | {word: first_frequency * first_rank / rank for rank, word in ranked}


def mix(general: Frequencies, names: list[str], texts: list[str]) -> Frequencies:
    """Commonest first, with one spelling for each folded word. Legal texts count as much as all other writing."""
    summed: Frequencies = collections.defaultdict(float, general)
    for weight, frequencies in ((NAMES_WEIGHT, frequencies_in(names)), (1, frequencies_in(texts, least_count=2))):
        for word, frequency in frequencies.items():
            summed[word] += weight * frequency
    spellings: dict[str, str] = {}
    mixed: Frequencies = collections.defaultdict(float)
    for word in sorted(summed, key=lambda word: (-summed[word], word)):
        mixed[spellings.setdefault(fold(word), word)] += summed[word]
    return dict(sorted(mixed.items(), key=lambda item: -item[1]))


def by_folded_word(frequencies: Frequencies) -> Frequencies:
    folded: Frequencies = {}
    for word, frequency in frequencies.items():
        folded[fold(word)] = folded.get(fold(word), 0) + frequency
    return folded


def choose_words(frequencies: Frequencies, names: list[str], english: Frequencies) -> list[str]:
    """All the words of the names, and the commonest of the rest. Word lists hold much English, which is left out."""
    named = {fold(word) for name in names for word in spellings_in(name)}
    forms: collections.Counter[str] = collections.Counter()
    chosen: list[str] = []
    for word, frequency in frequencies.items():
        folded = fold(word)
        if folded not in named:
            if len(chosen) >= ENCODED_WORDS or english.get(word, 0) > 3 * frequency or len(word) > 32:
                continue
            if len(chosen) >= WORDS_WITH_ALL_FORMS and (
                len(word) < 4 or sum(forms[folded[:cut]] for cut in cuts_of(folded)) >= FORMS
            ):
                continue
        forms[folded[: cuts_of(folded)[0]]] += 1
        chosen.append(word)
    return chosen


def cuts_of(word: str) -> range:
    """Where the stem may end, before the language's endings are known."""
    return range(max(len(word) - 2, min(len(word), 6)), len(word) + 1)

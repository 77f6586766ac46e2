"""Learns the dictionary of each language."""

import collections
import dataclasses
import functools
from dataclasses import dataclass
from pathlib import Path

import torch

from .alignment import Renderings, align
from .bitext import Bitext, pair_names, pair_texts
from .common_words import common_words
from .dictionary import Election
from .encoder import Encoder
from .endings import learn_endings
from .english import English
from .lexicon_file import Language
from .neighbours import find_neighbours
from .phrases import learn_phrases
from .sources import LANGUAGES, Concept
from .space import Space, fit_projection
from .spelling import Stemmer, spellings_in
from .vocabulary import Frequencies, by_folded_word, choose_words, general_frequencies, listed_frequencies, mix

# Of a word's sightings in names, for a pair to teach the projection.
LEAST_SHARE = 0.3


@dataclass(frozen=True)
class Texts:
    """Legal texts in one language, and those of them that have an English twin, each beside it."""

    alone: list[str] = dataclasses.field(default_factory=list)
    twins: list[tuple[str, str]] = dataclasses.field(default_factory=list)


class Learner:
    def __init__(self, thesaurus: list[Concept], english: English, encoder: Encoder, ocr_models: Path) -> None:
        self.thesaurus = thesaurus
        self.english = english
        self.encoder = encoder
        self.general_frequencies = functools.cache(lambda code: general_frequencies(code, encoder, ocr_models))
        self.english_space = self._encode("en", list(english.targets))

    def learn(self, code: str, texts: Texts) -> Language:
        """The renderings are in order of worth, so that they can be cut short."""
        frequencies = mix(self.general_frequencies(code), self._names(code), texts.alone)
        everyday = by_folded_word(self.general_frequencies(code))
        space = self._encode(code, self._choose(code, frequencies)).mapped(self._projection)
        english_space = self.english_space.mapped(self._projection)
        guesses = find_neighbours(space, english_space, everyday, self.english.targets)
        stemmer = Stemmer(learn_endings(guesses))

        seen = align(self._name_pairs(code), space, english_space).renderings()
        rough = {word: next(iter(chances)).split()[-1] for word, chances in guesses.items() if len(word) > 3}
        twins = align(pair_texts(texts.twins, rough), space, english_space) if texts.twins else None
        for word, counts in twins.renderings().items() if twins else ():
            seen.setdefault(word, collections.Counter()).update(counts)
        entries = Election(self.english, guesses, seen, everyday, by_folded_word(frequencies)).entries(stemmer)
        if twins:
            entries |= learn_phrases(twins, entries, stemmer)

        named = {word for name in self._names(code) for word in spellings_in(name)}
        return Language(
            code=code,
            common_words=common_words(code, frequencies, named, list(map(self.general_frequencies, LANGUAGES))),
            names=[concept.names.get(code, "") for concept in self.thesaurus],
            endings=sorted(stemmer.endings),
            renderings={key: entries[key].rendering for key in sorted(entries, key=lambda key: -entries[key].worth)},
        )

    @functools.cached_property
    def _projection(self) -> torch.Tensor:
        """From the pairs of words in the names of all languages."""
        foreign, english = [], []
        for code in LANGUAGES:
            words = self._choose(code, mix(self.general_frequencies(code), self._names(code), []))
            space = self._encode(code, words)
            pairs = self._sure_pairs(align(self._name_pairs(code), space, self.english_space).renderings())
            foreign.append(space.of([word for word, _ in pairs]))
            english += [self.english_space.rows[rendering] for _, rendering in pairs]
        return fit_projection(torch.cat(foreign), torch.tensor(english), self.english_space.vectors)

    def _sure_pairs(self, seen: Renderings) -> list[tuple[str, str]]:
        return [
            (word, rendering)
            for word, counts in seen.items()
            for rendering, count in counts.items()
            if rendering in self.english.targets and rendering != word and count >= LEAST_SHARE * counts.total()
        ]

    def _names(self, code: str) -> list[str]:
        return [concept.names[code] for concept in self.thesaurus if code in concept.names]

    def _name_pairs(self, code: str) -> Bitext:
        names = [concept.names for concept in self.thesaurus if code in concept.names]
        return pair_names([(name[code], name["en"]) for name in names])

    def _choose(self, code: str, frequencies: Frequencies) -> list[str]:
        return choose_words(frequencies, self._names(code), listed_frequencies("en"))

    def _encode(self, code: str, words: list[str]) -> Space:
        return Space.centred(words, self.encoder.encode(code, words))

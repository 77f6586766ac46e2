"""Chooses the English for each stem and form, from the encoder's guesses and from aligned translations."""

import collections
import math
from dataclasses import dataclass

from .alignment import Renderings
from .english import English, bag_of
from .neighbours import Chances
from .spelling import Stemmer
from .vocabulary import Frequencies

# A sighting in a translation is one vote. These are the votes of the encoder's guess, of the other forms of the
# same stem, and of a sighting that has no English beside it.
GUESS_VOTES = 1.5
STEM_VOTES = 1.5
UNLINKED_VOTES = 0.5
LEAST_SHARE = 0.12
# How many times commoner a word may be than its English, unless the pair is well attested.
RARITY_ALLOWED = 4
ATTESTING_SIGHTINGS = 10
ATTESTING_CHANCE = 0.1
RARE = 1e-7
COMMON = 1e-4


@dataclass(frozen=True)
class Entry:
    rendering: str
    # Roughly how often legal texts need it.
    worth: float


@dataclass
class Ballot:
    votes: Chances
    # With the votes for having no English.
    total: float

    def add(self, shares: Chances, votes: float) -> None:
        for rendering, share in shares.items():
            self.votes[rendering] = self.votes.get(rendering, 0) + share * votes
        self.total += votes

    def shares(self) -> Chances:
        return {rendering: vote / self.total for rendering, vote in self.votes.items()}

    def winner(self) -> str | None:
        """The forms of an English word vote together, and the strongest of them stands for all."""
        by_bag: dict[tuple[str, ...], float] = collections.defaultdict(float)
        for rendering, vote in self.votes.items():
            by_bag[bag_of(rendering)] += vote
        if max(by_bag.values(), default=0) < LEAST_SHARE * self.total:
            return None
        return max(self.votes, key=lambda rendering: (by_bag[bag_of(rendering)], self.votes[rendering]))


@dataclass(frozen=True)
class Election:
    english: English
    guesses: dict[str, Chances]
    seen: Renderings
    # Of the folded words: in all writing, and with legal texts counted in.
    everyday: Frequencies
    legal: Frequencies

    def entries(self, stemmer: Stemmer) -> dict[str, Entry]:
        """A stem's key ends in a hyphen. A form has an entry only where its stem's would be wrong."""
        families = collections.defaultdict(list)
        for word in dict.fromkeys([*self.guesses, *self.seen]):
            families[stemmer.stem(word)].append(word)
        return {key: entry for stem, forms in families.items() for key, entry in self._family(stem, forms).items()}

    def _family(self, stem: str, forms: list[str]) -> dict[str, Entry]:
        ballots = {word: self._ballot(word) for word in forms}
        shared = Ballot({}, 0)
        for word, ballot in ballots.items():
            shared.add(ballot.shares(), self.legal.get(word, RARE) ** 0.25 * math.sqrt(ballot.total))
        entries = {}
        if usual := shared.winner():
            entries[stem + "-"] = self._entry(usual, sum(self.legal.get(word, RARE) for word in forms))
        for word, ballot in ballots.items():
            ballot.add(shared.shares(), STEM_VOTES)
            self._doubt_rare_english(word, ballot)
            own = ballot.winner()
            # A common word that stayed would speak for its country.
            if own is None and self.everyday.get(word, RARE) > COMMON:
                own = ""
            if own is not None and own != usual:
                difference = 0.1 if usual and bag_of(own) == bag_of(usual) else 0.5
                entries[word] = self._entry(own, difference * self.legal.get(word, RARE))
        return entries

    def _ballot(self, word: str) -> Ballot:
        votes: Chances = dict(self.seen.get(word, {}))
        unlinked = votes.pop("", 0)
        ballot = Ballot(votes, sum(votes.values()) + UNLINKED_VOTES * unlinked)
        ballot.add(self.guesses.get(word, {}), GUESS_VOTES)
        return ballot

    def _doubt_rare_english(self, word: str, ballot: Ballot) -> None:
        """A common word seldom stands for a rare one, and such a mistake would put a topic into every text."""
        for rendering in ballot.votes:
            sightings = self.seen[word][rendering] if word in self.seen else 0
            is_guessed = self.guesses.get(word, {}).get(rendering, 0) >= ATTESTING_CHANCE
            if sightings < (1 if is_guessed else ATTESTING_SIGHTINGS):
                allowed = RARITY_ALLOWED * max(self.english.targets.get(rendering, 0), 1e-6)
                ballot.votes[rendering] *= min(allowed / self.everyday.get(word, RARE), 1)

    def _entry(self, rendering: str, frequency: float) -> Entry:
        legality = min(self.english.legality.get(word, 1) for word in rendering.split(" "))
        return Entry(rendering, frequency * math.sqrt(min(legality, 10)))

"""Finds the phrases in translated texts that cannot be put into English word by word."""

import collections

from .alignment import Alignment
from .dictionary import Entry
from .english import bag_of
from .spelling import Stemmer

MOST_WORDS = 3
LONGEST_PHRASE = 6
LEAST_COUNT = 3
LEAST_SHARE = 0.4


def learn_phrases(alignment: Alignment, entries: dict[str, Entry], stemmer: Stemmer) -> dict[str, Entry]:
    """A phrase's key is the stems of its words, without those that become joiners."""
    foreign = alignment.bitext.foreign
    singly = {}
    for word in set(foreign):
        entry = entries.get(word) or entries.get(stemmer.stem(word) + "-")
        singly[word] = entry.rendering if entry else word
    places = [place for place, word in enumerate(foreign) if bag_of(singly[word])]
    spans = collections.defaultdict(list)
    for number, first in enumerate(places):
        key = stemmer.stem(foreign[first])
        for last in places[number + 1 : number + MOST_WORDS]:
            if not (foreign[first] + foreign[last]).isalpha() or last - first >= LONGEST_PHRASE:
                break
            key += " " + stemmer.stem(foreign[last])
            spans[key].append((first, last))

    phrases = {}
    for key, found in spans.items():
        if len(found) < LEAST_COUNT:
            continue
        sample = found[:: len(found) // 30 + 1]
        renderings = [alignment.rendering(first, last) for first, last in sample]
        counts = collections.Counter(rendering for rendering in renderings if rendering and bag_of(rendering))
        for rendering, count in counts.most_common(1):
            first, last = sample[renderings.index(rendering)]
            literal = " ".join(singly[word] for word in foreign[first : last + 1])
            # A phrase that only loses a word was more likely aligned in part.
            adds_word = not set(bag_of(rendering)) <= set(bag_of(literal))
            if count >= max(LEAST_COUNT, LEAST_SHARE * len(sample)) and adds_word:
                phrases[key] = Entry(rendering, len(found) / len(foreign))
    return phrases

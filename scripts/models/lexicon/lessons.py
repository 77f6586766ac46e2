"""What `learn` leaves in the work folder, and how `pack` makes a lexicon of it."""

import dataclasses
import itertools
from dataclasses import dataclass

from .lexicon_file import Language, Recalibration, pack, seal
from .recalibration import Classifier, fit_recalibration
from .sources import Document

MOST_ENTRIES = 55_000
# Entries from translated acts are surer than the encoder's, and are worth their room.
MOST_ENTRIES_WITH_ACTS = 100_000
MOST_BYTES = 8_000_000


@dataclass(frozen=True)
class Lessons:
    english: Language
    collocations: list[str]
    other_languages: list[list[str]]
    without_acts: dict[str, Language]
    with_acts: dict[str, Language]

    def file(self, with_acts: Recalibration | None, without_acts: Recalibration) -> bytes:
        """Uses no acts if `with_acts` is None."""
        languages = {code: cut(one, MOST_ENTRIES, without_acts) for code, one in self.without_acts.items()}
        if with_acts:
            languages |= {code: cut(one, MOST_ENTRIES_WITH_ACTS, with_acts) for code, one in self.with_acts.items()}
        return seal(pack([self.english, *languages.values()], self.other_languages, self.collocations))


def cut(language: Language, entries: int, recalibration: Recalibration) -> Language:
    renderings = dict(itertools.islice(language.renderings.items(), entries))
    return dataclasses.replace(language, renderings=renderings, recalibration=recalibration)


def make_lexicon(lessons: Lessons, classifier: Classifier, unseen_acts: list[Document], use_acts: bool) -> bytes:
    """The languages that have no acts get the recalibration that the others need when their acts are left out."""
    unchanged = Recalibration()
    without_acts = fit_recalibration(classifier, lessons.file(None, unchanged), unseen_acts)
    print(f"without acts: {without_acts}")
    with_acts = None
    if use_acts:
        with_acts = fit_recalibration(classifier, lessons.file(unchanged, unchanged), unseen_acts)
        print(f"with acts: {with_acts}")
    file = lessons.file(with_acts, without_acts)
    if len(file) > MOST_BYTES:
        raise SystemExit(f"The lexicon would have {len(file):,} bytes, and may have {MOST_BYTES:,}.")
    return file

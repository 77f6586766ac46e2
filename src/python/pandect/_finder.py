"""Finding the passages on an issue, and saying what may have been missed."""

import json
import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from . import _core
from ._finder_types import Issue, Match, Passage, Plan, Sample, Standing
from ._messages import warning_afterwards
from ._model import Model, ModelSource, file_of, whole_number
from ._options import thread_count
from ._reading import Path, reading_request


class Document(NamedTuple):
    name: str
    text: str


class Finder:
    """Searches one pile for any number of issues. An issue is a plain dictionary, which the caller keeps.

    `model`, such as "contract-clauses", gives the kinds that an issue can start from.
    """

    __module__ = "pandect"

    def __init__(self, *, model: ModelSource | Model | None = None, threads: int | None = None) -> None:
        self._core = _core.Finder(file_of(model))
        self._threads = thread_count(threads)
        # The core works without the GIL, and changes as it answers.
        self._lock = threading.Lock()

    def add(self, documents: Mapping[str, str]) -> None:
        """Takes texts by their keys. A key that it has gets the new text."""
        with self._lock:
            for key, text in documents.items():
                # Half a surrogate pair becomes one other character, so that offsets hold.
                self._core.add(key, text.encode("utf-8", "replace").decode() if isinstance(text, str) else text)

    def add_files(
        self,
        paths: Path | Iterable[Path],
        *,
        password: str = "",
        ocr: bool | str | Sequence[str] = True,
        ocr_pages: int | None = None,
        time_limit: float | None = None,
        encoding: str | None = None,
        text_field: str | None = None,
    ) -> list[str]:
        """Reads as `pandect.read` does, and returns the documents' keys, which are their checksums.

        A file that cannot be read whole is added too, so that the statement and the report allow for it.
        """
        named, settings = reading_request(paths, ocr, ocr_pages, time_limit, encoding, text_field)
        with self._lock, warning_afterwards() as listener:
            return self._core.add_files(named, settings, password, self._threads, listener)

    def remove(self, *keys: str) -> None:
        with self._lock:
            self._core.remove(keys)

    def document(self, key: str) -> Document:
        with self._lock:
            return Document(*self._core.document(key))

    def next(self, issue: Issue, count: int = 1, *, within: str = "") -> list[Passage]:
        """The best passages with no verdict: of the documents not yet found, or of the one with the key `within`."""
        with self._lock:
            return list(
                json.loads(self._core.next(json.dumps(issue), whole_number("count", count), within, self._threads))
            )

    def passages(self, key: str) -> list[Passage]:
        """All of a document's, in order."""
        with self._lock:
            return list(json.loads(self._core.passages(key)))

    def search(self, query: str, *, places: int = 20) -> list[Match]:
        """The documents that hold every word and every "quoted phrase", each with their first places."""
        with self._lock:
            return list(json.loads(self._core.search(query, whole_number("places", places))))

    def standing(self, issue: Issue) -> Standing:
        """What has been found, what is left of the sample, and the statement of what may have been missed."""
        with self._lock:
            return cast(Standing, json.loads(self._core.standing(json.dumps(issue))))

    def plan(
        self, issue: Issue, *, recall: int | None = None, missed: int | None = None, size: int | None = None
    ) -> Plan:
        """The sample for one aim, and the bound that it gives if none of it is relevant. `recall` is a percentage."""
        aims = [
            (aim, value)
            for aim, value in {"recall": recall, "missed": missed, "size": size}.items()
            if value is not None
        ]
        if len(aims) != 1:
            raise TypeError("give one of recall, missed and size")
        with self._lock:
            return cast(Plan, json.loads(self._core.plan(json.dumps(issue), aims[0][0], whole_number(*aims[0]))))

    def draw(self, issue: Issue, size: int, *, seed: str = "") -> Sample:
        """A random sample of the documents not yet found. Append it to the issue's "samples", whatever it holds."""
        with self._lock:
            return cast(Sample, json.loads(self._core.draw(json.dumps(issue), whole_number("size", size), str(seed))))

    def report(self, issue: Issue) -> str:
        """One self-contained HTML page."""
        with self._lock:
            return self._core.report(json.dumps(issue))


def missed_at_most(population: int, sampled: int, relevant: int) -> int:
    """With 95% confidence, the most relevant documents outside a random sample in which `relevant` were."""
    return _core.missed_at_most(
        whole_number("population", population), whole_number("sampled", sampled), whole_number("relevant", relevant)
    )

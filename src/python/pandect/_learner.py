"""Sorting a pile while a person reviews it."""

import json
import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from . import _core
from ._documents import for_core
from ._messages import warning_afterwards
from ._model import Model, ModelSource, file_of, lexicon_file
from ._options import as_settings, thread_count
from ._topics import TopicSource, lines_of, topics_for_core


class Learner:
    """Sorts documents under `topics`, or as `from_model` does, and learns from each verdict."""

    __module__ = "pandect"

    def __init__(
        self,
        topics: Iterable[TopicSource] = (),
        *,
        several: bool = False,
        from_model: ModelSource | Model | None = None,
        lexicon: ModelSource | None = None,
        threads: int | None = None,
    ) -> None:
        self._lexicon = lexicon_file(lexicon)
        self._core = _core.Learner(topics_for_core(topics), several, file_of(from_model), self._lexicon)
        self._threads = thread_count(threads)
        # The core works without the GIL, and changes as it answers.
        self._lock = threading.Lock()

    def add(self, documents: Mapping[str, str]) -> None:
        """Takes texts by their keys. A key that it has gets the new text, and keeps its verdict."""
        with self._lock:
            for key, text in documents.items():
                self._core.add(key, text)

    def remove(self, key: str) -> None:
        with self._lock:
            self._core.remove(key)

    def teach(self, key: str, labels: str | Sequence[str]) -> None:
        """An empty list says that no label fits. A label that the topics lack joins them."""
        with self._lock:
            self._core.teach(key, [labels] if isinstance(labels, str) else list(labels))

    def forget(self, key: str) -> None:
        """Takes a verdict back."""
        with self._lock:
            self._core.forget(key)

    def sort(self, *, top: int = 1, always_assign: bool = False) -> dict[str, dict[str, Any]]:
        """The "labels", and any "reason", "need" and "language", of each document that has no verdict."""
        with self._lock:
            rows = json.loads(self._core.sort(top, always_assign, self._threads))
        return {row.pop("key"): row for row in rows}

    def propose(self, count: int = 1) -> list[str]:
        """The keys of the documents whose verdicts would teach most."""
        with self._lock:
            return self._core.propose(count, self._threads)

    def model(self, *, title: str = "", exclude_words: Sequence[str] | None = None) -> Model:
        """What it has learned, to save or to use on other documents."""
        about = as_settings({"title": title, "exclude_words": lines_of(exclude_words)})
        with self._lock, warning_afterwards() as listener:
            return Model([self._core.model(about, self._threads, listener)], lexicon=self._lexicon)


class ShareRight(NamedTuple):
    estimate: float
    low: float
    high: float


def share_right(right: int, checked: int, unchecked: int) -> ShareRight:
    """The share of the unchecked documents that are right, with its 95% interval, from a check of random ones."""
    return ShareRight(*_core.share_right(right, checked, unchecked))


def suggest_groups(texts: Sequence[str], count: int = 0, *, threads: int | None = None) -> list[dict[str, Any]]:
    """Groups of like texts, largest first, each with its telling "words" and the places of its "documents"."""
    return list(json.loads(_core.groups(for_core(texts), count, thread_count(threads))))

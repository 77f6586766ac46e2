"""A trained model."""

import json
import os
from collections.abc import Sequence
from typing import Any, overload

from . import _core
from ._documents import Documents, for_core
from ._extras import announce_extras
from ._messages import Error, Listener, warning_afterwards
from ._options import as_settings, thread_count
from ._types import Disclosure, Prediction, Topic

ModelSource = str | os.PathLike[str] | bytes


def load(source: ModelSource, *, fuse: ModelSource | None = None, lexicon: ModelSource | None = None) -> "Model":
    """Opens a `.pandect` file: a path, a shipped model's name such as "eurovoc", or the file's bytes.

    `fuse` is the sparse model that a transformer was fitted with.
    With `lexicon`, such as "eu-languages", an English model reads other languages.
    """
    sources = [source] if fuse is None else [source, fuse]
    names = [b"" if isinstance(one, bytes) else os.fsencode(one) for one in sources]
    files = [one if isinstance(one, bytes) else _core.read_model(os.fsencode(one)) for one in sources]
    with warning_afterwards() as listener:
        return Model(files, names, listener, lexicon_file(lexicon))


def file_of(source: "ModelSource | Model | None") -> bytes:
    """A model's file, or no bytes for none."""
    if isinstance(source, Model):
        return source._files[0]
    if source is None or isinstance(source, bytes):
        return source or b""
    return _core.read_model(os.fsencode(source))


def lexicon_file(source: ModelSource | None) -> bytes:
    """No bytes for none."""
    if source is None:
        return b""
    file = source if isinstance(source, bytes) else _core.read_lexicon(os.fsencode(source))
    if not file:
        raise Error("the lexicon file is empty")
    return file


def whole_number(name: str, value: int) -> int:
    if not 0 <= value < 2**32:
        raise ValueError(f"{name} must be a whole number from 0 up")
    return value


class Model:
    """What `load` gives. Several threads may use one at once, and it pickles."""

    __module__ = "pandect"

    def __init__(
        self,
        files: list[bytes],
        names: list[bytes] | None = None,
        listener: Listener | None = None,
        lexicon: bytes = b"",
    ) -> None:
        announce_extras()
        self._files = files
        self._lexicon = lexicon
        self._core = _core.Classifier.open(
            names or [b""] * len(files), files, lexicon, listener or (lambda _kind, _text: None)
        )

    def __reduce__(self) -> tuple[type["Model"], tuple[list[bytes], None, None, bytes]]:
        return Model, (self._files, None, None, self._lexicon)

    def __repr__(self) -> str:
        card = self.info
        return f"<pandect.Model {card['title']!r}: {card['method']}, {card['task']}, {card['labels']} labels>"

    @property
    def info(self) -> dict[str, Any]:
        """The model's card, as `pandect info --format json` prints it."""
        return dict(json.loads(self._core.info()))

    @overload
    def classify(  # type: ignore[overload-overlap]
        self,
        texts: str,
        *,
        top: int = 5,
        explain: bool = False,
        always_assign: bool = False,
        passages: bool = False,
        language: str = "",
        threads: int | None = None,
    ) -> Prediction: ...

    @overload
    def classify(
        self,
        texts: Documents,
        *,
        top: int = 5,
        explain: bool = False,
        always_assign: bool = False,
        passages: bool = False,
        language: str = "",
        threads: int | None = None,
    ) -> list[Prediction]: ...

    def classify(
        self,
        texts: str | Documents,
        *,
        top: int = 5,
        explain: bool = False,
        always_assign: bool = False,
        passages: bool = False,
        language: str = "",
        threads: int | None = None,
    ) -> Prediction | list[Prediction]:
        """Gives a row of `pandect predict` for a text, and a list of rows for several.

        File a document under the labels that are "assigned". Where none is, "reason" may say why.
        With `passages`, a row also says where each label is.
        """
        documents = for_core([texts] if isinstance(texts, str) else texts)
        query = whole_number("top", top), bool(explain), bool(always_assign), bool(passages), language
        rows = self._core.rows(documents, *query, thread_count(threads))
        return rows[0] if isinstance(texts, str) else rows

    def evaluate(
        self,
        documents: Documents | str | os.PathLike[str],
        labels: Any = None,
        *,
        k: Sequence[int] = (1, 3, 5),
        few: int = 50,
        always_assign: bool = False,
        by_label: bool = False,
        confusions: int = 0,
        threads: int | None = None,
        text_field: str | None = None,
        label_field: str | None = None,
        label_separator: str | None = None,
        subfolder_labels: bool = False,
        encoding: str | None = None,
    ) -> dict[str, Any]:
        """The figures of `pandect evaluate`, for documents and their labels, or for a corpus's path.

        `confusions` is how many of the commonest to list. The last five options are for reading a corpus.
        """
        ranks = [whole_number("k", rank) for rank in k]
        request = _core.EvaluationRequest(
            ranks,
            whole_number("few", few),
            bool(always_assign),
            bool(by_label),
            whole_number("confusions", 10 if confusions is True else confusions),
        )
        with warning_afterwards() as listener:
            if isinstance(documents, str | os.PathLike) and labels is None:
                reading = {"text_field": text_field, "label_field": label_field, "label_separator": label_separator}
                settings = as_settings({**reading, "subfolder_labels": subfolder_labels, "encoding": encoding})
                figures = self._core.evaluate_file(
                    os.fsencode(documents), settings, request, thread_count(threads), listener
                )
            else:
                # NumPy and SciPy are imported only when they are needed.
                from ._target import read_target

                rows = read_target(labels).rows
                figures = self._core.evaluate(for_core(documents), rows, request, thread_count(threads), listener)
        return dict(json.loads(figures))

    def topics(self, *, language: str = "") -> list[Topic]:
        """The whole taxonomy, commonest in training first."""
        return list(json.loads(self._core.topics(language)))

    def vocabulary(self) -> list[str]:
        """Every word and phrase that the model holds, and so gives away."""
        return [term for term in self._core.vocabulary().split("\n") if term]

    def search(self, name: str) -> list[Disclosure]:
        """Whatever in the model holds a word of `name`."""
        return list(json.loads(self._core.search(name)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the `.pandect` file whole. It replaces only a model or an empty file."""
        _core.write_model(os.fsencode(path), self._files[0])

"""Every method of the core as a scikit-learn estimator."""

import inspect
import json
import os
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from . import _core
from ._documents import Documents, feature_count, for_core
from ._messages import Error, warning_afterwards
from ._model import Model, ModelSource, file_of, lexicon_file
from ._options import OptionValue, as_settings, methods, thread_count
from ._target import label_id, no_label, read_target
from ._topics import TopicSource, lines_of, topics_for_core

_OPTIONS = list(dict.fromkeys(option["name"] for one in methods() if not one["network"] for option in one["options"]))
_RECORD = np.dtype([("row", "u4"), ("label", "u4"), ("score", "f4"), ("assigned", "u4")])


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Learns from texts, or from a matrix of features, with one label or several for each.

    The other keywords are the options that `pandect.methods()` lists. None leaves one at the method's default.
    Where no label fits a document, `predict` gives "" or -1, unless `always_assign` is set.
    """

    __module__ = "pandect"

    def __init__(
        self,
        method: str = "auto",
        *,
        always_assign: bool = False,
        topics: Sequence[TopicSource] | None = None,
        several: bool = False,
        from_model: ModelSource | Model | None = None,
        lexicon: ModelSource | None = None,
        exclude_words: Sequence[str] | None = None,
        max_size: int | str | None = None,
        title: str = "",
        notes: str = "",
        credit: str = "",
        scheme_id: str = "",
        threads: int | None = None,
        **options: OptionValue,
    ) -> None:
        self.method = method
        self.always_assign = always_assign
        self.topics = topics
        self.several = several
        self.from_model = from_model
        self.lexicon = lexicon
        self.exclude_words = exclude_words
        self.max_size = max_size
        self.title = title
        self.notes = notes
        self.credit = credit
        self.scheme_id = scheme_id
        self.threads = threads
        for name in options.keys() - _OPTIONS:
            raise TypeError(f"no method has the option {name!r}; pandect.methods() lists them")
        for name in _OPTIONS:
            setattr(self, name, options.get(name))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.sparse = tags.input_tags.positive_only = True
        tags.classifier_tags.multi_label = True
        return tags

    def fit(self, X: Documents, y: Any, unlabelled: Sequence[str] = ()) -> Self:
        """`y` has a label for each document, a list of labels for each, or a 0 or 1 in a column for each label."""
        documents, target = for_core(X), read_target(y)
        options = {name: getattr(self, name) for name in _OPTIONS if getattr(self, name) is not None}
        lexicon = lexicon_file(self.lexicon)
        with warning_afterwards() as listener:
            file, report = _core.train(
                documents,
                target.rows,
                _core.Documents.of_texts(list(unlabelled)),
                file_of(self.from_model),
                lexicon,
                self.method,
                as_settings(options),
                topics_for_core(self.topics),
                self._about(options),
                thread_count(self.threads),
                listener,
            )
        self.model_ = Model([file], lexicon=lexicon)
        self.report_: dict[str, Any] = json.loads(report)
        del self.report_["warnings"]
        self._form = target.form
        self._width = feature_count(X)

        ids = [topic["id"] for topic in self.model_.topics()]
        classes = target.classes
        if target.form != "indicator" and all(isinstance(label, str) for label in classes):
            # auto can assign a topic that no document has.
            classes = sorted({*classes, *set(ids) - {label_id(label) for label in classes}})
        self.classes_: NDArray[Any] = np.array(classes)
        columns = {label_id(label): column for column, label in reversed(list(enumerate(classes)))}
        self._column_of = np.array([columns.get(one, -1) for one in ids])
        return self

    def predict(self, X: Documents) -> Any:
        """The assigned labels, in the form that `fit` was given them."""
        documents, rows, columns, _ = self._answers(X, top=0)
        if self._form == "indicator":
            ticks = np.zeros((documents, len(self.classes_)), dtype=int)
            ticks[rows, columns] = 1
            return ticks
        if self._form == "lists":
            lists: list[list[Any]] = [[] for _ in range(documents)]
            for row, label in zip(rows, self.classes_[columns].tolist(), strict=True):
                lists[row].append(label)
            return lists
        chosen = np.full(documents, -1)
        chosen[rows] = columns
        return (
            self.classes_[chosen]
            if len(rows) == documents
            else np.append(self.classes_, no_label(self.classes_))[chosen]
        )

    def predict_proba(self, X: Documents) -> NDArray[np.float64]:
        """A column for each of `classes_`. With one label a document, what the scores leave over is shared evenly."""
        check_is_fitted(self)
        documents, rows, columns, scores = self._answers(X, top=len(self._column_of))
        table = np.zeros((documents, len(self.classes_)))
        table[rows, columns] = scores
        if self._form != "single":
            return table
        # Scaling up instead would make a doubtful answer look sure.
        total = table.sum(axis=1, keepdims=True)
        return np.asarray(table / np.maximum(total, 1) + np.maximum(1 - total, 0) / len(self.classes_))

    def score(self, X: Documents, y: Any, sample_weight: Any = None) -> float:
        """The share of documents whose assigned labels are exactly right."""
        documents, rows, columns, _ = self._answers(X, top=0)
        target = read_target(y)
        names = target.classes if target.form == self._form == "indicator" else self.classes_.tolist()
        assigned: list[set[str]] = [set() for _ in range(documents)]
        for row, column in zip(rows, columns, strict=True):
            assigned[row].add(label_id(names[column]))
        right = [own == set(gold) for own, gold in zip(assigned, target.rows, strict=True)]
        return float(np.average(right, weights=sample_weight))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a `.pandect` file, which `load`, the command line and the page all open."""
        check_is_fitted(self)
        self.model_.save(path)

    def _about(self, options: dict[str, object]) -> dict[str, str]:
        shown = {"method": self.method, **as_settings({**options, "max_size": self.max_size})}
        return as_settings(
            {
                "title": self.title,
                "notes": self.notes,
                "credit": self.credit,
                "scheme_id": self.scheme_id,
                "command": "pandect train " + " ".join(f"--{name}={value}" for name, value in shown.items()),
                "exclude_words": lines_of(self.exclude_words),
                "several": bool(self.several),
                "max_size": self.max_size,
            }
        )

    def _answers(self, X: Documents, top: int) -> tuple[int, NDArray[Any], NDArray[Any], NDArray[Any]]:
        """The number of documents; and the row, column and score of the best `top` labels and the assigned ones."""
        check_is_fitted(self)
        documents = for_core(X)
        if (width := feature_count(X)) != self._width:
            given, wanted = ("texts" if own is None else f"{own} features" for own in (width, self._width))
            raise Error(f"X has {given}, but the classifier was fitted on {wanted}")
        answers = self.model_._core.records(documents, top, bool(self.always_assign), thread_count(self.threads))
        records = np.frombuffer(answers, _RECORD)
        records = records[(self._column_of[records["label"]] >= 0) & ((records["assigned"] == 1) | (top > 0))]
        return len(documents), records["row"], self._column_of[records["label"]], records["score"]


def _with_options(signature: inspect.Signature) -> inspect.Signature:
    options = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in _OPTIONS]
    return signature.replace(parameters=[*list(signature.parameters.values())[:-1], *options])


# scikit-learn, help() and notebooks all learn an estimator's parameters from its signature.
Classifier.__init__.__signature__ = _with_options(inspect.signature(Classifier.__init__))  # type: ignore[attr-defined]

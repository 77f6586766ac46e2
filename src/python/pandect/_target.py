"""Labels in the three forms that scikit-learn's users hold them in."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, issparse

from ._documents import is_missing

Form = Literal["single", "lists", "indicator"]


def label_id(label: object) -> str:
    """As a file would spell it. A data frame writes 7 as 7.0."""
    return str(int(label)) if isinstance(label, float | np.floating) and label.is_integer() else str(label).strip()


@dataclass(frozen=True)
class Target:
    form: Form
    classes: list[Any]
    """In order. Those of an indicator matrix are its columns' names or numbers."""
    rows: list[list[str]]
    """Each document's labels, by their ids."""


def read_target(labels: Any) -> Target:
    if labels is None or isinstance(labels, str | bytes | dict | set):
        raise TypeError("the labels must be a list, with one label or a list of labels for each document")
    if issparse(labels):
        return _of_indicator(csr_array(labels), None)
    is_table = len(getattr(labels, "shape", ())) == 2
    values = np.asarray(labels).tolist() if is_table else list(labels)
    is_list = [isinstance(value, list | tuple | set | frozenset | np.ndarray) for value in values]
    rows = [list(value) if listed else [value] for value, listed in zip(values, is_list, strict=True)]
    if _are_ticks(rows):
        return _of_indicator(csr_array(np.array(rows, dtype=bool)), getattr(labels, "columns", None))

    rows = [[label for label in row if not is_missing(label) and label_id(label)] for row in rows]
    try:
        classes = sorted({label for row in rows for label in row})
    except TypeError:
        raise TypeError("the labels must be all strings or all numbers") from None
    is_single = not any(is_list) or (is_table and labels.shape[1] == 1)
    return Target("single" if is_single else "lists", classes, [[label_id(label) for label in row] for row in rows])


def _are_ticks(rows: list[list[Any]]) -> bool:
    width = len(rows[0]) if rows else 0
    return width > 1 and all(
        len(row) == width and all(not is_missing(cell) and cell in (0, 1) for cell in row) for row in rows
    )


def _of_indicator(ticks: Any, names: Any) -> Target:
    if not np.isin(ticks.data, (0, 1)).all():
        raise ValueError("a matrix of labels must hold only 0 and 1")
    classes = list(range(ticks.shape[1]) if names is None else names)
    rows: list[list[str]] = [[] for _ in range(ticks.shape[0])]
    for row, column in zip(*ticks.nonzero(), strict=True):
        rows[row].append(label_id(classes[column]))
    return Target("indicator", classes, rows)


def no_label(classes: NDArray[Any]) -> str | int:
    """Of the classes' own type, so that metrics can compare it with them, and never one of them."""
    return "" if isinstance(classes[0], str) else min(-1, int(classes.min()) - 1)

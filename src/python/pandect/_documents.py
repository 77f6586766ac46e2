"""Documents as a data scientist holds them, for the core."""

from collections.abc import Iterable, Mapping, Set
from typing import Any, Protocol

from . import _core


class SparseMatrix(Protocol):
    def tocsr(self) -> Any: ...


Documents = Iterable[str | None] | SparseMatrix
"""Texts in a list, an array or a pandas column; or a matrix of features with a row for each document."""


def is_missing(value: object) -> bool:
    """An empty cell, as pandas and NumPy write one."""
    return value is None or (isinstance(value, float) and value != value) or type(value).__name__ == "NAType"


def feature_count(documents: Any) -> int | None:
    """None for texts."""
    if len(getattr(documents, "shape", ())) != 2:
        return None
    types = documents.dtypes if hasattr(documents, "dtypes") else [documents.dtype]
    return documents.shape[1] if all(own.kind in "biuf" for own in types) else None


def for_core(documents: Any) -> _core.Documents:
    if feature_count(documents) is not None:
        return _of_matrix(documents)
    if isinstance(documents, str | bytes | Mapping | Set):
        raise TypeError(f"the documents must be a list of texts, not a {type(documents).__name__}")
    shape: tuple[int, ...] = getattr(documents, "shape", ())
    if len(shape) == 2:
        if shape[1] != 1:
            raise TypeError(f"the documents have {shape[1]} columns; pass only the one with the text")
        documents = documents.iloc[:, 0] if hasattr(documents, "iloc") else documents[:, 0]
    return _core.Documents.of_texts(
        [one if isinstance(one, str) else _empty(one, at) for at, one in enumerate(documents)]
    )


def _empty(value: object, at: int) -> str:
    if is_missing(value):
        return ""
    raise TypeError(f"document {at + 1}: its text must be a str, not {type(value).__name__}")


def _of_matrix(matrix: Any) -> _core.Documents:
    # Imported here for the reason that scikit-learn is imported late.
    from scipy.sparse import csr_array

    rows = csr_array(matrix, dtype="float64", copy=True)
    rows.check_format(full_check=True)
    rows.sum_duplicates()
    if rows.shape[1] >= 2**32:
        raise ValueError(f"the matrix has more than the limit of {2**32 - 1} columns")
    return _core.Documents.of_matrix(rows.indptr.astype("int64"), rows.indices.astype("uint32"), rows.data)

"""Pretrained word vectors, from a word2vec or GloVe text file or from a spaCy package."""

import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.machinery import PathFinder
from io import BufferedIOBase
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .._messages import Error

MOST_DIMENSIONS = 4096
LONGEST_LINE = 64 * MOST_DIMENSIONS

Vector = NDArray[np.float32]


@dataclass(frozen=True)
class Vectors:
    keys: list[str]
    dimensions: int
    fetch: Callable[[set[int]], dict[int, Vector]]
    """Only the vectors of the corpus's words are ever held."""

    def key_lines(self) -> str:
        """For the core, which knows what word each stands for."""
        return "".join(f"{key if key.isprintable() else ''}\n" for key in self.keys)

    def table(self, rows: Sequence[int]) -> Vector:
        """A row of -1 has no vector, and is zero."""
        found = self.fetch({row for row in rows if row >= 0})
        nothing = np.zeros(self.dimensions, np.float32)
        return np.stack([found.get(row, nothing) for row in rows])


def open_vectors(source: str) -> Vectors:
    path = Path(source)
    try:
        if path.is_file():
            return _from_text(path)
        return _from_spacy(path if path.exists() else _installed_package(source))
    except (Error, OSError, EOFError, ValueError, lzma.LZMAError, zlib.error) as problem:
        raise Error(f"{source}: {problem}") from None


def _lines(path: Path) -> Iterator[tuple[int, list[bytes]]]:
    openers: dict[str, Callable[[Path], BufferedIOBase]] = {".gz": gzip.GzipFile, ".xz": lzma.LZMAFile}
    with openers.get(path.suffix.lower(), lambda plain: plain.open("rb"))(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), b""), 1):
            if len(line) > LONGEST_LINE:
                raise Error(f"line {number}: is longer than the limit of {LONGEST_LINE // 1024} KiB")
            if fields := line.removeprefix(b"\xef\xbb\xbf").split():
                yield number, fields


def _is_number(field: bytes) -> bool:
    try:
        float(field.replace(b",", b"."))
    except ValueError:
        return False
    return True


def _parse(fields: list[bytes], dimensions: int) -> tuple[str, Vector]:
    # A few of GloVe's keys have spaces in them.
    key = fields[: max(len(fields) - dimensions, 1)]
    if len(fields) <= dimensions or any(_is_number(field) for field in key[1:]):
        raise Error(f"its vector has a length of {len(fields) - 1}, where {dimensions} was expected")
    try:
        with np.errstate(over="ignore"):
            vector = np.array([float(field) for field in fields[len(key) :]], np.float32)
    except ValueError:
        raise Error("has a value that is not a number such as -0.25; the file must be text") from None
    if not np.isfinite(vector).all():
        raise Error("has a value that is infinite or not a number")
    try:
        return b" ".join(key).decode(), vector
    except UnicodeDecodeError:
        raise Error("its word is not in UTF-8") from None


def _from_text(path: Path) -> Vectors:
    _, first = next(_lines(path), (0, []))
    has_header = len(first) == 2 and all(field.isdigit() for field in first)
    dimensions = int(first[1]) if has_header else len(first) - 1
    if not 1 <= dimensions <= MOST_DIMENSIONS:
        raise Error(f"each line must have a word and then 1 to {MOST_DIMENSIONS} numbers, with spaces between")

    def entries(wanted: set[int] | None = None) -> Iterator[tuple[int, str, Vector]]:
        for row, (number, fields) in enumerate(_lines(path), -has_header):
            if row < 0 or (wanted is not None and row not in wanted):
                continue
            try:
                yield row, *_parse(fields, dimensions)
            except Error as refusal:
                raise Error(f"line {number}: {refusal}") from None

    keys = [key for _, key, _ in entries()]
    if has_header and len(keys) != int(first[0]):
        raise Error(f"its first line promises {int(first[0])} vectors, and it has {len(keys)}")
    return Vectors(keys, dimensions, lambda rows: {row: vector for row, _, vector in entries(rows)})


def _installed_package(name: str) -> Path:
    """Finds it without importing it, so that none of its code runs."""
    package = PathFinder.find_spec(name) if name.isidentifier() else None
    if package is None or not package.submodule_search_locations:
        raise Error("is neither a file, a folder nor an installed spaCy package")
    return Path(package.submodule_search_locations[0])


def _from_spacy(folder: Path) -> Vectors:
    found = [path.parent for depth in range(3) for path in folder.glob("*/" * depth + "vocab/key2row")]
    if len(found) != 1:
        raise Error(f"holds {len(found)} spaCy packages, and must hold one")
    # It takes seconds to import.
    from spacy.vocab import Vocab

    vocabulary = Vocab().from_disk(found[0], exclude=["lookups"])
    table, row_of = vocabulary.vectors.data, vocabulary.vectors.key2row
    named = [key for key in row_of if key in vocabulary.strings]
    if not named:
        raise Error("has no word vectors; take a package such as en_core_web_md")
    return Vectors(
        [vocabulary.strings[key] for key in named],
        table.shape[1],
        lambda rows: {row: table[row_of[named[row]]] for row in rows},
    )

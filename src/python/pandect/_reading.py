"""Files as `pandect text` reads them."""

import json
import os
from collections.abc import Iterable, Sequence

from . import _core
from ._extras import announce_extras
from ._messages import warning_afterwards
from ._options import as_settings, thread_count
from ._types import ReadDocument

Path = str | os.PathLike[str]


def read(
    paths: Path | Iterable[Path],
    *,
    password: str = "",
    ocr: bool | str | Sequence[str] = True,
    ocr_pages: int | None = None,
    time_limit: float | None = None,
    encoding: str | None = None,
    text_field: str | None = None,
    threads: int | None = None,
) -> list[ReadDocument]:
    """A row for each document in these files, folders and archives. One that cannot be read has an `error`.

    Scans are read if Tesseract is installed. `ocr` turns that off, or names their languages, such as ["eng", "spa"].
    """
    named, settings = reading_request(paths, ocr, ocr_pages, time_limit, encoding, text_field)
    with warning_afterwards() as listener:
        return [json.loads(row) for row in _core.read(named, settings, password, thread_count(threads), listener)]


def reading_request(
    paths: Path | Iterable[Path],
    ocr: bool | str | Sequence[str],
    ocr_pages: int | None,
    time_limit: float | None,
    encoding: str | None,
    text_field: str | None,
) -> tuple[list[bytes], dict[str, str]]:
    announce_extras()
    named = [os.fsencode(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    languages = None if ocr is True else ocr or "off"
    settings = as_settings(
        {
            "ocr": languages,
            "ocr_pages": ocr_pages,
            "time_limit": time_limit,
            "encoding": encoding,
            "text_field": text_field,
        }
    )
    return named, settings

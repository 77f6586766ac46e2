"""Reads the corpora and the thesaurus."""

import csv
import json
import lzma
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

# The official languages of the EU besides English, each with the name of Tesseract's model for it.
LANGUAGES = {
    "bg": "bul", "cs": "ces", "da": "dan", "de": "deu", "el": "ell", "es": "spa", "et": "est", "fi": "fin",
    "fr": "fra", "ga": "gle", "hr": "hrv", "hu": "hun", "it": "ita", "lt": "lit", "lv": "lav", "mt": "mlt",
    "nl": "nld", "pl": "pol", "pt": "por", "ro": "ron", "sk": "slk", "sl": "slv", "sv": "swe",
}  # fmt: skip


@dataclass(frozen=True)
class Document:
    id: str
    text: str
    labels: list[str]


@dataclass(frozen=True)
class Concept:
    names: dict[str, str]
    english_synonyms: list[str]


def open_text(path: Path) -> TextIO:
    return lzma.open(path, "rt", encoding="utf-8") if path.suffix == ".xz" else path.open(encoding="utf-8")


def read_corpus(path: Path) -> list[Document]:
    with open_text(path) as lines:
        return [Document(str(row["id"]), row["text"], row.get("labels", [])) for row in map(json.loads, lines)]


def read_table(path: Path) -> Iterator[dict[str, str]]:
    with open_text(path) as lines:
        yield from csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def read_thesaurus(names: Path, synonyms: Path) -> list[Concept]:
    """Lower concepts come first, since the first of two with one English name is the one that is looked up."""
    concepts = {}
    for row in read_table(names):
        translated = {language: name for language in LANGUAGES if (name := row[f"name_{language}"])}
        concepts[row["id"]] = Concept({"en": row["name"], **translated}, [])
    for row in read_table(synonyms):
        if row["language"] == "en" and row["id"] in concepts:
            concepts[row["id"]].english_synonyms.append(row["synonym"])
    return list(reversed(concepts.values()))


def as_in_texts(name: str) -> str:
    """Without what a thesaurus adds in brackets to tell two senses apart."""
    return re.sub(r"\s*[(\[].*?[)\]]", "", name).strip()

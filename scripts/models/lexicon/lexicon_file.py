"""Writes the FlatBuffer of src/lexicon/lexicon.fbs, in the envelope that docs/model-format.md describes."""

import collections
import gzip
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field

import flatbuffers
import xxhash

from .english import JOINERS
from .spelling import shared_start

IDENTIFIER = b"PdLx"
SIGNATURE = bytes.fromhex("1F8B08040000000000FF140050641000")
FORMAT_VERSION = 2
PLAIN_GZIP_HEADER = 10


@dataclass(frozen=True)
class Recalibration:
    slope: float = 1
    intercept: float = 0


@dataclass(frozen=True)
class Language:
    code: str
    common_words: list[str]
    names: list[str]
    endings: list[str] = field(default_factory=list)
    renderings: dict[str, str] = field(default_factory=dict)
    recalibration: Recalibration = field(default_factory=Recalibration)


def as_lines(lines: Iterable[str]) -> bytes:
    return "".join(line + "\n" for line in lines).encode()


def add_table(builder: flatbuffers.Builder, parts: list[int], numbers: tuple[float, ...] = ()) -> int:
    """The schema's fields are in this order."""
    builder.StartObject(len(parts) + len(numbers))
    for slot, part in enumerate(parts):
        builder.PrependUOffsetTRelativeSlot(slot, part, 0)
    for slot, number in enumerate(numbers, len(parts)):
        builder.PrependFloat32Slot(slot, number, None)
    return int(builder.EndObject())


def add_list(builder: flatbuffers.Builder, parts: list[int]) -> int:
    builder.StartVector(4, len(parts), 4)
    for part in reversed(parts):
        builder.PrependUOffsetTRelative(part)
    return int(builder.EndVector())


def add_language(builder: flatbuffers.Builder, language: Language, numbers: dict[str, int]) -> int:
    keys = sorted(key.encode() for key in language.renderings)
    shared = [min(shared_start(before, key), 255) for before, key in zip([b"", *keys], keys, strict=False)]
    targets = [numbers[language.renderings[key.decode()]] for key in keys]
    parts = [
        builder.CreateString(language.code),
        *(builder.CreateString(as_lines(lines)) for lines in (language.common_words, language.names, language.endings)),
        builder.CreateByteVector(bytes(shared)),
        builder.CreateString(b"".join(key[count:] + b"\n" for key, count in zip(keys, shared, strict=True))),
        builder.CreateByteVector(bytes(target >> shift & 255 for shift in (0, 8, 16) for target in targets)),
    ]
    return add_table(builder, parts, (language.recalibration.slope, language.recalibration.intercept))


def pack(languages: list[Language], other_languages: list[list[str]], collocations: list[str]) -> bytes:
    uses = collections.Counter(rendering for language in languages for rendering in language.renderings.values())
    # Common renderings get small numbers, and those of a like size are sorted: both compress well.
    renderings = sorted(uses, key=lambda rendering: (-uses[rendering].bit_length(), rendering))
    numbers = {rendering: number for number, rendering in enumerate(renderings)}
    builder = flatbuffers.Builder()
    by_code = sorted(languages, key=lambda language: language.code)
    parts = [
        add_list(builder, [add_language(builder, language, numbers) for language in by_code]),
        add_list(builder, [builder.CreateString(as_lines(words)) for words in other_languages]),
        *(builder.CreateString(as_lines(lines)) for lines in (renderings, sorted(JOINERS), collocations)),
    ]
    builder.Finish(add_table(builder, parts), IDENTIFIER)
    return bytes(builder.Output())


def seal(content: bytes) -> bytes:
    checked = struct.pack("<II", FORMAT_VERSION, len(content)) + gzip.compress(content, mtime=0)[PLAIN_GZIP_HEADER:]
    return SIGNATURE + struct.pack("<Q", xxhash.xxh3_64_intdigest(checked)) + checked

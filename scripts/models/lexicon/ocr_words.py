"""The word lists inside Tesseract's models. They have no frequencies, but many rare and inflected words."""

import struct
from pathlib import Path

WORDS_PART = 19
ALPHABET_PART = 21
GRAPH_MAGIC = 42
LAST_EDGE, ENDS_WORD, FLAG_BITS = 1, 4, 3


def read_ocr_words(model: Path) -> list[str]:
    """The words are the paths through a graph. An edge packs a letter, flags and the first edge of the next node."""
    content = model.read_bytes()
    parts = struct.unpack_from(f"<{content[0]}q", content, 4)
    magic, letter_count, edge_count = struct.unpack_from("<hii", content, parts[WORDS_PART])
    if magic != GRAPH_MAGIC:
        raise ValueError(f"{model} has no list of words")
    edges = struct.unpack_from(f"<{edge_count}Q", content, parts[WORDS_PART] + 10)
    lines = content[parts[ALPHABET_PART] :].split(b"\n")[1 : letter_count + 1]
    letters = [line.split(b" ")[0].decode() for line in lines]
    letter_bits = letter_count.bit_length()

    words = set()
    waiting = [(0, "")]
    while waiting:
        edge, start = waiting.pop()
        flags = edges[edge] >> letter_bits
        word = start + letters[edges[edge] % 2**letter_bits]
        if flags & ENDS_WORD:
            words.add(word.lower())
        if following := flags >> FLAG_BITS:
            waiting.append((following, word))
        if not flags & LAST_EDGE:
            waiting.append((edge + 1, start))
    return sorted(word for word in words if word.isalpha())

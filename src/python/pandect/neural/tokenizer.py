"""Records a checkpoint's tokenizer as data, from which the C++ core tokenises."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from tokenizers import Tokenizer

from .._messages import Error

ITSELF = "\x01"
# A letter that no normaliser changes. Between two of them, each character shows what it does inside a word.
DIVIDER = "\N{RUNIC LETTER FEHU FEOH FE F}"
SURROGATES = range(0xD800, 0xE000)

# These treat each character by itself, so a table of characters reproduces them.
PLAIN_NORMALISERS = {"BertNormalizer", "Lowercase", "NFD", "NFKD", "StripAccents"}


def record_tokenizer(tokenizer: Tokenizer) -> dict[str, object]:
    """The rules of src/text/word_pieces.h. Refuses a tokenizer that they cannot express."""
    description = json.loads(tokenizer.to_str())
    _check_supported(description)
    model = description["model"]
    ids = tokenizer.get_vocab(with_added_tokens=True)
    pieces = [""] * (max(ids.values()) + 1)
    for piece, number in ids.items():
        pieces[number] = piece

    tokenizer.no_padding()
    marks = tokenizer.encode("").ids
    if len(marks) != 2:
        raise Error("its tokenizer does not put one mark before a text and one after it")
    return {
        "characters": list(_character_rules(tokenizer)),
        "pieces": pieces,
        "literals": [token["id"] for token in description["added_tokens"]],
        "continuation": model["continuing_subword_prefix"],
        "longest_word": model["max_input_chars_per_word"],
        "unknown": ids[model["unk_token"]],
        "opening": marks[0],
        "closing": marks[1],
    }


def _check_supported(description: dict[str, Any]) -> None:
    if (kind := description["model"]["type"]) != "WordPiece":
        raise Error(f"its tokenizer is {kind}, and Pandect has only WordPiece")
    if (splitter := (description["pre_tokenizer"] or {}).get("type")) != "BertPreTokenizer":
        raise Error(f"its tokenizer splits words with {splitter}, and Pandect has only BertPreTokenizer")
    normaliser = description["normalizer"] or {"normalizers": []}
    for step in normaliser.get("normalizers", [normaliser]):
        if step["type"] not in PLAIN_NORMALISERS:
            raise Error(f"its tokenizer normalises with {step['type']}, which Pandect lacks")
    for token in description["added_tokens"]:
        if token["normalized"] or token["single_word"]:
            raise Error(f'its tokenizer has the added word "{token["content"]}", and Pandect takes only special ones')


def _character_rules(tokenizer: Tokenizer) -> Iterator[tuple[int, int, str]]:
    characters = [chr(code) for code in range(sys.maxunicode + 1) if code not in SURROGATES and chr(code) != DIVIDER]
    text = DIVIDER + DIVIDER.join(characters) + DIVIDER
    if tokenizer.normalizer is not None:
        text = tokenizer.normalizer.normalize_str(text)
    words = (word for word, _ in tokenizer.pre_tokenizer.pre_tokenize_str(text))

    run = (0, -1, ITSELF)
    for character, outcome in zip(characters, " ".join(words).split(DIVIDER)[1:-1], strict=True):
        code = ord(character)
        rule = outcome if character == " " else outcome.replace(character, ITSELF)
        if rule == run[2] and code == run[1] + 1:
            run = (run[0], code, rule)
            continue
        if run[2] != ITSELF:
            yield run
        run = (code, code, rule)
    if run[2] != ITSELF:
        yield run

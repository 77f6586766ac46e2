"""The core's WordPiece against Hugging Face's tokenizers, id for id."""

import json
import lzma
import os
import sys
from itertools import islice
from pathlib import Path

import pytest
import transformers

from made_up import pandect, save_checkpoint, write_rows
from pandect.neural.tokenizer import SURROGATES, record_tokenizer

CORPORA = Path(os.environ.get("PANDECT_CORPORA", Path(__file__).parents[3] / "shared/data"))

AWKWARD = [
    "Trawling, herrings and COD",
    "ΝΟΜΟΣ νόμος νο\u0301μος ἀρχῇ",
    "café cafe\u0301 İstanbul ﬁsh",
    "tax\u00adrates tax\u200brates tax\u00a0rates tax\r\nrates tax\x00rates tax\ufffdrates",
    "法律a 한국어 🐟cod",
    "cod[SEP]tax [sep] [MASK",
    "cod " + "a" * 100 + " " + "a" * 101,
    "(EC) No 1/2003; $5 ‘cod’—tax",
]


def assert_agreement(tokenizer, texts, folder):
    rules = folder / "rules.json"
    rules.write_text(json.dumps(record_tokenizer(tokenizer.backend_tokenizer)))
    data = write_rows(folder / "texts.jsonl", [{"text": text, "labels": ["a", "b"]} for text in texts])
    dev = write_rows(folder / "dev.jsonl", [{"text": "a dev text", "labels": ["a"]}])
    whole = ["--window", "8192", "--windows", "256"]
    pandect("neural", "prepare", "--data", data, "--dev", dev, "--tokenizer", rules, *whole, "--out", folder / "ids")

    documents = json.loads((folder / "ids").read_text())["training"]
    for text, document, expected in zip(texts, documents, tokenizer(texts)["input_ids"], strict=True):
        windows = document["windows"]
        given = [windows[0][0], *(piece for window in windows for piece in window[1:-1]), windows[-1][-1]]
        assert given == expected, text[:200]


@pytest.mark.parametrize(
    "settings",
    [{"do_lower_case": True}, {"do_lower_case": False}, {"strip_accents": False, "tokenize_chinese_chars": False}],
    ids=["uncased", "cased", "accents kept"],
)
def test_awkward_texts_and_a_spread_of_characters(tmp_path, settings):
    tokenizer = transformers.AutoTokenizer.from_pretrained(save_checkpoint(tmp_path, **settings))
    codes = [*range(0x3000), *range(0x3000, sys.maxunicode, 97)]
    spread = " ".join(f"a{chr(code)}b" for code in codes if code not in SURROGATES)
    assert_agreement(tokenizer, [*AWKWARD, spread], tmp_path)


def real_texts(corpus, count):
    with lzma.open(CORPORA / corpus / "dev.jsonl.xz", "rt", encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in islice(lines, count)]


@pytest.mark.skipif(not CORPORA.exists(), reason="needs the corpora")
@pytest.mark.parametrize(
    ("checkpoint", "settings"),
    [
        ("sentence-transformers/all-MiniLM-L6-v2", {}),
        ("google-bert/bert-base-multilingual-cased", {}),
        # Uncased, as GREEK-BERT is, and with whole Greek words among its pieces.
        ("google-bert/bert-base-multilingual-cased", {"do_lower_case": True}),
    ],
    ids=["uncased", "multilingual cased", "multilingual uncased"],
)
def test_2000_english_and_600_greek_acts(tmp_path, checkpoint, settings):
    texts = real_texts("eurlex57k", 2000) + real_texts("greek-decrees", 600)
    assert len(texts) == 2600
    assert_agreement(transformers.AutoTokenizer.from_pretrained(checkpoint, **settings), texts, tmp_path)

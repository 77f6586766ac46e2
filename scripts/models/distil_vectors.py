"""Distils an encoder into one static vector for each of its word pieces. `npm run distil` runs it.

A piece starts as the encoder's reading of it alone. The vectors are then fitted, so that the sum of a passage's pieces
points where the encoder puts the passage. docs/model-format.md describes the file.
"""

import argparse
import collections
import json
import lzma
import random
import re
import struct
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DIMENSIONS = 256
PASSAGE_WORDS = (3, 6, 10, 16, 24, 40)
# A passage is worth encoding while one of its pieces has been seen less often than this.
ENOUGH_SIGHTINGS = 24
EPOCHS = 6
PULL_TO_START = 0.3

Pieces = list[int]


class Encoder:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        self.network = AutoModel.from_pretrained(ENCODER).eval()
        # The core reads words of Latin letters and digits by their pieces, and no others.
        self.spellings = {
            number: piece for piece, number in self.tokenizer.vocab.items() if re.fullmatch(r"(##)?[a-z0-9]+", piece)
        }

    def split(self, texts: list[str]) -> list[Pieces]:
        return list(self.tokenizer(texts, add_special_tokens=False)["input_ids"])

    def split_as_core(self, texts: list[str]) -> list[Pieces]:
        """The core sees no punctuation, numbers or single letters."""
        folded = (re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower())) for text in texts)
        words = ((word for word in re.findall(r"[^\W_]{2,}", text) if not word.isdigit()) for text in folded)
        return [[piece for piece in row if piece in self.spellings] for row in self.split(list(map(" ".join, words)))]

    @torch.inference_mode()
    def encode(self, rows: list[Pieces]) -> torch.Tensor:
        by_length = collections.defaultdict(list)
        for number, row in enumerate(rows):
            by_length[min(len(row), 64)].append(number)
        vectors = torch.zeros(len(rows), self.network.config.hidden_size)
        opening, closing = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        for length, numbers in by_length.items():
            for batch in torch.split(torch.tensor(numbers), 2048 // (length + 2)):
                pieces = torch.tensor([[opening, *rows[number][:length], closing] for number in batch.tolist()])
                with torch.autocast("cpu", torch.bfloat16):
                    vectors[batch] = self.network(pieces).last_hidden_state.float().mean(1)
        return torch.nn.functional.normalize(vectors)


def read_texts(path: Path) -> list[str]:
    """The texts of a corpus in JSON Lines, or the names of a table of labels."""
    if path.suffix == ".tsv":
        return [line.split("\t")[1] for line in path.read_text().splitlines()[1:]]
    with lzma.open(path, "rt") if path.suffix == ".xz" else path.open() as lines:
        return [json.loads(line)["text"] for line in lines]


def cut_passages(texts: list[str], count: int, chance: random.Random) -> Iterator[str]:
    each = max(count // len(texts), 1)
    for text in chance.sample(texts, min(count, len(texts))):
        words = text.split()
        for _ in range(min(each, len(words) // 20 + 1)):
            length = chance.choice(PASSAGE_WORDS)
            first = chance.randrange(max(len(words) - length, 0) + 1)
            yield " ".join(words[first : first + length])


def choose_passages(encoder: Encoder, files: list[Path], count: int) -> list[str]:
    """Prefers passages with rare pieces, since legal text repeats itself."""
    chance = random.Random(0)
    offered = sorted({passage for file in files for passage in cut_passages(read_texts(file), count, chance)})
    chance.shuffle(offered)
    sightings: collections.Counter[int] = collections.Counter()
    chosen = []
    for passage, pieces in zip(offered, encoder.split_as_core(offered), strict=True):
        if pieces and min(sightings[piece] for piece in pieces) < ENOUGH_SIGHTINGS:
            sightings.update(set(pieces))
            chosen.append(passage)
    return chosen[:count]


def fit(alone: torch.Tensor, rows: list[Pieces], targets: torch.Tensor) -> torch.Tensor:
    """`alone` has a row for each piece, and `targets` one for each passage."""
    centre = targets.mean(0)
    start = torch.nn.functional.normalize(alone - alone[alone.norm(dim=1) > 0].mean(0))
    targets = torch.nn.functional.normalize(targets - centre)
    sightings = torch.bincount(torch.tensor([piece for row in rows for piece in set(row)]), minlength=len(start))
    # Common pieces say little, and the encoder gives them little weight.
    lengths = torch.log(len(rows) / (sightings + 30)) / 6

    turn = torch.nn.Parameter(torch.eye(start.shape[1]))
    own = torch.nn.EmbeddingBag(len(start), start.shape[1], mode="sum", sparse=True, _weight=torch.zeros_like(start))
    optimisers = [torch.optim.Adam([turn], 1e-3), torch.optim.SGD(own.parameters(), 1.0)]
    start = start * lengths[:, None]
    steps = (1 + sightings / 30).rsqrt()
    for _ in range(EPOCHS):
        for batch in torch.split(torch.randperm(len(rows), generator=torch.Generator().manual_seed(0)), 256):
            pieces = torch.tensor([piece for number in batch.tolist() for piece in rows[number]])
            sizes = torch.tensor([len(rows[number]) for number in batch.tolist()])
            offsets = sizes.cumsum(0) - sizes
            sums = torch.nn.functional.embedding_bag(pieces, start, offsets, mode="sum") @ turn
            sums = sums + own(pieces, offsets, steps[pieces])
            (1 - torch.cosine_similarity(sums, targets[batch])).sum().backward()  # type: ignore[no-untyped-call]
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
        own.weight.data *= 1 - PULL_TO_START / EPOCHS
    return (start @ turn + own.weight * steps[:, None]).detach()


def reduce(vectors: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """Keeps the passages' main directions, turned at random so that all of a vector's numbers have like sizes."""
    main = torch.linalg.eigh(torch.cov(targets.T)).eigenvectors[:, -DIMENSIONS:]
    turn = torch.linalg.qr(torch.randn(DIMENSIONS, DIMENSIONS, generator=torch.Generator().manual_seed(0))).Q
    reduced: torch.Tensor = vectors @ main @ turn
    return reduced


def fnv1a(spelling: str) -> int:
    value = 0x811C9DC5
    for byte in spelling.encode():
        value = (value ^ byte) * 0x01000193 % 2**32
    return value


def pack(vectors: torch.Tensor, spellings: dict[int, str]) -> bytes:
    by_hash = sorted({fnv1a(spelling): number for number, spelling in spellings.items()}.items())
    kept = vectors[[number for _, number in by_hash]]
    # For normally distributed numbers, sixteen levels lose least when they are a third of a deviation apart.
    steps = kept.square().mean(1).sqrt() / 3
    levels = (kept / steps[:, None] + 7.5).round().clamp(0, 15).to(torch.uint8)
    return b"".join(
        [
            struct.pack("<4sII", b"PdWV", len(kept), DIMENSIONS),
            struct.pack(f"<{len(kept)}I", *(value for value, _ in by_hash)),
            struct.pack(f"<{len(kept)}f", *steps.tolist()),
            (levels[:, 0::2] + 16 * levels[:, 1::2]).numpy().tobytes(),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="JSON Lines with English texts, or tables of labels")
    parser.add_argument("--passages", type=int, default=100_000)
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()

    encoder = Encoder()
    passages = choose_passages(encoder, options.corpora, options.passages)
    print(f"encoding {len(passages):,} passages", flush=True)
    targets = encoder.encode(encoder.split(passages)).clone()
    alone = torch.zeros(len(encoder.tokenizer), targets.shape[1])
    alone[list(encoder.spellings)] = encoder.encode([[number] for number in encoder.spellings])
    vectors = reduce(fit(alone, encoder.split_as_core(passages), targets), targets)
    options.out.write_bytes(pack(vectors, encoder.spellings))


if __name__ == "__main__":
    main()

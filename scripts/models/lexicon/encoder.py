"""Encodes words one at a time with the first layers of a multilingual encoder."""

import collections
import functools
import math
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

ENCODER = "sentence-transformers/LaBSE"
# For lone words, three layers find nearly as many translations as all do, in a quarter of the time.
LAYERS = 3
BATCH_PIECES = 1024


class Encoder:
    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        # The vocabulary has single characters first, and then the other pieces, commonest first.
        self.commonest_piece: int = self.tokenizer.convert_tokens_to_ids("the") - 100

    @functools.cached_property
    def network(self) -> torch.nn.Module:
        network: torch.nn.Module = AutoModel.from_pretrained(ENCODER, dtype=torch.bfloat16, num_hidden_layers=LAYERS)
        return network.eval()

    def split(self, words: list[str]) -> list[list[int]]:
        """A name or a German noun is known by its capital, so each word is read in the case that has fewer pieces."""
        cases = (words, [word.title() for word in words])
        small, capital = (self.tokenizer(case, return_attention_mask=False)["input_ids"] for case in cases)
        return [min(first, second, key=len) for first, second in zip(small, capital, strict=True)]

    def commonest_first(self, words: list[str]) -> list[str]:
        """A guess, from the places of each word's pieces in the vocabulary."""
        rarities = [
            math.prod(2 * max(piece - self.commonest_piece, 100) for piece in pieces[1:-1])
            for pieces in self.split(words)
        ]
        return [word for _, word in sorted(zip(rarities, words, strict=True))]

    def encode(self, language: str, words: list[str]) -> torch.Tensor:
        """A row for each word. Rows are kept in the cache, so that a later build encodes only its new words."""
        path = self.cache / f"{language}.pt"
        lines, vectors = torch.load(path, mmap=True) if path.exists() else ("", torch.zeros(0, dtype=torch.bfloat16))
        rows = {word: row for row, word in enumerate(lines.splitlines())}
        if new := [word for word in dict.fromkeys(words) if word not in rows]:
            vectors = torch.cat([vectors, self._run(new)])
            rows.update({word: row for row, word in enumerate(new, len(rows))})
            torch.save(("\n".join(rows), vectors), path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
        chosen: torch.Tensor = vectors[torch.tensor([rows[word] for word in words])]
        return chosen

    @torch.no_grad()
    def _run(self, words: list[str]) -> torch.Tensor:
        rows = self.split(words)
        by_length = collections.defaultdict(list)
        for number, row in enumerate(rows):
            by_length[len(row)].append(number)
        vectors = []
        for length, numbers in by_length.items():
            for batch in torch.split(torch.tensor([rows[number] for number in numbers]), BATCH_PIECES // length):
                vectors.append(self.network(batch).last_hidden_state[:, 1:-1].mean(1))
        return torch.cat(vectors)[torch.tensor([number for same in by_length.values() for number in same]).argsort()]

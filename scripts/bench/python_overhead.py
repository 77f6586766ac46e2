"""Times Python's `classify` on a batch beside the core alone, as `pandect bench` measures that."""

import argparse
import json
import lzma
import subprocess
import time
from pathlib import Path

import pandect

PROGRAM = Path(__file__).parents[2] / "build/native/pandect"


def core_seconds(model: str, corpus: Path, documents: int) -> float:
    command = [str(PROGRAM), "bench", "--model", model, "--data", str(corpus), "--threads=1", f"--limit={documents}"]
    figures = json.loads(subprocess.run([*command, "--json"], capture_output=True, check=True).stdout)
    return documents / float(figures["stages"]["total"]["documents_per_second"])


def python_seconds(model: pandect.Model, texts: list[str]) -> float:
    # `pandect bench` warms up too.
    model.classify(texts, threads=1)
    start = time.perf_counter()
    model.classify(texts, threads=1)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("corpus", type=Path, help="JSON Lines, compressed with xz")
    parser.add_argument("--documents", type=int, default=2000)
    parser.add_argument("--turns", type=int, default=5)
    options = parser.parse_args()
    with lzma.open(options.corpus) as lines:
        texts = [json.loads(line)["text"] for line in lines][: options.documents]
    model = pandect.load(options.model)
    turns = [
        (core_seconds(options.model, options.corpus, len(texts)), python_seconds(model, texts))
        for _ in range(options.turns)
    ]
    core, python = (min(seconds) for seconds in zip(*turns, strict=True))
    print(f"{len(texts)} documents: the core takes {core:.3f} s, and Python {python / core:.3f} times that")


if __name__ == "__main__":
    main()

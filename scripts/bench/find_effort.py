"""How many rows Pandect and ASReview have a reviewer read, to find most of those with a label."""

import argparse
import contextlib
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TypedDict

import numpy as np
from pandas import DataFrame

from common import PANDECT, Refusal, positive, read_lines

SHARES = (80, 95)


class Row(TypedDict):
    text: str
    labels: list[str]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="npm run find-effort --", description=__doc__)
    parser.add_argument("corpus", type=Path, help="JSON Lines, with a short text in each row")
    parser.add_argument("names", type=Path, help="a TSV of labels and their names, which are Pandect's queries")
    parser.add_argument("labels", nargs="+")
    parser.add_argument("--starts", type=positive, default=3, help="ASReview's figure is the mean of so many runs")
    parser.add_argument("--shuffle", action="store_true", help="so that no row's neighbours tell anything of it")
    return parser.parse_args()


def order_of_pandect(corpus: Path, query: str, label: str) -> list[int]:
    """A row counts once for each of its passages that is shown."""
    command = [str(PANDECT), "find", "--data", str(corpus), "--query", query, "--simulate", label]
    lines = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return [int(json.loads(line)["id"]) for line in lines]


def order_of_asreview(texts: list[str], relevant: set[int], seed: int) -> list[int]:
    """Its default model, which starts from one relevant and one irrelevant row."""
    # Importing it writes a cache into the working folder, so that waits until the folder is a temporary one.
    from asreview import ActiveLearningCycle
    from asreview.models.models import get_ai_config

    cycle = ActiveLearningCycle.from_meta(get_ai_config()["value"])
    features = cycle.transform(DataFrame({"title": "", "abstract": texts}))
    lots = random.Random(seed)
    order = [lots.choice(sorted(relevant)), lots.choice(sorted(set(range(len(texts))) - relevant))]
    while 100 * len(relevant.intersection(order)) < max(SHARES) * len(relevant):
        cycle.fit(features[order], np.array([int(row in relevant) for row in order]))
        pool = np.setdiff1d(np.arange(len(texts)), order)
        order.append(int(pool[cycle.rank(features[pool])[0]]))
    return order


def efforts(order: list[int], relevant: set[int]) -> list[int]:
    first_seen = sorted(order.index(row) + 1 for row in relevant.intersection(order))
    return [first_seen[math.ceil(share * len(relevant) / 100) - 1] for share in SHARES]


def main() -> None:
    arguments = parse_arguments()
    rows: list[Row] = [json.loads(line) for line in read_lines(arguments.corpus)]
    if arguments.shuffle:
        random.Random(0).shuffle(rows)
    names = dict(line.decode().split("\t")[:2] for line in read_lines(arguments.names))
    texts = [row["text"] for row in rows]
    print("label", *(f"{name} {share}%" for name in ("Pandect", "ASReview") for share in SHARES), sep="\t")
    table = []
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        corpus = Path(folder, "rows.jsonl")
        corpus.write_text("".join(json.dumps({**row, "id": at}) + "\n" for at, row in enumerate(rows)))
        for label in arguments.labels:
            relevant = {at for at, row in enumerate(rows) if label in row["labels"]}
            if not relevant or label not in names:
                raise Refusal(f"{label} must have a name, and be the label of some row")
            own = efforts(order_of_pandect(corpus, names[label], label), relevant)
            runs = [efforts(order_of_asreview(texts, relevant, seed), relevant) for seed in range(arguments.starts)]
            table.append(own + [round(statistics.mean(column)) for column in zip(*runs, strict=True)])
            print(label, *table[-1], sep="\t", flush=True)
    print("all", *map(sum, zip(*table, strict=True)), sep="\t")


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))

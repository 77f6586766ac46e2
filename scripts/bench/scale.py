"""Trains and runs auto and bonsai on made-up corpora of growing size, and prints time and peak memory."""

import argparse
import json
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from common import HELPER, PANDECT, Refusal, positive
from racing.markdown import table_head, table_row, with_ratio
from racing.measures import r_precision
from racing.processes import CORES, Usage, run

# For each method, training documents and labels. 45,000 and 4,000 are about EURLEX57K's size.
JOBS = {
    "auto": [(1_000, 500), (10_000, 500), (100_000, 500)],
    "bonsai": [(45_000, 4_000), (45_000, 20_000), (45_000, 100_000), (450_000, 4_000)],
}
TEST_SHARE = 6_000 / 45_000
DEV_DOCUMENTS = 300
HEAD = [
    "Method",
    "Documents",
    "Labels",
    "Corpus",
    "Training",
    "Peak memory",
    "Model",
    "Predicting",
    "Peak memory",
    "RP@5",
]


@dataclass(frozen=True)
class Outcome:
    corpus_bytes: int
    training: Usage
    model_bytes: int
    predicting: Usage
    accuracy: float

    def figures(self) -> list[tuple[float, str]]:
        return [
            (self.corpus_bytes / 1e6, "MB"),
            (self.training.seconds, "s"),
            (self.training.peak_bytes / 1e6, "MB"),
            (self.model_bytes / 1e6, "MB"),
            (self.predicting.seconds, "s"),
            (self.predicting.peak_bytes / 1e6, "MB"),
        ]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("npm run scale --", description=__doc__)
    parser.add_argument("--only", choices=JOBS, help="this method")
    parser.add_argument("--words", type=positive, default=40, help="in each document [40]")
    parser.add_argument("--shrink", type=positive, default=1, help="divide the documents and labels by this [1]")
    parser.add_argument("--threads", type=positive, default=len(CORES), help="[all cores]")
    parser.add_argument("--cap", type=positive, help="kill a command after this many seconds")
    return parser.parse_args()


def accuracy_of(predictions: Path, test: Path) -> float:
    # A line at a time, since this process's own peak would show in the next command's.
    with predictions.open("rb") as answers, test.open("rb") as rows:
        ranked = ([label["id"] for label in json.loads(line)["labels"]] for line in answers)
        return r_precision(ranked, (json.loads(line)["labels"] for line in rows))


def measure(method: str, documents: int, labels: int, folder: Path, arguments: argparse.Namespace) -> Outcome:
    train, dev, test, predictions = (folder / f"{name}.jsonl" for name in ("train", "dev", "test", "predictions"))
    for seed, (file, rows) in enumerate([(train, documents), (dev, DEV_DOCUMENTS), (test, documents * TEST_SHARE)]):
        run([HELPER, "make-up", round(rows), labels, arguments.words, seed], 1, output=file)

    def pandect(*words: str | Path) -> Usage:
        return run([PANDECT, *words, "--threads", arguments.threads], arguments.threads, arguments.cap, predictions)

    model = folder / "model.pandect"
    training = pandect("train", "--method", method, "--data", train, "--dev", dev, "--out", model)
    predicting = pandect("predict", "--model", model, "--data", test)
    return Outcome(train.stat().st_size, training, model.stat().st_size, predicting, accuracy_of(predictions, test))


def cells(outcome: Outcome, first: Outcome) -> list[str]:
    pairs = zip(outcome.figures(), first.figures(), strict=True)
    figures = [
        with_ratio(value, unit, None if outcome is first else value / base) for (value, unit), (base, _) in pairs
    ]
    return [*figures, f"{outcome.accuracy:.1f}"]


def main() -> None:
    arguments = parse_arguments()
    print(f"Made-up documents of {arguments.words} words and 5 labels; threads: {arguments.threads}.")
    print(f"Each figure is of a whole command. Predicting takes {TEST_SHARE:.0%} as many documents as training.")
    print("In brackets: times the method's first row.\n", *table_head(HEAD), sep="\n", flush=True)
    firsts: dict[str, Outcome] = {}
    failures = []
    jobs = [(name, job) for name, own in JOBS.items() for job in own if arguments.only in (None, name)]
    for method, job in jobs:
        documents, labels = (size // arguments.shrink for size in job)
        try:
            with tempfile.TemporaryDirectory() as folder:
                outcome = measure(method, documents, labels, Path(folder), arguments)
        except Refusal as refusal:
            failures.append(f"scale: {method}, {documents:,} documents and {labels:,} labels: {refusal}")
            continue
        first = firsts.setdefault(method, outcome)
        print(table_row([method, f"{documents:,}", f"{labels:,}", *cells(outcome, first)]), flush=True)
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()

"""Trains and tests one method in scikit-learn or in Pandect, and times the same work in both."""

import json
import pickle
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from sklearn.base import clone
from sklearn.pipeline import make_pipeline

from common import PANDECT, Refusal, read_lines
from contests import FLAGS, VECTORIZERS, Contest


@dataclass(frozen=True)
class Bench:
    # Plain JSON Lines, so that neither side's time is spent unpacking.
    train: Path
    test: Path
    folder: Path
    threads: int


@dataclass(frozen=True)
class Result:
    accuracy: float
    # From texts in memory to a model in memory.
    training_seconds: float
    # Loading the saved model, reading the test file and classifying it.
    predicting_seconds: float


def read_corpus(path: Path) -> tuple[list[str], list[str]]:
    """The text and the one label of each row."""
    texts, labels = [], []
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            given = row["labels"] if "labels" in row else row["label"]
            [label] = given if isinstance(given, list) else [given]
            texts.append(row["text"])
        except (ValueError, KeyError, TypeError) as error:
            raise Refusal(f"{path}, line {number}: is not a JSON object with a text and one label") from error
        labels.append(str(label))
    if not texts:
        raise Refusal(f"{path}: has no rows")
    return texts, labels


def run_scikit_learn(contest: Contest, features: str, bench: Bench) -> Result:
    texts, labels = read_corpus(bench.train)
    start = time.perf_counter()
    pipeline = make_pipeline(VECTORIZERS[features](), clone(contest.estimator)).fit(texts, labels)
    training_seconds = time.perf_counter() - start
    model = bench.folder / "model.pickle"
    model.write_bytes(pickle.dumps(pipeline))

    start = time.perf_counter()
    texts, labels = read_corpus(bench.test)
    answers = pickle.loads(model.read_bytes()).predict(texts)
    predicting_seconds = time.perf_counter() - start
    right = sum(answer == label for answer, label in zip(answers, labels, strict=True))
    return Result(100 * right / len(labels), training_seconds, predicting_seconds)


def pandect(bench: Bench, *arguments: str | Path) -> None:
    command = [PANDECT, *arguments, "--threads", str(bench.threads)]
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if run.returncode != 0:
        raise Refusal(run.stderr.strip() or f"pandect failed with status {run.returncode}")


def run_pandect(contest: Contest, features: str, bench: Bench) -> Result:
    # `study` times the training alone. `train` would add the trainings that calibrate its scores.
    out = bench.folder / "study"
    files: list[str | Path] = ["--data", bench.train, "--test", bench.test, "--out", out]
    choices = ["--methods", contest.method, "--features", features, "--folds", "2", "--seed", str(contest.seed)]
    pandect(bench, "study", *files, *choices, *FLAGS)
    [row] = json.loads((out / "results.json").read_bytes())

    start = time.perf_counter()
    pandect(bench, "predict", "--model", out / row["model"], "--data", bench.test, "--top", "1", "--always-assign")
    return Result(row["metrics"]["accuracy"], row["training_seconds"], time.perf_counter() - start)

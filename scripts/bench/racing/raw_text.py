"""Times the whole `pandect predict` process against a fitted TfidfVectorizer that only transforms the same texts."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer

from common import PANDECT, Refusal, read_lines
from racing.measures import timed
from racing.processes import run

ROUNDS = 5
METHODS = ("auto", "bonsai")


def write_lines(path: Path, lines: list[bytes]) -> Path:
    path.write_bytes(b"\n".join(lines) + b"\n")
    return path


def texts_of(lines: list[bytes]) -> list[str]:
    try:
        return [json.loads(line)["text"] for line in lines]
    except (ValueError, KeyError, TypeError) as error:
        raise Refusal('needs JSON Lines with a "text" in each row') from error


def train_model(method: str, lines: list[bytes], folder: Path, threads: int) -> Path:
    # Without --dev, choosing the thresholds would take more trainings.
    held_out = min(500, max(1, len(lines) // 10))
    data = write_lines(folder / "data.jsonl", lines[held_out:])
    dev = write_lines(folder / "dev.jsonl", lines[:held_out])
    model = folder / f"{method}.pandect"
    files: list[str | Path] = ["--data", data, "--dev", dev, "--out", model]
    run([PANDECT, "train", "--method", method, *files, "--threads", threads], threads)
    return model


def predict_seconds(lines: list[bytes], model: Path) -> float:
    file = write_lines(model.with_name("input.jsonl"), lines)
    predict = partial(run, [PANDECT, "predict", "--model", model, "--data", file, "--threads", 1], 1)
    return predict(output=model.with_name("labels.jsonl")).seconds


def race_raw_text(train: Path, test: Path, folder: Path, threads: int) -> dict[str, Any]:
    training, testing = ([line for line in read_lines(path) if line.strip()] for path in (train, test))
    transform = partial(TfidfVectorizer().fit(texts_of(training)).transform, texts_of(testing))
    models = {method: train_model(method, training, folder, threads) for method in METHODS}
    turns: dict[str, Callable[[], float]] = {"vectorizer_seconds": lambda: timed(transform)[0]}
    for method, model in models.items():
        turns[f"{method}_seconds"] = partial(predict_seconds, testing, model)
        turns[f"{method}_start_up_seconds"] = partial(predict_seconds, testing[:1], model)
    # They take turns, so that a busy moment of the machine does not fall on one alone.
    rounds = [{name: turn() for name, turn in turns.items()} for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) for name in turns}

"""Fits how a model's scores must change for translated texts, by running the program on labelled ones."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from .lexicon_file import Recalibration
from .sources import Document

TOP = 5
MOST_DOCUMENTS = 1500
LEAST_DOCUMENTS = 100


@dataclass(frozen=True)
class Classifier:
    program: Path
    model: str

    def outcomes(self, lexicon: bytes, documents: list[Document]) -> list[tuple[float, bool]]:
        """The score of each document's best labels, and whether they are right."""
        with tempfile.TemporaryDirectory() as folder:
            lexicon_file, corpus = Path(folder, "lexicon.pandect"), Path(folder, "corpus.jsonl")
            lexicon_file.write_bytes(lexicon)
            corpus.write_text("".join(json.dumps({"id": one.id, "text": one.text}) + "\n" for one in documents))
            options = ["--model", self.model, "--lexicon", lexicon_file, "--data", corpus, "--top", str(TOP)]
            rows = subprocess.check_output([self.program, "predict", "--format", "jsonl", *map(str, options)])
        labels = {document.id: document.labels for document in documents}
        return [
            (label["score"], label["id"] in labels[row["id"]])
            for row in map(json.loads, rows.splitlines())
            for label in row["labels"][:TOP]
        ]


def fit_recalibration(classifier: Classifier, lexicon: bytes, documents: list[Document]) -> Recalibration:
    """The model must not have learned from the documents in any language, and `lexicon` must change no score."""
    if len(documents) < LEAST_DOCUMENTS:
        raise SystemExit(f"Calibrating needs {LEAST_DOCUMENTS} labelled acts that the model was not trained on.")
    sample = documents[:: -(-len(documents) // MOST_DOCUMENTS)]
    scores, right = np.array(classifier.outcomes(lexicon, sample)).T
    scores = scores.clip(1e-4, 1 - 1e-4)
    fitted = LogisticRegression(C=np.inf).fit(np.log(scores / (1 - scores))[:, None], right)
    return Recalibration(round(float(fitted.coef_[0, 0]), 2), round(float(fitted.intercept_[0]), 2))

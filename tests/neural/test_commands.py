"""Networks through `pandect study` and `pandect train`."""

import json
import re
import subprocess
import sys

import pytest

from made_up import PANDECT, pandect, write_corpus

SMALL = ["--units", "16", "--rate", "0.02", "--threads", "1", "--python", sys.executable]


def run(*arguments):
    return subprocess.run([PANDECT, *arguments], capture_output=True, text=True, check=False)


def study(files, out, *flags):
    inputs = ["--data", files / "train.jsonl", "--test", files / "dev.jsonl", "--labels", files / "labels.tsv"]
    finished = run("study", *inputs, "--features", "tfidf,words", "--out", out, *flags)
    assert finished.returncode == 0, finished.stderr
    report = re.search(r'<script type="application/json" id="study">(.*?)</script>', (out / "report.html").read_text())
    return json.loads(report[1]), finished.stderr


def test_a_study_holds_networks_beside_the_classical_methods_and_resumes(files, tmp_path):
    settings = {
        "all": {"ngrams": 1},
        "networks": {"epochs": 10, "quantise": False},
        "cnn": {"rate": [1e-9, 0.02]},
        "transformer": {"window": 16, "rate": 0.003},
    }
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    flags = ["--methods", "svm,cnn,transformer", "--checkpoint", files / "bert", "--search", tmp_path / "settings.json"]
    report, _ = study(files, tmp_path, *flags, *SMALL)

    _, cnn, transformer = report["runs"]
    assert (cnn["features"], transformer["features"]) == ("words", "word-pieces")
    assert len(report["pairs"]) == 3
    assert cnn["settings"]["rate"] == "0.02"
    assert cnn["search"][0]["validation"]["mean"] < 60
    for network in (cnn, transformer):
        evaluated = json.loads(
            pandect(
                "evaluate", "--model", tmp_path / network["model"], "--data", files / "dev.jsonl", "--always-assign"
            )
        )
        assert network["metrics"]["accuracy"] == evaluated["accuracy"] > 90
        assert network["metrics"]["ece"] == evaluated["ece"]
        assert len(network["losses"]) == len(network["dev_losses"]) == network["budget"]["epochs"][0]
        assert network["losses"][-1] < network["losses"][0]
    for row in report["runs"]:
        card = pandect("info", tmp_path / row["model"])
        assert "pandect study" in card
        assert str(files) not in card
    assert not list(tmp_path.glob("work/*.jsonl"))

    again, said = study(files, tmp_path, *flags, *SMALL)
    assert "training" not in said.replace("training document", "")
    assert again["runs"] == report["runs"]


def test_without_python_a_study_says_how_to_get_it_and_runs_the_rest(files, tmp_path):
    report, said = study(files, tmp_path, "--methods", "han,svm", "--python", tmp_path / "absent")
    assert [run["method"] for run in report["runs"]] == ["svm"]
    assert "npm run setup-python" in report["failures"][0]["cause"]
    assert "han on sentences is left out: it needs Python" in said


def test_the_trainers_refusal_is_the_cause_in_the_report(files, tmp_path):
    (tmp_path / "vectors.txt").write_text("cod 1 2\ntax 3\n")
    report, _ = study(files, tmp_path, "--methods", "svm,lstm", "--vectors", tmp_path / "vectors.txt", *SMALL)
    assert report["failures"][0]["cause"].endswith(
        "vectors.txt: line 2: its vector has a length of 1, where 2 was expected"
    )


def test_train_hands_a_network_to_the_trainer(files, tmp_path):
    model = tmp_path / "model.pandect"
    flags = ["--data", files / "train.jsonl", write_corpus(tmp_path / "more.jsonl", 40, seed=3), "--title", "-Acts"]
    flags += ["--scheme-id", "0123456789abcdef"]
    pandect("train", "--method", "LSTM", "--features", "sentences", "--epochs", "1", *flags, *SMALL, "--out", model)
    card = json.loads(pandect("info", model, "--format", "json"))
    assert (card["method"], card["title"], card["neural"]["reads"]) == ("lstm", "-Acts", "sentences")
    assert card["scheme_id"] == "0123456789abcdef"
    assert [source["name"] for source in card["data"]] == ["train.jsonl", "more.jsonl"]

    (tmp_path / "names.txt").write_text("herring")
    again = ["train", "--method", "lstm", "--epochs", "1", *flags, *SMALL, "--out", model]
    again += ["--exclude-words", tmp_path / "names.txt"]
    assert "add --restart" in run(*again).stderr
    pandect(*again, "--restart")
    assert "herring" not in pandect("info", model, "--vocabulary")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--method", "han", "--features", "words"], "--method han reads only sentences"),
        (["--method", "cnn", "--max-size", "1MB"], "--max-size is not for a network"),
        (["--method", "cnn", "--minutes", "soon"], "--minutes"),
    ],
)
def test_train_refuses_settings_that_a_network_cannot_have(files, tmp_path, flags, message):
    refused = run("train", "--data", files / "train.jsonl", "--out", tmp_path / "model.pandect", *flags, *SMALL)
    assert refused.returncode != 0
    assert message in refused.stderr.splitlines()[-1]

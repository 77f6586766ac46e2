import json
import shutil
import subprocess
import sys

import pytest
import torch

from made_up import PANDECT, last_run, pandect, save_checkpoint, write_rows
from pandect import Error
from pandect.neural import export, training
from pandect.neural.corpus import first_windows
from pandect.neural.network import Transformer


def accuracy(model, files, *flags):
    return json.loads(pandect("evaluate", "--model", model, "--data", files / "dev.jsonl", *flags))["accuracy"]


def card(model):
    return json.loads(pandect("info", model, "--format", "json"))


def saved_progress(model):
    return torch.load(f"{model}.work/state.pt")["progress"]


@pytest.mark.parametrize("head", ["cls", "attention", "levels"])
def test_each_head_learns_and_ignores_padding(tune, files, head):
    model = tune("--head", head, "--labels", files / "labels.tsv", "--epochs", "20")
    assert accuracy(model, files) == 100
    assert card(model)["neural"]["head"] == head

    corpus = last_run["corpus"]
    network = Transformer(corpus, last_run["settings"]).eval()
    network.load_state_dict(torch.load(f"{model}.work/best.pt"))
    examples = first_windows(corpus.dev, 8)
    batch = corpus.batch(examples, torch.device("cpu"))
    assert not batch.mask.all()
    alone = torch.cat([network(torch.tensor([example.pieces])) for example in examples])
    torch.testing.assert_close(network(batch.pieces, batch.mask), alone, atol=1e-4, rtol=0)


@pytest.mark.parametrize("architecture", ["distilbert", "electra"])
def test_other_architectures_learn(tune, files, tmp_path, architecture):
    model = tune("--checkpoint", save_checkpoint(tmp_path / architecture, architecture), "--epochs", "10")
    assert accuracy(model, files) == 100


def test_kampilis_recipe_stops_early(tune, files):
    model = tune("--recipe", "greek-legal-bert", "--rate", "1e-9", "--epochs", "50", "--dropout", "0")
    progress = saved_progress(model)
    assert progress["epoch"] < 50
    assert progress["plateaus"] >= 2


def test_an_interrupted_run_resumes_to_the_same_model(tune, monkeypatch, capsys):
    settings = ("--epochs", "2", "--dropout", "0.1")
    straight = tune(*settings, out="straight.pandect")

    def interrupt(message):
        if "144 windows" in message:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(training, "SECONDS_BETWEEN_SAVES", 0)
        patch.setattr(training, "report", interrupt)
        with pytest.raises(KeyboardInterrupt):
            tune(*settings)
    assert tune(*settings).read_bytes() == straight.read_bytes()
    assert "resuming after 144 windows" in capsys.readouterr().err


def test_a_prepared_folder_trains_elsewhere_without_the_core_or_the_checkpoint(tune, tmp_path, capsys):
    checkpoint = save_checkpoint(tmp_path / "pretrained")
    settings = ("--epochs", "2", "--checkpoint", checkpoint)
    straight = tune(*settings, out="straight.pandect")
    model = tune(*settings, "--prepare")
    assert not model.exists()

    away = shutil.move(f"{model}.work", tmp_path / "away")
    hidden = shutil.move(checkpoint, tmp_path / "hidden")
    run = subprocess.run(
        [sys.executable, away], env={"OMP_NUM_THREADS": "1"}, capture_output=True, text=True, check=False
    )
    assert "bring the folder back" in run.stderr
    shutil.move(hidden, checkpoint)
    shutil.move(away, f"{model}.work")

    with pytest.raises(Error, match="another head; add restart"):
        tune(*settings, "--head", "cls", "--prepare")
    capsys.readouterr()
    assert tune(*settings).read_bytes() == straight.read_bytes()
    assert "resuming after 192 windows" in capsys.readouterr().err


def test_a_run_with_other_settings_is_replaced_only_on_request(tune):
    model = tune("--epochs", "1")
    with pytest.raises(Error, match="another head; add restart"):
        tune("--epochs", "1", "--head", "cls")
    assert card(model)["neural"]["head"] == "attention"
    assert card(tune("--epochs", "1", "--head", "cls", "--restart"))["neural"]["head"] == "cls"


def test_the_time_cap_ends_training(tune):
    assert saved_progress(tune("--epochs", "10000", "--minutes", "1e-9"))["steps"] == 1


def test_without_dev_a_tenth_is_held_out_and_the_card_has_no_folder(tune, files):
    held = card(tune("--epochs", "1", dev=False))
    assert held["measured_on"] == "9 held-out training documents"
    assert held["documents"] == 87
    assert str(files) not in json.dumps(held)


def test_fusion_is_recommended_only_if_it_wins(tune, files, tmp_path):
    rows = [json.loads(line) for line in (files / "train.jsonl").read_text().splitlines()]
    muddled = [{**row, "labels": rows[at // 4]["labels"]} for at, row in enumerate(rows)]
    for name, data in {"good": files / "train.jsonl", "poor": write_rows(tmp_path / "muddled.jsonl", muddled)}.items():
        sparse = tmp_path / f"{name}.pandect"
        pandect("train", "--method", "svm", "--data", data, "--out", sparse)
        model = tune("--epochs", "10", "--fuse", sparse)
        assert card(model)["neural"]["fusion"]["recommended"] == (name == "poor")
        assert accuracy(model, files, "--fuse", sparse) == 100
        assert (accuracy(sparse, files) < 60) == (name == "poor")


def test_an_export_that_differs_from_pytorch_is_refused(tune, tmp_path, monkeypatch):
    run_graph = export.run_graph
    monkeypatch.setattr(export, "run_graph", lambda graph, windows: run_graph(graph, windows) + 0.1)
    with pytest.raises(Error, match="differs from PyTorch"):
        tune("--epochs", "1")
    assert not (tmp_path / "model.pandect").exists()


def test_a_mistyped_setting_is_named():
    command = [PANDECT, "fine-tune", "--data", "a", "--out", "b", "--dropout", "2"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 2
    assert "--dropout: 2 is not a number from 0 to 0.9" in run.stderr

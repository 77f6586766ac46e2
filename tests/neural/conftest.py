import functools

import pytest

from made_up import fine_tune_by_flags, save_checkpoint, write_corpus, write_hierarchy
from pandect.neural import job


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up")
    save_checkpoint(folder / "bert")
    write_corpus(folder / "train.jsonl", 96, seed=1)
    write_corpus(folder / "dev.jsonl", 24, seed=2)
    write_hierarchy(folder / "labels.tsv")
    return folder


# Recording a tokenizer takes longer than training on the made-up corpus.
recorded_once = functools.cache(job.checked_tokenizer)


@pytest.fixture
def tune(files, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "checked_tokenizer", recorded_once)

    def run(*flags, out="model.pandect", dev=True):
        usual = ["--data", files / "train.jsonl", "--checkpoint", files / "bert", "--window", "16", "--rate", "0.003"]
        usual += ["--dev", files / "dev.jsonl"] if dev else []
        fine_tune_by_flags([*usual, "--threads", "1", "--out", tmp_path / out, *flags])
        return tmp_path / out

    return run

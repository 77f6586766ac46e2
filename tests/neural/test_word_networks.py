"""Lim's six and AttentionXML, from a made-up corpus to the command line's answers."""

import json
import random
import re

import numpy as np
import pytest
import torch
from torch.nn import functional

from made_up import FILLER, TOPICS, fine_tune_by_flags, last_run, pandect, write_rows
from pandect import Error
from pandect.neural import job, training
from pandect.neural.corpus import Corpus, first_windows
from pandect.neural.progress import Progress

TREE = ("--levels", "2", "--children", "2", "--beam", "1")
NETWORKS = [
    *(
        (method, "--features", features)
        for method in ("vector-mlp", "cnn", "ngram-cnn", "lstm", "bilstm")
        for features in ("words", "sentences")
    ),
    ("han",),
    ("attentionxml",),
    ("attentionxml", *TREE),
]


def write_acts(path, documents, seed, topics_each=1):
    """Each has a sentence on each of its topics, among up to three of filler."""
    chance = random.Random(seed)
    rows = []
    for at in range(documents):
        topics = [list(TOPICS)[(at + step) % len(TOPICS)] for step in range(chance.randint(1, topics_each))]
        sentences = [chance.sample(TOPICS[topic][1], 3) + chance.choices(FILLER, k=2) for topic in topics]
        sentences += [chance.choices(FILLER, k=chance.randint(1, 7)) for _ in range(chance.randint(0, 3))]
        chance.shuffle(sentences)
        rows.append({"text": " ".join(" ".join(words).capitalize() + "." for words in sentences), "labels": topics})
    return write_rows(path, rows)


@pytest.fixture
def train(tmp_path, monkeypatch):
    """Leaves the trained PyTorch network in `train.network`."""
    write_acts(tmp_path / "train.jsonl", 96, seed=1)
    write_acts(tmp_path / "dev.jsonl", 24, seed=2)
    export = job.export

    def keep(network, *others):
        run.network = network
        return export(network, *others)

    def run(method, *flags, out="model.pandect"):
        usual = [
            "--method",
            method,
            "--data",
            tmp_path / "train.jsonl",
            "--dev",
            tmp_path / "dev.jsonl",
            "--threads",
            1,
        ]
        usual += ["--units", 16, "--dimensions", 16, "--rate", 0.02, "--batch", 16, "--epochs", 20, "--dropout", 0]
        fine_tune_by_flags([*usual, "--out", tmp_path / out, *flags])
        return tmp_path / out

    monkeypatch.setattr(job, "export", keep)
    return run


def predict(model, data, *flags):
    return [json.loads(line) for line in pandect("predict", "--model", model, "--data", data, *flags).splitlines()]


def predict_texts(model, texts, *flags):
    return predict(model, write_rows(model.with_name("texts.jsonl"), [{"text": text} for text in texts]), *flags)


def evaluate(model):
    return json.loads(pandect("evaluate", "--model", model, "--data", model.with_name("dev.jsonl")))


def dev_batch(by_sentence):
    corpus = last_run["corpus"]
    return corpus, corpus.batch(first_windows(corpus.dev, 100, by_sentence), torch.device("cpu"))


def prepare_dev(model, by_sentence):
    """For a dev file that has been written again since training."""
    inputs = ["--method", "cnn", "--features", "sentences" if by_sentence else "words"]
    inputs += ["--data", model.with_name("train.jsonl"), "--dev", model.with_name("dev.jsonl")]
    pandect("neural", "prepare", *inputs, "--out", model.with_name("corpus.json"))
    corpus = Corpus.of(model.with_name("corpus.json").read_text())
    return corpus.batch(first_windows(corpus.dev, 100, by_sentence), torch.device("cpu"))


def logits_of(answer):
    return answer[0] if isinstance(answer, tuple) else answer


@torch.no_grad()
def check_padding(model, network, by_sentence):
    corpus, batch = dev_batch(by_sentence)
    assert not batch.mask.all()
    together = network.logits(batch)
    alone = [corpus.batch([example], torch.device("cpu")).pieces for example in batch.examples]
    padded = [functional.pad(rows, (0, 7, 0, 2 * by_sentence)) for rows in alone]
    for inputs in (alone, padded):
        torch.testing.assert_close(
            torch.cat([logits_of(network(rows)) for rows in inputs]), together, atol=1e-4, rtol=0
        )


@torch.no_grad()
def check_native_scores(model, network, by_sentence):
    # Texts that mix the topics keep the scores away from 0 and 1, where any logits would agree.
    write_acts(model.with_name("dev.jsonl"), 96, seed=3, topics_each=4)
    logits = network.logits(prepare_dev(model, by_sentence)).sort(descending=True).values
    # The core calibrates a label's lead over its best rival, along one line for all labels and documents.
    leads = (logits - logits[:, [1, 0, 0, 0]]).numpy().ravel()
    rows = predict(model, model.with_name("dev.jsonl"), "--always-assign")
    scores = np.array([label["score"] for row in rows for label in row["labels"]])
    # Higher scores bend under the ceiling that so few dev documents set.
    leads, scores = leads[scores < 0.85], scores[scores < 0.85]
    telling = scores > 1e-3
    assert telling.sum() > 5
    line = np.polyfit(leads[telling], np.log(scores[telling] / (1 - scores[telling])), 1)
    np.testing.assert_allclose(1 / (1 + np.exp(-np.polyval(line, leads))), scores, atol=1e-4)


@pytest.mark.parametrize("flags", NETWORKS, ids=" ".join)
def test_each_learns_ignores_padding_and_scores_natively_as_in_pytorch(train, flags):
    model = train(*flags, "--no-quantise")
    assert evaluate(model)["accuracy"] == 100
    by_sentence = flags[0] == "han" or "sentences" in flags
    check_padding(model, train.network, by_sentence)
    check_native_scores(model, train.network, by_sentence)

    empty, one_word, unknown = predict_texts(model, ["", "Herring", "Flour."], "--explain")
    assert empty["labels"] == unknown["labels"] == []
    assert one_word["neural"] == {"windows": 1, "words_read": 1, "words": 1}
    assert len(one_word["labels"]) == 4


@pytest.mark.parametrize("flags", [("cnn",), ("han",), ("attentionxml", *TREE[:4])], ids=" ".join)
def test_several_labels_to_a_document_in_8_bits(train, tmp_path, flags):
    write_acts(tmp_path / "train.jsonl", 160, seed=1, topics_each=2)
    write_acts(tmp_path / "dev.jsonl", 24, seed=2, topics_each=2)
    assert evaluate(train(*flags, "--units", "32", "--epochs", "15"))["micro_f1"] > 95


@pytest.mark.parametrize("flags", [("han",), ("attentionxml", *TREE)], ids=" ".join)
def test_attention_is_evidence(train, flags):
    model = train(*flags, "--epochs", "8", "--no-quantise")
    text = "Order — on the rules. Cod trawl VESSELS for an act and loans."
    write_rows(model.with_name("dev.jsonl"), [{"text": text, "labels": ["fish"]}])
    batch = prepare_dev(model, by_sentence=flags[0] == "han")
    with torch.no_grad():
        logits, attention = train.network(batch.pieces)
    own_row = attention[0] if flags[0] == "han" else attention[attention[:, 0] == logits.argmax()][0]
    shares = dict(zip(re.findall(r"\w+", text), own_row[1:][batch.mask.flatten()].tolist(), strict=True))
    assert sum(shares.values()) == pytest.approx(1)

    [label, *_] = predict_texts(model, [text], "--explain")[0]["labels"]
    assert label["evidence"][0]["text"] == max(shares, key=shares.get)
    for word in label["evidence"]:
        assert word["kind"] == "attention"
        assert text[word["start"] : word["end"]] == word["text"]
        assert word["weight"] == pytest.approx(shares[word["text"]], abs=1e-4)
    table = pandect(
        "predict", "--model", model, "--data", model.with_name("texts.jsonl"), "--explain", "--format", "table"
    )
    assert f"attention: {label['evidence'][0]['text']}" in table


def test_a_lower_level_starts_from_the_one_above_and_the_beam_bounds_the_search(train):
    train("attentionxml", *TREE, "--rate", "1e-9", "--epochs", "1")
    top, last = train.network.stages()
    assert (top.size, last.size) == (2, 4)
    torch.testing.assert_close(top.scorer.state_dict(), last.scorer.state_dict(), atol=1e-6, rtol=0)
    reached = train.network.logits(dev_batch(by_sentence=False)[1]) > -20
    assert (reached.sum(1) == 2).all()


def test_too_many_levels_are_refused(train):
    with pytest.raises(Error, match="do not fill 3 levels"):
        train("attentionxml", "--levels", "3", "--children", "2")


def test_a_run_that_is_interrupted_on_its_second_level_resumes_to_the_same_model(train, monkeypatch, capsys):
    flags = ("attentionxml", *TREE, "--epochs", "4", "--average-from", "2", "--dropout", "0.2")
    straight = train(*flags, out="straight.pandect")
    said = []

    def interrupt(message):
        said.append(message)
        if "level 2 of 2" in said and "320 documents" in message:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(training, "SECONDS_BETWEEN_SAVES", 0)
        patch.setattr(training, "report", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train(*flags)
    assert train(*flags).read_bytes() == straight.read_bytes()
    assert "resuming after 320 documents" in capsys.readouterr().err


def test_the_model_has_the_mean_of_the_late_epochs(train, monkeypatch):
    judge = Progress.judge
    # So that the last epoch is always the best.
    monkeypatch.setattr(Progress, "judge", lambda *figures: judge(*figures) or True)

    def last_weights(epochs):
        model = train("attentionxml", "--epochs", epochs, "--average-from", "2", "--rate", "0.005")
        return torch.load(f"{model}.work/state.pt")["network"]["queries.weight"]

    second, third = last_weights(2), last_weights(3)
    assert not torch.allclose(second, third)
    torch.testing.assert_close(train.network.stages()[0].queries.weight, (second + third) / 2)


def test_training_stops_when_dev_stalls(train):
    train("vector-mlp", "--rate", "1e-9", "--epochs", "50")
    history = last_run["history"]
    assert history["budget"] == {"minutes": None, "epochs": [6], "ended": ["early"]}
    assert len(history["losses"]) == len(history["dev_losses"]) == 6


def test_an_epoch_that_a_cap_cut_short_counts_once(train):
    train("cnn", "--minutes", "1e-9")
    train("cnn", "--epochs", "1")
    assert last_run["history"]["budget"]["epochs"] == [1]


def test_excluded_words_are_not_in_the_model(train, tmp_path):
    (tmp_path / "names.txt").write_text("HERRING")
    model = train("cnn", "--epochs", "1", "--exclude-words", tmp_path / "names.txt", "--stop-words", "english")
    words = pandect("info", model, "--vocabulary").split()
    assert "trawl" in words
    assert not {"herring", "the"} & set(words)

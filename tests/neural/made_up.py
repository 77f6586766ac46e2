"""A made-up corpus, and a checkpoint with random weights that is small enough to train in seconds."""

import json
import random
import string
import subprocess
from pathlib import Path
from unittest import mock

import torch
import transformers

from pandect.neural import fine_tune, job

PANDECT = Path(__file__).parents[2] / "build/native/pandect"
MARKS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
LETTERS = string.ascii_letters + string.digits + "αβγδεζηθικλμνξοπρσςτυφχψωάέόΝΟΜΣé"
TOPICS = {
    "fish": ("nature", ["cod", "herring", "trawl", "vessels"]),
    "waste": ("nature", ["landfill", "recycling", "packaging", "collection"]),
    "tax": ("money", ["income", "allowances", "returns", "rates"]),
    "banks": ("money", ["credit", "deposits", "capital", "loans"]),
}
FILLER = ["act", "on", "order", "rules", "and", "for", "the", "of"]


def save_checkpoint(folder, architecture="bert", **tokenizer_settings):
    words = [word for _, words in TOPICS.values() for word in words] + list(TOPICS) + FILLER
    pieces = [*MARKS, *LETTERS, *(f"##{letter}" for letter in LETTERS), *words, "##ing", "νομ", "##ος", ",", "法"]
    vocabulary = {piece: at for at, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocab=vocabulary, **tokenizer_settings).save_pretrained(folder)
    inner = {"hidden_dim": 64} if architecture == "distilbert" else {"intermediate_size": 64}
    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=64,
        **inner,
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return folder


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def write_corpus(path, documents, seed):
    chance = random.Random(seed)
    rows = []
    for at in range(documents):
        topic = list(TOPICS)[at % len(TOPICS)]
        words = chance.sample(TOPICS[topic][1], 3) + chance.choices(FILLER, k=chance.randrange(1, 6))
        rows.append({"text": " ".join(chance.sample(words, len(words))), "labels": [topic]})
    return write_rows(path, rows)


def write_hierarchy(path):
    rows = ["id\tname\tparent", "nature\tnature\t", "money\tmoney\t"]
    path.write_text("\n".join(rows + [f"{topic}\t{topic}\t{parent}" for topic, (parent, _) in TOPICS.items()]))
    return path


def pandect(*arguments: str | Path):
    run = subprocess.run([PANDECT, *arguments], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout


last_run = {}
"""The corpus, the settings and the history of the latest training."""


def fine_tune_by_flags(flags):
    """Trains in this process, which spares each test the import of PyTorch."""
    options = {"data": []}
    words = [str(flag) for flag in flags]
    for word, following in zip(words, [*words[1:], "--"], strict=True):
        if word == "--data":
            options["data"].append(following)
        elif word.startswith("--"):
            name = word.removeprefix("--no-").removeprefix("--").replace("-", "_")
            options[name] = not word.startswith("--no-") if following.startswith("--") else following
    train, history = job.train, job._history

    def keep_inputs(network, corpus, settings, store):
        last_run.update(corpus=corpus, settings=settings)
        return train(network, corpus, settings, store)

    def keep_history(*inputs):
        last_run["history"] = history(*inputs)

    with mock.patch.object(job, "train", keep_inputs), mock.patch.object(job, "_history", keep_history):
        fine_tune(**options)

"""From a corpus to a .pandect file. The command line reads, tokenises and packs; PyTorch trains in between."""

import hashlib
import json
import os
import subprocess
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from command_line import Request
from console import Refusal, report
from corpus import Corpus, first_windows
from export import export
from learner import Network
from network import Transformer
from pretrained import checked_tokenizer
from progress import Progress
from settings import Settings
from training import Store, train
from vectors import open_vectors
from words import WORD_NETWORKS
from words.parts import Parts

PANDECT = Path(__file__).parents[2] / "build/native/pandect"


def _step(name: str, *flags: str | Path) -> None:
    # It has already said what went wrong.
    if status := subprocess.run([PANDECT, "neural", name, *flags], check=False).returncode:
        raise SystemExit(status)


def _check_files(request: Request) -> None:
    """The last step would refuse these too, but only after all the training."""
    out = request.out
    if Path("-") in request.files:
        raise Refusal("a network's files are read twice, so none can be standard input")
    if out.is_dir() or not os.access(out.parent, os.W_OK):
        raise Refusal(f"{out}: cannot be written; --out needs a file's name, in a folder that exists")
    if out.exists() and any(path.exists() and path.samefile(out) for path in request.files):
        raise Refusal(f"{out}: is also an input, which the model would overwrite")
    _step("check-output", out)


def _record_tokenizer(request: Request) -> list[str | Path]:
    rules = checked_tokenizer(request.settings.checkpoint, request.settings.window)
    request.work.mkdir(exist_ok=True)
    (request.work / "tokenizer.json").write_text(json.dumps(rules))
    return ["--tokenizer", request.work / "tokenizer.json"]


def _prepare(request: Request, inputs: list[str | Path]) -> tuple[Corpus, Tensor | None]:
    """Also gives the pretrained vector of each word, if there are any."""
    source = request.settings.vectors
    vectors = open_vectors(source) if source else None
    request.work.mkdir(exist_ok=True)
    numbers, keys = request.work / "corpus.json", request.work / "vector-keys.txt"
    if vectors:
        vectors.write_keys(keys)
    _step("prepare", *inputs, *request.tree, *(["--vector-keys", str(keys)] if vectors else []), "--out", numbers)
    keys.unlink(missing_ok=True)
    corpus = Corpus.read(numbers)
    if not corpus.training or not corpus.dev:
        raise Refusal("the tokenizer finds nothing to read in the training texts or the dev texts")
    if not vectors:
        return corpus, None
    found = sum(row >= 0 for row in corpus.words.vector_rows)
    if found < 2:
        raise Refusal(f"{source}: has next to none of the corpus's words; is it for another language?")
    report(f"{source} has vectors of {vectors.dimensions} numbers for {found} of {corpus.words.count - 2} words")
    return corpus, torch.from_numpy(vectors.table(corpus.words.vector_rows))


def _samples(corpus: Corpus, settings: Settings) -> list[Tensor]:
    examples = first_windows(corpus.dev, 32, settings.by_sentence)
    samples = [corpus.batch([example], torch.device("cpu")).pieces for example in examples]
    # The graph must hold for sizes other than those that it was traced with.
    rows = samples[0]
    if settings.is_transformer:
        return [*samples, torch.cat([rows[:, :-2], rows[:, -1:]], 1)]
    return [rows.repeat(2 if settings.by_sentence else 1, 1), *samples, rows[:1, :1], functional.pad(rows, (0, 1))]


def _history(stages: list[Progress], settings: Settings) -> dict[str, object]:
    """For a study's report: see web/report/study.ts."""
    own = settings.shared_among(len(stages))
    return {
        "training_seconds": round(sum(stage.seconds for stage in stages), 3),
        "losses": [round(loss, 6) for stage in stages for loss in stage.losses],
        "dev_losses": [round(loss, 6) for stage in stages for loss in stage.dev_losses],
        "budget": {
            "minutes": settings.minutes or None,
            "epochs": [len(stage.losses) for stage in stages],
            "ended": [stage.ending(own) for stage in stages],
        },
    }


def fine_tune(request: Request) -> None:
    settings, folder = request.settings, request.work
    torch.set_num_threads(request.threads)
    # An LSTM's fading gradients would otherwise slow a CPU many times over.
    torch.set_flush_denormal(not settings.is_transformer)
    _check_files(request)
    inputs: list[str | Path] = [*request.inputs, "--threads", str(request.threads)]
    inputs += _record_tokenizer(request) if settings.is_transformer else []
    corpus, pretrained = _prepare(request, inputs)

    torch.manual_seed(settings.seed)
    identity = {**settings.identity(), "data": corpus.fingerprint()}
    if settings.is_transformer:
        network: Network = Transformer(corpus, settings)
    else:
        network = WORD_NETWORKS[settings.method](Parts(corpus, settings, pretrained))
        identity["vectors"] = "" if pretrained is None else hashlib.sha256(pretrained.numpy().tobytes()).hexdigest()
    stages = train(network, corpus, settings, Store(folder, identity, request.restart, request.restart_if_changed))
    (folder / "history.json").write_text(json.dumps(_history(stages, settings)))
    examples, seconds = sum(stage.examples for stage in stages), sum(stage.seconds for stage in stages)
    report(f"trained on {examples} {settings.unit} in {seconds / 60:.1f} minutes")

    graph = folder / "network.onnx"
    graph.write_bytes(export(network, _samples(corpus, settings), settings.quantise))
    _step("pack", *inputs, *request.card, "--graph", graph, "--out", request.out)
    report(f"{folder} lets you train on, and holds your texts as numbers; delete it when you are done")

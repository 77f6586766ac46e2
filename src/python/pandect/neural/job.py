"""From a corpus to a .pandect file. The core reads, tokenises and packs; PyTorch trains in between."""

import hashlib
import json
import os
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .._core import NetworkJob
from .._messages import Error
from .console import pass_on, report
from .corpus import Corpus, first_windows
from .export import export
from .learner import Network
from .network import Transformer
from .prepared import prepare
from .pretrained import checked_tokenizer
from .progress import Progress
from .settings import Settings
from .training import Store, identity_of, train
from .vectors import open_vectors
from .words import WORD_NETWORKS
from .words.parts import Parts


def _read(job: NetworkJob, settings: Settings) -> tuple[Corpus, Tensor | None]:
    """Also gives the pretrained vector of each word, if there are any."""
    if settings.is_transformer:
        job.use_tokenizer(json.dumps(checked_tokenizer(settings.checkpoint, settings.window)))
    source = settings.vectors
    vectors = open_vectors(source) if source else None
    corpus = Corpus.of(job.numbers(vectors.key_lines() if vectors else ""))
    if not corpus.training or not corpus.dev:
        raise Error("the tokenizer finds nothing to read in the training texts or the dev texts")
    if not vectors:
        return corpus, None
    found = sum(row >= 0 for row in corpus.words.vector_rows)
    if found < 2:
        raise Error(f"{source}: has next to none of the corpus's words; is it for another language?")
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


def train_network(job: NetworkJob) -> dict[str, object]:
    settings, folder = Settings.of(job.options()), Path(os.fsdecode(job.work))
    torch.set_num_threads(job.threads)
    corpus, pretrained = _read(job, settings)
    folder.mkdir(exist_ok=True)
    if job.only_prepares:
        prepare(folder, job.options(), job.numbers(""), job.restart)
        return {}

    torch.manual_seed(settings.seed)
    identity = identity_of(settings, corpus)
    if settings.is_transformer:
        network: Network = Transformer(corpus, settings)
    else:
        network = WORD_NETWORKS[settings.method](Parts(corpus, settings, pretrained))
        identity["vectors"] = "" if pretrained is None else hashlib.sha256(pretrained.numpy().tobytes()).hexdigest()
    # An LSTM's fading gradients would otherwise slow a CPU many times over.
    torch.set_flush_denormal(not settings.is_transformer)
    try:
        stages = train(network, corpus, settings, Store(folder, identity, job.restart, job.restart_if_changed))
    finally:
        torch.set_flush_denormal(False)
    examples, seconds = sum(stage.examples for stage in stages), sum(stage.seconds for stage in stages)
    report(f"trained on {examples} {settings.unit} in {seconds / 60:.1f} minutes")

    job.finish(export(network, _samples(corpus, settings), settings.quantise), pass_on)
    report(f"{folder} lets you train on; delete it when you are done")
    return _history(stages, settings)

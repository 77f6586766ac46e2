"""A transformer's run in a folder that needs only PyTorch and transformers: no network, and no core."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

import torch

from .._messages import Error, with_flags
from .console import report
from .corpus import Corpus
from .network import Transformer
from .pretrained import copy_checkpoint
from .settings import Settings
from .training import Store, identity_of, train

_PROGRAM = "from pandect.neural.prepared import main\n\nmain()\n"


def prepare(folder: Path, options_json: str, numbers: bytes, restart: bool) -> None:
    settings = Settings.of(options_json)
    Store(folder, identity_of(settings, Corpus.of(numbers)), restart).make_way()
    copy_checkpoint(settings.checkpoint, folder / "checkpoint")
    (folder / "options.json").write_text(options_json, encoding="utf-8")
    (folder / "corpus.json").write_bytes(numbers)

    # The package's own __init__.py files would import the core.
    own = Path(__file__).parent
    shutil.copytree(own, folder / "pandect/neural", ignore=shutil.ignore_patterns("__*", "words"), dirs_exist_ok=True)
    shutil.copy(own.parent / "_messages.py", folder / "pandect")
    (folder / "pandect/__init__.py").touch()
    (folder / "__main__.py").write_text(_PROGRAM, encoding="utf-8")
    report(
        f"{folder} is ready, and is as confidential as the documents; on the other machine, run: python {folder.name}"
    )


def main() -> None:
    folder = Path(__file__).parents[2]
    settings = Settings.of((folder / "options.json").read_text(encoding="utf-8"))
    corpus = Corpus.of((folder / "corpus.json").read_bytes())
    torch.manual_seed(settings.seed)
    try:
        network = Transformer(corpus, replace(settings, checkpoint=str(folder / "checkpoint")))
        train(network, corpus, settings, Store(folder, identity_of(settings, corpus)))
    except Error as problem:
        sys.exit(f"pandect: {with_flags(problem.unspelled)}")
    except KeyboardInterrupt:
        report("interrupted; the same command resumes from the last save")
        sys.exit(130)
    report("trained; bring the folder back, and run the first command again without --prepare or --restart")

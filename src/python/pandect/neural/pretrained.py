"""Opens a Hugging Face checkpoint, by name or folder, and refuses one that Pandect cannot run."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import transformers
from torch import nn

from .._messages import Error, option
from .tokenizer import record_tokenizer

ARCHITECTURES = ("bert", "distilbert", "electra")


@contextmanager
def _naming(checkpoint: str) -> Iterator[None]:
    try:
        yield
    except Error as refusal:
        raise Error(f"{checkpoint}: {refusal.unspelled}") from None
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise Error(f"{checkpoint}: cannot be opened as a folder or fetched from Hugging Face: {cause}") from None


def checked_tokenizer(checkpoint: str, window: int) -> dict[str, object]:
    """Needs none of the weights, so a refusal comes before their download."""
    transformers.logging.set_verbosity_error()
    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()
    with _naming(checkpoint):
        config = transformers.AutoConfig.from_pretrained(checkpoint, trust_remote_code=False)
        if config.model_type not in ARCHITECTURES:
            raise Error(f"its architecture is {config.model_type}; Pandect fine-tunes {', '.join(ARCHITECTURES)}")
        if window > config.max_position_embeddings:
            raise Error(f"it reads at most {config.max_position_embeddings} pieces at once; lower {option('window')}")
        tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint, trust_remote_code=False)
        if not hasattr(tokenizer, "backend_tokenizer"):
            raise Error(f"its tokenizer is {type(tokenizer).__name__}, and Pandect has only WordPiece")
        if len(tokenizer) <= len(tokenizer.all_special_ids) or len(tokenizer) > config.vocab_size:
            raise Error(f"its tokenizer has {len(tokenizer)} pieces, and its weights are for {config.vocab_size}")
        return record_tokenizer(tokenizer.backend_tokenizer)


def copy_checkpoint(checkpoint: str, folder: Path) -> None:
    with _naming(checkpoint):
        encoder = transformers.AutoModel.from_pretrained(checkpoint, trust_remote_code=False, dtype="float32")
    encoder.save_pretrained(folder)


def load_encoder(checkpoint: str, dropout: float) -> "transformers.PreTrainedModel":
    with _naming(checkpoint):
        encoder: transformers.PreTrainedModel = transformers.AutoModel.from_pretrained(
            checkpoint, trust_remote_code=False, dtype="float32"
        )
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    for module in encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = dropout
    return encoder

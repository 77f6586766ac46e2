"""What cannot work is refused by name, before any training."""

from pathlib import Path

import pytest
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from made_up import save_checkpoint
from pandect import Error
from pandect.neural.tokenizer import record_tokenizer


def test_another_architecture(tune, tmp_path):
    transformers.RobertaConfig().save_pretrained(tmp_path / "other")
    with pytest.raises(Error, match="other: its architecture is roberta"):
        tune("--checkpoint", tmp_path / "other")
    assert not (tmp_path / "model.pandect.work").exists()


def test_another_tokenizer():
    with pytest.raises(Error, match="its tokenizer is BPE"):
        record_tokenizer(Tokenizer(models.BPE()))

    word_pieces = Tokenizer(models.WordPiece())
    word_pieces.pre_tokenizer = pre_tokenizers.Metaspace()
    with pytest.raises(Error, match="splits words with Metaspace"):
        record_tokenizer(word_pieces)

    word_pieces.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    word_pieces.normalizer = normalizers.Sequence([normalizers.Lowercase(), normalizers.NFC()])
    with pytest.raises(Error, match="normalises with NFC"):
        record_tokenizer(word_pieces)


def test_a_folder_without_its_tokenizer(tune, tmp_path):
    for file in save_checkpoint(tmp_path / "bare").glob("tokenizer*"):
        file.unlink()
    with pytest.raises(Error, match="bare: its tokenizer has 5 pieces"):
        tune("--checkpoint", tmp_path / "bare")


def test_a_folder_that_is_no_checkpoint(tune, tmp_path):
    with pytest.raises(Error, match="cannot be opened"):
        tune("--checkpoint", tmp_path)


def test_a_window_longer_than_the_encoder_reads(tune):
    with pytest.raises(Error, match="at most 64 pieces"):
        tune("--window", "65")


def test_levels_without_a_hierarchy(tune):
    with pytest.raises(Error, match="needs a hierarchy"):
        tune("--head", "levels")


def test_a_bad_corpus(tune, tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"text": "cod", "labels": ["fish"]}\n{"text": \n')
    with pytest.raises(Error, match=r"bad\.jsonl: line 2"):
        tune("--data", tmp_path / "bad.jsonl")


def test_an_output_that_is_not_a_model_is_kept_and_nothing_is_trained(tune, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(Error, match="is not a model"):
        tune(out=notes)
    assert (notes.read_text(), Path(f"{notes}.work").exists()) == ("mine", False)


def test_an_output_that_cannot_be_written_or_is_an_input(tune, files):
    with pytest.raises(Error, match="cannot be written"):
        tune(out="missing/model.pandect")
    with pytest.raises(Error, match="is also an input"):
        tune(out=files / "dev.jsonl")

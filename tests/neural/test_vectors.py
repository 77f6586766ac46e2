"""Made-up pretrained vectors, in the files that people have."""

import gzip

import numpy as np
import pytest

from made_up import fine_tune_by_flags, last_run, pandect, write_rows
from pandect import Error
from pandect.neural.vectors import open_vectors

GLOVE = "Cod 1 2 3\n. . . 0 0 1\ncod 9 9 9\nΝΟΜΟΣ -1.5 2e-1 0\nDDDD 4 5 6\n"
KEYS = ["Cod", ". . .", "cod", "ΝΟΜΟΣ", "DDDD"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", GLOVE.encode()),
        ("word2vec.vec", f"5 3\n{GLOVE}".replace("\n", " \n").encode()),
        ("windows.txt", GLOVE.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        ("tabs.txt", GLOVE.replace(" ", "\t").strip().encode()),
        ("glove.txt.GZ", gzip.compress(GLOVE.encode(), mtime=0)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_text_files(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    vectors = open_vectors(str(tmp_path / name))
    assert vectors.keys == KEYS
    np.testing.assert_allclose(vectors.table([3, -1, 0]), [[-1.5, 0.2, 0], [0, 0, 0], [1, 2, 3]])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"cod 1 2 3\n\ntax 1 2\n", "line 3: its vector has a length of 2, where 3 was expected"),
        (b"cod 1 2 3\ntax 1 2 3 4\n", "line 2: its vector has a length of 4, where 3 was expected"),
        (b"cod 1 2 3\ntax 1 2 3 vat 4 5 6\n", "line 2: its vector has a length of 7"),
        (b"cod 1 2 3\ntax 0,1 2 3 4\n", "line 2: its vector has a length of 4"),
        (b"2 4\ncod 1 2 3\n", "line 2: its vector has a length of 3, where 4 was expected"),
        (b"cod 1 2 3\ntax 1 2,5 3\n", "line 2: has a value that is not a number"),
        (b"cod 1 2 3\ntax 1 nan 1e99\n", "line 2: has a value that is infinite"),
        (b"cod 1 2 3\n\xe9t\xe9 1 2 3\n", "line 2: its word is not in UTF-8"),
        (b"3 2\ncod 1 2\n", "its first line promises 3 vectors, and it has 1"),
        (b"cod,1,2,3\n", "each line must have a word and then 1 to 4096 numbers"),
        (b"", "each line must have a word"),
        pytest.param(b"cod " + b"1" * 300_000, "line 1: is longer than the limit", id="long"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, content, message):
    (tmp_path / "bad.txt").write_bytes(content)
    with pytest.raises(Error, match=f"bad.txt: {message}"):
        open_vectors(str(tmp_path / "bad.txt"))


def test_a_damaged_archive_is_named(tmp_path):
    (tmp_path / "bad.gz").write_bytes(gzip.compress(GLOVE.encode())[:10] + b"\xff" * 40)
    with pytest.raises(Error, match=r"bad\.gz: .*decompress"):
        open_vectors(str(tmp_path / "bad.gz"))


def test_a_spacy_package_by_folder_or_name(tmp_path, monkeypatch):
    from spacy.vocab import Vocab

    vocabulary = Vocab()
    # spaCy numbers "agent" in a way of its own.
    for value, word in enumerate(["cod", "agent"], 1):
        vocabulary.set_vector(word, np.full(3, value, np.float32))
    (tmp_path / "xx_made_up/xx_made_up-1.0").mkdir(parents=True)
    (tmp_path / "xx_made_up/__init__.py").write_text("raise SystemExit")
    vocabulary.to_disk(tmp_path / "xx_made_up/xx_made_up-1.0/vocab")
    monkeypatch.syspath_prepend(tmp_path)
    for source in ("xx_made_up", str(tmp_path / "xx_made_up")):
        vectors = open_vectors(source)
        assert vectors.table([vectors.keys.index("agent"), vectors.keys.index("cod")]).tolist() == [[2] * 3, [1] * 3]
    with pytest.raises(Error, match="xx_other: is neither a file, a folder nor an installed spaCy package"):
        open_vectors("xx_other")


def train_greek(folder, vectors):
    rows = [
        {"text": f"Νόμος {2000 + at} cod" if at % 2 else "νομοσ φόρος", "labels": [str(at % 2)]} for at in range(20)
    ]
    (folder / "vectors.txt").write_text(vectors)
    flags = ["--recipe", "greek-attentionxml", "--vectors", folder / "vectors.txt", "--units", 4, "--epochs", 1]
    flags += ["--data", write_rows(folder / "acts.jsonl", rows), "--out", folder / "model.pandect"]
    fine_tune_by_flags(flags)
    return folder / "model.pandect"


def test_kampilis_settings_find_upper_case_words_and_masked_numbers(tmp_path):
    model = train_greek(tmp_path, GLOVE)
    corpus = last_run["corpus"]
    rows = corpus.words.vector_rows
    found = {tuple(KEYS[rows[word]] if rows[word] >= 0 else None for word in one.windows[0]) for one in corpus.training}
    assert found == {("ΝΟΜΟΣ", "DDDD", "Cod"), ("ΝΟΜΟΣ", None)}
    assert "vectors from vectors.txt; reads up to 500 words" in pandect("info", model)


def test_vectors_of_another_language_are_refused(tmp_path):
    with pytest.raises(Error, match="next to none of the corpus's words"):
        train_greek(tmp_path, "Kabeljau 1 2\nSteuer 3 4\n")

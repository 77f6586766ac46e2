"""`load`, `classify` and `evaluate`."""

import csv
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import pandect
from acts import FIXTURES, ROOT, command_line, make_acts, output_of, write_corpus

ACTS = list(csv.DictReader((FIXTURES / "acts.csv").open()))
TEXTS = [act["text"] for act in ACTS]
SVM = FIXTURES / "format-1/svm.pandect"
ODD_TEXTS = ["", "Ζώνη 🐟 herring and cod quotas", "the the the"]

IN_WEBASSEMBLY = """
import { load } from "pandect";
const [, file, texts] = process.argv;
const model = await load(file);
console.log(JSON.stringify(await Promise.all(JSON.parse(texts).map((text) => model.classify(text)))));
model.close();
"""


def rows_of_command_line(model, corpus, *flags):
    printed = command_line("predict", "--model", model, "--data", corpus, *flags)
    # Each front end spells an option in its own way.
    lines = printed.replace("--lexicon", "lexicon").splitlines()
    return [{field: value for field, value in json.loads(line).items() if field != "id"} for line in lines]


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("format-*/*.pandect")), ids=lambda file: file.stem)
def test_every_stored_model_answers_as_on_the_command_line(file):
    rows = pandect.load(file).classify(TEXTS, top=2, explain=True)
    assert rows == rows_of_command_line(file, FIXTURES / "acts.csv", "--top", "2", "--explain")


@pytest.mark.parametrize("method", ["auto", "bonsai", "knn"])
def test_python_the_command_line_and_webassembly_agree(method, tmp_path):
    model = tmp_path / "model.pandect"
    pandect.Classifier(method).fit(*make_acts(90, most_topics=2)).save(model)
    texts = make_acts(20, seed=1, most_topics=2)[0] + ODD_TEXTS
    rows = pandect.load(model).classify(texts)
    assert any(label["assigned"] for label in rows[0]["labels"])
    assert rows == rows_of_command_line(model, write_corpus(tmp_path / "new.jsonl", texts, [[]] * len(texts)))
    node = ["node", "--input-type=module", "--eval", IN_WEBASSEMBLY, model, json.dumps(texts)]
    assert rows == json.loads(output_of(*node, cwd=ROOT))


def test_one_text_gives_one_row_and_a_column_gives_a_list():
    model = pandect.load(SVM)
    column = pd.Series([TEXTS[0], None], index=[7, 3])
    first, empty = model.classify(column)
    assert first == model.classify(TEXTS[0])
    assert not empty["labels"]
    assert empty["reason"]
    assert model.classify([]) == []


def test_evidence_is_placed_by_pythons_own_indices():
    text = "🐟 Ζώνη: fishing quotas for herring"
    evidence = pandect.load(SVM).classify(text, explain=True)["labels"][0]["evidence"]
    assert evidence
    assert [text[piece["start"] : piece["end"]] for piece in evidence] == [piece["text"] for piece in evidence]


def test_evaluate_gives_the_command_lines_figures():
    model = pandect.load(SVM)
    flags = ["--model", SVM, "--data", FIXTURES / "acts.csv", "--by-label", "--confusions", "3"]
    expected = json.loads(command_line("evaluate", *flags))
    assert model.evaluate(FIXTURES / "acts.csv", by_label=True, confusions=3) == expected
    assert model.evaluate(TEXTS, [act["labels"].split("|") for act in ACTS], by_label=True, confusions=3) == expected


def test_a_shipped_model_opens_by_name():
    assert pandect.load("eurovoc").info == json.loads(command_line("info", "eurovoc", "--format", "json"))


def test_a_model_pickles_and_serves_several_threads():
    model = pickle.loads(pickle.dumps(pandect.load(SVM.read_bytes())))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(model.classify, TEXTS * 20)) == pandect.load(SVM).classify(TEXTS) * 20


def test_saving_never_replaces_another_kind_of_file(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes")
    with pytest.raises(pandect.Error, match=r"notes\.txt"):
        pandect.load(SVM).save(notes)
    assert notes.read_text() == "my notes"


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda _: pandect.load("missing.pandect"), pandect.Error, "missing.pandect"),
        (lambda _: pandect.load("eurovok"), pandect.Error, "the shipped models are eurovoc, "),
        (lambda _: pandect.load(FIXTURES / "acts.csv"), pandect.Error, "not a Pandect model"),
        (lambda _: pandect.load(SVM.read_bytes()[:200]), pandect.Error, "damaged"),
        (lambda model: model.classify(["cod", 7]), TypeError, "document 2"),
        (lambda model: model.classify(b"cod"), TypeError, "list of texts"),
        (lambda model: model.classify(pd.DataFrame(ACTS)), TypeError, "3 columns"),
        (lambda model: model.classify("cod", top=-1), ValueError, "top"),
        (lambda model: model.evaluate(TEXTS, ["fish"]), pandect.Error, "12"),
    ],
)
def test_a_mistake_is_named(call, kind, message):
    with pytest.raises(kind, match=message):
        call(pandect.load(SVM))

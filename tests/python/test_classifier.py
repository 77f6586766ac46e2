"""`Classifier`, as scikit-learn and its users call it."""

import inspect
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GridSearchCV, KFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer

import pandect
from acts import ROOT, command_line, make_acts, write_corpus
from pandect import Classifier

METHODS = [method for method in pandect.methods() if not method["network"]]
TEXTS, LISTS = make_acts(120)
LABELS = [label for (label,) in LISTS]
MIXED_TEXTS, MIXED_LISTS = make_acts(120, seed=1, most_topics=2)


@pytest.mark.parametrize("method", [method["name"] for method in METHODS])
def test_every_method_cross_validates_on_texts_and_in_a_pipeline(method):
    classifier = Classifier(method, always_assign=True)
    assert cross_val_score(classifier, TEXTS, LABELS, cv=3, error_score="raise").mean() > 0.8
    pipeline = make_pipeline(TfidfVectorizer(), classifier)
    assert cross_val_score(pipeline, TEXTS, LABELS, cv=3, error_score="raise").mean() > 0.8


def test_every_option_of_the_table_is_a_parameter_and_a_flag():
    parameters, usage = Classifier().get_params(), command_line("train", "--help")
    for option in (option["name"] for method in METHODS for option in method["options"]):
        assert option in parameters
        assert option in inspect.signature(Classifier).parameters
        assert f"--{option.replace('_', '-')}" in usage


def test_a_grid_search_tries_its_options():
    grid = {"max_terms": [1, 100], "cost": np.array([0.5, 1])}
    search = GridSearchCV(Classifier("svm"), grid, cv=3, error_score="raise", scoring="f1_macro").fit(TEXTS, LABELS)
    assert search.best_params_["max_terms"] == 100
    assert search.predict(["cod and herring nets in the harbour"]).tolist() == ["fish"]


def test_it_trains_the_model_that_the_command_line_trains(tmp_path):
    corpus = write_corpus(tmp_path / "acts.jsonl", MIXED_TEXTS, MIXED_LISTS)
    command_line("train", "--data", corpus, "--min-df", "3", "--out", tmp_path / "model.pandect")
    own = Classifier(min_df=3).fit(MIXED_TEXTS, MIXED_LISTS).model_
    assert own.classify(TEXTS) == pandect.load(tmp_path / "model.pandect").classify(TEXTS)


def test_labels_come_back_in_the_form_that_they_were_given():
    def answers(labels):
        return Classifier("svm").fit(MIXED_TEXTS, labels).predict(MIXED_TEXTS)

    binarizer = MultiLabelBinarizer()
    ticks = binarizer.fit_transform(MIXED_LISTS)
    assert [sorted(row) for row in answers(MIXED_LISTS)] == MIXED_LISTS
    assert [sorted(row) for row in answers(pd.Series(MIXED_LISTS))] == MIXED_LISTS
    assert np.array_equal(answers(ticks), ticks)
    assert np.array_equal(answers(pd.DataFrame(ticks, columns=binarizer.classes_)), ticks)
    assert np.array_equal(answers(MultiLabelBinarizer(sparse_output=True).fit_transform(MIXED_LISTS)), ticks)
    numbers = np.array([{"fish": 10, "tax": 2, "waste": 0}[label] for label in LABELS])
    assert np.array_equal(Classifier("svm").fit(TEXTS, numbers).predict(TEXTS), numbers)


def test_several_labels_a_row_cross_validate():
    ticks = MultiLabelBinarizer().fit_transform(MIXED_LISTS)
    assert cross_val_score(Classifier("svm"), MIXED_TEXTS, ticks, scoring="f1_micro", error_score="raise").mean() > 0.9
    assert cross_val_score(Classifier("svm"), MIXED_TEXTS, MIXED_LISTS, cv=KFold(3), error_score="raise").mean() > 0.8


def test_a_data_frame_is_taken_by_position_not_by_index():
    frame = pd.DataFrame({"text": TEXTS, "label": pd.Categorical(LABELS)}).sample(frac=1, random_state=0)
    assert cross_val_predict(Classifier("svm"), frame["text"], frame["label"]).tolist() == frame["label"].tolist()
    columns = make_column_transformer((TfidfVectorizer(), "text"))
    assert make_pipeline(columns, Classifier("svm")).fit(frame, frame["label"]).score(frame, frame["label"]) == 1


def test_probabilities_follow_the_classes():
    classifier = Classifier().fit(TEXTS, LABELS)
    table = classifier.predict_proba([*TEXTS, ""])
    assert classifier.classes_[table[:-1].argmax(axis=1)].tolist() == LABELS
    assert np.allclose(table.sum(axis=1), 1)
    assert np.allclose(table[-1], 1 / 3)


def test_a_text_that_fits_no_label_gets_none():
    assert Classifier().fit(TEXTS, LABELS).predict(["Ζώνη αλιείας", TEXTS[0]]).tolist() == ["", "fish"]


def test_it_clones_unfitted_and_pickles_fitted():
    fitted = Classifier("knn", neighbours=5, exclude_words=["herring"], scheme_id="0123456789abcdef").fit(TEXTS, LABELS)
    assert fitted.model_.info["scheme_id"] == "0123456789abcdef"
    assert "herring" not in fitted.model_.vocabulary()
    assert np.array_equal(pickle.loads(pickle.dumps(fitted)).predict_proba(TEXTS), fitted.predict_proba(TEXTS))
    assert clone(fitted).get_params() == fitted.get_params()
    with pytest.raises(NotFittedError):
        clone(fitted).predict(TEXTS)


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: Classifier(mindf=1), TypeError, "mindf"),
        (lambda: Classifier("svn").fit(TEXTS, LABELS), pandect.Error, "svn is not one of"),
        (lambda: Classifier(min_df=-1).fit(TEXTS, LABELS), pandect.Error, "^min_df: -1 is not"),
        (lambda: Classifier().fit(TEXTS, LABELS[1:]), pandect.Error, "119"),
        (lambda: Classifier().fit(np.full((120, 2), np.nan), LABELS), pandect.Error, "document 1"),
        (lambda: Classifier("svm").fit(TEXTS, LABELS).predict(np.ones((1, 4))), pandect.Error, "fitted on texts"),
    ],
)
def test_a_mistake_is_named(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_an_option_of_another_method_is_warned_of():
    with pytest.warns(pandect.DataWarning, match="neighbours is ignored") as heard:
        Classifier("svm", neighbours=3).fit(TEXTS, LABELS)
    assert heard[0].filename == __file__


def test_other_threads_run_while_the_core_works():
    """With the interval this long, the other thread gets a turn only where the core lets go of the lock."""
    model, texts = Classifier("svm").fit(TEXTS, LABELS).model_, TEXTS * 100
    asked, answered = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: asked.wait() and answered.set())
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        asked.set()
        assert any(model.classify(texts, threads=1) and answered.is_set() for _ in range(20))
    finally:
        sys.setswitchinterval(usual)
        other.join()


ENDLESS_TRAINING = """
import threading, pandect
from acts import make_acts
classifier = pandect.Classifier("mlp", epochs=100000, units=1024)
texts, labels = make_acts(3000)
threading.Timer(1, print, ["training"]).start()
try:
    classifier.fit(texts, labels)
except KeyboardInterrupt:
    print(pandect.Classifier("svm").fit(texts, labels).predict(["cod and herring nets"]))
"""


def test_ctrl_c_stops_training_and_leaves_python_usable():
    command = [sys.executable, "-su", "-c", ENDLESS_TRAINING]
    # A shell starts a background job with this signal ignored.
    with subprocess.Popen(
        command,
        cwd=ROOT / "tests/python",
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as python:
        try:
            assert python.stdout.readline() == "training\n"
            python.send_signal(signal.SIGINT)
            assert python.communicate(timeout=120)[0] == "[['fish']]\n"
        finally:
            python.kill()

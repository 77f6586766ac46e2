"""Other languages, and labels' URIs. The texts are made up."""

import json
import pickle

import pytest

import pandect
from acts import command_line

FISHING = (
    "Règlement interdisant la pêche du hareng par les navires battant pavillon de la Suède. Les captures de ces "
    "navires ont épuisé le quota attribué pour cette année, et il convient donc d'interdire la pêche de ce stock."
)
TAXATION = (
    "Gesetz über die Steuer auf das Einkommen von Gesellschaften. Der Steuerpflichtige muss seine Einkünfte bei der "
    "Steuerverwaltung erklären, die den Betrag der Steuer festsetzt."
)
TOPICS = [{"name": "Fisheries", "uri": "urn:made-up:fish"}, {"name": "Taxation"}]


def test_a_foreign_text_gets_the_command_lines_row_also_after_pickling(tmp_path):
    (tmp_path / "act.txt").write_text(FISHING)
    flags = ["--model", "eurovoc", "--lexicon", "eu-languages", "--explain", "--language", "fr"]
    expected = json.loads(command_line("predict", tmp_path / "act.txt", *flags))
    del expected["id"]
    model = pickle.loads(pickle.dumps(pandect.load("eurovoc", lexicon="eu-languages")))
    assert model.classify(FISHING, explain=True, language="fr") == expected
    assert expected["language"] == "fr"


def test_without_the_lexicon_the_reason_offers_it_and_names_are_still_there():
    model = pandect.load("eurovoc")
    assert model.classify(FISHING)["reason"].endswith("give lexicon eu-languages")
    assert "pêche maritime" in [topic["name"] for topic in model.topics(language="fr")]


@pytest.mark.parametrize(
    ("source", "lexicon", "message"),
    [
        ("eu-languages", None, "this is a lexicon, not a model"),
        ("eu-directory", "eu-directory", "this is a model, not a lexicon"),
        ("eu-directory", b"", "the lexicon file is empty"),
    ],
)
def test_a_file_of_the_wrong_kind_is_refused(source, lexicon, message):
    with pytest.raises(pandect.Error, match=message):
        pandect.load(source, lexicon=lexicon)


def test_english_names_sort_foreign_documents():
    classifier = pandect.Classifier(topics=TOPICS, lexicon="eu-languages").fit([], [], unlabelled=[FISHING, TAXATION])
    assert list(classifier.predict([FISHING, TAXATION])) == ["Fisheries", "Taxation"]
    assert [topic.get("uri") for topic in classifier.model_.topics()] == ["urn:made-up:fish", None]

    learner = pandect.Learner(TOPICS, lexicon="eu-languages")
    learner.add({"a": FISHING, "b": TAXATION})
    assert [(row["language"], row["labels"][0]["name"]) for row in learner.sort().values()] == [
        ("fr", "Fisheries"),
        ("de", "Taxation"),
    ]
    assert learner.model().classify(TAXATION)["language"] == "de"

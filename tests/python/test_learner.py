import pickle

import pytest

import pandect

TEXTS = {
    "lease 1": "The tenant pays rent to the landlord for the premises",
    "lease 2": "The landlord may enter the apartment if the tenant owes rent",
    "loan 1": "The borrower repays the lender with interest",
    "loan 2": "The lender may call the debt if the borrower pays no interest",
    "ship 1": "The vessel carries cargo to the harbour with her crew",
    "ship 2": "The crew unloads the cargo when the vessel is in harbour",
}


def places(learner):
    return {key: row["labels"][0]["id"] for key, row in learner.sort().items()}


def test_a_learner_sorts_by_names_and_then_by_verdicts():
    learner = pandect.Learner(["Leases", {"id": "07", "name": "Credit", "synonyms": ["loan"]}])
    learner.add(TEXTS)
    assert (places(learner)["lease 1"], places(learner)["loan 1"]) == ("Leases", "07")
    assert learner.propose()[0].startswith("ship")

    learner.teach("ship 1", "Shipping")
    assert places(learner)["ship 2"] == "Shipping"
    assert "ship 1" not in places(learner)
    model = learner.model(title="Ours", exclude_words=["harbour"])
    assert model.classify(TEXTS["ship 2"])["labels"][0]["id"] == "Shipping"
    assert model.search("harbour") == []
    with pytest.raises(pandect.Error, match="no document has the key"):
        learner.teach("absent", [])


def test_a_classifier_learns_from_names_and_a_pile_and_goes_on_from_a_model():
    texts = list(TEXTS.values())
    first = pandect.Classifier(topics=["Leases", "Loans"]).fit([], [], unlabelled=texts[:4])
    assert list(first.predict(texts[:4])) == ["Leases", "Leases", "Loans", "Loans"]

    later = pickle.loads(pickle.dumps(pandect.Classifier(from_model=first.model_))).fit(texts[4:], ["Shipping"] * 2)
    assert list(later.predict(texts[::2])) == ["Leases", "Loans", "Shipping"]
    assert later.model_.info["scheme_id"] == first.model_.info["scheme_id"]


def test_groups_and_a_spot_check():
    groups = pandect.suggest_groups(list(TEXTS.values()), 3)
    assert sorted(group["documents"] for group in groups) == [[0, 1], [2, 3], [4, 5]]
    assert pandect.share_right(24, 30, 10**7) == pytest.approx((0.8, 0.614, 0.923), abs=1e-3)

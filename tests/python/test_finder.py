import json

import pytest

import pandect

GOODS = "1. The seller delivers the goods to the warehouse of the buyer within {} days.\n"
CONTROL = "2. On a merger or any other change of control, the buyer may end this contract."
TEXTS = {f"c{at}": "😀 " + GOODS.format(at) + (CONTROL if at % 10 == 0 else "") for at in range(40)}


def test_a_review_goes_from_a_query_to_a_report():
    finder = pandect.Finder()
    finder.add(TEXTS)
    issue = {"query": "takeover or merger", "verdicts": [], "samples": []}
    for _ in range(5):
        [passage] = finder.next(issue)
        text = finder.document(passage["key"]).text[passage["start"] : passage["end"]]
        issue["verdicts"].append({**passage, "relevant": text == CONTROL})
    assert {find["key"] for find in finder.standing(issue)["found"]} == {"c0", "c10", "c20", "c30"}

    plan = finder.plan(issue, recall=50)
    issue["samples"].append(finder.draw(issue, plan["size"], seed="1"))
    issue["verdicts"] += [{"key": key, "relevant": False} for key in finder.standing(issue)["sample"]["left"]]
    standing = finder.standing(json.loads(json.dumps(issue)))
    assert standing["bound"]["missed"] == plan["missed"] == pandect.missed_at_most(36, plan["size"], 0)
    assert standing["statement"] in finder.report(issue)


def test_a_file_that_cannot_be_read_is_not_covered(tmp_path):
    (tmp_path / "contract.txt").write_text(TEXTS["c0"])
    (tmp_path / "broken.pdf").write_text("%PDF-1.7 and no more")
    finder = pandect.Finder()
    finder.add_files(tmp_path)
    [match] = finder.search('"change of control"')
    [uncovered] = finder.standing({})["uncovered"]
    assert finder.document(match["key"]).name.endswith("contract.txt")
    assert finder.document(uncovered["key"]).name.endswith("broken.pdf")


def test_the_ready_clauses_start_an_issue_and_mark_a_text():
    law = "This Agreement shall be governed by and construed in accordance with the laws of the State of Delaware."
    text = f"1. The Supplier shall deliver the Products to the Buyer within thirty days of each order.\n2. {law}"
    finder = pandect.Finder(model="contract-clauses")
    finder.add({**TEXTS, "law": text})
    assert finder.next({"kind": "governing-law"})[0]["key"] == "law"
    [passage] = pandect.load("contract-clauses").classify(text, passages=True)["passages"]
    assert (text[passage["start"] : passage["end"]], passage["labels"][0]["id"]) == (f"2. {law}", "governing-law")


def test_bad_arguments_are_refused():
    finder = pandect.Finder()
    finder.add(TEXTS)
    with pytest.raises(ValueError, match="describe the issue"):
        finder.next({})
    with pytest.raises(TypeError, match="give one of"):
        finder.plan({}, size=3, missed=3)
    with pytest.raises(ValueError, match="no larger than"):
        pandect.missed_at_most(5, 6, 0)

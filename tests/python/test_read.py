import json
import subprocess
from pathlib import Path

import pytest

import pandect

ROOT = Path(__file__).parents[2]
DOCUMENTS = ROOT / "tests/fixtures/documents"


def test_rows_are_those_of_the_command_line():
    paths = [DOCUMENTS / name for name in ["forwarded.eml", "lease.odt", "upside-down.png", "corpus.xlsx"]]
    printed = subprocess.run([ROOT / "build/native/pandect", "text", *paths], capture_output=True, check=True).stdout
    rows = pandect.read(paths)
    assert rows == [json.loads(line) for line in printed.splitlines()]
    assert "harbour office" in rows[4]["text"]


def test_a_file_that_cannot_be_read_has_an_error_in_its_place():
    locked, scan, missing = pandect.read(
        [DOCUMENTS / "locked.pdf", DOCUMENTS / "upside-down.png", "nowhere.pdf"], ocr=False
    )
    assert "password-protected" in locked["error"]
    assert "is a scan" in scan["error"]
    assert missing["id"] == "nowhere.pdf"
    assert "fishing quotas" in pandect.read(DOCUMENTS / "locked.pdf", password="σκουμπρί")[0]["text"]


def test_a_wrong_option_is_named():
    with pytest.raises(pandect.Error, match="ocr_pages"):
        pandect.read(DOCUMENTS / "act.xml", ocr_pages=0)

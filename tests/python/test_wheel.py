"""The wheel of `npm run wheel`, on a machine that has nothing but Python."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from acts import FIXTURES, ROOT, make_acts, output_of, write_corpus

(WHEEL,) = (ROOT / "build/wheel").glob("*.whl")

CROSS_VALIDATION = """
import json, pandect
from sklearn.model_selection import cross_val_score
rows = [json.loads(line) for line in open("acts.jsonl")]
texts, labels = [row["text"] for row in rows], [row["labels"][0] for row in rows]
scores = cross_val_score(pandect.Classifier(), texts, labels, cv=3, error_score="raise")
print(json.dumps([scores.mean(), pandect.load("eurovoc").classify("Fishing quotas for cod")["labels"][0]["name"]]))
print(open("/proc/self/maps").read())
"""


class Machine:
    """A copy of Python with a virtual environment, from which no path leads into the checkout."""

    def __init__(self, folder):
        self.folder = folder
        base = folder / "python"
        shutil.copytree(sys.base_prefix, base, ignore=shutil.ignore_patterns("site-packages", "include", "*.a", "test"))
        output_of(base / "bin/python", "-I", "-m", "venv", folder / "venv")
        self.variables = {"PATH": str(folder / "venv/bin"), "HOME": str(folder)}
        self.install("")

    def install(self, extras):
        pip = [self.folder / "venv/bin/python", "-I", "-m", "pip"]
        output_of(*pip, "install", "--quiet", "--no-compile", f"{WHEEL}{extras}")

    def output(self, *command):
        return output_of(*command, cwd=self.folder, env=self.variables)

    def refusal(self, *command):
        run = subprocess.run(command, cwd=self.folder, env=self.variables, capture_output=True, text=True, check=False)
        assert run.returncode == 1
        return run.stderr


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    made = Machine(tmp_path_factory.mktemp("machine"))
    shutil.copytree(FIXTURES, made.folder / "fixtures")
    write_corpus(made.folder / "acts.jsonl", *make_acts(90))
    made.output("pandect", "train", "--data", "acts.jsonl", "--out", "own.pandect")
    yield made
    shutil.rmtree(made.folder)


def test_it_is_a_manylinux_wheel_with_no_path_of_the_checkout():
    assert "-cp311-abi3-manylinux_2_28_" in WHEEL.name
    with zipfile.ZipFile(WHEEL) as wheel:
        contents = {name: wheel.read(name) for name in wheel.namelist()}
    assert [name for name, content in contents.items() if os.fsencode(f"{ROOT}/") in content] == []
    assert "pandect/py.typed" in contents


def test_it_carries_the_licences_of_its_libraries_and_the_models_cards():
    with zipfile.ZipFile(WHEEL) as wheel:
        native = wheel.read("pandect/share/pandect/licenses/native.md").decode()
        names = wheel.namelist()
    packages = {"libbz2": "bzip2", "libcrypto": "openssl", "liblz4": "lz4-c", "libxml2": "libxml2-16"}
    packages |= {"libz": "libzlib", "libzstd": "zstd"}
    bundled = [name.split("/")[1].split("-")[0] for name in names if name.startswith("pandect.libs/lib")]
    assert "GCC RUNTIME LIBRARY EXCEPTION" in native
    assert bundled
    for library in [
        *bundled,
        "eigen",
        "flatbuffers",
        "xxhash",
        "nlohmann_json",
        "libboost-headers",
        "PDFium,",
        "cli11",
        "cpp-httplib",
    ]:
        assert f"\n## {packages.get(library, library)} " in native
    for file in ["licenses/nanobind.txt", "page/licenses/wasm.md", "page/licenses/onnx-runtime.md"]:
        assert f"pandect/share/pandect/{file}" in names
    assert all(name.replace(".pandect", ".md") in names for name in names if name.endswith(".pandect"))


def test_the_command_classifies_and_loads_nothing_from_the_checkout(machine):
    command = ["pandect", "predict", "--model", "own.pandect", "--data", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=machine.folder, env=machine.variables, text=True, **pipes) as pandect:
        print(json.dumps({"text": "cod and herring nets"}), file=pandect.stdin, flush=True)
        assert json.loads(pandect.stdout.readline())["labels"][0]["id"] == "fish"
        loaded = (ROOT / f"/proc/{pandect.pid}/maps").read_text()
    assert "pandect.libs" in loaded
    assert f"{ROOT}/" not in loaded


def test_python_cross_validates_and_loads_nothing_from_the_checkout(machine):
    answers, loaded = machine.output("python", "-c", CROSS_VALIDATION).split("\n", 1)
    accuracy, topic = json.loads(answers)
    assert accuracy > 0.9
    assert "fishing" in topic
    assert "pandect.libs" in loaded
    assert f"{ROOT}/" not in loaded


def test_it_reads_documents_and_names_what_a_scan_needs(machine):
    documents = ROOT / "tests/fixtures/documents"
    script = "import json, sys, pandect; print(json.dumps(pandect.read(sys.argv[1:], password='σκουμπρί')))"
    pdf, odt = json.loads(machine.output("python", "-c", script, documents / "locked.pdf", documents / "lease.odt"))
    assert "fishing quotas" in pdf["text"]
    assert "The tenant" in odt["text"]
    script = f"import os; os.environ['PANDECT_TESSERACT'] = 'none'; {script}"
    (scan,) = json.loads(machine.output("python", "-c", script, documents / "upside-down.png"))
    assert "install Tesseract" in scan["error"]


def test_it_writes_a_study_and_a_site(machine):
    machine.output("pandect", "study", "--data", "acts.jsonl", "--methods", "svm,knn", "--out", "study")
    assert "knn" in (machine.folder / "study/report.html").read_text()
    machine.output("pandect", "site", "--model", "own.pandect", "--out", "site")
    assert [row["file"] for row in json.loads((machine.folder / "site/models.json").read_text())] == [
        "models/own.pandect"
    ]
    assert list(machine.folder.glob("site/assets/core-*.wasm"))


def test_it_serves_the_page_with_the_shipped_models(machine):
    command = ["pandect", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, cwd=machine.folder, env=machine.variables, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().strip()
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert b"<title>Pandect" in fetch(address).read()
            first = json.load(fetch(f"{address}models.json"))[0]
            assert fetch(address + first["file"]).read() == (ROOT / "models/eurovoc.pandect").read_bytes()
        finally:
            server.terminate()


def test_a_missing_extra_is_named_and_works_once_it_is_installed(machine):
    network = ["pandect", "predict", "--model", "fixtures/format-1/cnn.pandect", "--data", "fixtures/acts.csv"]
    parquet = ["pandect", "predict", "--model", "own.pandect", "--data", "fixtures/parquet/lexglue.parquet"]
    assert "pip install onnxruntime" in machine.refusal(*network)
    assert "pip install" in machine.refusal(*parquet)
    assert '"neural"' in machine.refusal("pandect", "fine-tune", "--data", "acts.jsonl", "--out", "new.pandect")
    machine.install("[onnx,parquet]")
    assert json.loads(machine.output(*network).splitlines()[0])["labels"][0]["id"] == "fish"
    assert json.loads(machine.output(*parquet).splitlines()[0])["words"]["read"] > 0

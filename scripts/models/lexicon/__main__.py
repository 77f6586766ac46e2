"""Builds a lexicon in two steps. `learn` is slow, and `pack` is quick."""

import argparse
import collections
import os
import pickle
from pathlib import Path

from .common_words import english_words, other_languages
from .encoder import Encoder
from .english import learn_english
from .learning import Learner, Texts
from .lessons import Lessons, make_lexicon
from .lexicon_file import Language
from .recalibration import Classifier
from .sources import LANGUAGES, Document, read_corpus, read_thesaurus

LESSONS = "lessons.pickle"
ROOT = Path(__file__).parents[3]


def language_and_file(argument: str) -> tuple[str, Path]:
    code, _, file = argument.partition("=")
    if code not in LANGUAGES or not file:
        raise argparse.ArgumentTypeError(f"expected LANGUAGE=FILE, with one of {', '.join(LANGUAGES)}")
    return code, Path(file)


def read_by_language(files: list[tuple[str, Path]]) -> dict[str, list[Document]]:
    documents: dict[str, list[Document]] = collections.defaultdict(list)
    for code, file in files:
        documents[code] += read_corpus(file)
    return dict(documents)


def learn(options: argparse.Namespace) -> None:
    options.work.mkdir(parents=True, exist_ok=True)
    thesaurus = read_thesaurus(options.names, options.synonyms)
    corpora = [read_corpus(file) for file in options.english]
    texts, acts = read_by_language(options.texts), read_by_language(options.acts)
    # The first corpus that has an id supplies its text.
    twins = {document.id: document.text for corpus in reversed(corpora) for document in corpus}
    english = learn_english([[document.text for document in corpus] for corpus in corpora], thesaurus)
    learner = Learner(thesaurus, english, Encoder(options.work), options.ocr_models)

    without_acts, with_acts = {}, {}
    for code in LANGUAGES:
        alone = [document.text for document in texts.get(code, [])]
        without_acts[code] = learner.learn(code, Texts(alone))
        if code in acts:
            pairs = [(act.text, twins[act.id]) for act in acts[code] if act.id in twins]
            with_acts[code] = learner.learn(code, Texts(alone + [act.text for act in acts[code]], pairs))
        print(f"{code}: {len(with_acts.get(code, without_acts[code]).renderings):,} entries", flush=True)
    lessons = Lessons(
        english=Language("en", english_words(english), [concept.names["en"] for concept in thesaurus]),
        collocations=english.collocations,
        other_languages=other_languages(),
        without_acts=without_acts,
        with_acts=with_acts,
    )
    (options.work / LESSONS).write_bytes(pickle.dumps(lessons))


def pack(options: argparse.Namespace) -> None:
    lessons = pickle.loads((options.work / LESSONS).read_bytes())
    seen = {document.id for file in options.trained_on for document in read_corpus(file)}
    unseen = {
        act.id: act for file in options.labelled for act in read_corpus(file) if act.labels and act.id not in seen
    }
    file = make_lexicon(
        lessons, Classifier(options.program, options.model), list(unseen.values()), use_acts=not options.without_acts
    )
    options.out.write_bytes(file)
    print(f"{options.out}: {len(file):,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run lexicon --", description=__doc__)
    steps = parser.add_subparsers(required=True)
    learning = steps.add_parser("learn", help="learn every language, with its acts and without them")
    learning.set_defaults(run=learn)
    learning.add_argument("--names", type=Path, required=True, help="a table with id, name, name_bg, name_cs...")
    learning.add_argument("--synonyms", type=Path, required=True, help="a table with id, language and synonym")
    learning.add_argument("--english", type=Path, nargs="+", required=True, help="corpora, with the acts' twins")
    for flag, text in (("--texts", "legal texts, for their words"), ("--acts", "acts whose ids find their twins")):
        learning.add_argument(flag, type=language_and_file, nargs="+", default=[], metavar="LANGUAGE=FILE", help=text)
    learning.add_argument("--ocr-models", type=Path, default=ROOT / ".toolchain/ocr/share/tessdata")

    packing = steps.add_parser("pack", help="fit the recalibration, and write the file")
    packing.set_defaults(run=pack)
    packing.add_argument("--model", required=True, help="an English model, whose scores are compared with the labels")
    packing.add_argument(
        "--trained-on", type=Path, nargs="+", required=True, help="its corpora, whose ids are left out"
    )
    packing.add_argument("--labelled", type=Path, nargs="+", required=True, help="acts in other languages")
    packing.add_argument("--program", type=Path, default=ROOT / "build/native/pandect")
    packing.add_argument("--without-acts", action="store_true", help="to measure what the other languages get")
    packing.add_argument("--out", type=Path, required=True)
    for step in (learning, packing):
        step.add_argument("--work", type=Path, default=ROOT / "build/lexicon", help="keeps encoded words and lessons")
    # npm moves to the root before it runs a script, and leaves the user's folder here.
    os.chdir(os.environ.get("INIT_CWD", "."))
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()

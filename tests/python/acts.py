"""Made-up acts, and the checkout's command line."""

import json
import random
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
WORDS = {
    "fish": ["cod", "herring", "trawl", "vessels", "quota", "harbour", "nets", "catch"],
    "tax": ["income", "allowance", "returns", "rates", "levy", "refund", "duty", "excise"],
    "waste": ["landfill", "recycling", "packaging", "collection", "sewage", "compost", "litter", "scrap"],
}
FILLER = ["act", "order", "rules", "article", "minister", "notice", "annex", "force", "period", "public"]


def make_acts(count, seed=0, most_topics=1):
    """Texts, and a list of topics for each."""
    chance = random.Random(seed)
    texts, labels = [], []
    for at in range(count):
        topics = sorted(list(WORDS)[(at + step) % 3] for step in range(chance.randint(1, most_topics)))
        words = [word for topic in topics for word in chance.choices(WORDS[topic], k=8)] + chance.choices(FILLER, k=8)
        texts.append(" ".join(chance.sample(words, len(words))))
        labels.append(topics)
    return texts, labels


def write_corpus(path, texts, labels):
    rows = ({"text": text, "labels": own} for text, own in zip(texts, labels, strict=True))
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def output_of(*command, **options):
    run = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


def command_line(*arguments):
    return output_of(ROOT / "build/native/pandect", *arguments)

"""Races Pandect's methods against other libraries, and writes a table and a plot."""

import argparse
import json
import re
import sys
import tempfile
from datetime import UTC, datetime
from itertools import product
from math import inf
from pathlib import Path

from common import BUILD, HELPER, PANDECT, Refusal, positive
from racing.features import Features
from racing.measures import r_precision
from racing.plot import save_plot
from racing.processes import CORES, Capped, run
from racing.raw_text import race_raw_text
from racing.report import Row, as_markdown
from racing.roster import PYTHON, ROSTER, TEXT, Contestant

MOST_SECONDS_FOR_TURNS = 5


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("npm run race --", description=__doc__)
    parser.add_argument("train", type=Path, help="JSON Lines with a text and labels; may be .gz or .xz")
    parser.add_argument("test", type=Path)
    parser.add_argument("--labels", type=Path, help="the labels' names, for a second row of auto")
    names = [TEXT, *ROSTER]
    only = f"run only these, and keep the other rows of --out: {', '.join(names)}"
    parser.add_argument("--only", nargs="+", choices=names, metavar="NAME", help=only)
    parser.add_argument("--cap", type=positive, default=150, help="seconds for a peer to train, and to score [150]")
    parser.add_argument("--turns", type=positive, default=4, help="at scoring, for the quick contestants [4]")
    parser.add_argument("--threads", type=positive, default=len(CORES), help="to train with [all cores]")
    parser.add_argument("--out", type=Path, default=BUILD / "race", help="a folder [build/race]")
    arguments = parser.parse_args()
    if arguments.threads > len(CORES):
        parser.error(f"--threads: there are only {len(CORES)} cores")
    if "auto-names" in (arguments.only or []) and not arguments.labels:
        parser.error("auto-names needs --labels")
    return arguments


def processor() -> str:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else "unknown"


def size_on_disk(path: Path) -> int:
    return sum(file.stat().st_size for file in [path, *path.rglob("*")] if file.is_file())


def train_from_text(contestant: Contestant, folder: Path, arguments: argparse.Namespace) -> Row:
    names = ["--labels", arguments.labels] if contestant.needs_labels else []
    files = ["--data", arguments.train, *names, "--out", folder / "model"]
    usage = run([PANDECT, "train", *files, "--threads", arguments.threads], arguments.threads)
    return {"training_seconds": usage.seconds, "peak_bytes": usage.peak_bytes}


def race(contestant: Contestant, features: Features, folder: Path, arguments: argparse.Namespace) -> Row:
    row: Row = {"packages": contestant.packages}
    try:
        if contestant.is_peer:
            run([*PYTHON, "pip", "install", "--no-deps", *contestant.packages], len(CORES))
    except Refusal as refusal:
        return row | {"failure": f"did not install: {refusal}"}
    cap = arguments.cap if contestant.is_peer else None
    for step, threads in [("train", arguments.threads), ("score", 1)]:
        try:
            if step == "train" and contestant.reads_text:
                row |= train_from_text(contestant, folder, arguments)
                continue
            run([*contestant.program, step, features.folder, folder, threads, *contestant.arguments], threads, cap)
        except Capped:
            return row | {"failure": f"did not {step} within the cap of {cap} s, and was killed"}
        except Refusal as refusal:
            return row | {"failure": f"failed to {step}: {refusal}"}
        row |= json.loads((folder / f"{step}.json").read_bytes())
    accuracy = r_precision(row.pop("answers"), features.label_lists("test"))
    return row | {"rp@5": accuracy, "model_bytes": size_on_disk(folder / "model")}


def run_entry(name: str, features: Features, arguments: argparse.Namespace) -> Row:
    folder = features.folder / name
    folder.mkdir(exist_ok=True)
    if name in ROSTER:
        return race(ROSTER[name], features, folder, arguments)
    try:
        return race_raw_text(arguments.train, arguments.test, folder, arguments.threads)
    except Refusal as refusal:
        return {"failure": f"failed: {refusal}"}


def score_in_turns(rows: dict[str, Row], features: Features, turns: int) -> None:
    """Scoring is over in seconds, so a busy moment of the machine could fall on one contestant alone."""
    quick = {name: row for name, row in rows.items() if row.get("batch_seconds", inf) < MOST_SECONDS_FOR_TURNS}
    for _, (name, row) in product(range(turns - 1), quick.items()):
        contestant, folder = ROSTER[name], features.folder / name
        run([*contestant.program, "score", features.folder, folder, 1, *contestant.arguments], 1)
        again = json.loads((folder / "score.json").read_bytes())
        row |= {key: min(row[key], again[key]) for key in ("batch_seconds", "latency_seconds")}


def earlier_rows(file: Path, setting: Row) -> Row:
    if not file.exists():
        return {}
    earlier = json.loads(file.read_bytes())
    if earlier["setting"] != setting:
        raise Refusal(f"{file}: is of another corpus, processor or number of threads; name another --out")
    return dict(earlier["rows"])


def hold_race(arguments: argparse.Namespace, features: Features) -> None:
    arguments.out.mkdir(parents=True, exist_ok=True)
    run([HELPER, "export", arguments.train, arguments.test, features.folder, len(CORES)], len(CORES))
    file = arguments.out / "results.json"
    setting = {**features.shape(), "threads": arguments.threads, "processor": processor()}
    results = {"setting": setting, "rows": earlier_rows(file, setting) if arguments.only else {}}
    started = datetime.now(UTC)
    everyone = [name for name, own in ROSTER.items() if arguments.labels or not own.needs_labels]
    # The race from text comes last: it makes this process large, which would show in the peak of a whole command.
    names = sorted(arguments.only or [*everyone, TEXT], key=lambda name: name == TEXT)

    def save() -> None:
        file.write_text(json.dumps(results, indent=2) + "\n")
        (arguments.out / "results.md").write_text(as_markdown(results), encoding="utf-8")
        save_plot(results, arguments.out / "results.svg")

    for name in names:
        row = run_entry(name, features, arguments)
        results["rows"][name] = row | {"run": f"{started:%Y-%m-%d %H:%M:%S} UTC"}
        save()
        print(f"{(datetime.now(UTC) - started).seconds:5} s  {name} {row.get('failure', 'is done')}", file=sys.stderr)
    score_in_turns({name: results["rows"][name] for name in names}, features, arguments.turns)
    save()
    print(as_markdown(results), end="")


def main() -> None:
    arguments = parse_arguments()
    try:
        with tempfile.TemporaryDirectory() as folder:
            hold_race(arguments, Features(Path(folder)))
    except (Refusal, OSError) as problem:
        sys.exit(f"race: {problem}")


if __name__ == "__main__":
    main()

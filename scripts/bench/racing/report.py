"""A race's results as Markdown."""

from collections import defaultdict
from typing import Any

from racing.markdown import table_head, table_row, with_ratio
from racing.raw_text import METHODS
from racing.roster import ROSTER, TEXT

Row = dict[str, Any]

HEAD = ["Contestant", "RP@5", "Training", "Peak memory", "One document", "Batch, documents", "Model"]


def finished(results: Row) -> dict[str, Row]:
    return {name: results["rows"][name] for name in ROSTER if "rp@5" in results["rows"].get(name, {})}


def contestant_cells(row: Row, base: Row | None, documents: int) -> list[str]:
    def cell(key: str, value: float, unit: str) -> str:
        return with_ratio(value, unit, None if base is None or base is row else row[key] / base[key])

    return [
        f"{row['rp@5']:.1f}",
        cell("training_seconds", row["training_seconds"], "s"),
        cell("peak_bytes", row["peak_bytes"] / 1e6, "MB"),
        cell("latency_seconds", row["latency_seconds"] * 1e6, "µs"),
        cell("batch_seconds", documents / row["batch_seconds"], "a second"),
        cell("model_bytes", row["model_bytes"] / 1e6, "MB"),
    ]


def main_table(results: Row) -> list[str]:
    rows, first = finished(results), next(iter(ROSTER))
    lines = table_head(HEAD)
    for name, row in rows.items():
        lines.append(
            table_row([ROSTER[name].title, *contestant_cells(row, rows.get(first), results["setting"]["test"])])
        )
    return [*lines, "", f"In brackets: how many times the time, memory or size of {ROSTER[first].title} it takes.", ""]


def text_table(row: Row) -> list[str]:
    theirs = row["vectorizer_seconds"]
    times = [("TfidfVectorizer, to features only, with both in memory", theirs)]
    for method in METHODS:
        whole = row[f"{method}_seconds"]
        times += [
            (f"`pandect predict` with {method}, file to labels, the whole process", whole),
            ("The same, less a run on one document, which loads the model", whole - row[f"{method}_start_up_seconds"]),
        ]
    lines = table_head(["From the test documents' raw text, on one thread", "Time", "Speed"])
    for name, seconds in times:
        speed = f"{theirs / seconds:.1f}x" if seconds > 0 else "too short to tell"
        lines.append(table_row([name, f"{seconds:.2f} s", speed]))
    return ["", *lines]


def remarks(rows: dict[str, Row]) -> list[str]:
    lines, runs = [], defaultdict(list)
    for name, row in rows.items():
        title = ROSTER[name].title if name in ROSTER else "The race from raw text"
        runs[row["run"]].append(name)
        if remark := row.get("failure") or (name in ROSTER and ROSTER[name].note):
            lines.append(f"- {title} {remark}.")
    if len(runs) > 1:
        listed = "; ".join(f"{', '.join(names)} at {run}" for run, names in sorted(runs.items()))
        lines.append(f"- The rows come from different runs: {listed}.")
    if packages := sorted({package for row in rows.values() for package in row.get("packages", [])}):
        lines.append(f"- Versions: {', '.join(packages).replace('==', ' ')}.")
    return lines


def as_markdown(results: Row) -> str:
    setting = (
        "{train:,} training and {test:,} test documents, {features:,} features and {labels:,} labels. "
        "Processor: {processor}. Threads: {threads} to train, 1 to score."
    ).format(**results["setting"])
    lines = [setting, "", *main_table(results), *remarks(results["rows"])]
    if "vectorizer_seconds" in results["rows"].get(TEXT, {}):
        lines += text_table(results["rows"][TEXT])
    return "\n".join(lines) + "\n"

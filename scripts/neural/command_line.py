"""The flags of `npm run fine-tune`."""

import argparse
import os
import shlex
import statistics
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from console import report
from settings import METHODS, RECIPES, TRANSFORMER, Settings

READING_FLAGS = ("text-field", "label-field", "label-separator", "encoding", "label-languages")
CARD_FLAGS = ("title", "notes", "credit")


@dataclass(frozen=True)
class Request:
    settings: Settings
    out: Path
    work: Path
    restart: bool
    threads: int
    files: list[Path]
    inputs: list[str]
    """Flags for both of the command line's steps."""
    card: list[str]
    """Flags for its last step."""
    tree: list[str]
    """Flags for its first."""
    restart_if_changed: bool


def _within(kind: type[int] | type[float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least:g} to {most:g}")
        return value

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "npm run fine-tune --",
        usage="%(prog)s --data FILE... --out MODEL [options]",
        description="Trains a neural network and writes a .pandect file. Run it again to resume.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--data", nargs="+", action="extend", required=True, metavar="FILE", help="as for pandect train")
    add("--dev", nargs="+", action="extend", default=[], metavar="FILE", help="[a tenth of --data]")
    add("--labels", metavar="FILE", help="a table of id, name and parent")
    add("--out", type=Path, required=True, metavar="MODEL", help="the .pandect file to write")
    add("--work", type=Path, metavar="FOLDER", help="where the run is kept [MODEL.work]")
    add("--fuse", metavar="MODEL", help="a sparse model to fit a fusion with, on --dev")
    add("--exclude-words", metavar="FILE", help="words to keep out of the model; not for a transformer")
    # For pandect study.
    add("--label-table", help=argparse.SUPPRESS)
    add("--command", help=argparse.SUPPRESS)
    add("--method", choices=METHODS, type=str.lower, help="the kind of network [transformer]")
    add("--recipe", choices=RECIPES, help="presets the method and the settings below [the method's own]")
    add("--restart", action="store_true", help="replace the kept run")
    add("--restart-if-changed", action="store_true", help="replace it only if it had other data or settings")
    add("--threads", type=_within(int, 1, 1024), default=os.cpu_count() or 1, metavar="N", help="[all cores]")
    add("--subfolder-labels", action="store_true", help="as for pandect train")
    for flag in READING_FLAGS + CARD_FLAGS:
        add(f"--{flag}", metavar="TEXT", help="as for pandect train")

    _add_settings(parser)
    return parser


def _defaults(name: str) -> str:
    """The commonest value, and then the methods that have another."""
    values = {method: getattr(own, name) for method, own in METHODS.items() if own.heeds(name)}
    usual = statistics.mode(values.values())
    others = [f"{method}: {value}" for method, value in values.items() if value != usual]
    return "; ".join([str(usual) or "none", *others])


def _add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings of a transformer")

    def setting(flag: str, about: str, **how: object) -> None:
        default = _defaults(flag.replace("-", "_"))
        group.add_argument(f"--{flag}", help=f"{about} [{default}]", **how)  # type: ignore[arg-type]

    def number(flag: str, about: str, kind: type[int] | type[float], least: float, most: float) -> None:
        setting(flag, about, type=_within(kind, least, most), metavar="N")

    switch = argparse.BooleanOptionalAction
    setting("checkpoint", "a Hugging Face name or a folder", metavar="NAME")
    setting("head", "on [CLS], by label-wise attention, or by level", choices=("cls", "attention", "levels"))
    setting("from-names", "start each label from its name", action=switch)
    number("window", "word pieces in a window", int, 3, 8192)
    number("windows", "the most windows read of a text", int, 1, 256)
    number("later-windows", "the share of training on windows after the first", float, 0, 1)
    number("head-rate", "for the head; 0 for the encoder's", float, 0, 1)

    group = parser.add_argument_group("settings of the other methods")
    setting("vectors", "pretrained: a word2vec or GloVe text file, or a spaCy package", metavar="FILE")
    setting("tune-vectors", "let training change pretrained vectors", action=switch)
    number("dimensions", "of vectors that are learned", int, 1, 4096)
    setting("features", "a vector for each word, or for each sentence", choices=("words", "sentences"), type=str.lower)
    number("words", "the most read of a text, or of each sentence", int, 3, 8192)
    number("sentences", "the most read of a text", int, 1, 8192)
    setting("mask-digits", "read each digit as D", action=switch)
    number("min-df", "a word must be in this many documents", int, 1, 1e9)
    number("max-terms", "keep so many of the commonest words; 0 for all", int, 0, 1e9)
    setting("stop-words", "skip function words: english, greek or both", metavar="LANGUAGE")
    number("units", "in a layer, or filters in the first", int, 1, 4096)
    number("average-from", "the epoch from which weights are averaged; 0 for none", int, 0, 10_000)
    number("children", "of a node in attentionxml's tree", int, 2, 1024)
    number("levels", "of that tree; 0 for as few as the labels allow", int, 0, 16)
    number("beam", "nodes kept on each level", int, 1, 4096)

    group = parser.add_argument_group("settings of all methods")
    setting("thin-repeats", "of n documents with the same labels, take the root of n an epoch", action=switch)
    number("epochs", "stop after so many", float, 0.001, 10_000)
    number("minutes", "or after so much training, resumed runs included; 0 for no cap", float, 0, 1e6)
    setting(
        "schedule",
        "the rate falls to 0; or tenfold on a plateau, or never, with an early stop",
        choices=("falling", "plateau", "steady"),
    )
    number("rate", "Adam's", float, 1e-9, 1)
    number("dropout", "the share of values dropped in training", float, 0, 0.9)
    number("batch", "windows or documents in a step", int, 1, 4096)
    number("seed", "for the order of documents and the starting weights", int, 0, 2**31)
    setting("quantise", "store weights in 8 bits", action=switch)


def _flags(given: argparse.Namespace, names: Sequence[str], shown: Callable[[str], str] = str) -> list[str]:
    flags = []
    for name in names:
        values = getattr(given, name.replace("-", "_"))
        for value in values if isinstance(values, list) else [values]:
            flags += [] if value is None else [f"--{name}", shown(value)]
    return flags


def _settings(parser: argparse.ArgumentParser, given: argparse.Namespace) -> tuple[Settings, dict[str, object]]:
    """Also gives those that the user chose."""
    preset = RECIPES[given.recipe] if given.recipe else METHODS[given.method or TRANSFORMER]
    if given.method not in (None, preset.method):
        parser.error(f"--recipe {given.recipe} is for --method {preset.method}")
    chosen = {name: getattr(given, name) for name in asdict(preset) if getattr(given, name) is not None}
    for name in [name for name in chosen if name != "method" and not preset.heeds(name)]:
        report(f"--{name.replace('_', '-')} is ignored, since it is not a setting of --method {preset.method}")
        del chosen[name]
    settings = replace(preset, **chosen)
    if not settings.checkpoint:
        parser.error(f"--recipe {given.recipe} needs --checkpoint with the model's folder")
    if settings.is_transformer and given.exclude_words:
        parser.error("--exclude-words is not for a transformer, whose weights may retain any word that it reads")
    if not settings.is_transformer and given.fuse:
        parser.error("--fuse is only for a transformer")
    return settings, chosen


def _without_folder(source: str) -> str:
    """Like pandect train, the card names files without their folders."""
    return Path(source).resolve().name if source and Path(source).exists() else source


def _recorded(chosen: dict[str, object]) -> list[str]:
    command = []
    for name, value in chosen.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            command.append(f"--{flag}" if value else f"--no-{flag}")
        else:
            is_source = name in ("checkpoint", "vectors")
            command += [f"--{flag}", _without_folder(str(value)) if is_source else str(value).removesuffix(".0")]
    return command


def _reading(settings: Settings) -> list[str]:
    """How the core is to turn texts into numbers."""
    if settings.is_transformer:
        return ["--window", str(settings.window), "--windows", str(settings.windows)]
    flags = ["--method", settings.method, "--window", str(settings.words), "--min-df", str(settings.min_df)]
    flags += ["--by-sentence", "--windows", str(settings.sentences)] if settings.by_sentence else ["--windows", "1"]
    flags += ["--mask-digits"] if settings.mask_digits else []
    flags += ["--max-terms", str(settings.max_terms)] if settings.max_terms else []
    return flags + (["--stop-words", settings.stop_words] if settings.stop_words else [])


def parse(arguments: Sequence[str]) -> Request:
    parser = _parser()
    given = parser.parse_args(arguments)
    settings, chosen = _settings(parser, given)
    files = ("data", "dev", "labels", "fuse", "exclude-words")
    command = _flags(given, files, lambda path: Path(path).name) + _flags(given, ("recipe", *READING_FLAGS))
    switches = ["--subfolder-labels"] if given.subfolder_labels else []
    command += switches
    origin = ["--checkpoint", _without_folder(settings.checkpoint if settings.is_transformer else settings.vectors)]
    origin += ["--head", settings.head] if settings.is_transformer else []
    origin += ["--command", given.command or f"npm run fine-tune -- {shlex.join(command + _recorded(chosen))}"]
    tree = [f"--{name}={getattr(settings, name)}" for name in ("children", "levels", "seed")]
    return Request(
        settings,
        given.out,
        given.work or Path(f"{given.out}.work"),
        given.restart,
        given.threads,
        [Path(path) for path in [*_flags(given, files)[1::2], settings.vectors] if path],
        _flags(given, (*files, "label-table", *READING_FLAGS)) + switches + _reading(settings),
        _flags(given, CARD_FLAGS) + origin,
        tree if settings.heeds("children") else [],
        given.restart_if_changed,
    )

"""The core's table of methods and options."""

import json
import os
from collections.abc import Mapping, Sequence

from . import _core
from ._types import MethodInfo

OptionValue = str | float | bool | os.PathLike[str] | Sequence[str] | None


def methods() -> list[MethodInfo]:
    """Every method, with the name, default, range and meaning of each of its options."""
    listed: list[MethodInfo] = json.loads(_core.methods())
    for method in listed:
        for option in method["options"]:
            option["name"] = option["name"].replace("-", "_")
    return listed


def as_settings(options: Mapping[str, object]) -> dict[str, str]:
    """None leaves an option at its default."""

    def text(value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        return ",".join(value) if isinstance(value, list | tuple) else str(value)

    return {name.replace("_", "-"): text(value) for name, value in options.items() if value is not None}


def thread_count(threads: int | None) -> int:
    """The core takes 0 for all cores."""
    if threads is not None and threads < 1:
        raise ValueError("threads must be 1 or more, or None for all cores")
    return threads or 0

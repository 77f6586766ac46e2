"""What the core has to say, in Python's own terms."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Listener = Callable[[str, str], None]
"""Is given "warning" or "note", and the message."""

_OPTION = re.compile("⟨([a-z0-9-]+)⟩")


def option(name: str) -> str:
    """How a message names an option, so that it can be spelled as a keyword or as a flag."""
    return f"⟨{name.replace('_', '-')}⟩"


def with_keywords(message: str) -> str:
    return _OPTION.sub(lambda found: found[1].replace("-", "_"), message)


def with_flags(message: str) -> str:
    return _OPTION.sub(r"--\1", message)


class Error(ValueError):
    """Bad input, or an option that cannot work. The message is one line, and names the place and the cause."""

    __module__ = "pandect"

    def __init__(self, message: str) -> None:
        super().__init__(with_keywords(message))
        self.unspelled = message


class DataWarning(UserWarning):
    """Something was left out, or looks like a mistake."""

    __module__ = "pandect"


@contextmanager
def warning_afterwards() -> Iterator[Listener]:
    """For a public function's body. Its caller's line is the one that the warnings name."""
    heard: list[tuple[str, str]] = []
    try:
        yield lambda kind, message: heard.append((kind, message))
    finally:
        for message in [message for kind, message in heard if kind == "warning"]:
            warnings.warn(with_keywords(message), DataWarning, stacklevel=4)

"""What the user is told of a run. As in the command line, it goes to standard error."""

import sys

from .._messages import with_flags


def report(message: str) -> None:
    print(f"pandect: {message}", file=sys.stderr, flush=True)


def pass_on(kind: str, message: str) -> None:
    """For the core's warnings and notes."""
    report(with_flags(message if kind == "note" else f"warning: {message}"))

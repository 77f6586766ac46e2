"""The `pandect` command. It hands over to the program inside the package."""

import os
import signal
import sys
from pathlib import Path

from ._extras import announce_extras


def main() -> None:
    announce_extras()
    os.environ["PANDECT_PYTHON"] = sys.executable
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(Path(__file__).parent / "bin/pandect", ["pandect", *sys.argv[1:]])


if __name__ == "__main__":
    main()

"""The entry point of `npm run fine-tune`."""

import sys

from command_line import parse
from console import Refusal, report

request = parse(sys.argv[1:])
try:
    # PyTorch takes seconds to import, which --help and a mistyped flag should not wait for.
    from fine_tune import fine_tune

    fine_tune(request)
except (Refusal, OSError) as problem:
    report(str(problem))
    sys.exit(1)
except ModuleNotFoundError as missing:
    report(f"this Python lacks {missing.name}; npm run setup-python installs one that has it")
    sys.exit(1)
except KeyboardInterrupt:
    report("interrupted; the same command resumes from the last save")
    sys.exit(130)

"""What the command line starts to train a network. Its arguments are a `NetworkRequest` as words."""

import json
import sys
from pathlib import Path

from .._messages import Error, with_flags
from . import run
from .console import report

request = sys.argv[1:]
try:
    outcome = run(request)
except (Error, OSError) as problem:
    outcome = {"error": with_flags(problem.unspelled if isinstance(problem, Error) else str(problem))}
    report(str(outcome["error"]))
except KeyboardInterrupt:
    report("interrupted; the same command resumes from the last save")
    sys.exit(130)

if outcome_file := dict(word.split("=", 1) for word in request).get("outcome"):
    Path(outcome_file).write_text(json.dumps(outcome))
sys.exit(1 if "error" in outcome else 0)

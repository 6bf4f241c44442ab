"""python -m tests.fuzz FIRST_SEED COUNT [TRIAL...] prints each finding, and fails if there is one."""

import faulthandler
import io
import random
import sys
import tempfile
import traceback
import warnings
from contextlib import redirect_stdout
from pathlib import Path

from nnstudio.support.messages import Problem
from tests.fuzz.trials import TRIALS


def outcome(name, seed):
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as changes:
        try:
            try:
                TRIALS[name](random.Random(f"{name} {seed}"), Path(folder))
            except Problem as problem:
                return "refused" if str(problem) else "refused without a word"
        except Exception:
            return f"FINDING\n{changes.getvalue()}{traceback.format_exc(-4)}"
    return "sound"


def main(first, count, *names):
    faulthandler.enable()
    warnings.simplefilter("ignore")
    sys.stdout.reconfigure(errors="backslashreplace")
    findings = 0
    for name in names or TRIALS:
        for seed in range(int(first), int(first) + int(count)):
            # Said first, so that a crash or a hang can be repeated.
            print(name, seed, end=" ", flush=True)
            print(result := outcome(name, seed))
            findings += result not in ("sound", "refused")
    return bool(findings)


sys.exit(main(*sys.argv[1:]))

"""A child process with 2 GB of address space."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

_START = (
    "import resource, runpy, sys; resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2); "
    "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
)


def run_capped(module, *arguments, **environment):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces RLIMIT_AS")
    return subprocess.run(
        [sys.executable, "-c", _START, module, *map(str, arguments)],
        # BLAS reserves address space for every core.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1"} | environment,
        cwd=Path(__file__).parent.parent,
        capture_output=True,
        encoding="utf-8",
    )

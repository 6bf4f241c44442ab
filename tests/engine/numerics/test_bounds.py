import os
import subprocess
import sys
from pathlib import Path

ENGINE = Path(__file__).parents[1]


def test_no_kernel_reads_or_writes_out_of_bounds():
    """Compiled code checks no index unless asked, and numba reads that request once, at import."""
    files = [ENGINE / "families" / "test_families.py", ENGINE / "trainers" / "test_online.py"]
    core = "chunking or arithmetic or predicting or setting or reference"
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", "-k", core, *files],
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1", "PYTEST_ADDOPTS": ""},
        cwd=ENGINE.parents[1],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-1000:]

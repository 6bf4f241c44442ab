"""Random use of the real window. NNSTUDIO_ACTIONS and NNSTUDIO_SEED make it longer, or another."""

import os
import subprocess
import sys


def test_random_use_meets_no_error_hang_or_leak(tmp_path, pytestconfig):
    actions, seed = os.environ.get("NNSTUDIO_ACTIONS", "500"), os.environ.get("NNSTUDIO_SEED", "1")
    # In a process of its own, so that a crash or a hang fails this test alone.
    command = [sys.executable, "-m", "tests.gui.monkey", actions, seed, tmp_path]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, errors="replace")
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stdout + done.stderr
    assert f"0 faults in {{'actions': {actions}," in done.stdout

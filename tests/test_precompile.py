"""One process compiles ahead, however many windows are open, and it ends with its window."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import pytest

from nnstudio import precompile
from nnstudio.engine.families.committee import members

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="children are found in /proc")

WINDOW = """
from nnstudio.precompile import compiling_ahead
with compiling_ahead():
    print(flush=True)
    input()
"""


def test_the_committees_rule_is_among_the_first_to_be_compiled(monkeypatch):
    calls = []
    monkeypatch.setattr(members, "descend", lambda *arguments: calls.append(arguments))
    precompile.compile_by_running(islice(precompile.every_rule(), 2))
    assert calls


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_one_compiles_and_it_dies_with_its_killed_window(tmp_path):
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    with ExitStack() as stack:

        def open_window():
            pipe = subprocess.PIPE
            window = subprocess.Popen(
                [sys.executable, "-c", WINDOW], stdin=pipe, stdout=pipe, env=environment
            )
            stack.enter_context(window)
            stack.callback(window.kill)
            window.stdout.readline()
            return window, Path(f"/proc/{window.pid}/task/{window.pid}/children").read_text().split()

        first, (compiler,) = open_window()
        assert open_window()[1] == []
        assert is_alive(compiler)
        first.kill()
        while is_alive(compiler):
            time.sleep(0.05)
        # It did not end by finishing, and the next window takes up the work.
        assert not list(tmp_path.rglob("complete-*"))
        _, (compiler,) = open_window()
        os.kill(int(compiler), 9)

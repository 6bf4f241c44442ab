"""The cache never gives stale machine code, and a kernel's own error is no reason to run it again."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")

KERNELS = """
import constants
from constants import GAIN
from nnstudio.engine.numerics.kernels import kernel

@kernel
def scaled(x):
    return GAIN * x

@kernel
def line(pair):
    return scaled(pair.x) + constants.OFFSET

@kernel
def count_and_fail(state):
    state[0] += 1
    raise ValueError("its own error")
"""
CONSTANTS = "from collections import namedtuple\nGAIN, OFFSET = {}, {}\nPair = namedtuple('Pair', '{}')\n"


def launch(folder, program):
    (folder / "kernels.py").exists() or (folder / "kernels.py").write_text(KERNELS)
    paths = os.pathsep.join([str(folder), *sys.path])
    environment = os.environ | {"XDG_CACHE_HOME": str(folder / "cache"), "PYTHONPATH": paths}
    command = [sys.executable, "-B", "-c", f"from kernels import *\n{program}"]
    return subprocess.check_output(command, env=environment, text=True).strip()


def test_a_constant_edited_in_a_file_with_no_kernel_takes_effect(tmp_path):
    program = "print(line(constants.Pair(x=10.0, y=7.0)), len(line._compiled.stats.cache_misses))"
    for gain, offset, fields, expected in [
        (2.0, 1.0, "x y", "21.0 1"),
        (2.0, 1.0, "x y", "21.0 0"),
        (3.0, 1.0, "x y", "31.0 1"),
        (3.0, 5.0, "x y", "35.0 1"),
        (3.0, 5.0, "y x", "35.0 1"),
    ]:
        (tmp_path / "constants.py").write_text(CONSTANTS.format(gain, offset, fields))
        assert launch(tmp_path, program) == expected


def test_a_kernel_that_fails_has_run_once_and_the_cache_stays(tmp_path):
    (tmp_path / "constants.py").write_text(CONSTANTS.format(2.0, 1.0, "x y"))
    program = """
import numpy
scaled(1.0)
state = numpy.zeros(1)
for _ in range(2):
    try:
        count_and_fail(state)
    except ValueError as error:
        print(error, state[0])
"""
    assert launch(tmp_path, program).splitlines() == ["its own error 1.0", "its own error 2.0"]
    assert len(list(tmp_path.rglob("*.nbc"))) == 2

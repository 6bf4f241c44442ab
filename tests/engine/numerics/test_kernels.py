"""Kernels work whatever the state of their cache, and are compiled only once."""

import os
import subprocess
import sys

import pytest

import nnstudio

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")

PROGRAM = """
from nnstudio.engine.numerics.transfer import exp
print(round(exp(1.0), 12), sum(exp._compiled.stats.cache_misses.values()))
"""
COMPILED, LOADED = "2.718281828459 1", "2.718281828459 0"


def launch(cache):
    environment = os.environ | {"XDG_CACHE_HOME": str(cache), "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True).strip()


def test_a_damaged_cache_is_compiled_again_and_a_sound_one_never(tmp_path):
    cache = tmp_path / "缓存 folder"
    assert [launch(cache), launch(cache)] == [COMPILED, LOADED]
    for pattern, damage in (("*.nbc", lambda old: old[: len(old) // 2]), ("*.nbi", lambda old: b"Ix\n.")):
        (path,) = cache.rglob(pattern)
        path.write_bytes(damage(path.read_bytes()))
        assert launch(cache) == COMPILED
    assert launch(cache) == LOADED


def test_kernels_loaded_from_disk_find_blas_and_the_transfer_functions():
    training = "nnstudio.train([0, 1, 2, 3], [0, 1, 4, 9], trainer=name, epochs=3).weights['b2'].tolist()"
    results = f"[{training} for name in ('trainlm', 'online')]"
    expected = eval(results, {"nnstudio": nnstudio})
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", f"import nnstudio; print({results})"]
    assert subprocess.check_output(command, env=environment, text=True).strip() == str(expected)


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert [launch(tmp_path / "file") for _ in range(2)] == [COMPILED, COMPILED]

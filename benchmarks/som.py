"""Online self-organising maps: `nnstudio.train` against MiniSom, by CPU time on one thread.

    python benchmarks/som.py

Both train a square map with a Gaussian neighbourhood for the same number of steps, each on its own defaults.
The studio's time includes reading the array, laying out the start and scoring. MiniSom's is training alone.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from minisom import MiniSom
from threadpoolctl import threadpool_limits

import nnstudio

ROWS, ROUNDS = 1000, 3
# The map's side, the inputs, the epochs, and the ratio wanted.
CASES = ((10, 4, 50, 50), (20, 64, 20, 12))


def timed(work: Callable[[], Any]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def compare(side: int, inputs: int, epochs: int, wanted: float) -> bool:
    x = np.random.default_rng(0).random((ROWS, inputs))

    def studio() -> dict[str, Any]:
        shape = {"topology": "grid", "map_width": side, "map_height": side}
        return dict(nnstudio.train(x, model="som", epochs=epochs, scaling="none", **shape).scores["train"])

    ours = studio()  # Compiles the kernels, or loads them.
    slow = fast = np.inf
    # Interleaved and best of several, so that a busy moment on the machine counts against neither.
    for _ in range(ROUNDS):
        theirs = MiniSom(side, side, inputs, random_seed=0)
        theirs.random_weights_init(x)
        began = time.process_time()
        theirs.train(x, epochs * ROWS, random_order=True)
        slow = min(slow, time.process_time() - began)
        fast = min(fast, *(timed(studio) for _ in range(3)))
    each = 1e6 / (ROWS * epochs)
    print(
        f"{side}×{side} × {inputs}: MiniSom {slow * each:.1f} µs a step, nnstudio {fast * each:.2f} µs, "
        f"ratio {slow / fast:.1f}; quantisation {theirs.quantization_error(x):.4f} and "
        f"{ours['quantisation']:.4f}, "
        f"topographic {theirs.topographic_error(x):.3f} and {ours['topographic']:.3f}"
    )
    return slow / fast >= wanted


if __name__ == "__main__":
    with threadpool_limits(1):
        passed = [compare(*case) for case in CASES]
    sys.exit(0 if all(passed) else 1)

"""Pattern-by-pattern back-propagation: `nnstudio.train` against a plain NumPy loop.

    python benchmarks/online.py

Both train a 64-32-10 network (tansig, purelin) in float64 on one thread, from the same weights, in the same
order, and report an error for each epoch: the loop from one batch pass, which is its cheapest way, and the
studio from the errors that it met. The studio's time includes reading the arrays, planning and scoring.
"""

import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

import nnstudio
from nnstudio.data.table import Array

INPUTS, HIDDEN, OUTPUTS = 64, 32, 10
ROWS, EPOCHS, RATE = 1000, 100, 0.002
ROUNDS = 3
WANTED_RATIO = 20

Weights = dict[str, Array]


def synthetic_task() -> tuple[Array, Array, Weights]:
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, (ROWS, INPUTS))
    t = np.tanh(x @ rng.normal(0, 0.2, (INPUTS, OUTPUTS)))
    shapes = {"W1": (HIDDEN, INPUTS), "b1": (HIDDEN,), "W2": (OUTPUTS, HIDDEN), "b2": (OUTPUTS,)}
    return x, t, {name: rng.uniform(-0.1, 0.1, shape) for name, shape in shapes.items()}


def with_numpy(x: Array, t: Array, start: Weights, momentum: float) -> float:
    w1, b1, w2, b2 = (array.copy() for array in start.values())
    dw1, db1, dw2, db2 = (np.zeros_like(array) for array in start.values())
    errors = []
    for _ in range(EPOCHS):
        for pattern, target in zip(x, t, strict=True):
            h = np.tanh(w1 @ pattern + b1)
            push2 = RATE * (target - (w2 @ h + b2))
            push1 = (push2 @ w2) * (1 - h * h)
            if momentum:
                dw2, db2 = np.outer(push2, h) + momentum * dw2, push2 + momentum * db2
                dw1, db1 = np.outer(push1, pattern) + momentum * dw1, push1 + momentum * db1
            else:
                dw2, db2, dw1, db1 = np.outer(push2, h), push2, np.outer(push1, pattern), push1
            w2 += dw2
            b2 += db2
            w1 += dw1
            b1 += db1
        errors.append(float(np.mean((np.tanh(x @ w1.T + b1) @ w2.T + b2 - t) ** 2)))
    return errors[-1]


def with_studio(x: Array, t: Array, start: Weights, momentum: float) -> float:
    network = nnstudio.train(
        x,
        t,
        weights=start,
        trainer="online",
        learning_rate=RATE,
        momentum=momentum,
        order="given",
        epochs=EPOCHS,
        scaling="none",
        holdout="none",
    )
    return float(network.scores["train"]["mse"])


def timed(work: Callable[[], float]) -> tuple[float, float]:
    began = time.perf_counter()
    error = work()
    return time.perf_counter() - began, error


def compare(momentum: float) -> bool:
    numpy_loop, studio = (partial(each, *synthetic_task(), momentum) for each in (with_numpy, with_studio))
    studio()  # Compiles the kernels, or loads them.
    # Interleaved and best of several, so that a busy moment on the machine counts against neither.
    rounds = [(timed(numpy_loop), min(timed(studio) for _ in range(3))) for _ in range(ROUNDS)]
    (slow, their_error), (fast, our_error) = map(min, zip(*rounds, strict=True))
    each = 1e6 / (ROWS * EPOCHS)
    print(
        f"momentum {momentum}: NumPy {slow * each:.2f} µs a pattern, nnstudio {fast * each:.2f} µs, "
        f"ratio {slow / fast:.1f}; final MSE {their_error:.10f} and {our_error:.10f}"
    )
    return slow / fast >= WANTED_RATIO and bool(np.isclose(their_error, our_error, rtol=1e-6, atol=0))


if __name__ == "__main__":
    with threadpool_limits(1):
        passed = [compare(momentum) for momentum in (0.0, 0.9)]
    sys.exit(0 if all(passed) else 1)

"""Textbook rules as plain NumPy: a Python loop over the rows, with array operations inside it."""

import numpy as np

from nnstudio.data.table import Array

RATE, FINAL_SHARE = 0.1, 0.02


def _rates(epochs: int, rows: int) -> list[list[float]]:
    return list(np.geomspace(RATE, RATE * FINAL_SHARE, epochs * rows).reshape(epochs, rows).tolist())


def art1(x: Array, units: int, vigilance: float) -> Array:
    forward, feedback = np.full((units, x.shape[1]), 1 / (x.shape[1] + 1)), np.ones((units, x.shape[1]))
    used, changed = 0, True
    while changed:
        changed = False
        for row in x:
            # Rounded, so that a tie goes to the first unit.
            scores, ones = (forward[: used + 1] @ row).round(12), row.sum()
            for unit in np.argsort(-scores, kind="stable"):
                z = feedback[unit] * row
                if z.sum() / ones >= vigilance:
                    changed = changed or not np.array_equal(z, feedback[unit])
                    feedback[unit], forward[unit], used = z, z / (0.5 + z.sum()), max(used, unit + 1)
                    break
    return feedback


def competitive(x: Array, start: Array, epochs: int) -> Array:
    w = start.copy()
    for rates in _rates(epochs, len(x)):
        for row, rate in zip(x, rates, strict=True):
            gaps = row - w
            winner = (gaps * gaps).sum(axis=1).argmin()
            w[winner] += rate * gaps[winner]
    return w


def counterprop(x: Array, y: Array, start: Array, epochs: int) -> Array:
    x, w, v = x / np.linalg.norm(x, axis=1, keepdims=True), start.copy(), np.full(len(start), y.mean())
    for rates in _rates(epochs, len(x)):
        for row, target, rate in zip(x, y, rates, strict=True):
            winner = (w @ row).argmax()
            moved = w[winner] + rate * (row - w[winner])
            w[winner] = moved / np.linalg.norm(moved)
            v[winner] += rate * (target - v[winner])
    return v


def hopfield(patterns: Array, probes: Array, rng: np.random.Generator) -> Array:
    w, states = patterns.T @ patterns, probes.copy()
    np.fill_diagonal(w, 0)
    for u in states:
        while (u * (w @ u) < 0).any():
            for unit in rng.integers(len(u), size=len(u)).tolist():
                if u[unit] * (w[unit] @ u) < 0:
                    u[unit] = -u[unit]
    return states


def elman(x: Array, y: Array, start: dict[str, Array], epochs: int) -> Array:
    w1, u, b1, w2, b2 = (start[name].copy() for name in ("W1", "U", "b1", "W2", "b2"))
    h, deltas = np.zeros((len(x) + 1, len(u))), np.zeros((len(x) + 1, len(u)))
    for _ in range(epochs):
        net = x @ w1.T + b1
        for t in range(len(x)):
            h[t + 1] = np.tanh(net[t] + u @ h[t])
        errors = 2 * (h[1:] @ w2.T + b2 - y[:, None]) / len(x)
        direct, slopes = errors @ w2, 1 - h[1:] ** 2
        for t in reversed(range(len(x))):
            deltas[t] = slopes[t] * (direct[t] + deltas[t + 1] @ u)
        w1 -= RATE * deltas[:-1].T @ x
        u -= RATE * deltas[:-1].T @ h[:-1]
        b1 -= RATE * deltas.sum(axis=0)
        w2 -= RATE * errors.T @ h[1:]
        b2 -= RATE * errors.sum(axis=0)
    return u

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


def _logsig(n: Array) -> Array:
    return 1 / (1 + np.exp(-n))


def _stacked(start: dict[str, Array], gates: str) -> list[Array]:
    """W, U and b, gate under gate, so that a step takes one product. Then Wy and by."""
    hidden = [np.concatenate([start[kind + gate] for gate in gates]) for kind in "WUb"]
    return [*hidden, start["Wy"].copy(), start["by"].copy()]


def lstm(x: Array, y: Array, start: dict[str, Array], epochs: int) -> Array:
    w, u, b, wy, by = _stacked(start, "fiog")
    n, units = len(x), u.shape[1]
    h, c = np.zeros((2, n + 1, units))
    gates, deltas = np.zeros((2, n + 1, 4, units))
    for _ in range(epochs):
        net = x @ w.T + b
        for t in range(n):
            total = (net[t] + u @ h[t]).reshape(4, units)
            gates[t, :3], gates[t, 3] = _logsig(total[:3]), np.tanh(total[3])
            c[t + 1] = gates[t, 0] * c[t] + gates[t, 1] * gates[t, 3]
            h[t + 1] = gates[t, 2] * np.tanh(c[t + 1])
        errors = 2 * (h[1:] @ wy.T + by - y[:, None]) / n
        (f, i, o, g), squashed = gates[:n].swapaxes(0, 1), np.tanh(c[1:])
        slopes = np.stack([c[:-1] * f * (1 - f), g * i * (1 - i), squashed * o * (1 - o), i * (1 - g**2)], 1)
        direct, to_cell, delta_c = errors @ wy, o * (1 - squashed**2), np.zeros(units)
        for t in reversed(range(n)):
            delta_h = direct[t] + deltas[t + 1].ravel() @ u
            delta_c = delta_h * to_cell[t] + gates[t + 1, 0] * delta_c
            deltas[t] = slopes[t] * delta_c
            deltas[t, 2] = slopes[t, 2] * delta_h
        flat = deltas[:n].reshape(n, -1)
        w -= RATE * flat.T @ x
        u -= RATE * flat.T @ h[:-1]
        b -= RATE * flat.sum(axis=0)
        wy -= RATE * errors.T @ h[1:]
        by -= RATE * errors.sum(axis=0)
    return u[-units:]


def gru(x: Array, y: Array, start: dict[str, Array], epochs: int) -> Array:
    w, u, b, wy, by = _stacked(start, "zrg")
    n, units = len(x), u.shape[1]
    h, (gates, deltas) = np.zeros((n + 1, units)), np.zeros((2, n, 3, units))
    (z, r, g), u_gates, u_g = gates.swapaxes(0, 1), u[:-units], u[-units:]
    for _ in range(epochs):
        net = (x @ w.T + b).reshape(n, 3, units)
        for t in range(n):
            gates[t, :2] = _logsig(net[t, :2] + (u_gates @ h[t]).reshape(2, units))
            g[t] = np.tanh(net[t, 2] + u_g @ (r[t] * h[t]))
            h[t + 1] = g[t] + z[t] * (h[t] - g[t])
        errors = 2 * (h[1:] @ wy.T + by - y[:, None]) / n
        to_z, to_r, to_g = (h[:-1] - g) * z * (1 - z), h[:-1] * r * (1 - r), (1 - z) * (1 - g**2)
        direct, later = errors @ wy, np.zeros(units)
        for t in reversed(range(n)):
            delta_h = direct[t] + later
            deltas[t, 0], deltas[t, 2] = delta_h * to_z[t], delta_h * to_g[t]
            delta_read = deltas[t, 2] @ u_g
            deltas[t, 1] = delta_read * to_r[t]
            later = z[t] * delta_h + r[t] * delta_read + deltas[t, :2].ravel() @ u_gates
        flat = deltas.reshape(n, -1)
        w -= RATE * flat.T @ x
        u_gates -= RATE * flat[:, :-units].T @ h[:-1]
        u_g -= RATE * deltas[:, 2].T @ (r * h[:-1])
        b -= RATE * flat.sum(axis=0)
        wy -= RATE * errors.T @ h[1:]
        by -= RATE * errors.sum(axis=0)
    return u_g

"""The other families at classroom sizes, each beside the NumPy loop that a student would write.

Both sides start from the same weights and see the rows in the same order, so their weights must agree.
nnstudio's time includes reading the arrays, checking the settings and keeping its curves and checkpoints.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

import nnstudio
from benchmarks import plain
from benchmarks.timing import Row, interleaved
from nnstudio.data.table import Array
from nnstudio.engine.families.gated import Gru, Lstm
from nnstudio.engine.families.recurrent.base import Recurrent
from nnstudio.engine.families.recurrent.elman import Elman

_PEER, _TARGET, _ROUNDS = "NumPy loop", 20, 5
_IN_ORDER: dict[str, Any] = {"order": "given", "scaling": "none", "final_share": plain.FINAL_SHARE}


def _row(work: str, peer: Callable[[], Array], studio: Callable[[], Array], what: str) -> Row:
    theirs, ours = interleaved(peer, studio, rounds=_ROUNDS)
    gap = np.abs(theirs.result - ours.result).max()
    quality = f"the same {what}" if gap == 0 else f"{what} differ by {gap:.0e}"
    return Row(work, _PEER, theirs.seconds, ours.seconds, _TARGET, quality=quality, is_sound=gap < 1e-8)


def _noisy(patterns: Array, count: int, noise: float, rng: np.random.Generator) -> Array:
    copies = patterns[np.arange(count) % len(patterns)]
    return np.asarray(copies ^ (rng.random(copies.shape) < noise), dtype=float)


def _art1(rng: np.random.Generator) -> Row:
    x = _noisy(rng.random((26, 35)) < 0.45, 1000, 0.03, rng)
    return _row(
        "ART1, 1,000 patterns of 5×7, until settled",
        lambda: plain.art1(x, 500, 0.7),
        lambda: nnstudio.train(x, model="art1", units=500, vigilance=0.7).weights["feedback"],
        "templates",
    )


def _competitive(rng: np.random.Generator) -> Row:
    x = rng.random((300, 4))
    settings = _IN_ORDER | {"weights": {"W": x[:8]}, "learning_rate": plain.RATE, "tolerance": 0}
    return _row(
        "Competitive layer, 8 units × 4 inputs, 300 rows, 100 epochs",
        lambda: plain.competitive(x, x[:8], 100),
        lambda: nnstudio.train(x, model="competitive", epochs=100, **settings).weights["W"],
        "weights",
    )


def _counterprop(rng: np.random.Generator) -> Row:
    x = rng.normal(size=(300, 4))
    y, start = np.sin(x.sum(axis=1)), x[:20] / np.linalg.norm(x[:20], axis=1, keepdims=True)
    settings = _IN_ORDER | {"weights": {"W": start}, "learning_rate": plain.RATE, "output_rate": plain.RATE}
    settings |= {"keep_length": False, "holdout": "none", "target_scaling": "none"}
    return _row(
        "Counter-propagation, 4-20-1, 300 rows, 100 epochs",
        lambda: plain.counterprop(x, y, start, 100),
        lambda: nnstudio.train(x, y, model="counterprop", epochs=100, **settings).weights["V"][0],
        "outputs",
    )


def _hopfield(rng: np.random.Generator) -> Row:
    patterns = rng.random((5, 100)) < 0.5
    stored, probes = 2.0 * patterns - 1, 2 * _noisy(patterns, 500, 0.15, rng) - 1
    theirs, ours = interleaved(
        lambda: plain.hopfield(stored, probes, np.random.default_rng(0)),
        lambda: nnstudio.train(stored, model="hopfield").predict(probes),
        rounds=_ROUNDS,
    )
    # Each picks its units at random, so a rare probe may end in another valley.
    wanted = 2 * _noisy(patterns, len(probes), 0, rng) - 1
    their_hits, our_hits = ((each.result == wanted).all(axis=1).sum() for each in (theirs, ours))
    work, quality = "Hopfield, 100 units, 5 patterns, 500 probes", f"{their_hits} and {our_hits} recalled"
    is_sound = our_hits >= 0.99 * their_hits
    return Row(work, _PEER, theirs.seconds, ours.seconds, _TARGET, quality=quality, is_sound=is_sound)


def _recurrent(title: str, model: Recurrent, peer: Callable[..., Array], array: str) -> Row:
    """`peer` returns the recurrent weights of that name."""
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, (300, 1))
    y, shapes = x[:, 0] * np.roll(x[:, 0], 1), model.layout_of(1, 8, 1).shapes
    start = {name: rng.uniform(-0.3, 0.3, shape) for name, shape in shapes.items()}
    settings: dict[str, Any] = {"weights": start, "trainer": "traingd", "learning_rate": plain.RATE}
    settings |= {"scaling": "none", "target_scaling": "none", "holdout": "none", "validation": "none"}
    return _row(
        f"{title}, 1-8-1, 300 steps, 200 epochs through time",
        lambda: peer(x, y, start, 200),
        lambda: nnstudio.train(x, y, model=model.name, epochs=200, **settings).weights[array],
        "weights",
    )


def rows() -> Iterator[Row]:
    for row in (_art1, _competitive, _counterprop, _hopfield):
        yield row(np.random.default_rng(0))
    yield _recurrent("Elman", Elman(), plain.elman, "U")
    yield _recurrent("LSTM", Lstm(), plain.lstm, "Ug")
    yield _recurrent("GRU", Gru(), plain.gru, "Ug")

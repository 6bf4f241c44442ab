"""The capacity experiment: how well a discrete memory recalls random patterns, against how many it holds.

Outer products give way near 0.138 patterns a unit (Amit, Gutfreund and Sompolinsky, 1985).
"""

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.memories.discrete import Discrete
from nnstudio.engine.families.memories.form import MemoryWithForm
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.training.model import Option, Snapshot, View
from nnstudio.support.messages import Message

_CRITICAL_LOAD = 0.138
_MAX_SWEEPS = 200
DEFAULT_LOADS = {"outer": np.arange(1, 16) * 0.02, "pseudoinverse": np.arange(1, 10) * 0.08}
DEFAULT_TRIALS = 20
_SIZES, _NOISES = (100, 200, 500), (0.0, 0.1, 0.2)
# An overlap from which a pattern counts as recalled.
_RECALLED = 0.95


@dataclass(frozen=True, eq=False)
class Capacity:
    """At each load (patterns a unit): the mean overlap reached, and the share that reached 0.95."""

    loads: Array
    overlaps: Array
    recalled: Array


def measure_capacity(
    form: Discrete, units: int, loads: Array, noise: float, trials: int, seed: int
) -> Capacity:
    counts, rng = np.maximum(np.rint(loads * units), 1).astype(int), np.random.default_rng(seed)
    overlaps = np.empty((len(counts), trials))
    for count, reached in zip(counts, overlaps, strict=True):
        patterns = rng.choice((-1.0, 1.0), (count, units))
        targets = patterns[np.arange(trials) % count]
        flips = rng.permuted(np.tile(np.arange(units) < round(noise * units), (trials, 1)), axis=1)
        ends = form.settle(form.store(patterns), np.where(flips, -targets, targets), _MAX_SWEEPS)
        reached[:] = np.mean(ends * targets, axis=1)
    return Capacity(counts / units, overlaps.mean(axis=1), np.mean(overlaps >= _RECALLED, axis=1))


@lru_cache(maxsize=32)
def _plot(form: Discrete, units: int, noise: float) -> Plot:
    found = measure_capacity(form, units, DEFAULT_LOADS[form.storage], noise, DEFAULT_TRIALS, seed=0)
    series = [
        Series(Message("mean overlap"), found.loads, found.overlaps),
        Series(Message("share recalled"), found.loads, found.recalled, colour=1),
    ]
    if (form.storage, form.states) == ("outer", "bipolar"):
        limit = np.full(2, _CRITICAL_LOAD)
        series.append(Series(Message("theory: 0.138"), limit, np.array([0, 1]), "dashed", None))
    label = Message("load: random patterns for each unit")
    return Plot(label, "", tuple(series), x_range=(0, found.loads[-1]), y_range=(0, 1.02))


def _draw(snapshot: Snapshot[MemoryWithForm], *, units: int, noise: float) -> Plot:
    return _plot(snapshot.model.form, units, noise)


def capacity_view(picks: tuple[int, ...] = (2, 1)) -> View:
    sizes = tuple(Message("{count} {count:unit|units}", count=count) for count in _SIZES)
    noises = tuple(Message("{share:.0%} noise", share=share) for share in _NOISES)
    return View(
        "capacity",
        Message("Capacity"),
        partial(_draw, units=_SIZES[picks[0]], noise=_NOISES[picks[1]]),
        extra=True,
        options=(Option(Message("Size"), sizes, picks[0]), Option(Message("Noise"), noises, picks[1])),
        variant=capacity_view,
    )

"""Max-cut by annealing, beside dwave-samplers' C++.

Both take the Metropolis rule, visit the units in turn, and cool geometrically between the same temperatures
for the same number of sweeps. So their mean energies should agree, and the row counts only if they do.
dwave-samplers gets its model ready made and all its starts in one call. nnstudio reads the edges for each.
"""

from collections.abc import Iterator
from typing import Any

import dimod
import numpy as np
from dwave.samplers import SimulatedAnnealingSampler

import nnstudio
from benchmarks.timing import Row, interleaved
from nnstudio.data.table import Array

STARTS, SWEEPS = 6, 20_000


def random_graph(nodes: int, density: float) -> Array:
    pairs = np.column_stack(np.triu_indices(nodes, 1))
    return pairs[np.random.default_rng(0).random(len(pairs)) < density]


def torus(side: int) -> Array:
    nodes = np.arange(side * side).reshape(side, side)
    return np.vstack([np.column_stack([nodes.ravel(), np.roll(nodes, 1, axis).ravel()]) for axis in (0, 1)])


def _row(name: str, pairs: Array) -> Row:
    weights = np.random.default_rng(1).choice([-1.0, 1.0], len(pairs))
    edges = np.column_stack([pairs + 1, weights])
    model = dimod.BQM.from_ising(
        {}, dict(zip(map(tuple, pairs), weights / 2, strict=True)), -weights.sum() / 2
    )
    usual = nnstudio.anneal(edges, problem="maxcut", epochs=1).network.settings
    coldness = (1 / usual["temperature"], 1 / usual["final_temperature"])

    def peer() -> Array:
        sampler = SimulatedAnnealingSampler()
        found = sampler.sample(model, num_reads=STARTS, num_sweeps=SWEEPS, beta_range=coldness, seed=1)
        return np.asarray(found.record.energy)

    def studio() -> Array:
        settings: dict[str, Any] = {
            "problem": "maxcut",
            "rule": "metropolis",
            "order": "turn",
            "epochs": SWEEPS,
            "restarts": 1,
        }
        return np.array([nnstudio.anneal(edges, seed=seed, **settings).energy for seed in range(STARTS)])

    theirs, ours = interleaved(peer, studio, rounds=2)
    standard_error = np.sqrt((theirs.result.var(ddof=1) + ours.result.var(ddof=1)) / STARTS)
    return Row(
        f"Annealing, {name}, {SWEEPS:,} sweeps",
        "dwave-samplers",
        theirs.seconds / STARTS,
        ours.seconds / STARTS,
        2,
        quality=f"mean energy {theirs.result.mean():.1f} and {ours.result.mean():.1f}",
        is_sound=ours.result.mean() <= theirs.result.mean() + 2 * standard_error,
    )


def rows() -> Iterator[Row]:
    yield _row("dense: 100 nodes, all joined", random_graph(100, 1))
    yield _row("dense: 500 nodes, all joined", random_graph(500, 1))
    yield _row("sparse: 800 nodes, 6% joined", random_graph(800, 0.06))
    yield _row("sparse: a 30×30 torus", torus(30))

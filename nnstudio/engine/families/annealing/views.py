"""The views that every annealed problem shares."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.annealing.firing import BEST, ENERGY, RULES, SAVING, UNIT, chance_of_on
from nnstudio.engine.families.annealing.landscape import all_states, distribution
from nnstudio.engine.figures import Blank, Figure, Plot, Series, Stack
from nnstudio.engine.figures.interactions import HandlesMoved, Pressed
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.engine.views.curves import earlier_series
from nnstudio.support.messages import Message, Text

_HANDLES = 6
_MOST_STARTS, _LEAST_STARTS = 100, 10
# Updates for the comparison with greedy descent: a fraction of a second.
_TRIAL_BUDGET = 1e7


def _schedule(task: Any) -> tuple[Array, Array]:
    """Sweeps counted from 1, and the temperature in each."""
    around = [sweep + side for sweep in task.reheats for side in (-1, 0)]
    sweeps = np.unique([*np.linspace(0, task.last_sweep - 1, 200).round(), *around])
    return sweeps + 1, task.temperatures(sweeps)


def _in_time(snapshot: Snapshot[Any]) -> Stack:
    curves, task = snapshot.curves, snapshot.model.problem
    sweeps, now = curves["epoch"], snapshot.step / snapshot.state["u"].shape[1]

    def panel(label: Text, name: str, *series: Series, **looks: Any) -> Plot:
        marker = (now, curves.at(name, snapshot.step))
        return Plot("", label, series, whole_x=True, marker=marker, x_range=(0, task.last_sweep), **looks)

    planned = Series("", *_schedule(task), "dashed", None)
    # A penalty can make the random start enormous, and before the first valid state there is no best.
    first = int(len(sweeps) > 10)
    best = np.where(np.isfinite(curves["best"]), curves["best"], np.nan)
    energies = (
        Series(Message("current"), sweeps[first:], curves["energy"][first:]),
        Series(Message("best"), sweeps[first:], best[first:], colour=2),
    )
    accepted = Series("", sweeps, 100 * curves["acceptance"], colour=3)
    last = panel(Message("moves accepted, %"), "acceptance", accepted)
    assert last.marker
    return Stack(
        (
            panel(
                Message("temperature"),
                "temperature",
                planned,
                Series("", sweeps, curves["temperature"], colour=1),
            ),
            panel(Message("energy"), "energy", *energies, *earlier_series(snapshot, "epoch", "energy", 3)),
            replace(last, x_label=Message("sweep"), marker=(now, 100 * last.marker[1])),
        )
    )


def _reheat(setup: Setup, snapshot: Snapshot[Any], interaction: Pressed) -> Setup:
    begun = max(-(-snapshot.step // snapshot.state["u"].shape[1]), 1)
    earlier = [sweep for sweep in snapshot.model.problem.reheats if sweep < begun]
    return setup.with_values({"reheats": [] if interaction.button else [*earlier, begun]})


def _editable_schedule(snapshot: Snapshot[Any]) -> Plot:
    task = snapshot.model.problem
    begins = max(task.reheats, default=0)
    count = len(task.knots) + 2 if task.cooling == "drawn" else _HANDLES
    places = begins + np.linspace(0, task.epochs - 1, count).round()
    handles = tuple(zip((places + 1).tolist(), task.temperatures(places).tolist(), strict=True))
    sweeps, temperatures = _schedule(task)
    # Round decades, so that the axis holds still under a drag.
    low, high = np.log10([temperatures.min(), temperatures.max()])
    return Plot(
        Message("sweep"),
        Message("temperature"),
        (Series("", sweeps, temperatures, colour=1),),
        log_y=True,
        whole_x=True,
        x_range=(-0.03 * places[-1], 1.03 * places[-1] + 1),
        y_range=(10 ** np.floor(low - 0.1), 10 ** np.ceil(high + 0.1)),
        handles=handles,
    )


def _drag_schedule(setup: Setup, snapshot: Snapshot[Any], interaction: HandlesMoved) -> Setup:
    first, *knots, final = (float(f"{temperature:.3g}") for _, temperature in interaction.handles)
    return setup.with_values(
        {"cooling": "drawn", "temperature": first, "knots": knots, "final_temperature": final}
    )


def _firing(snapshot: Snapshot[Any]) -> Plot:
    task, state = snapshot.model.problem, snapshot.state
    land = task.landscape(snapshot.data)
    span, notes = 1 - land.off, state["notes"][0]
    now = float(task.temperatures(np.array([max(snapshot.step - 1, 0) // land.units]))[0])
    reach = 6 * task.temperature / span
    fields = np.concatenate(
        [-np.geomspace(reach, reach / 500, 40), [0], np.geomspace(reach / 500, reach, 40)]
    )

    def chances(fields: Array, temperature: float) -> Array:
        rule = RULES.index(task.rule)
        return np.array(
            [chance_of_on(span * field, False, temperature, rule, task.level) for field in fields.tolist()]
        )

    series = [
        Series(Message("initial T"), fields, chances(fields, task.temperature), "dashed", None),
        Series(f"T = {shown(float(f'{now:.3g}'))}", fields, chances(fields, now), colour=1),
    ]
    if snapshot.step:
        here = np.array([notes[SAVING] / span])
        series.append(Series(Message("this step"), here.clip(-reach, reach), chances(here, now), "points"))
    label = Message("chance of the move") if land.holds_tours else Message("chance of turning on")
    return Plot("H", label, tuple(series), x_range=(-reach, reach), y_range=(-0.04, 1.04))


def marked_unit(snapshot: Snapshot[Any]) -> int | None:
    return int(snapshot.state["notes"][0, UNIT]) if snapshot.step and not snapshot.stop else None


def shown_state(snapshot: Snapshot[Any]) -> Array:
    """The chain that is being watched and, at the end, the best that any chain found."""
    return snapshot.weights["best"] if snapshot.stop else snapshot.state["u"][0]


@lru_cache(maxsize=2)
def greedy_and_annealed(kind: Any, task: Any, data: Dataset) -> tuple[Array, Array]:
    """Where each of some starts ends, under greedy descent and under annealing; inf if invalid."""
    units = task.landscape(data).units
    starts = int(np.clip(_TRIAL_BUDGET / units / task.epochs, _LEAST_STARTS, _MOST_STARTS))
    sweeps = int(max(min(task.epochs, _TRIAL_BUDGET / units / starts), 1))
    ends = []
    for rule in ("greedy", task.rule):
        trial = task.with_values({"restarts": starts, "epochs": sweeps, "rule": rule, "reheats": ()})
        chains = kind(problem=trial).learner(data, np.random.default_rng(0))
        chains.learn(sweeps * units)
        tally = chains.state["tally"]
        is_valid = [
            task.outcome(state, data) is not None or not task.landscape(data).side
            for state in chains.state["u"]
        ]
        ends.append(np.where(is_valid, tally[:, ENERGY], np.inf))
    return ends[0], ends[1]


def _against_greedy(snapshot: Snapshot[Any]) -> Figure:
    kind: Any = type(snapshot.model)
    ends = greedy_and_annealed(kind, snapshot.model.problem, snapshot.data)
    lowest = min(np.min(ends), snapshot.state["tally"][:, BEST].min())
    if not np.isfinite(lowest):
        return Blank(
            Message("No restart has ended at a valid solution. Cool more slowly, or raise the penalty.")
        )
    names = Message("greedy"), Message("annealed")
    starts = np.arange(1.0, len(ends[0]) + 1)
    series = [Series("", starts[[0, -1]], np.full(2, lowest), "dashed", None)]
    for colour, (name, energies) in enumerate(zip(names, ends, strict=True)):
        share = float(np.mean(np.isclose(energies, lowest, rtol=1e-9, atol=1e-9)))
        title = Message("{name}: {share:.0%} reach the lowest", name=name, share=share)
        series.append(Series(title, starts, energies, "points" if colour else "rings", 1 - colour))
    return Plot(Message("start"), Message("final energy"), tuple(series), whole_x=True)


def _histogram(snapshot: Snapshot[Any]) -> Figure:
    task = snapshot.model.problem
    if task.cooling != "constant":
        return Blank(
            Message("States follow exp(−E / T) at a fixed temperature. Set the cooling to Constant.")
        )
    land, visits = task.landscape(snapshot.data), snapshot.state["visits"].sum(axis=0)
    exact = distribution(land.energies(all_states(land.units, land.off)), task.temperature)
    seen, states = visits / max(visits.sum(), 1), np.arange(len(exact), dtype=float)
    gap = Message("visited (off by {gap:.3f})", gap=np.abs(seen - exact).sum() / 2) if visits.any() else ""
    series = (Series(gap, states, seen, "bars"), Series("exp(−E / T) / Z", states, exact, "points", 1))
    return Plot(Message("state, as a binary number"), Message("share of sweeps"), series, whole_x=True)


def annealing_views(*, is_listed: bool, is_steady: bool) -> tuple[View, ...]:
    histogram = View("histogram", Message("Visited states"), _histogram, extra=not is_steady)
    buttons = (Message("Reheat"), Message("Forget the reheats"))
    return (
        View("annealing", Message("Annealing"), _in_time, tall=True, interact=_reheat, buttons=buttons),
        View("firing", Message("Firing probability"), _firing, extra=is_listed and is_steady),
        *[histogram] * is_listed,
        View(
            "schedule",
            Message("Schedule"),
            _editable_schedule,
            extra=True,
            interact=_drag_schedule,
            hint=Message("Drag the rings up or down."),
        ),
        View("greedy", Message("Greedy against annealing"), _against_greedy, extra=True),
    )

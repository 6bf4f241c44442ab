"""The views that every annealed problem shares."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.annealing.annealed import Annealed
from nnstudio.engine.families.annealing.chains import Chains
from nnstudio.engine.families.annealing.landscape import all_states
from nnstudio.engine.families.annealing.rule import BEST, ENERGY, GAP, probability_on
from nnstudio.engine.families.annealing.salesman import Salesman, unit_square
from nnstudio.engine.families.annealing.settings import BoltzmannSettings
from nnstudio.engine.figures import Blank, Figure, Plot, Series, Stack
from nnstudio.engine.figures.interactions import HandlesMoved, Pressed
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.engine.views.curves import earlier_series
from nnstudio.support.messages import Message, Text
from nnstudio.support.settings import known

_HANDLES = 6
_MAX_RESTARTS, _MIN_RESTARTS = 100, 10
# Updates for the comparison with greedy descent: a fraction of a second.
_TRIAL_BUDGET = 1e7


def _schedule(problem: Annealed) -> tuple[Array, Array]:
    """Sweeps counted from 1, and the temperature in each."""
    around = [sweep + side for sweep in problem.reheats for side in (-1, 0)]
    sweeps = np.unique([*np.linspace(0, problem.last_sweep - 1, 200).round(), *around])
    return sweeps + 1, problem.temperatures(sweeps)


def _in_time(snapshot: Snapshot[BoltzmannSettings]) -> Stack:
    curves, problem = snapshot.curves, snapshot.model.annealed
    sweeps, now = curves["epoch"], snapshot.step / snapshot.state["u"].shape[1]

    def panel(label: Text, name: str, *series: Series, **looks: Any) -> Plot:
        marker = (now, curves.at(name, snapshot.step))
        return Plot("", label, series, whole_x=True, marker=marker, x_range=(0, problem.last_sweep), **looks)

    planned = Series("", *_schedule(problem), "dashed", None)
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
    reached = Series("", sweeps, curves["temperature"], colour=1)
    first_two = (
        panel(Message("temperature"), "temperature", planned, reached),
        panel(Message("energy"), "energy", *energies, *earlier_series(snapshot, "epoch", "energy", 3)),
    )
    return Stack((*first_two, replace(last, x_label=Message("sweep"), marker=(now, 100 * last.marker[1]))))


def _reheat(setup: Setup, snapshot: Snapshot[BoltzmannSettings], interaction: Pressed) -> Setup:
    begun = max(-(-snapshot.step // snapshot.state["u"].shape[1]), 1)
    earlier = [sweep for sweep in snapshot.model.annealed.reheats if sweep < begun]
    return setup.with_values({"reheats": [] if interaction.button else [*earlier, begun]})


def _editable_schedule(snapshot: Snapshot[BoltzmannSettings]) -> Plot:
    problem = snapshot.model.annealed
    begins = max(problem.reheats, default=0)
    count = len(problem.knots) + 2 if problem.cooling == "drawn" else _HANDLES
    places = begins + np.linspace(0, known(problem.epochs) - 1, count).round()
    handles = tuple(zip((places + 1).tolist(), problem.temperatures(places).tolist(), strict=True))
    sweeps, temperatures = _schedule(problem)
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


def _drag_schedule(setup: Setup, snapshot: Snapshot[BoltzmannSettings], interaction: HandlesMoved) -> Setup:
    first, *knots, final = (float(f"{temperature:.3g}") for _, temperature in interaction.handles)
    return setup.with_values(
        {"cooling": "drawn", "temperature": first, "knots": knots, "final_temperature": final}
    )


def _firing(snapshot: Snapshot[BoltzmannSettings]) -> Plot:
    problem, state = snapshot.model.annealed, snapshot.state
    landscape = problem.landscape(snapshot.data)
    span, notes = 1 - landscape.off, state["notes"][0]
    now = float(problem.temperatures(np.array([max(snapshot.step - 1, 0) // landscape.units]))[0])
    reach = 6 * known(problem.temperature) / span
    fields = np.concatenate(
        [-np.geomspace(reach, reach / 500, 40), [0], np.geomspace(reach / 500, reach, 40)]
    )

    def probabilities(fields: Array, temperature: float) -> Array:
        firing = problem.firing(temperature)
        return np.array([probability_on(span * field, False, firing) for field in fields.tolist()])

    series = [
        Series(
            Message("initial T"), fields, probabilities(fields, known(problem.temperature)), "dashed", None
        ),
        Series(f"T = {shown(float(f'{now:.3g}'))}", fields, probabilities(fields, now), colour=1),
    ]
    if snapshot.step:
        here = np.array([notes[GAP] / span])
        series.append(
            Series(Message("this step"), here.clip(-reach, reach), probabilities(here, now), "points")
        )
    label = Message("probability of the move") if landscape.holds_tours else Message("probability of firing")
    return Plot("H", label, tuple(series), x_range=(-reach, reach), y_range=(-0.04, 1.04))


@lru_cache(maxsize=2)
def _greedy_and_annealed(model: BoltzmannSettings, data: Dataset) -> list[Array]:
    """Where each of some restarts ends, under greedy descent and under annealing; inf if invalid."""
    problem, landscape = model.annealed, model.annealed.landscape(data)
    restarts = int(
        np.clip(_TRIAL_BUDGET / landscape.units / known(problem.epochs), _MIN_RESTARTS, _MAX_RESTARTS)
    )
    sweeps = int(max(min(known(problem.epochs), _TRIAL_BUDGET / landscape.units / restarts), 1))
    ends = []
    for rule in ("greedy", problem.rule):
        trial = model.with_values({"restarts": restarts, "epochs": sweeps, "rule": rule, "reheats": ()})
        chains = Chains(trial, data, np.random.default_rng(0))
        chains.learn(sweeps * landscape.units)
        is_valid = [not landscape.side or problem.outcome(u, data) is not None for u in chains.state["u"]]
        ends.append(np.where(is_valid, chains.state["tally"][:, ENERGY], np.inf))
    return ends


def _against_greedy(snapshot: Snapshot[BoltzmannSettings]) -> Figure:
    ends = _greedy_and_annealed(snapshot.model, snapshot.data)
    lowest = min(np.min(ends), snapshot.state["tally"][:, BEST].min())
    if not np.isfinite(lowest):
        return Blank(
            Message("No restart has ended at a valid solution. Cool more slowly, or raise the penalty.")
        )
    names = Message("greedy"), Message("annealed")
    restarts = np.arange(1.0, len(ends[0]) + 1)
    series = [Series("", restarts[[0, -1]], np.full(2, lowest), "dashed", None)]
    for colour, (name, energies) in enumerate(zip(names, ends, strict=True)):
        share = float(np.mean(np.isclose(energies, lowest, rtol=1e-9, atol=1e-9)))
        title = Message("{name}: {share:.0%} reach the lowest", name=name, share=share)
        series.append(Series(title, restarts, energies, "points" if colour else "rings", 1 - colour))
    return Plot(Message("restart"), Message("final energy"), tuple(series), whole_x=True)


def _histogram(snapshot: Snapshot[BoltzmannSettings]) -> Figure:
    problem = snapshot.model.annealed
    if problem.cooling != "constant":
        return Blank(
            Message("States follow exp(−E / T) at a fixed temperature. Set the cooling to Constant.")
        )
    landscape, visits = problem.landscape(snapshot.data), snapshot.state["visits"].sum(axis=0)
    energies = landscape.energies(all_states(landscape.units, landscape.off))
    odds = np.exp((energies.min() - energies) / max(known(problem.temperature), 1e-300))
    exact = odds / odds.sum()
    seen, states = visits / max(visits.sum(), 1), np.arange(len(exact), dtype=float)
    gap = Message("visited (off by {gap:.3f})", gap=np.abs(seen - exact).sum() / 2) if visits.any() else ""
    series = (Series(gap, states, seen, "bars"), Series("exp(−E / T) / Z", states, exact, "points", 1))
    return Plot(Message("state, as a binary number"), Message("share of sweeps"), series, whole_x=True)


def annealing_views(problem: Annealed, data: Dataset) -> tuple[View, ...]:
    is_listed, is_steady = problem.landscape(data).is_listed, problem.cooling == "constant"
    has_square = isinstance(problem, Salesman) and problem.moves == "units"
    histogram = View("histogram", Message("Visited states"), _histogram, extra=not is_steady)
    buttons = (Message("Reheat"), Message("Forget the reheats"))
    return (
        problem.picture(data),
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
        *[View("units", Message("Units"), unit_square, extra=True)] * has_square,
    )

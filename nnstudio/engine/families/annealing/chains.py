"""Several starts annealed side by side. A step updates one unit in each; the first chain is the one shown."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, numbered, products, shown, term
from nnstudio.engine.families.annealing import firing
from nnstudio.engine.families.annealing.firing import BEST, DRAW, ENERGY, OTHER, SAVING, UNIT
from nnstudio.engine.families.annealing.landscape import MOST_LISTED, Landscape
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import EPOCH, STEP, Learner, State, Weights
from nnstudio.support.messages import Message, Text

if TYPE_CHECKING:
    from nnstudio.engine.families.annealing.boltzmann import Boltzmann

_MOST_ROWS = 400
# Fewer updates than this are not worth handing to other threads.
_WORTH_SHARING = 40_000
_CORES = os.cpu_count() or 1
_POOL = ThreadPoolExecutor(max(_CORES - 1, 1), "nnstudio-chains")
# Each chain's counters get a cache line to themselves, or the cores would fight over it.
_LINE = 16


@kernel
def _run_chains(land: tuple, state: tuple, plan: tuple, chains: tuple, steps: tuple, rows: Array) -> int:
    u, fields, chance, tally, notes, best, visits, work = state
    written = 0
    for n in range(chains[0], chains[1]):
        chain = (u[n], fields[n], chance[n], tally[n], notes[n])
        kept = (best[n], visits[n], work[n])
        written = firing.run_chain(land, chain, kept, plan, steps[0], steps[1], rows[n])
    return written


def _chance_form(rule: str, *, is_on: bool, saves: bool) -> str:
    """The chance of being on, to be filled with symbols or numbers. Empty where it is simply 0 or 1."""
    if rule == "metropolis":
        return "1 − min(1, exp(−{H} / {T}))" if is_on else "min(1, exp({H} / {T}))"
    if rule == "random-level" and not saves:
        return "2 / (1 + exp(−{H} / {T}))"
    return "1 / (1 + exp(−{H} / {T}))" if rule == "boltzmann" else ""


class Chains(Learner["Boltzmann"]):
    curves = ("energy", "best", "temperature", "acceptance")
    in_hand = ("clock", "notes")

    def __init__(
        self, model: Boltzmann, data: Dataset, land: Landscape, starts: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(model, data)
        self._land, self._fixed = land, self._task.fixed_weights(land)
        count, self.steps_per_epoch = starts.shape
        tally = np.zeros((count, _LINE))
        tally[:, ENERGY] = land.energies(starts)
        tally[:, BEST] = np.inf if land.side else tally[:, ENERGY]
        is_listed = land.units <= MOST_LISTED and not land.holds_tours
        self.state |= {
            "u": starts.copy(),
            "fields": land.fields(starts),
            "chance": rng.integers(2**64, size=(count, _LINE), dtype=np.uint64),
            "tally": tally,
            "notes": np.zeros((count, _LINE)),
            "best": starts.copy(),
            "visits": np.zeros((count, 2**land.units if is_listed else 0)),
            # The sweep at which flips were last counted, and the share of updates that they were.
            "counted": np.array([0, np.nan]),
        }

    @property
    def _task(self) -> Any:
        return self.model.problem

    def verify(self, state: State) -> None:
        super().verify(state)
        if self._land.holds_tours and not (np.sort(state["u"]) == np.arange(self._land.units)).all():
            raise ValueError("a saved tour does not visit each city once")

    def weights(self, state: State) -> Weights:
        return self._fixed | {"best": state["best"][state["tally"][:, BEST].argmin()]}

    def ending(self) -> str | None:
        return "cooled" if self.state["clock"][EPOCH] >= self._task.last_sweep else None

    def measure(self) -> list[float]:
        tally = self.state["tally"]
        temperature = self._task.temperatures(np.maximum(self.state["clock"][1:] - 1, 0))[0]
        return [tally[0, ENERGY], tally[:, BEST].min(), temperature, self.state["counted"][1]]

    def learn(self, steps: int) -> Array:
        state, task, land, units = self.state, self._task, self._land, self.steps_per_epoch
        start, count = int(state["clock"][STEP]), len(state["u"])
        steps = max(min(steps, task.last_sweep * units - start), 0)
        temperatures = task.temperatures(np.arange(start // units, (start + steps) // units + 1))
        stride = -(-task.epochs // _MOST_ROWS)
        rule = (firing.RULES.index(task.rule), task.level, task.order == "turn")
        plan = (temperatures, rule, stride, task.last_sweep)
        arrays = tuple(state[name] for name in ("u", "fields", "chance", "tally", "notes", "best", "visits"))
        arrays += (np.empty((count, units + _LINE)),)
        rows = np.empty((count, len(temperatures) // stride + 2, 4))

        def run(first: int, end: int) -> int:
            return _run_chains(
                (land.net, land.distances, land.side), arrays, plan, (first, end), (start, steps), rows
            )

        shares = min(_CORES, count) if steps * count > _WORTH_SHARING else 1
        edges = [count * share // shares for share in range(shares + 1)]
        others = [_POOL.submit(run, *edges[share : share + 2]) for share in range(1, shares)]
        rows = rows[:, : max([run(*edges[:2]), *(other.result() for other in others)])]
        state["clock"][:] = start + steps, (start + steps) // units

        sweeps = rows[0, :, 0]
        acceptance = rows[:, :, 3].mean(axis=0) / (np.diff(sweeps, prepend=state["counted"][0]) * units)
        if len(sweeps):
            state["counted"][:] = sweeps[-1], acceptance[-1]
        measures = rows[0, :, 1], rows[:, :, 2].min(axis=0), task.temperatures(sweeps - 1), acceptance
        return np.column_stack([sweeps * units, sweeps, *measures])

    def step_name(self) -> Text:
        return Message("Move") if self._land.holds_tours else Message("Unit")

    def explain(self, before: State) -> Trace:
        land, task, notes = self._land, self._task, self.state["notes"][0]
        unit, saving, u = int(notes[UNIT]), notes[SAVING], before["u"][0]
        temperature = float(task.temperatures(before["clock"][1:])[0])
        was_on = not land.holds_tours and bool(u[unit] > 0)
        chance = firing.chance_of_on(saving, was_on, temperature, firing.RULES.index(task.rule), task.level)
        has_moved = bool(notes[DRAW] < chance) != was_on
        if land.holds_tours:
            p, q, r, s = (
                int(u[place % len(u)]) for place in (unit, unit + 1, int(notes[OTHER]), int(notes[OTHER]) + 1)
            )
            working = "{} + {} − {} − {}".format(*map(shown, land.distances[[p, r, p, q], [q, s, r, s]]))
            first = Stage(
                Message("Reverse a segment"),
                "H = d(p, q) + d(r, s) − d(p, r) − d(q, s)",
                (Sum("H", working, saving),),
                gloss=Message("H = two old edges − two new edges"),
            )
            decision = (
                Message("The segment is reversed.") if has_moved else Message("The tour stays as it was.")
            )
        else:
            row = land.weights[[unit]]
            working = f"{products(row.data, u[row.indices]) or 0} − {term(land.theta[unit])}"
            first = Stage(
                Message("Local field"),
                "H = Σ w u − θ",
                (Sum(numbered("H", unit), working, saving / (1 - land.off)),),
            )
            decision = Message("The unit flips.") if has_moved else Message("The unit stays as it was.")
        gain = "2H" if land.off else "H"
        form = _chance_form(task.rule, is_on=was_on, saves=saving > 0)
        rule = "P = " + form.format(H=gain, T="T") if form else Message("The probability under this rule")
        is_plain = abs(saving) < 20 * temperature
        working = form.format(H=term(saving), T=shown(temperature)) if is_plain else ""
        drawn = Message("The random number is {draw}. {decision}", draw=shown(notes[DRAW]), decision=decision)
        change = (saving if was_on else -saving) * has_moved
        energy = Sum(
            "E", f"{term(before['tally'][0, ENERGY])} + {term(change)}", self.state["tally"][0, ENERGY]
        )
        uphill = Message("Uphill: only the temperature allowed this.") if change > 0 else ""
        return (
            first,
            Stage(
                Message("Probability at T = {T}", T=shown(temperature)),
                rule,
                (Sum("P", working, chance),),
                drawn,
                after=True,
            ),
            Stage(Message("Energy"), "E ← E + ΔE", (energy,), uphill),
        )

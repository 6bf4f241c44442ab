"""Restarts annealed side by side by `rule`. A step updates one unit in each; the first is the one shown."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, numbered, products, shown, term
from nnstudio.engine.families.annealing import rule
from nnstudio.engine.families.annealing.rule import (
    BEST,
    DRAW,
    ENERGY,
    FLIPS,
    GAP,
    OTHER,
    UNIT,
    Chain,
    Firing,
    Net,
)
from nnstudio.engine.families.annealing.settings import BoltzmannSettings
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import EPOCH, STEP, Learner, State, Weights
from nnstudio.support.messages import Message, Text
from nnstudio.support.settings import known

_MAX_ROWS = 400
_MAX_UNITS_WITH_W = 400
# Fewer updates than this are not worth handing to other threads.
_WORTH_SHARING = 40_000
_CORES = os.cpu_count() or 1
_POOL = ThreadPoolExecutor(max(_CORES - 1, 1), "nnstudio-chains")
# Each chain's counters get a cache line to themselves, or the cores would fight over it.
_LINE = 16


class _Plan(NamedTuple):
    """The steps from `start` up to `end`, and T in each sweep that they reach."""

    start: int
    end: int
    T: Array
    rule: int
    level: float
    in_turn: bool
    # The curves get a row every `stride` sweeps, and at the last.
    stride: int
    last_sweep: int


class _Records(NamedTuple):
    best: Array
    visits: Array
    # The sweep, its energy, the best so far, and the flips since the row before.
    rows: Array
    max_costs: Array


@kernel
def _is_permutation(u: Array, side: int) -> bool:
    """Whether a square of units has exactly one on in each row and each column."""
    for line in range(side):
        across = down = 0
        for place in range(side):
            across += u[line * side + place] > 0
            down += u[place * side + line] > 0
        if across != 1 or down != 1:
            return False
    return True


@kernel
def _anneal(
    net: Net, distances: Array, side: int, plan: _Plan, chains: Chain, records: _Records, low: int, high: int
) -> int:
    """Take the chains from `low` up to `high` through the plan, and count the rows written for each."""
    units, written = chains.u.shape[1], 0
    for n in range(low, high):
        u, tally = chains.u[n], chains.tally[n]
        chain, written = Chain(u, chains.H[n], chains.rng[n], tally, chains.notes[n]), 0
        for sweep in range(plan.start // units, (plan.end + units - 1) // units):
            first, end = max(plan.start - sweep * units, 0), min(plan.end - sweep * units, units)
            firing = Firing(plan.rule, plan.T[sweep - plan.start // units], plan.level)
            if len(distances):
                rule.reverse_segments(distances, chain, firing, first, end - first, plan.in_turn)
            elif plan.in_turn:
                rule.update_in_turn(net, chain, firing, first, end, records.max_costs[n])
            else:
                rule.update_at_random(net, chain, firing, 0, end - first)
            if end < units:
                break
            if tally[ENERGY] < tally[BEST] and (side == 0 or _is_permutation(u, side)):
                tally[BEST] = tally[ENERGY]
                for i in range(units):
                    records.best[n, i] = u[i]
            if records.visits.shape[1]:
                code = 0
                for i in range(units):
                    code = 2 * code + (u[i] > 0)
                records.visits[n, code] += 1
            if (sweep + 1) % plan.stride == 0 or sweep + 1 == plan.last_sweep:
                row = records.rows[n, written]
                row[0], row[1], row[2], row[3] = sweep + 1, tally[ENERGY], tally[BEST], tally[FLIPS]
                tally[FLIPS] = 0
                written += 1
    return written


def _formula(kind: str, *, is_on: bool, saves: bool) -> str:
    """The probability of being on, to be filled with symbols or numbers. Empty where it is simply 0 or 1."""
    if kind == "metropolis":
        return "1 − min(1, exp(−{H} / {T}))" if is_on else "min(1, exp({H} / {T}))"
    if kind == "random-level" and not saves:
        return "2 / (1 + exp(−{H} / {T}))"
    return "1 / (1 + exp(−{H} / {T}))" if kind == "boltzmann" else ""


class Chains(Learner[BoltzmannSettings]):
    curves = ("energy", "best", "temperature", "acceptance")
    in_hand = ("clock", "notes")

    def __init__(self, model: BoltzmannSettings, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data)
        landscape = self._landscape = model.annealed.landscape(data)
        # A large problem's weights are its table, and are not spelled out a second time.
        has_W = landscape.units <= _MAX_UNITS_WITH_W and not landscape.holds_tours
        self._fixed = {"theta": landscape.theta} | ({"W": landscape.weights.toarray()} if has_W else {})
        u = landscape.random_states(known(model.annealed.restarts), rng)
        count, self.steps_per_epoch = u.shape
        tally = np.zeros((count, _LINE))
        tally[:, ENERGY] = landscape.energies(u)
        tally[:, BEST] = np.inf if landscape.side else tally[:, ENERGY]
        self.state |= {
            "u": u.copy(),
            "fields": landscape.fields(u),
            "chance": rng.integers(2**64, size=(count, _LINE), dtype=np.uint64),
            "tally": tally,
            "notes": np.zeros((count, _LINE)),
            "best": u.copy(),
            "visits": np.zeros((count, 2**landscape.units if landscape.is_listed else 0)),
            # The sweep at which flips were last counted, and the share of updates that they were.
            "counted": np.array([0, np.nan]),
        }

    def verify(self, state: State) -> None:
        super().verify(state)
        cities = np.arange(self._landscape.units)
        if self._landscape.holds_tours and not (np.sort(state["u"]) == cities).all():
            raise ValueError("a saved tour does not visit each city once")

    def weights(self, state: State) -> Weights:
        return self._fixed | {"best": state["best"][state["tally"][:, BEST].argmin()]}

    def ending(self) -> str | None:
        return "cooled" if self.state["clock"][EPOCH] >= self.model.annealed.last_sweep else None

    def measure(self) -> list[float]:
        tally = self.state["tally"]
        temperature = self.model.annealed.temperatures(np.maximum(self.state["clock"][1:] - 1, 0))[0]
        return [tally[0, ENERGY], tally[:, BEST].min(), temperature, self.state["counted"][1]]

    def learn(self, steps: int) -> Array:
        state, problem, landscape = self.state, self.model.annealed, self._landscape
        start, (count, units) = int(state["clock"][STEP]), state["u"].shape
        steps = max(min(steps, problem.last_sweep * units - start), 0)
        if not steps:
            return self.blank_rows(0)
        T = problem.temperatures(np.arange(start // units, (start + steps) // units + 1))
        stride, kind = -(-known(problem.epochs) // _MAX_ROWS), rule.RULES.index(problem.rule)
        in_turn = problem.order == "turn"
        plan = _Plan(start, start + steps, T, kind, problem.level, in_turn, stride, problem.last_sweep)
        chains = Chain(state["u"], state["fields"], state["chance"], state["tally"], state["notes"])
        rows = np.empty((count, len(T) // stride + 2, 4))
        records = _Records(state["best"], state["visits"], rows, np.empty((count, units + _LINE)))
        run = partial(_anneal, landscape.net, landscape.distances, landscape.side, plan, chains, records)
        shares = min(_CORES, count) if steps * count > _WORTH_SHARING else 1
        edges = [count * share // shares for share in range(shares + 1)]
        others = [_POOL.submit(run, *edges[share : share + 2]) for share in range(1, shares)]
        rows = rows[:, : max([run(*edges[:2]), *(other.result() for other in others)])]
        state["clock"][:] = start + steps, (start + steps) // units

        sweeps = rows[0, :, 0]
        acceptance = rows[:, :, 3].mean(axis=0) / (np.diff(sweeps, prepend=state["counted"][0]) * units)
        if len(sweeps):
            state["counted"][:] = sweeps[-1], acceptance[-1]
        measures = rows[0, :, 1], rows[:, :, 2].min(axis=0), problem.temperatures(sweeps - 1), acceptance
        return np.column_stack([sweeps * units, sweeps, *measures])

    def step_name(self) -> Text:
        return Message("Move") if self._landscape.holds_tours else Message("Unit")

    def explain(self, before: State) -> Trace:
        landscape, problem, notes = self._landscape, self.model.annealed, self.state["notes"][0]
        unit, gap, u = int(notes[UNIT]), notes[GAP], before["u"][0]
        temperature = float(problem.temperatures(before["clock"][1:])[0])
        was_on = not landscape.holds_tours and bool(u[unit] > 0)
        P = rule.probability_on(gap, was_on, problem.firing(temperature))
        has_moved = bool(notes[DRAW] < P) != was_on
        if landscape.holds_tours:
            other = int(notes[OTHER])
            p, q, r, s = u.take([unit, unit + 1, other, other + 1], mode="wrap").astype(int)
            edges = landscape.distances[[p, r, p, q], [q, s, r, s]]
            arithmetic = "{} + {} − {} − {}".format(*map(shown, edges))
            first = Stage(
                Message("Reverse a segment"),
                "H = d(p, q) + d(r, s) − d(p, r) − d(q, s)",
                (Sum("H", arithmetic, gap),),
                gloss=Message("H = two old edges − two new edges"),
            )
            decision = (
                Message("The segment is reversed.") if has_moved else Message("The tour stays as it was.")
            )
        else:
            row = landscape.weights[[unit]]
            arithmetic = f"{products(row.data, u[row.indices]) or 0} − {term(landscape.theta[unit])}"
            first = Stage(
                Message("Local field"),
                "H = Σ w u − θ",
                (Sum(numbered("H", unit), arithmetic, gap / (1 - landscape.off)),),
            )
            decision = Message("The unit flips.") if has_moved else Message("The unit stays as it was.")
        gain = "2H" if landscape.off else "H"
        form = _formula(problem.rule, is_on=was_on, saves=gap > 0)
        formula = "P = " + form.format(H=gain, T="T") if form else Message("The probability under this rule")
        is_plain = abs(gap) < 20 * temperature
        arithmetic = form.format(H=term(gap), T=shown(temperature)) if is_plain else ""
        drawn = Message("The random number is {draw}. {decision}", draw=shown(notes[DRAW]), decision=decision)
        change = (gap if was_on else -gap) * has_moved
        was, now = before["tally"][0, ENERGY], self.state["tally"][0, ENERGY]
        energy = Sum("E", f"{term(was)} + {term(change)}", now)
        title = Message("Probability at T = {T}", T=shown(temperature))
        uphill = Message("Uphill: only the temperature allowed this.") if change > 0 else ""
        return (
            first,
            Stage(title, formula, (Sum("P", arithmetic, P),), drawn, after=True),
            Stage(Message("Energy"), "E ← E + ΔE", (energy,), uphill),
        )
